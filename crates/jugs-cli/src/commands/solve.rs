//! `jugs solve`

use std::io::Write;

use jugs_core::{Answer, Outcome, Puzzle, Solution, answer};
use jugs_formats::json::{Entry, PlanLines};
use jugs_formats::pictures::storyboard;
use jugs_formats::{Text, plan, words};

use super::{only_json_in_a_batch, or_report};
use crate::args::{SolveArgs, SolveFormat};
use crate::exit::{Failure, Status, tell};
use crate::pipeline::Output;
use crate::remedies::{REMEDIES, decline_to_print, is_printable};
use crate::resources::{Resources, Workers};
use crate::tables::plan::{self as table, Look};
use crate::{batch, input};

pub(super) fn run(
    args: &SolveArgs,
    resources: &Resources,
    out: &mut (impl Write + Send),
) -> Result<Status, Failure> {
    let shows_plan = |solution: &Solution| !args.length_only && is_printable(solution, args.full);
    if let Some(path) = &args.batch {
        if args.format.is_some_and(|format| format != SolveFormat::Json) {
            return Err(only_json_in_a_batch());
        }
        return batch(input::open(path)?, &resources.for_batch(), shows_plan, args.verbose, out);
    }

    let format = args.format.unwrap_or(SolveFormat::Table);
    let puzzle = or_report(args.puzzle.puzzle(), format == SolveFormat::Json, out)?;
    if format == SolveFormat::Svg {
        if args.length_only {
            return Err("a storyboard is the plan; drop --length-only or --format"
                .to_owned()
                .into());
        }
        storyboard::check_jugs(puzzle.rules())?;
    }
    let Answer { outcome, engine, .. } = resources.watched(|limits| answer(&puzzle, limits));
    if args.verbose {
        tell(format_args!("engine: {engine}"));
    }
    Status::from(&outcome).even_if_unread(write(out, args, &puzzle, &outcome, shows_plan))
}

fn write(
    out: &mut impl Write,
    args: &SolveArgs,
    puzzle: &Puzzle,
    outcome: &Outcome,
    shows_plan: impl Fn(&Solution) -> bool,
) -> Result<Status, Failure> {
    let format = args.format.unwrap_or(SolveFormat::Table);
    match (format, outcome) {
        (SolveFormat::Json, _) => {
            PlanLines::default().outcome(out, None, outcome, shows_plan, &REMEDIES)?
        }
        (SolveFormat::Table, _) => {
            table::write(out, puzzle, outcome, (!args.length_only).then(Look::of_stdout))?
        }
        (_, Outcome::Impossible(_) | Outcome::GaveUp(_)) => {
            tell(words::outcome(puzzle.rules(), outcome, &REMEDIES));
            if format == SolveFormat::Svg {
                storyboard::write(out, puzzle, outcome)?;
            }
        }
        (_, Outcome::Solved(solution)) if args.length_only => {
            writeln!(out, "{}", solution.length())?
        }
        (SolveFormat::Svg, Outcome::Solved(_)) => storyboard::write(out, puzzle, outcome)?,
        (_, Outcome::Solved(solution)) if !shows_plan(solution) => {
            return Ok(decline_to_print("", solution));
        }
        (SolveFormat::Moves, Outcome::Solved(solution)) => plan::moves(out, solution)?,
        (SolveFormat::States, Outcome::Solved(solution)) => {
            plan::states(out, puzzle.rules(), solution)?
        }
    }
    Ok(Status::from(outcome))
}

pub(crate) fn batch(
    text: Text,
    workers: &Workers,
    shows_plan: impl Fn(&Solution) -> bool + Sync + Copy,
    verbose: bool,
    out: &mut (dyn Write + Send),
) -> Result<Status, Failure> {
    let limit_met = |answer: &Answer| match &answer.outcome {
        Outcome::GaveUp(gave_up) => Some(gave_up.limit),
        _ => None,
    };
    batch::run(text, workers, out, || {
        let mut lines = PlanLines::default();
        move |Entry { line, id, puzzle, .. }: Entry, out: &mut Output| {
            let Answer { outcome, engine, .. } =
                workers.run(|limits| answer(&puzzle, limits), limit_met);
            if verbose {
                tell(format_args!("line {line}: engine: {engine}"));
            }
            lines.outcome(out, id, &outcome, shows_plan, &REMEDIES)?;
            Ok(if matches!(outcome, Outcome::GaveUp(_)) { Status::GaveUp } else { Status::Success })
        }
    })
}
