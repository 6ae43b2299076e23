//! Hints, traces, lists and counts equal the naive solver's, and every hinted move and listed plan
//! replays.
#![no_main]

use jugs_core::testing::{HugePuzzle, SmallPuzzle, check_hints, check_huge_plans, check_plans};

#[derive(Debug, arbitrary::Arbitrary)]
enum Case {
    Hints([u8; 8], SmallPuzzle),
    Plans(SmallPuzzle),
    Huge(HugePuzzle),
}

libfuzzer_sys::fuzz_target!(|case: Case| match case {
    Case::Hints(choices, puzzle) => _ = check_hints(&puzzle.0, &choices),
    Case::Plans(puzzle) => _ = check_plans(&puzzle.0),
    Case::Huge(puzzle) => check_huge_plans(&puzzle.0),
});
