//! The flags of `jugs check`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use jugs_formats::check::Numbering;
use jugs_formats::json::PLAN_KEY;

use super::PuzzleArgs;

/// Judge a plan or a whole reply: optimal, valid, missed, illegal or unreadable
#[derive(Args)]
#[command(after_help = "\
Examples:
  jugs check 3 5 --goal 4 --plan plan.txt
  jugs check 3 5 --goal 4 --plan plan.txt --trace
  jugs check --batch puzzles.jsonl")]
pub(crate) struct CheckArgs {
    /// The moves to judge, or a reply that holds them (- is standard input)
    #[arg(long, value_name = "FILE", required_unless_present = "batch")]
    pub(crate) plan: Option<PathBuf>,
    /// Judge the "plan" of each JSON puzzle in FILE (- is standard input), one JSON verdict a line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["PuzzleArgs", "plan"])]
    pub(crate) batch: Option<PathBuf>,
    /// The key that holds the plan in each line of a batch
    #[arg(long, value_name = "NAME", default_value = PLAN_KEY, conflicts_with = "plan")]
    pub(crate) plan_key: String,
    /// What the 2 in "fill 2" is: a jug's size, or its place [default: all that fit must agree]
    #[arg(long, value_parser = numbering_parser())]
    pub(crate) numbering: Option<Numbering>,
    /// Add the distance to the goal after each move, and show where the plan first lost ground
    #[arg(long)]
    pub(crate) trace: bool,
    /// How to print the verdict [default: table]
    #[arg(long)]
    pub(crate) format: Option<CheckFormat>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

pub(crate) fn numbering_parser() -> impl TypedValueParser<Value = Numbering> {
    PossibleValuesParser::new(["size", "from-0", "from-1"]).try_map(|name| name.parse())
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum CheckFormat {
    /// The verdict in words
    Table,
    /// One JSON object
    Json,
}
