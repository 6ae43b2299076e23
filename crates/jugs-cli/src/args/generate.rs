//! The flags of `jugs generate`.

use std::ops::RangeInclusive;

use clap::{Args, ValueEnum};
use jugs_formats::number::whole;

/// Make distinct puzzles of a given optimal length, each with its plan
#[derive(Args)]
#[command(after_help = "\
Examples:
  jugs generate --jugs 4 --max-capacity 50 --length 12 --count 1000 --seed 1
  jugs generate --jugs 3 --max-capacity 16 --length 5..8 --closed --format table
  jugs generate --jugs 4 --max-capacity 50 --length 10.. --shard 2/10 --format reasoning-gym")]
pub(crate) struct GenerateArgs {
    /// How many jugs each puzzle has
    #[arg(long, value_name = "N", default_value = "3", value_parser = whole::<usize>)]
    pub(crate) jugs: usize,
    /// The largest capacity
    #[arg(long, value_name = "AMOUNT", default_value = "20", value_parser = whole::<u64>)]
    pub(crate) max_capacity: u64,
    /// The length of the optimal plan: 12, 10..15 (inclusive) or 20..
    #[arg(long, value_name = "MOVES", default_value = "4..", value_parser = lengths)]
    pub(crate) length: RangeInclusive<u64>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value = "10", value_parser = whole::<u64>)]
    pub(crate) count: u64,
    /// The same seed gives the same puzzles everywhere
    #[arg(long, value_name = "N", default_value = "0", value_parser = whole::<u64>)]
    pub(crate) seed: u64,
    /// Neither tap nor drain; the largest jug starts full
    #[arg(long)]
    pub(crate) closed: bool,
    /// What each puzzle asks for
    #[arg(long, value_name = "KIND", default_value = "amount")]
    pub(crate) goal_kind: GoalKindArg,
    /// Draw from one part of the pool, such as 2/10; no two parts share a puzzle, whatever the seeds
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = shard)]
    pub(crate) shard: (u64, u64),
    /// How to print the puzzles
    #[arg(long, default_value = "jsonl")]
    pub(crate) format: GenerateFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum GoalKindArg {
    /// One amount, in any jug
    Amount,
    /// A level for every jug
    State,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum GenerateFormat {
    /// One JSON puzzle a line, with its plan
    Jsonl,
    /// A worksheet with an answer key
    Table,
    /// JSON Lines for the reasoning-gym library's scorer
    ReasoningGym,
}

fn lengths(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let bound = |text: &str, open| if text.is_empty() { Ok(open) } else { whole(text) };
    Ok(bound(least, 1)?..=bound(most.trim_start_matches('='), u64::MAX)?)
}

fn shard(text: &str) -> Result<(u64, u64), String> {
    let (part, parts) = text.split_once('/').ok_or("write a shard like 2/10")?;
    Ok((whole(part)?, whole(parts)?))
}
