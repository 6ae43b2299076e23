//! The worksheet as plain text.

use std::io::{self, Write};

use jugs_core::{Outcome, Puzzle};

use super::SAY_WHY;
use crate::{Remedies, columns, words};

/// Writes the questions, and then the key, as plain text.
pub fn write(out: &mut impl Write, puzzles: &[(Puzzle, Outcome)]) -> io::Result<()> {
    let Some((first, _)) = puzzles.first() else { return Ok(()) };
    writeln!(out, "Water-jug puzzles\n")?;
    writeln!(out, "The jugs have no marks; the number after each name is how much it holds.")?;
    if first.rules().is_closed() {
        writeln!(
            out,
            "A move pours one jug into another, until the first is empty or the second is full."
        )?;
    } else {
        writeln!(out, "A move fills a jug to the brim, empties it, or pours it into another")?;
        writeln!(out, "until the first is empty or the second is full.")?;
    }
    writeln!(out, "Reach each goal in as few moves as you can.")?;
    if puzzles.iter().any(|(_, outcome)| matches!(outcome, Outcome::Impossible(_))) {
        writeln!(out, "{SAY_WHY}")?;
    }
    for (number, (puzzle, _)) in (1..).zip(puzzles) {
        let label = format!("{number}. ");
        let lines = words::puzzle(puzzle).join(&format!("\n{:1$}", "", label.len()));
        writeln!(out, "\n{label}{lines}")?;
    }

    writeln!(out, "\n\nAnswer key")?;
    for (number, (puzzle, outcome)) in (1..).zip(puzzles) {
        let Outcome::Solved(solution) = outcome else {
            let why = words::outcome(puzzle.rules(), outcome, &Remedies::NONE);
            writeln!(out, "\n{number}. {why}")?;
            continue;
        };
        writeln!(out, "\n{number}. {}", words::count(solution.length(), "move"))?;
        let steps = solution.moves().zip(solution.states().skip(1));
        columns(out, steps.map(|(step, levels)| format!("   {step}\t{}", words::state(levels))))?;
    }
    Ok(())
}
