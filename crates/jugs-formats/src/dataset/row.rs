//! The rows of a data set.

use std::io::{self, Write};

use itertools::Itertools;
use jugs_core::{Goal, Puzzle, Solution};
use serde::{Deserialize, Serialize};

use super::prompt;
use crate::json::{self, PlanGoesHere, PlanLines, PuzzleSpec};

/// A generated puzzle with its prompt and its answer. Every row has every key, since tools that
/// make tables of rows infer their columns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row<P = Vec<String>> {
    /// Such as `open-3-5-to-4`, so it is the same in every data set that has the puzzle.
    pub id: String,
    /// See [`prompt()`].
    pub prompt: String,
    /// The puzzle.
    pub puzzle: PuzzleSpec,
    /// The length of an optimal plan; `None` if the puzzle is impossible.
    pub length: Option<u64>,
    /// One such plan.
    pub plan: Option<P>,
}

impl<P> Row<P> {
    /// `plan` gives the plan in the form that the row is to hold.
    pub fn new<'a>(
        puzzle: &Puzzle,
        solution: Option<&'a Solution>,
        plan: impl FnOnce(&'a Solution) -> P,
    ) -> Self {
        let kind = if puzzle.rules().is_closed() { "closed" } else { "open" };
        let capacities = puzzle.rules().capacities().iter().format("-");
        let goal = match puzzle.goal() {
            Goal::Amounts(amounts) => amounts.iter().join("-"),
            Goal::State(levels) => levels.iter().flatten().join("-"),
            other => other.to_string(),
        };
        Self {
            id: format!("{kind}-{capacities}-to-{goal}"),
            prompt: prompt(puzzle),
            puzzle: puzzle.into(),
            length: solution.map(Solution::length),
            plan: solution.map(plan),
        }
    }
}

/// Writes one [`Row`] as a line of JSON.
pub fn write_row(
    out: &mut impl Write,
    lines: &mut PlanLines,
    puzzle: &Puzzle,
    solution: Option<&Solution>,
) -> io::Result<()> {
    let row = Row::new(puzzle, solution, |_| PlanGoesHere);
    match solution {
        Some(solution) => lines.line(out, &row, solution),
        None => json::line(out, &row),
    }
}
