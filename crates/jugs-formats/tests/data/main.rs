//! Puzzles and results as data, through the public API.

mod any_format;
mod records;
mod specs;
