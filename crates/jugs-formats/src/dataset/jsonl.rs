//! Puzzles with their plans, one JSON object a line.

use std::io::{self, Write};

use jugs_core::{Puzzle, Solution};
use serde::Serialize;

use crate::json::{GoalSpec, PlanGoesHere, PlanLines};

/// A puzzle of the kinds that the generator makes.
#[derive(Serialize)]
struct Generated<'a> {
    capacities: &'a [u64],
    #[serde(skip_serializing_if = "Option::is_none")]
    tap: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drain: Option<bool>,
    goal: GoalSpec,
    plan: PlanGoesHere,
}

/// Writes one generated puzzle.
pub fn write(
    out: &mut impl Write,
    lines: &mut PlanLines,
    puzzle: &Puzzle,
    solution: &Solution,
) -> io::Result<()> {
    let (capacities, goal) = (puzzle.rules().capacities(), puzzle.goal().into());
    let open = puzzle.rules().is_closed().then_some(false);
    let line = Generated { capacities, tap: open, drain: open, goal, plan: PlanGoesHere };
    lines.line(out, &line, solution)
}
