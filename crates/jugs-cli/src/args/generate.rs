//! The flags of `jugs generate`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use jugs_core::GoalKind;
use jugs_formats::dataset::{Request, lengths, shards};
use jugs_formats::number::whole;

const POOL_FLAGS: [&str; 14] = [
    "jugs",
    "max_capacity",
    "length",
    "count",
    "seed",
    "closed",
    "goal_kind",
    "shard",
    "balance",
    "impossible",
    "shuffle",
    "unique",
    "all_jugs",
    "hardest",
];

/// Make distinct puzzles of a given optimal length, each with its plan
#[derive(Args)]
#[command(after_help = "\
Examples:
  jugs generate --jugs 4 --max-capacity 50 --length 12 --count 1000 --seed 1
  jugs generate --jugs 3 --max-capacity 16 --length 5..8 --closed --format html --unit litres
  jugs generate --jugs 4 --max-capacity 50 --length 10.. --shard 2/10 --format reasoning-gym
  jugs generate --length 4..9 --balance --impossible 0.1 --shuffle --count 100 --format dataset
  jugs generate --jugs 2 --max-capacity 1000 --hardest")]
pub(crate) struct GenerateArgs {
    /// How many jugs each puzzle has
    #[arg(long, value_name = "N", default_value = "3", value_parser = whole::<usize>)]
    pub(crate) jugs: usize,
    /// The largest capacity
    #[arg(long, value_name = "AMOUNT", default_value = "20", value_parser = whole::<u64>)]
    pub(crate) max_capacity: u64,
    /// The length of the optimal plan: 12, 10..15 (inclusive) or 20.. [default: 4..]
    #[arg(long, value_name = "MOVES", value_parser = lengths)]
    pub(crate) length: Option<RangeInclusive<u64>>,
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
    /// Draw from some of N parts of the pool: 10/10 or 1..9/10. No two of the N share a puzzle,
    /// whatever the seeds
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = shards)]
    pub(crate) shard: (RangeInclusive<u64>, u64),
    /// Give every length in the range an equal share
    #[arg(long)]
    pub(crate) balance: bool,
    /// The share of the puzzles that have no plan, such as 0.1
    #[arg(long, value_name = "SHARE", default_value = "0", allow_negative_numbers = true)]
    pub(crate) impossible: f64,
    /// Put the jugs in random order
    #[arg(long)]
    pub(crate) shuffle: bool,
    /// Only puzzles with exactly one optimal plan
    #[arg(long)]
    pub(crate) unique: bool,
    /// Only puzzles that would take longer without any one of their jugs
    #[arg(long)]
    pub(crate) all_jugs: bool,
    /// The longest puzzles of the pool, longest first, in place of --length
    #[arg(long)]
    pub(crate) hardest: bool,
    /// How to print the puzzles
    #[arg(long, default_value = "jsonl")]
    pub(crate) format: GenerateFormat,
    /// The heading of a worksheet to print
    #[arg(long, value_name = "TEXT")]
    pub(crate) title: Option<String>,
    /// What its amounts are in, such as litres
    #[arg(long, value_name = "PLURAL")]
    pub(crate) unit: Option<String>,
    /// Make it of your own puzzles, from this JSON file (- is standard input)
    #[arg(long, value_name = "FILE", conflicts_with_all = POOL_FLAGS)]
    pub(crate) batch: Option<PathBuf>,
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
    /// JSON Lines for training and testing models: id, prompt, puzzle, length and plan
    Dataset,
    /// A worksheet with an answer key, as plain text
    Table,
    /// A worksheet to print, with pictures and room to work
    Html,
    /// JSON Lines for the reasoning-gym library's scorer
    ReasoningGym,
}

impl GenerateArgs {
    pub(crate) fn request(&self) -> Request {
        Request {
            jugs: self.jugs,
            max_capacity: self.max_capacity,
            length: self.length.clone(),
            count: self.count,
            seed: self.seed,
            closed: self.closed,
            goal_kind: match self.goal_kind {
                GoalKindArg::Amount => GoalKind::Amount,
                GoalKindArg::State => GoalKind::State,
            },
            shard: self.shard.clone(),
            balance: self.balance,
            impossible: self.impossible,
            shuffle: self.shuffle,
            unique: self.unique,
            all_jugs: self.all_jugs,
            hardest: self.hardest,
        }
    }
}
