//! The length of the shortest plan for one amount, with a tap and a drain, from any start.
//!
//! Each jug contributes whole *loads* of its capacity to the amount, and perhaps the water that
//! it starts with. The length is the least total [price](Term::price) of contributions that add
//! up to the amount. `docs/formula.md` proves that; this module finds them, by any [`Method`].

mod all_amounts;
mod best_first;
mod bfs;
mod distances;
#[cfg(any(test, feature = "testing"))]
pub mod families;
mod instance;
mod lattice;
mod meet_in_the_middle;
mod residues;
mod rows;
mod schedule;
mod table;
mod term;
#[cfg(test)]
mod tests;
mod unnamed_empties;
mod work;

pub(crate) use all_amounts::AllAmounts;
pub(crate) use distances::Distances;
pub(crate) use instance::{Combination, Instance};
pub(crate) use term::{Contribution, Ending, Term};
use work::Work;

use crate::budget::{Budget, Stop};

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
    /// Settles one jug after another from the largest down, which suits very unequal capacities.
    BestFirst,
}

impl Method {
    /// Finds a combination of the least length, or `None` if there is none at all.
    ///
    /// `at_least` is a positive lower bound on the length, and is kept one. The method stops with
    /// [`Stop::Spent`] after `allowance` units of [`Work`].
    pub(crate) fn minimise(
        self,
        instance: &Instance,
        allowance: u64,
        at_least: &mut u64,
        budget: &Budget,
    ) -> Result<Option<Combination>, Stop> {
        if instance.amount == 0 {
            // Emptying the keeper takes one move.
            return Ok(Some(instance.combination(instance.no_contributions())));
        }
        let work = Work::new(budget, allowance);
        let cheapest = |instance: &Instance, at_least: &mut u64| {
            budget.scoped(|| match self {
                Self::Table => table::cheapest(instance, &work),
                Self::Lattice => lattice::cheapest(instance, at_least, &work),
                Self::MeetInTheMiddle => meet_in_the_middle::cheapest(instance, at_least, &work),
                Self::BestFirst => best_first::cheapest(instance, at_least, &work),
            })
        };
        match instance.unnamed_empties {
            0 => cheapest(instance, at_least),
            _ => budget.scoped(|| unnamed_empties::cheapest(instance, at_least, cheapest, &work)),
        }
    }
}
