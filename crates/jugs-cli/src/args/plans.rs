//! The flags of `jugs plans`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use jugs_core::Which;
use jugs_formats::plans::DEFAULT_LIMIT;

use super::PuzzleArgs;

/// List or count the optimal plans, the direct ones or all
#[derive(Args)]
#[command(after_help = "\
Examples:
  jugs plans 3 5 --goal 4 --which direct
  jugs plans 6 10 15 --goal 13 --limit 3
  jugs plans 8 5 3 --closed --state 4,4,0 --which all --count
  jugs plans --batch puzzles.jsonl --count")]
pub(crate) struct PlansArgs {
    /// Which plans; none returns to a state, and each stops at the first goal
    #[arg(long, value_name = "KIND", default_value = "optimal")]
    pub(crate) which: Kind,
    /// Print only how many there are
    #[arg(long)]
    pub(crate) count: bool,
    /// List at most N, cheapest first
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub(crate) limit: usize,
    /// Print even more than 100 million moves in all, or, in a table, 100 of one plan
    #[arg(long)]
    pub(crate) full: bool,
    /// Answer for each JSON puzzle in FILE (- is standard input), one JSON result a line
    #[arg(long, value_name = "FILE", conflicts_with = "PuzzleArgs")]
    pub(crate) batch: Option<PathBuf>,
    /// How to print the plans [default: table]
    #[arg(long)]
    pub(crate) format: Option<PlansFormat>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Kind {
    /// Those of the least cost
    Optimal,
    /// Those with no shortcut: no state is one move from any earlier state but the one before it
    Direct,
    /// Every one
    All,
}

impl From<Kind> for Which {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Optimal => Self::Optimal,
            Kind::Direct => Self::Direct,
            Kind::All => Self::All,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum PlansFormat {
    /// The puzzle in words, then each plan on a line; or the bare count
    Table,
    /// One JSON object
    Json,
}
