//! The arithmetic methods agree with each other and with search, and their plans replay.
#![no_main]

use jugs_core::testing::{AmountPuzzle, HugePuzzle, check_formula, check_huge};

#[derive(Debug, arbitrary::Arbitrary)]
enum Puzzle {
    MidSized(AmountPuzzle),
    Huge(HugePuzzle),
}

libfuzzer_sys::fuzz_target!(|puzzle: Puzzle| match puzzle {
    Puzzle::MidSized(puzzle) => check_formula(&puzzle.0),
    Puzzle::Huge(puzzle) => check_huge(&puzzle.0),
});
