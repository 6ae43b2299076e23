//! One file for each subcommand: from its arguments to its output and its status.

mod check;
mod completions;
mod explore;
mod generate;
mod hint;
mod judge;
mod man;
mod plans;
mod solve;
mod trace;
mod worksheet;

use std::io::Write;
use std::time::Duration;

use jugs_formats::json;

pub(crate) use check::batch as check_batch;
pub use completions::completions;
pub(crate) use judge::answer_all as judge_cases;
pub use man::man_page;
pub(crate) use solve::batch as solve_batch;

use crate::args::{Cli, Command};
use crate::exit::{Failure, Status};
use crate::resources::Resources;

/// For the commands that promise an answer even where the solver would take for ever.
const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) fn run(
    Cli { command, limits }: Cli,
    out: &mut (impl Write + Send),
) -> Result<Status, Failure> {
    let is_impatient =
        matches!(command, Command::Check(_) | Command::Plans(_) | Command::Generate(_));
    let resources = Resources::new(&limits, is_impatient.then_some(PATIENCE))?;
    match command {
        Command::Solve(args) => solve::run(&args, &resources, out),
        Command::Check(args) => check::run(&args, &resources, out),
        Command::Explore(args) => listing(explore::run(&args, &resources, out)),
        Command::Generate(args) => listing(generate::run(&args, &resources, out)),
        Command::Hint(args) => hint::run(&args, &resources, out),
        Command::Plans(args) => plans::run(&args, &resources, out),
        Command::Judge(args) => judge::run(&args, &resources, out),
        Command::Completions { shell } => print(out, &completions(shell)),
        Command::Man => print(out, &man_page()?),
    }
}

/// Whoever closes the pipe on a long list has had all that they wanted, so that is no failure.
fn listing(written: Result<Status, Failure>) -> Result<Status, Failure> {
    Status::Success.even_if_unread(written)
}

fn print(out: &mut impl Write, text: &[u8]) -> Result<Status, Failure> {
    out.write_all(text)?;
    Ok(Status::Success)
}

/// A caller who asked for JSON gets bad input reported as JSON too.
fn or_report<T>(
    read: Result<T, Failure>,
    as_json: bool,
    out: &mut impl Write,
) -> Result<T, Failure> {
    if let (Err(Failure::Input(reason)), true) = (&read, as_json) {
        json::error(out, None, reason.clone())?;
    }
    read
}

fn only_json_in_a_batch() -> Failure {
    "--batch always prints JSON; drop --format".to_owned().into()
}
