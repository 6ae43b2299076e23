//! From a puzzle to its outcome: inspect it, reduce it, run the engines and check their answer.

use std::ops::ControlFlow;

use crate::attempts::{self, Attempts};
use crate::budget::Budget;
use crate::impossible::rule_out;
use crate::nearest::{self, Ranking};
use crate::problem::Problem;
use crate::reduce::Reduced;
use crate::{Engine, GaveUp, Goal, Limits, Outcome, Puzzle, Solution};

/// Finds an optimal plan or proves that there is none, within the [default limits](Limits).
///
/// The same puzzle always gives the same plan, unless memory is too short for the usual engine.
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
    answer(puzzle, limits).outcome
}

/// An outcome, and how it was found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Answer {
    /// What was found out.
    pub outcome: Outcome,
    /// The engine that found it, or that met the limit.
    pub engine: Engine,
}

/// Like [`solve_within`], and also tells which engine answered.
///
/// ```
/// use jugs_core::{Engine, Goal, Limits, Puzzle, Rules, answer};
///
/// let puzzle = Puzzle::new(Rules::new([3, 5])?, Goal::amount(4))?;
/// assert_eq!(answer(&puzzle, &Limits::default()).engine, Engine::TwoJugs);
/// # Ok::<(), jugs_core::InvalidPuzzle>(())
/// ```
pub fn answer(puzzle: &Puzzle, limits: &Limits) -> Answer {
    answer_within(puzzle, &Budget::new(limits))
}

/// Answers as one part of some larger work.
pub(crate) fn answer_within(puzzle: &Puzzle, budget: &Budget) -> Answer {
    answer_by(puzzle, budget, attempts::in_order)
        .unwrap_or_else(|| internal_error!("no engine took on {puzzle:?}"))
}

/// Answers by the given attempts. `None` if they end without an answer and without a limit.
pub(crate) fn answer_by(
    puzzle: &Puzzle,
    budget: &Budget,
    attempts: impl FnOnce(&mut Attempts) -> ControlFlow<Answer>,
) -> Option<Answer> {
    let reduced = Reduced::of(&puzzle.rules);
    let Some(ranking) = Ranking::of(puzzle, reduced.unit) else {
        return reach(&reduced, &puzzle.goal, None, budget, attempts);
    };
    let settle = |found| nearest::settle(puzzle, Ranking { unit: 1, ..ranking }, found);
    let Some(hope) = nearest::best_hope(puzzle, reduced.unit) else {
        return Some(Answer { outcome: settle(None), engine: Engine::Inspection });
    };
    let goal = puzzle.goal.with_value(hope);
    let Answer { outcome, engine } = reach(&reduced, &goal, Some(ranking), budget, attempts)?;
    let outcome = match outcome {
        // The nearest value may yet be one that the start holds.
        Outcome::GaveUp(gave_up) => Outcome::GaveUp(GaveUp { at_least: 0, ..gave_up }),
        finished => settle(finished.solution()),
    };
    Some(Answer { outcome, engine })
}

/// The goal and the answer are in the original jugs and units.
fn reach(
    reduced: &Reduced,
    goal: &Goal,
    ranking: Option<Ranking>,
    budget: &Budget,
    make_attempts: impl FnOnce(&mut Attempts) -> ControlFlow<Answer>,
) -> Option<Answer> {
    let inspected = |outcome| Some(Answer { outcome, engine: Engine::Inspection });
    if goal.is_met(&reduced.original.start) {
        return inspected(Outcome::Solved(Solution::at_start(reduced.original)));
    }
    if let (Err(reason), None) = (rule_out(reduced.original, goal, reduced.unit), ranking) {
        return inspected(Outcome::Impossible(reason));
    }

    let goal = reduced.goal(goal);
    let mut attempts =
        Attempts::new(Problem { rules: &reduced.rules, goal: &goal, ranking }, budget);
    let Answer { outcome, engine } =
        make_attempts(&mut attempts).break_value().or_else(|| attempts.give_up())?;
    let outcome = match outcome {
        Outcome::Solved(solution) => Outcome::Solved(reduced.restore(solution)),
        Outcome::Impossible(reason) => Outcome::Impossible(reason.times(reduced.unit)),
        Outcome::GaveUp(GaveUp { limit, at_least }) => {
            Outcome::GaveUp(GaveUp { limit, at_least: reduced.restore_cost(at_least) })
        }
    };
    Some(Answer { outcome, engine })
}
