//! Puzzles to hand out, and their answer key.

use std::io::{self, Write};

use jugs_core::{Puzzle, Solution};

use crate::{columns, plan, words};

/// The answer key comes last, so every puzzle is held until then.
pub const MOST_PUZZLES: u64 = 10_000;

/// Writes the questions, and then the key.
pub fn write(out: &mut impl Write, puzzles: &[(Puzzle, Solution)]) -> io::Result<()> {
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
    for (number, (puzzle, _)) in (1..).zip(puzzles) {
        let label = format!("{number}. ");
        let lines = words::puzzle(puzzle).join(&format!("\n{:1$}", "", label.len()));
        writeln!(out, "\n{label}{lines}")?;
    }

    writeln!(out, "\n\nAnswer key")?;
    for (number, (puzzle, solution)) in (1..).zip(puzzles) {
        writeln!(out, "\n{number}. {}", words::count(solution.length(), "move"))?;
        let frames = plan::frames(puzzle.rules(), solution.moves())?;
        let steps = frames.iter().filter_map(|(step, levels)| Some(((*step)?, levels)));
        columns(out, steps.map(|(step, levels)| format!("   {step}\t{}", words::state(levels))))?;
    }
    Ok(())
}
