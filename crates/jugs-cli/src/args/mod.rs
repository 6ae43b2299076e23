//! The command line. The help, the man page and the reference are all made from this.

mod generate;
mod puzzle;

use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use clap::{Args, Parser, Subcommand, ValueEnum};

pub(crate) use generate::{GenerateArgs, GenerateFormat, GoalKindArg};
pub(crate) use puzzle::PuzzleArgs;

/// Optimal plans for water-jug puzzles, or a proof that there is none
#[derive(Parser)]
#[command(
    name = "jugs",
    bin_name = "jugs",
    version,
    after_help = "\
Examples:
  jugs solve 3 5 --goal 4
  jugs solve 10 7 3 --closed --state 5,5,_
  jugs explore 3 5
  jugs generate --jugs 3 --max-capacity 20 --length 8 --count 5 --format table

Exit codes: 0 solved or right, 1 impossible or wrong, 2 bad input, 3 gave up at a limit."
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten)]
    pub(crate) limits: LimitArgs,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    Solve(SolveArgs),
    Check(CheckArgs),
    Explore(ExploreArgs),
    Generate(GenerateArgs),
    Judge(JudgeArgs),
    /// Print the completion script for a shell
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

#[derive(Args)]
#[command(next_help_heading = "Limits", next_display_order = 100)]
pub(crate) struct LimitArgs {
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
    /// Give up rather than use more memory, such as 2GiB [default: half of what is free]
    #[arg(long, global = true, value_name = "SIZE")]
    pub(crate) memory: Option<ByteSize>,
    /// Give up on a puzzle after this long, such as 10s [default: 10s in check and generate, else none]
    #[arg(long, global = true, value_name = "TIME", value_parser = humantime::parse_duration)]
    pub(crate) timeout: Option<Duration>,
}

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
    /// The state graph, for Graphviz
    Dot,
    /// The billiard diagram of two jugs, or of three that are closed
    Svg,
}

/// Answer in an online judge's own format, or grade such an answer
#[derive(Args)]
#[command(after_help = "\
Examples:
  jugs judge --list
  jugs judge pour-water input.txt
  jugs judge pour-water input.txt --check output.txt")]
pub(crate) struct JudgeArgs {
    /// The format
    #[arg(required_unless_present = "list", value_parser = crate::judge::name_parser())]
    pub(crate) name: Option<&'static crate::judge::Format>,
    /// The judge's input (- is standard input)
    #[arg(default_value = "-")]
    pub(crate) file: PathBuf,
    /// Grade the answers in OUTPUT instead of printing answers
    #[arg(long, value_name = "OUTPUT")]
    pub(crate) check: Option<PathBuf>,
    /// Name and describe the formats
    #[arg(long, conflicts_with_all = ["name", "check"])]
    pub(crate) list: bool,
    /// Print even a plan of more than 100 million moves
    #[arg(long)]
    pub(crate) full: bool,
}
