//! The flags of `jugs hint`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use jugs_formats::check::Numbering;
use jugs_formats::json::PLAN_KEY;

use super::{PuzzleArgs, numbering_parser};

/// Tell how far the goal is, and every best next move
#[derive(Args)]
#[command(after_help = "\
Examples:
  jugs hint 3 5 --goal 4 --start 3,2
  jugs hint 3 5 --goal 4 --plan plan.txt
  jugs hint --batch puzzles.jsonl")]
pub(crate) struct HintArgs {
    /// The moves made so far (- is standard input)
    #[arg(long, value_name = "FILE")]
    pub(crate) plan: Option<PathBuf>,
    /// Give a hint for each JSON puzzle in FILE (- is standard input), after its "plan" if it has one
    #[arg(long, value_name = "FILE", conflicts_with_all = ["PuzzleArgs", "plan"])]
    pub(crate) batch: Option<PathBuf>,
    /// The key that holds the moves so far in each line of a batch
    #[arg(long, value_name = "NAME", default_value = PLAN_KEY, requires = "batch")]
    pub(crate) plan_key: String,
    /// What the 2 in "fill 2" is: a jug's size, or its place [default: all that fit must agree]
    #[arg(long, value_parser = numbering_parser())]
    pub(crate) numbering: Option<Numbering>,
    /// How to print the hint [default: table]
    #[arg(long)]
    pub(crate) format: Option<HintFormat>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum HintFormat {
    /// The puzzle, the position and the hint in words
    Table,
    /// One JSON object
    Json,
}
