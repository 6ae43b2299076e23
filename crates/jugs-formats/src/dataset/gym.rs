//! Puzzles as entries for the scorer of the reasoning-gym library.

use std::io::{self, Write};

use jugs_core::{Goal, Move, Puzzle, Solution};
use serde_json::json;

use crate::{json, words};

/// The scorer names jugs by single letters.
pub const MOST_JUGS: usize = 26;

/// Writes one entry. The puzzle must be open, with one amount as its goal.
pub fn write(
    out: &mut impl Write,
    index: u64,
    puzzle: &Puzzle,
    solution: &Solution,
) -> io::Result<()> {
    let target = match puzzle.goal() {
        Goal::Amounts(amounts) => amounts.first(),
        _ => None,
    };
    let question = format!(
        "{}\n\
        The jugs have no marks; the number after each name is how many litres it holds. \
        There are three kinds of move:\n\
        - \"fill A\" fills jug A to the brim from the tap.\n\
        - \"empty A\" empties jug A down the drain.\n\
        - \"pour A->B\" pours jug A into jug B, until A is empty or B is full.\n\
        Find a sequence of moves, as short as you can, that ends with exactly {}.\n\
        Reply with only a JSON list of the moves, such as [\"fill A\", \"pour A->B\", \"empty B\"].\n",
        words::rules(puzzle.rules()).join("\n"),
        words::goal(puzzle),
    );
    let moves = solution.moves().map(|step| match step {
        Move::Pour(from, to) => format!("\"pour {from}->{to}\""),
        _ => format!("\"{step}\""),
    });
    let (capacities, length) = (puzzle.rules().capacities(), solution.length());
    let entry = json!({
        "question": question,
        "answer": format!("[{}]", itertools::join(moves, ", ")),
        "metadata": {
            "source_dataset": "jugs",
            "source_index": index,
            "puzzle": {"jug_capacities": capacities, "target": target, "min_moves": length},
            "difficulty": {"num_jugs": capacities.len(), "difficulty": length},
        },
    });
    json::line(out, &entry)
}
