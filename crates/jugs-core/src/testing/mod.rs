//! A naive solver, arbitrary puzzles and the checks that compare every engine with it.
//!
//! The property tests and the fuzz targets both call these. They are not a stable API.

mod checks;
pub(crate) mod forced;
mod formula;
pub(crate) mod naive;
mod plans;
mod puzzles;
mod two_jugs;

pub use checks::{check_explore, check_solve};
pub use formula::{AmountPuzzle, HugePuzzle, check_formula, check_huge};
pub use plans::{check_hints, check_huge_plans, check_plans};
pub use puzzles::SmallPuzzle;
pub use two_jugs::{TwoJugPuzzle, check_two_jugs};

pub use crate::formula::families;

/// The greatest common divisor.
pub fn divisor(numbers: &[u64]) -> u64 {
    crate::model::divisor(numbers)
}

#[cfg(test)]
mod properties;
