//! Puzzles and results as data, through the public API.

mod any_format;
mod out_of_time;
mod records;
mod specs;
