//! Data sets: asking for one, and its puzzles in the forms that programs read.

pub mod gym;
pub mod jsonl;
mod prompt;
mod request;
mod row;

pub use prompt::prompt;
pub use request::{Request, lengths, shards};
pub use row::{Row, write_row};
