//! How many plans there are.

use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;

use super::depth_first::DepthFirst;
use super::deviations::{Deviations, has_only_early_choices};
use super::{Plans, Which, has_small_table, layers, plans};
use crate::model::total;
use crate::oracle::Approach;
use crate::{Goal, Impossible, Limit, Limits, Move, Outcome, Puzzle, Solution};

/// A whole number of any size. It prints in decimal, and parses from that.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(super) UBig);

impl Count {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl From<u128> for Count {
    fn from(count: u128) -> Self {
        Self(count.into())
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Count {
    type Err = ParseCountError;

    fn from_str(digits: &str) -> Result<Self, ParseCountError> {
        digits.parse().map(Self).map_err(|_| ParseCountError)
    }
}

/// The text is not a [`Count`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a count is a whole number in decimal digits")]
#[non_exhaustive]
pub struct ParseCountError;

/// What [`count_plans`] found out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum PlanCount {
    /// There are exactly this many, and at least one.
    Exactly(Count),
    /// It is proved that there is no plan.
    Impossible(Impossible),
    /// A limit came first.
    GaveUp {
        /// Which limit it was.
        limit: Limit,
        /// There are at least this many.
        found: Count,
    },
}

/// Counts plans. Optimal plans are counted without listing them. The others must be found one by
/// one, and are past counting in most puzzles of three jugs with a tap, so set a time limit.
///
/// ```
/// use jugs_core::{Goal, Limits, PlanCount, Puzzle, Rules, Which, count_plans};
///
/// let oil = Puzzle::new(Rules::builder([8, 5, 3]).closed().build()?, Goal::exactly([4, 4, 0]))?;
/// assert_eq!(count_plans(&oil, Which::All, &Limits::default()), PlanCount::Exactly(16.into()));
/// # Ok::<(), jugs_core::InvalidPuzzle>(())
/// ```
pub fn count_plans(puzzle: &Puzzle, which: Which, limits: &Limits) -> PlanCount {
    plans(puzzle, which, limits).into_count()
}

impl Plans<'_> {
    /// The number of all the plans, listed or not; see [`count_plans`].
    pub fn into_count(mut self) -> PlanCount {
        self.count_within(u64::MAX, u64::MAX)
    }

    /// The number of all the plans, listed or not, if that takes about as long as listing a hundred
    /// of them. The work is measured in steps, so the answer is the same on every machine.
    pub fn quick_count(mut self) -> Option<Count> {
        // Where neither a table nor one search gives the distances, each new state takes solves.
        let (states, moves) = match self.approach {
            _ if has_small_table(&self.oracle) => (1 << 17, 1 << 18),
            Approach::Uninformed(_) => (1 << 17, 1 << 12),
            Approach::Informed => (1 << 14, 1 << 8),
            Approach::Arithmetic => (1 << 10, 1 << 12),
        };
        let length = self.outcome.clone().solution().map_or(0, |best| best.length());
        if length > states && !has_only_early_choices(&self.oracle.puzzle.rules) {
            return None;
        }
        match self.count_within(states, moves) {
            PlanCount::Exactly(count) => Some(count),
            PlanCount::Impossible(_) => Some(Count::default()),
            PlanCount::GaveUp { .. } => None,
        }
    }

    fn count_within(&mut self, states: u64, moves: u64) -> PlanCount {
        let mut found = UBig::ZERO;
        match (self.count_into(&mut found, states, moves), &self.outcome) {
            (_, &Outcome::Impossible(reason)) => PlanCount::Impossible(reason),
            (Ok(()), _) => PlanCount::Exactly(Count(found)),
            (Err(limit), Outcome::GaveUp(_)) => PlanCount::GaveUp { limit, found: Count(found) },
            // With a plan there is also a direct one.
            (Err(limit), _) => PlanCount::GaveUp { limit, found: Count(found.max(UBig::ONE)) },
        }
    }

    fn count_into(&mut self, found: &mut UBig, states: u64, mut moves: u64) -> Result<(), Limit> {
        let Self { oracle, budget, .. } = self;
        let best = match &self.outcome {
            Outcome::Solved(best) => best,
            Outcome::Impossible(_) => return Ok(()),
            Outcome::GaveUp(gave_up) => return Err(gave_up.limit),
        };
        if best.length() == 0 {
            *found = UBig::ONE;
        } else if self.which != Which::Optimal {
            let mut search = DepthFirst::new(self.which, best, oracle, budget)?;
            while search.next(u128::MAX, &mut moves, oracle, budget)?.is_some() {
                *found += 1_u8;
            }
        } else if has_only_early_choices(&oracle.puzzle.rules) {
            let mut plans = Deviations::new(best.clone(), oracle);
            while plans.next(oracle, budget)?.is_some() {
                *found += 1_u8;
            }
        } else if only_fills_in_any_order(&oracle.puzzle, best) {
            *found = (1..=best.length()).map(UBig::from).product();
        } else {
            if self.approach == Approach::Informed && !has_small_table(oracle) {
                // A weak heuristic goes on only for as long as the table would take.
                const NANOS_PER_STATE: u64 = 2000;
                let most = oracle.table_nanos().map_or(u64::MAX, |nanos| nanos / NANOS_PER_STATE);
                let count =
                    |most| layers::count_by_heuristic(best.cost(), most, &oracle.puzzle, budget);
                match budget.scoped(|| count(most.min(states))) {
                    Err(Limit::Size) if most < states => {}
                    counted => return counted.map(|count| *found = count),
                }
            }
            layers::count_by_best_moves(best.cost(), found, states, oracle, budget)?;
        }
        Ok(())
    }
}

/// Whether the goal is one state, which differs from the start only in empty jugs that are to be
/// full. No move of an optimal plan can then lower a jug, so those plans are the orders of the fills.
/// The states along them are too many to visit from about twenty jugs.
fn only_fills_in_any_order(Puzzle { rules, goal, .. }: &Puzzle, best: &Solution) -> bool {
    let is_one_state = match goal {
        Goal::State(pattern) => pattern.iter().all(Option::is_some),
        Goal::Amounts(amounts) => total(amounts) == total(&rules.capacities),
        Goal::Total(wanted) => *wanted == total(&rules.capacities),
    };
    let fills_an_empty_jug =
        |step: Move| matches!(step, Move::Fill(jug) if rules.start[jug.index()] == 0);
    is_one_state
        && rules.avoid.is_empty()
        && rules.cost.is_length()
        && best.moves().all(fills_an_empty_jug)
}
