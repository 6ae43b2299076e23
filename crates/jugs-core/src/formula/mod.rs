//! The length of the shortest plan for one amount, with a tap, a drain and an empty start.
//!
//! For jug `t` to hold `v`, it is the least [`length`] of any integer vector `x` with `x·c = v`,
//! where `c` are the capacities. `docs/formula.md` proves that; this module finds `x`.

mod all_amounts;
mod bfs;
mod distances;
#[cfg(any(test, feature = "testing"))]
pub mod families;
mod lattice;
mod meet_in_the_middle;
mod rows;
mod schedule;
mod table;
#[cfg(test)]
mod tests;
mod work;

use std::ops::Range;

#[allow(unused_imports)]
pub(crate) use all_amounts::{AllAmounts, AllAmounts as Spectrum};
#[allow(unused_imports)]
pub(crate) use distances::Distances;
use work::Work;

use crate::budget::{Budget, Stop};
use crate::model::divisor;

/// A way to write the amount as a sum of whole jugfuls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Combination {
    /// How often each jug is filled from the tap or, if negative, made full from the others.
    pub(crate) loads: Vec<i64>,
    /// The jug that ends with the amount.
    pub(crate) keeper: usize,
    /// The number of moves in the plan.
    pub(crate) length: u64,
}

/// How the formula is minimised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Tabulates all amounts up to the sum of the capacities.
    Table,
    /// Searches the lattice of solutions, at a cost that hardly depends on the capacities.
    Lattice,
    /// Searches sums from both ends, which suits short plans among many jugs.
    MeetInTheMiddle,
}

/// The formula for one puzzle, with its common divisor divided out.
pub(crate) struct Instance {
    capacities: Vec<u64>,
    keepers: Range<usize>,
    amount: u64,
}

impl Instance {
    /// The capacities are positive and ascending. The amount is a positive multiple of their
    /// common divisor, and fits `keeper`: the jug that must hold it, or `None` for any jug.
    pub(crate) fn new(mut capacities: Vec<u64>, keeper: Option<usize>, amount: u64) -> Self {
        let keepers = match keeper {
            Some(jug) => jug..jug + 1,
            None => capacities.partition_point(|&capacity| capacity < amount)..capacities.len(),
        };
        let divisor = divisor(&capacities);
        if divisor > 1 {
            capacities.iter_mut().for_each(|capacity| *capacity /= divisor);
        }
        Self { capacities, keepers, amount: amount / divisor }
    }

    /// The methods to try in order, each with the work that it is allowed.
    pub(crate) fn schedule(&self) -> impl Iterator<Item = (Method, u64)> + use<> {
        schedule::schedule(&self.task())
    }

    /// Finds a combination of the least length. `at_least` is a positive lower bound on the
    /// length, and is kept one.
    pub(crate) fn minimise(
        &self,
        method: Method,
        allowance: u64,
        at_least: &mut u64,
        budget: &Budget,
    ) -> Result<Combination, Stop> {
        let (task, work) = (self.task(), Work::new(budget, allowance));
        budget.scoped(|| match method {
            Method::Table => table::cheapest(&task, &work),
            Method::Lattice => lattice::cheapest(&task, at_least, &work),
            Method::MeetInTheMiddle => meet_in_the_middle::cheapest(&task, at_least, &work),
        })
    }

    fn task(&self) -> Task<'_> {
        Task { capacities: &self.capacities, keepers: self.keepers.clone(), amount: self.amount }
    }
}

/// What the methods are asked.
struct Task<'a> {
    capacities: &'a [u64],
    /// The jugs that may end with the amount.
    keepers: Range<usize>,
    amount: u64,
}

impl Task<'_> {
    /// Whether this jug can have the saving of a sink, which the keeper never has.
    fn may_sink(&self, jug: usize) -> bool {
        self.keepers != (jug..jug + 1)
    }

    /// Completes `loads` with the keeper that suits them best.
    fn combination(&self, loads: Vec<i64>) -> Combination {
        let keeper = self.keepers.clone().max_by_key(|&jug| loads[jug].signum());
        let keeper = keeper.expect("some jug can hold the amount");
        Combination { length: length(&loads, keeper), loads, keeper }
    }
}

/// The formula: two moves a load, but the last one of a sink or a filled keeper takes only one.
fn length(loads: &[i64], keeper: usize) -> u64 {
    let moves = |(jug, &load): (usize, &i64)| {
        let saves_one = if jug == keeper { load > 0 } else { load < 0 };
        2 * load.unsigned_abs() - u64::from(saves_one)
    };
    loads.iter().enumerate().map(moves).sum()
}
