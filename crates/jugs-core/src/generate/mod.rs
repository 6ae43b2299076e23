//! Making puzzles of a given optimal length.
//!
//! A [`Generator`] goes through a [`Pool`] in a seeded order. A [`Selection`] is a whole data set:
//! it draws on one generator for each length, or on a ranking, and mixes in impossible puzzles.

mod balance;
mod filters;
mod generator;
mod goals;
mod hardest;
mod invalid;
mod least;
mod pool;
mod random;
mod sampled;
mod selection;
mod sets;
mod source;
#[cfg(test)]
mod tests;
mod variants;

pub use generator::Generator;
pub use invalid::InvalidPool;
pub use pool::{GoalKind, Pool};
pub use selection::{Order, Selected, Selection, Shortfall};

/// Puzzles with their optimal plans, until they run out or a limit is met.
type Puzzles =
    Box<dyn Iterator<Item = Result<(crate::Puzzle, crate::Solution), crate::Limit>> + Send>;
