//! `jugs check`

use std::io::{self, Write};

use jugs_core::{GaveUp, Outcome, Puzzle, solve_within};
use jugs_formats::check::{Options, Reading, Verdict, in_words};
use jugs_formats::json::{self, Entry, Id, Line, Report, RulesOrPuzzle};
use jugs_formats::trace::{TracedMoves, TracedVerdict};
use jugs_formats::{Text, quoted};

use super::trace::{self, NO_GOAL, Traced};
use super::{only_json_in_a_batch, or_report};
use crate::args::{CheckArgs, CheckFormat};
use crate::exit::{Failure, Status};
use crate::pipeline::Output;
use crate::remedies::REMEDIES;
use crate::resources::{Resources, Workers};
use crate::{batch, input, tables};

pub(super) fn run(
    args: &CheckArgs,
    resources: &Resources,
    out: &mut (impl Write + Send),
) -> Result<Status, Failure> {
    let path = args.batch.as_ref().or(args.plan.as_ref()).expect("clap requires one of them");
    let options = Options { numbering: args.numbering, remedies: REMEDIES, ..Options::default() };
    let options = Options { keeps_moves: args.trace, ..options };
    if args.batch.is_some() {
        if args.format == Some(CheckFormat::Table) {
            return Err(only_json_in_a_batch());
        }
        return batch(input::open(path)?, &args.plan_key, &options, &resources.for_batch(), out);
    }

    let as_json = args.format == Some(CheckFormat::Json);
    let task = or_report(args.puzzle.rules_or_puzzle(), as_json, out)?;
    let options = Options { deadline: resources.reading_time.deadline(), ..options };
    let goal = args.trace.then(|| task.puzzle().ok_or_else(|| NO_GOAL.to_owned().into()));
    let traced_puzzle = or_report(goal.transpose(), as_json, out)?;
    let read = |mut text| Ok(Reading::streamed(&task, &mut text, &options)?);
    let reading = or_report(input::open(path).and_then(read), as_json, out)?;
    let solve = |puzzle: &Puzzle| resources.watched(|limits| solve_within(puzzle, limits));
    let (verdict, traced) = match traced_puzzle {
        None => (reading.verdict(solve), None),
        Some(puzzle) => trace::judge(&reading, solve, || {
            resources.watched(|limits| trace::of(puzzle, &reading, limits))
        }),
    };
    if as_json {
        write_json(out, None, &verdict, &traced)?;
    } else {
        if let Some(Ok(trace)) = &traced {
            tables::trace::write(out, task.rules(), trace)?;
        }
        writeln!(out, "{}", in_words(task.rules(), &verdict, &REMEDIES))?;
    }
    Ok(match (verdict, traced) {
        (Err(_), _) | (_, Some(Err(_))) => Status::GaveUp,
        (Ok(verdict), _) if verdict.is_right() => Status::Success,
        (Ok(_), _) => Status::No,
    })
}

/// Each verdict has a trace if the options keep the moves.
pub(crate) fn batch(
    text: Text,
    plan_key: &str,
    options: &Options,
    workers: &Workers,
    out: &mut (dyn Write + Send),
) -> Result<Status, Failure> {
    let limit_met = |outcome: &Outcome| match outcome {
        Outcome::GaveUp(gave_up) => Some(gave_up.limit),
        _ => None,
    };
    let solve = |puzzle: &Puzzle| workers.run(|limits| solve_within(puzzle, limits), limit_met);
    let answer = |entry: Entry<RulesOrPuzzle>, out: &mut Output| {
        let Some(plan) = entry.plan else {
            let (line, key) = (entry.line, quoted(plan_key));
            let remedy =
                format!(r#"add one like {key}:["fill A"], or name its key with --plan-key"#);
            json::error(
                out,
                entry.id,
                format!("line {line}: there is no plan to check; {remedy}"),
            )?;
            return Ok(Status::Error);
        };
        let numbering = entry.numbering.or(options.numbering);
        let options = Options { numbering, deadline: workers.reading_time.deadline(), ..*options };
        let reading = Reading::new(&entry.puzzle, plan, &options);
        let (verdict, traced) = match entry.puzzle.puzzle() {
            _ if !options.keeps_moves => (reading.verdict(solve), None),
            Some(puzzle) => trace::judge(&reading, solve, || {
                workers.run(|limits| trace::of(puzzle, &reading, limits), trace::limit_met)
            }),
            None => {
                json::error(out, entry.id, format!("line {}: {NO_GOAL}", entry.line))?;
                return Ok(Status::Error);
            }
        };
        write_json(out, entry.id, &verdict, &traced)?;
        let gave_up = verdict.is_err() || matches!(traced, Some(Err(_)));
        Ok(if gave_up { Status::GaveUp } else { Status::Success })
    };
    batch::run_with_plan_key(text, plan_key, workers, out, || answer)
}

fn write_json(
    out: &mut impl Write,
    id: Option<Id>,
    verdict: &Result<Verdict, GaveUp>,
    traced: &Option<Traced>,
) -> io::Result<()> {
    match (verdict, traced) {
        (Ok(verdict), Some(Ok(trace))) => json::line(
            out,
            &Line { id, body: TracedVerdict { verdict, trace: TracedMoves(trace) } },
        ),
        (Ok(body), _) => json::line(out, &Line { id, body }),
        (Err(gave_up), _) => {
            let body = Report::gave_up(gave_up.limit, gave_up.at_least, &REMEDIES);
            json::line(out, &Line { id, body })
        }
    }
}
