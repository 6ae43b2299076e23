//! Every engine's answer equals the naive solver's, and its plan replays to the goal.
#![no_main]

use jugs_core::testing::{SmallPuzzle, check_solve};

libfuzzer_sys::fuzz_target!(|puzzle: SmallPuzzle| {
    check_solve(&puzzle.0);
});
