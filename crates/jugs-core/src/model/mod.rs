//! What a puzzle is. Nothing here knows how to solve one.

mod avoided;
mod builder;
mod goal;
mod invalid;
mod jug;
mod moves;
mod notation;
mod puzzle;
mod rules;
mod transitions;

pub(crate) use avoided::Avoided;
pub use builder::RulesBuilder;
pub use goal::{Goal, Nearest, ParseNearestError};
pub(crate) use goal::{matches, total};
pub use invalid::InvalidPuzzle;
pub use jug::Jug;
pub use moves::{Move, MovePattern};
pub use notation::ParseMoveError;
pub use puzzle::Puzzle;
pub(crate) use rules::divisor;
pub use rules::{Cost, Rules};

/// The most jugs that a puzzle may have.
pub const MAX_JUGS: usize = 4096;

/// The largest capacity, amount or price.
pub const MAX_AMOUNT: u64 = 10_u64.pow(18);
