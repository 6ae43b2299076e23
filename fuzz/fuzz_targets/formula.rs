//! Every method of the formula agrees with the others and with search, and its plan replays.
#![no_main]

use jugs_core::testing::{
    AmountPuzzle, HugePuzzle, TwoJugPuzzle, check_formula, check_huge, check_two_jugs,
};

#[derive(Debug, arbitrary::Arbitrary)]
enum Puzzle {
    MidSized(AmountPuzzle),
    Huge(HugePuzzle),
    TwoJugs(TwoJugPuzzle),
}

libfuzzer_sys::fuzz_target!(|puzzle: Puzzle| match puzzle {
    Puzzle::MidSized(puzzle) => check_formula(&puzzle.0),
    Puzzle::Huge(puzzle) => check_huge(&puzzle.0),
    Puzzle::TwoJugs(puzzle) => _ = check_two_jugs(&puzzle.0),
});
