//! Listing and counting the plans of a puzzle.

mod count;
mod depth_first;
mod deviations;
mod graph;
mod layers;
mod listed;

use std::fmt;
use std::iter::FusedIterator;

pub use count::{Count, ParseCountError, PlanCount, count_plans};
use depth_first::CheapestFirst;
use deviations::Deviations;
pub use listed::ListedPlan;

use crate::budget::Budget;
use crate::oracle::Approach;
use crate::{Limit, Limits, Oracle, Outcome, Puzzle};

/// Which plans to list or count. None of them returns to a state, and each stops at the first goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Which {
    /// Those of the least cost.
    #[default]
    Optimal,
    /// Those with no shortcut: no state is one move from any earlier state but the one before it.
    Direct,
    /// Every one.
    All,
}

/// Lists plans as they are asked for: cheapest first, and in the same order every time.
///
/// This solves the puzzle at once. The limits hold for all the work from then on, and a limit is
/// the last item.
///
/// ```
/// use jugs_core::{Goal, Limits, Puzzle, Rules, Which, plans};
///
/// let die_hard = Puzzle::new(Rules::new([3, 5])?, Goal::amount(4))?;
/// let limits = Limits::default();
/// let ways = plans(&die_hard, Which::Direct, &limits).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(ways.iter().map(|plan| plan.length()).collect::<Vec<_>>(), [6, 8]);
/// assert_eq!(ways[1].moves().next(), Some("fill A".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn plans<'a>(puzzle: &Puzzle, which: Which, limits: &'a Limits) -> Plans<'a> {
    Plans::new(Oracle::new(puzzle.clone()), which, limits)
}

/// Whether there is an optimal plan and no second one. It stops at the first choice of two best
/// moves, so it is far quicker than counting.
///
/// ```
/// use jugs_core::{Goal, Limits, Puzzle, Rules, has_one_optimal_plan};
///
/// let limits = Limits::default();
/// assert!(has_one_optimal_plan(&Puzzle::new(Rules::new([3, 5])?, Goal::amount(4))?, &limits)?);
/// assert!(!has_one_optimal_plan(&Puzzle::new(Rules::new([3, 5])?, Goal::Total(8))?, &limits)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn has_one_optimal_plan(puzzle: &Puzzle, limits: &Limits) -> Result<bool, Limit> {
    let (mut oracle, budget) = (Oracle::new(puzzle.clone()), Budget::new(limits));
    match oracle.solve_from_start(&budget) {
        Outcome::Solved(solution) => deviations::is_alone(solution, &mut oracle, &budget),
        Outcome::Impossible(_) => Ok(false),
        Outcome::GaveUp(gave_up) => Err(gave_up.limit),
    }
}

/// The iterator that [`plans()`] returns.
pub struct Plans<'a> {
    which: Which,
    oracle: Oracle,
    budget: Budget<'a>,
    outcome: Outcome,
    /// How the outcome was found, which depends on the puzzle and not on timing.
    approach: Approach,
    order: Order,
    listed: u64,
}

enum Order {
    NotBegun,
    DepthFirst(Box<CheapestFirst>),
    Deviations(Box<Deviations>),
    Ended,
}

impl<'a> Plans<'a> {
    pub(crate) fn new(mut oracle: Oracle, which: Which, limits: &'a Limits) -> Self {
        let budget = oracle.budget(limits);
        let outcome = oracle.solve_from_start(&budget);
        let approach = oracle.approach();
        Self { which, oracle, budget, outcome, approach, order: Order::NotBegun, listed: 0 }
    }

    /// What solving the puzzle gave, such as why there are no plans.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Takes up to `most` plans into a list that counts against the memory limit. The second part
    /// tells whether any are left, or which limit came before that was known.
    pub fn take_list(&mut self, most: usize) -> (Vec<ListedPlan>, Result<bool, Limit>) {
        let mut list = Vec::new();
        let mut fill = || {
            while let Some(plan) = self.next().transpose()? {
                if list.len() == most {
                    return Ok(true);
                }
                self.budget.charge(plan.bytes())?;
                self.budget.push(&mut list, plan)?;
            }
            Ok(false)
        };
        let is_cut = fill();
        (list, is_cut)
    }

    /// Counts optimal plans as for a large puzzle that A* solves.
    #[cfg(any(test, feature = "testing"))]
    pub(crate) fn count_by_heuristic(&self) -> Option<Result<Count, Limit>> {
        let best = self.outcome.clone().solution().filter(|best| best.length() > 0)?;
        let Self { oracle, budget, .. } = self;
        Some(layers::count_by_heuristic(best.cost(), u64::MAX, &oracle.puzzle, budget).map(Count))
    }

    /// Lists optimal plans as for a large puzzle.
    #[cfg(any(test, feature = "testing"))]
    pub(crate) fn by_deviations(mut self) -> Self {
        if let Outcome::Solved(best) = &self.outcome {
            self.order = Order::Deviations(Box::new(Deviations::new(best.clone(), &self.oracle)));
        }
        self
    }

    fn try_next(&mut self) -> Result<Option<ListedPlan>, Limit> {
        let Self { oracle, budget, .. } = self;
        match (&mut self.order, &self.outcome) {
            (Order::DepthFirst(plans), _) => plans.next(oracle, budget),
            (Order::Deviations(plans), _) => plans.next(oracle, budget),
            (Order::Ended, _) | (_, Outcome::Impossible(_)) => Ok(None),
            (_, Outcome::GaveUp(gave_up)) => Err(gave_up.limit),
            (Order::NotBegun, Outcome::Solved(best)) => {
                let deviates =
                    self.which == Which::Optimal && !suits_depth_first(self.approach, oracle);
                self.order = if deviates || best.length() == 0 {
                    Order::Deviations(Box::new(Deviations::new(best.clone(), oracle)))
                } else {
                    Order::DepthFirst(Box::new(CheapestFirst::new(
                        self.which, best, oracle, budget,
                    )?))
                };
                self.try_next()
            }
        }
    }
}

/// A depth-first search asks the oracle about every move along a plan, and deviations ask the
/// solver once a plan. The choice fixes the order, so it depends on the puzzle alone.
fn suits_depth_first(approach: Approach, oracle: &Oracle) -> bool {
    matches!(approach, Approach::Uninformed(_)) || has_small_table(oracle)
}

/// Whether the oracle's table is quicker than a few dozen solves of any kind.
fn has_small_table(oracle: &Oracle) -> bool {
    oracle.table_nanos().is_some_and(|nanos| nanos <= 1_000_000)
}

impl Iterator for Plans<'_> {
    type Item = Result<ListedPlan, Limit>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.try_next().transpose();
        match item {
            Some(Ok(_)) => self.listed += 1,
            _ => self.order = Order::Ended,
        }
        item
    }
}

impl FusedIterator for Plans<'_> {}

impl fmt::Debug for Plans<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut plans = f.debug_struct("Plans");
        plans.field("which", &self.which).field("listed", &self.listed).finish_non_exhaustive()
    }
}
