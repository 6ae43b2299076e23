//! Running one engine alone, so that a test can't be answered by another.

use std::ops::ControlFlow;

use crate::arithmetic::{Formula, TwoJugs};
use crate::search::Strategy;
use crate::solve::answer_by;
use crate::{Limits, Method, Outcome, Puzzle};

/// What a test asks to answer a puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Forced {
    /// The usual list of attempts.
    Best,
    TwoJugs,
    Formula(Method),
    Search(Strategy),
}

/// `None` if the engine does not take the puzzle on. Inspection still comes first.
pub(crate) fn solve_by(puzzle: &Puzzle, forced: Forced, limits: &Limits) -> Option<Outcome> {
    let answer = answer_by(puzzle, limits, |attempts| {
        let (rules, goal) = (attempts.problem.rules, attempts.problem.goal);
        let made = match forced {
            Forced::Best => Some(crate::attempts::in_order(attempts)),
            Forced::TwoJugs => TwoJugs::with_shortfall(rules, |shortfall, _| shortfall <= 100)
                .map(|jugs| attempts.two_jugs(&jugs)),
            Forced::Formula(method) => {
                Formula::of(rules, goal).map(|formula| attempts.formula(&formula, method, u64::MAX))
            }
            Forced::Search(strategy) => Some(attempts.search(strategy)),
        };
        made.unwrap_or(ControlFlow::Continue(()))
    });
    answer.map(|answer| answer.outcome)
}
