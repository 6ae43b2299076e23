//! A goal in the formula's terms: one amount, and perhaps other jugs that must end empty or full.

use std::borrow::Cow;

use super::Jugs;
use crate::Goal;
use crate::formula::{Ending, Term};
use crate::model::total;

pub(super) struct Target {
    /// In the order of [`Jugs`].
    pub(super) terms: Vec<Term>,
    pub(super) amount: u64,
    /// So many more jugs must end empty, whichever they are.
    pub(super) unnamed_empties: usize,
}

impl Target {
    /// `None` if the formula does not cover the goal.
    pub(super) fn of(jugs: &Jugs, goal: &Goal) -> Option<Self> {
        let term = |at: usize| Term {
            capacity: jugs.rules.capacities[at],
            start: jugs.rules.start[at],
            ending: Ending::Any,
            may_keep: false,
        };
        let terms = || jugs.order.iter().map(|jug| term(jug.index())).collect();
        let target = match goal {
            Goal::State(pattern) => Self::of_state(terms(), &jugs.wanted_levels(pattern)?)?,
            Goal::Amounts(amounts) => Self::of_amounts(terms(), &jugs.wanted_amounts(amounts)?)?,
            Goal::Total(_) => return None,
        };
        // With water at the start, one pour can both empty a jug and fill another as wanted.
        let has_endings = target.unnamed_empties > 0
            || target.terms.iter().any(|term| term.ending != Ending::Any);
        (!has_endings || target.terms.iter().all(|term| term.start == 0)).then_some(target)
    }

    fn of_state(mut terms: Vec<Term>, wanted: &[Option<u64>]) -> Option<Self> {
        let named = || wanted.iter().enumerate().filter_map(|(at, &level)| Some((at, level?)));
        let (keeper, amount) =
            named().max_by_key(|&(at, level)| (level > 0, level < terms[at].capacity))?;
        terms[keeper].may_keep = true;
        for (at, level) in named().filter(|&(at, _)| at != keeper) {
            terms[at].ending = match level {
                0 => Ending::Empty,
                _ if level == terms[at].capacity => Ending::Full,
                _ => return None,
            };
        }
        Some(Self { terms, amount, unnamed_empties: 0 })
    }

    fn of_amounts(mut terms: Vec<Term>, amounts: &[u64]) -> Option<Self> {
        let (amount, unnamed_empties) = match *amounts {
            [amount] => (amount, 0),
            _ if amounts.len() > terms.len() => return None,
            _ => (fill_jugs(&mut terms, amounts)?, amounts.iter().filter(|&&x| x == 0).count()),
        };
        for term in &mut terms {
            term.may_keep = term.ending == Ending::Any && term.capacity >= amount;
        }
        Some(Self { terms, amount, unnamed_empties })
    }
}

/// Marks jugs to end full for all positive amounts but one, and returns that one. It is never
/// quicker to hold a jug's capacity in a larger jug.
fn fill_jugs(terms: &mut [Term], amounts: &[u64]) -> Option<u64> {
    let (mut left_over, mut last_full) = (None, None);
    for &amount in amounts.iter().filter(|&&amount| amount > 0) {
        // Equal jugs are marked in order.
        let at = terms
            .partition_point(|term| (term.capacity, term.ending == Ending::Any) < (amount, true));
        if terms.get(at).is_some_and(|term| term.capacity == amount) {
            terms[at].ending = Ending::Full;
            last_full = Some(at);
        } else if left_over.replace(amount).is_some() {
            return None;
        }
    }
    left_over.or_else(|| {
        let keeper = &mut terms[last_full?];
        keeper.ending = Ending::Any;
        Some(keeper.capacity)
    })
}

impl Jugs<'_> {
    /// The pattern in this order. What it asks of a reservoir, it asks of the others' total.
    fn wanted_levels(&self, pattern: &[Option<u64>]) -> Option<Vec<Option<u64>>> {
        let mut wanted: Vec<_> = self.order.iter().map(|jug| pattern[jug.index()]).collect();
        if self.reservoir.is_some_and(|reservoir| pattern[reservoir.index()].is_some()) {
            let named: u128 = pattern.iter().flatten().map(|&level| u128::from(level)).sum();
            let rest = u64::try_from(total(&self.rules.start).checked_sub(named)?).ok()?;
            let capacities = self.order.iter().map(|jug| self.rules.capacities[jug.index()]);
            let free: Vec<_> =
                wanted.iter_mut().zip(capacities).filter(|x| x.0.is_none()).collect();
            let room: u64 = free.iter().map(|&(_, capacity)| capacity).sum();
            let has_one_way = rest == 0 || rest == room || free.len() == 1 && rest < room;
            if !has_one_way {
                return None;
            }
            free.into_iter().for_each(|(level, capacity)| *level = Some(rest.min(capacity)));
        }
        Some(wanted)
    }

    /// The amounts that these jugs must hold. `None` if it is open which one a reservoir holds.
    fn wanted_amounts<'g>(&self, amounts: &'g [u64]) -> Option<Cow<'g, [u64]>> {
        let Some(reservoir) = self.reservoir else { return Some(amounts.into()) };
        let (capacities, water) = (&self.rules.capacities, total(&self.rules.start));
        let room = total(capacities) - u128::from(capacities[reservoir.index()]);
        // The reservoir may show an amount itself, and sooner: closed (17, 9, 4, 4) shows 8 in
        // one move, where open (9, 4, 4) needs four.
        let may_show = |&amount: &u64| u128::from(amount) >= water - room;
        if !amounts.iter().any(may_show) {
            return Some(amounts.into());
        }
        // If the amounts settle what every jug holds, the reservoir must show one of them.
        let rest = u64::try_from(water.checked_sub(total(amounts))?).ok()?;
        let mut all = amounts.to_vec();
        match capacities.len().checked_sub(amounts.len())? {
            1 => all.push(rest),
            _ if rest == 0 => all.resize(capacities.len(), 0),
            _ => return None,
        }
        all.sort_unstable();
        let largest = all.pop()?;
        let fits_no_other = largest > capacities[self.order.last()?.index()];
        (fits_no_other || !all.last().is_some_and(may_show)).then_some(all.into())
    }
}
