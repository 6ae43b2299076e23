//! The flags of `jugs solve`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::PuzzleArgs;

/// Find an optimal plan, or prove that there is none
#[derive(Args)]
#[command(after_help = "\
Examples:
  jugs solve 3 5 --goal 4
  jugs solve 10 7 3 --closed --state 5,5,_ --format states
  jugs solve 1e18 999_999_937 31_415_926_535 --goal 1 --length-only
  jugs solve --batch puzzles.jsonl")]
pub(crate) struct SolveArgs {
    /// Solve each JSON puzzle in FILE (- is standard input), and print one JSON result a line
    #[arg(long, value_name = "FILE", conflicts_with = "PuzzleArgs")]
    pub(crate) batch: Option<PathBuf>,
    /// How to print the result [default: table]
    #[arg(long)]
    pub(crate) format: Option<SolveFormat>,
    /// Leave the plan out
    #[arg(long)]
    pub(crate) length_only: bool,
    /// Print even a plan of more than 100 million moves
    #[arg(long)]
    pub(crate) full: bool,
    /// Name the method that found each answer, on standard error
    #[arg(long, short)]
    pub(crate) verbose: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum SolveFormat {
    /// The puzzle in words, then each move with the levels after it
    Table,
    /// One move a line
    Moves,
    /// The levels after each move
    States,
    /// One JSON object
    Json,
    /// A storyboard
    Svg,
}
