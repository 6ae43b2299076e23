//! Shortest plans for water-jug puzzles.

mod arithmetic;
mod budget;
mod formula;
mod limits;
mod model;
mod outcome;

pub use limits::{Limit, Limits, Progress};
pub use model::{
    Cost, Goal, InvalidPuzzle, Jug, MAX_AMOUNT, MAX_JUGS, Move, MovePattern, Nearest,
    ParseMoveError, Puzzle, Rules, RulesBuilder,
};
pub use outcome::GaveUp;
