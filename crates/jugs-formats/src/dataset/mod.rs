//! Generated puzzles in the forms that programs read.

pub mod gym;
pub mod jsonl;
