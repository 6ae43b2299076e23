//! The command line. The help, the man page and the reference are all made from this.

mod check;
mod explore;
mod generate;
mod hint;
mod judge;
mod misreads;
mod plans;
mod puzzle;
mod solve;

use std::time::Duration;

use bytesize::ByteSize;
use clap::{Args, Parser, Subcommand};

pub(crate) use check::*;
pub(crate) use explore::*;
pub(crate) use generate::*;
pub(crate) use hint::*;
pub(crate) use judge::*;
pub(crate) use misreads::parse;
pub(crate) use plans::*;
pub(crate) use puzzle::*;
pub(crate) use solve::*;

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
    Hint(HintArgs),
    Plans(PlansArgs),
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
    #[arg(long, global = true, value_name = "SIZE", value_parser = size)]
    pub(crate) memory: Option<usize>,
    /// Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]
    #[arg(long, global = true, value_name = "TIME", value_parser = humantime::parse_duration)]
    pub(crate) timeout: Option<Duration>,
}

/// A bare number could as well be meant in MiB as in bytes.
fn size(text: &str) -> Result<usize, String> {
    if let Ok(number) = text.trim().parse::<f64>() {
        return Err(format!("add a unit, as in {number}MiB or {number}B"));
    }
    Ok(text.parse::<ByteSize>()?.as_u64().try_into().unwrap_or(usize::MAX))
}
