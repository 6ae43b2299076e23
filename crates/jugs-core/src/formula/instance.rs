//! The question that each method is asked, and its answer.

use super::term::{Contribution, Term};

/// The formula for one puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Instance {
    /// By ascending capacity. Their capacities and starting levels have no common divisor.
    pub(super) jugs: Vec<Term>,
    pub(super) amount: u64,
    /// So many of the jugs that may end anyhow must end empty, whichever they are.
    pub(super) unnamed_empties: usize,
    /// The keeper, if there is no choice.
    pub(super) sole_keeper: Option<usize>,
}

/// Contributions that add up to the amount.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Combination {
    /// By jug, each in its [cheapest form](Term::cheapest_form).
    pub(crate) contributions: Vec<Contribution>,
    /// The jug that ends with the amount.
    pub(crate) keeper: usize,
    /// Their total price: the number of moves in the plan.
    pub(crate) length: u64,
}

impl Instance {
    /// The capacities are positive and ascending, and some jug may keep the amount. `unit` is the
    /// greatest common divisor of the capacities and starting levels, and divides the amount.
    pub(crate) fn new(mut jugs: Vec<Term>, amount: u64, unnamed_empties: usize, unit: u64) -> Self {
        if unit > 1 {
            for jug in &mut jugs {
                (jug.capacity, jug.start) = (jug.capacity / unit, jug.start / unit);
            }
        }
        let [first, last] =
            [jugs.iter().position(|jug| jug.may_keep), jugs.iter().rposition(|jug| jug.may_keep)];
        let sole_keeper = first.filter(|_| first == last);
        Self { jugs, amount: amount / unit, unnamed_empties, sole_keeper }
    }

    /// The same question, with the keeper named.
    pub(super) fn kept_by(&self, keeper: usize) -> Self {
        let mut named = Self { sole_keeper: Some(keeper), ..self.clone() };
        named.jugs.iter_mut().enumerate().for_each(|(at, jug)| jug.may_keep = at == keeper);
        named
    }

    pub(super) fn keepers(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.jugs.len()).filter(|&jug| self.jugs[jug].may_keep)
    }

    /// Whether there is a choice of keepers, and one of them starts with water.
    pub(super) fn some_keeper_has_water(&self) -> bool {
        self.sole_keeper.is_none() && self.jugs.iter().any(|jug| jug.may_keep && jug.start > 0)
    }

    pub(super) fn largest(&self) -> u64 {
        self.jugs[self.jugs.len() - 1].capacity
    }

    pub(super) fn no_contributions(&self) -> Vec<Contribution> {
        vec![Contribution::default(); self.jugs.len()]
    }

    /// Completes `contributions` with the keeper that suits them best.
    pub(super) fn combination(&self, mut contributions: Vec<Contribution>) -> Combination {
        let saving = |&jug: &usize| {
            let price = |is_keeper| self.jugs[jug].price(contributions[jug], is_keeper) as i64;
            price(false) - price(true)
        };
        let keeper = self.keepers().max_by_key(saving).expect("some jug may keep the amount");
        let mut length = 0;
        for (at, (jug, contribution)) in self.jugs.iter().zip(&mut contributions).enumerate() {
            *contribution = jug.cheapest_form(*contribution, at == keeper);
            length += contribution.price(at == keeper);
        }
        Combination { contributions, keeper, length }
    }
}
