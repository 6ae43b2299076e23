//! The flags of `jugs explore`.

use clap::{Args, ValueEnum};

use super::PuzzleArgs;

/// Survey every reachable state; only the pictures use a goal
#[derive(Args)]
#[command(after_help = "\
Examples:
  jugs explore 3 5
  jugs explore 8 5 3 --closed --goal 4,4 --format svg")]
pub(crate) struct ExploreArgs {
    /// What to print
    #[arg(long, default_value = "table")]
    pub(crate) format: ExploreFormat,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum ExploreFormat {
    /// Counts of states, the moves to each amount, and the hardest amount and state
    Table,
    /// The same as one JSON object
    Json,
    /// Each state's levels, then a tab and its distance
    States,
    /// The state graph, for Graphviz, with the shortest ways to each state
    Dot,
    /// The state graph with every move
    DotAll,
    /// The billiard diagram of two jugs, or of three that are closed
    Svg,
}
