//! Puzzles with their plans, one JSON object a line.

use std::io::{self, Write};

use jugs_core::{Puzzle, Solution};
use serde::Serialize;

use crate::json::{self, PlanGoesHere, PlanLines, PuzzleSpec};

#[derive(Serialize)]
struct Generated {
    #[serde(flatten)]
    puzzle: PuzzleSpec,
    plan: Option<PlanGoesHere>,
}

/// Writes one generated puzzle. The plan of an impossible one is null.
pub fn write(
    out: &mut impl Write,
    lines: &mut PlanLines,
    puzzle: &Puzzle,
    solution: Option<&Solution>,
) -> io::Result<()> {
    let line = Generated { puzzle: puzzle.into(), plan: solution.map(|_| PlanGoesHere) };
    match solution {
        Some(solution) => lines.line(out, &line, solution),
        None => json::line(out, &line),
    }
}
