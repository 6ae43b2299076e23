//! Judging a written plan: reading it, and giving the verdict as data or in words.

mod plan;
mod steps;
mod verdict;
mod words;

pub use plan::{play_text, play_value};
pub use steps::Fault;
pub use verdict::{Scores, Verdict, verdict};
pub use words::in_words;
