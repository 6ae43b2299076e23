//! Exploring finds the naive solver's states, at its distances.
#![no_main]

use jugs_core::testing::{SmallPuzzle, check_explore};

libfuzzer_sys::fuzz_target!(|puzzle: SmallPuzzle| check_explore(puzzle.0.rules()));
