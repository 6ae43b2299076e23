//! Picking the engine for a puzzle.

use crate::arithmetic;
use crate::budget::Budget;
use crate::formula::Method;
use crate::impossible::rule_out;
use crate::nearest::{self, Ranking};
use crate::reduce::Reduced;
use crate::search::{self, Strategy};
use crate::{GaveUp, Goal, Limits, Outcome, Puzzle, Rules, Solution};

/// Finds an optimal plan or proves that there is none, within the [default limits](Limits).
///
/// The same puzzle always gives the same plan.
///
/// ```
/// use jugs_core::{Goal, Impossible, Outcome, Puzzle, Rules, solve};
///
/// let puzzle = Puzzle::new(Rules::new([4, 6])?, Goal::amount(3))?;
/// assert!(matches!(solve(&puzzle), Outcome::Impossible(Impossible::NotAMultiple { .. })));
/// # Ok::<(), jugs_core::InvalidPuzzle>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Outcome {
    solve_within(puzzle, &Limits::default())
}

/// Like [`solve`], but within the given limits.
pub fn solve_within(puzzle: &Puzzle, limits: &Limits) -> Outcome {
    solve_by(puzzle, Engine::Best, limits)
}

/// Tests force each engine in turn, to compare them.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(any(test, feature = "testing")), expect(dead_code))]
pub(crate) enum Engine {
    Best,
    Search(Strategy),
    Formula(Method),
}

pub(crate) fn solve_by(puzzle: &Puzzle, engine: Engine, limits: &Limits) -> Outcome {
    let solver =
        Solver { reduced: Reduced::of(&puzzle.rules), engine, budget: Budget::new(limits) };
    match Ranking::of(puzzle) {
        None => solver
            .without_search(&puzzle.goal)
            .unwrap_or_else(|| solver.by_search(&puzzle.goal, None)),
        Some(ranking) => nearest::solve(&solver, puzzle, ranking),
    }
}

/// Answers goals under one set of rules, in the original jugs and units.
pub(crate) struct Solver<'a> {
    pub(crate) reduced: Reduced<'a>,
    engine: Engine,
    budget: Budget<'a>,
}

impl Solver<'_> {
    /// `None` if only a search can tell.
    pub(crate) fn without_search(&self, goal: &Goal) -> Option<Outcome> {
        let Reduced { original, unit, .. } = self.reduced;
        if goal.is_met(&original.start) {
            return Some(Outcome::Solved(stay_at_start(original)));
        }
        if let Err(reason) = rule_out(original, goal, unit) {
            return Some(Outcome::Impossible(reason));
        }
        let method = match self.engine {
            Engine::Best => None,
            Engine::Search(_) => return None,
            Engine::Formula(method) => Some(method),
        };
        let goal = self.reduced.goal(goal);
        let outcome = arithmetic::solve(&self.reduced.rules, &goal, method, &self.budget)?;
        Some(self.restore(outcome))
    }

    pub(crate) fn by_search(&self, goal: &Goal, rank: Option<search::Rank>) -> Outcome {
        let strategy = match self.engine {
            Engine::Search(strategy) => strategy,
            _ => Strategy::Best,
        };
        let goal = self.reduced.goal(goal);
        self.restore(search::solve(&self.reduced.rules, &goal, rank, strategy, &self.budget))
    }

    fn restore(&self, outcome: Outcome) -> Outcome {
        match outcome {
            Outcome::Solved(solution) => Outcome::Solved(self.reduced.restore(solution)),
            Outcome::Impossible(reason) => Outcome::Impossible(reason.times(self.reduced.unit)),
            Outcome::GaveUp(GaveUp { limit, at_least }) => {
                Outcome::GaveUp(GaveUp { limit, at_least: self.reduced.restore_cost(at_least) })
            }
        }
    }
}

fn stay_at_start(rules: &Rules) -> Solution {
    Solution::new(rules, Default::default(), 0, rules.start.clone())
}
