//! The flags of `jugs check`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::PuzzleArgs;

/// Judge a plan: optimal, valid, missed, illegal or unreadable
#[derive(Args)]
#[command(after_help = "\
Examples:
  jugs check 3 5 --goal 4 --plan plan.txt
  jugs check --batch puzzles.jsonl")]
pub(crate) struct CheckArgs {
    /// The moves to judge (- is standard input)
    #[arg(long, value_name = "FILE", required_unless_present = "batch")]
    pub(crate) plan: Option<PathBuf>,
    /// Judge the "plan" of each JSON puzzle in FILE (- is standard input), one JSON verdict a line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["PuzzleArgs", "plan"])]
    pub(crate) batch: Option<PathBuf>,
    /// How to print the verdict [default: table]
    #[arg(long)]
    pub(crate) format: Option<CheckFormat>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum CheckFormat {
    /// The verdict in words
    Table,
    /// One JSON object
    Json,
}
