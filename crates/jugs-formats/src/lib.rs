//! Water-jug puzzles and their results as text: all that a front end to [`jugs_core`] reads and
//! writes. Nothing here opens a file, starts a thread or names a command-line flag.
//!
//! | To | Use |
//! |---|---|
//! | read and write puzzles and results as data | [`json`] |
//! | judge a written plan | [`check`] |
//! | report the best next moves, or where a plan lost ground | [`hint`] and [`trace`] |
//! | list or count plans | [`plans`] |
//! | say a puzzle or an outcome in English | [`words`] |
//! | talk a player through a game | [`commentary`] |
//! | print a plan of any length | [`plan`] |
//! | draw a plan or the reachable states | [`pictures`] |
//! | hand out generated puzzles | [`dataset`] and [`worksheet`] |
//! | answer an online judge, or grade as one | [`judge`] |

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub mod check;
mod columns;
pub mod commentary;
pub mod dataset;
pub mod hint;
pub mod json;
pub mod judge;
mod lookahead;
mod messages;
pub mod number;
pub mod pictures;
pub mod plan;
pub mod plans;
mod text;
pub mod trace;
pub mod words;
pub mod worksheet;

pub use columns::columns;
pub use messages::{InputError, Remedies, quoted};
pub use text::Text;
