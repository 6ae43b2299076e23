//! `jugs hint`

use std::io::Write;

use jugs_core::{Hint, Limit, Limits, Oracle, Puzzle, Replay, Rules};
use jugs_formats::check::{self, Options, Reading};
use jugs_formats::hint::{HintReport, in_words};
use jugs_formats::json::{self, Entry, Line};
use jugs_formats::{Text, words};

use super::{only_json_in_a_batch, or_report};
use crate::args::{HintArgs, HintFormat};
use crate::exit::{Failure, Status};
use crate::pipeline::Output;
use crate::remedies::REMEDIES;
use crate::resources::{Resources, Workers};
use crate::{batch, input};

pub(super) fn run(
    args: &HintArgs,
    resources: &Resources,
    out: &mut (impl Write + Send),
) -> Result<Status, Failure> {
    let options = Options { numbering: args.numbering, remedies: REMEDIES, ..Options::default() };
    if let Some(path) = &args.batch {
        if args.format == Some(HintFormat::Table) {
            return Err(only_json_in_a_batch());
        }
        return batch(input::open(path)?, &args.plan_key, &options, &resources.for_batch(), out);
    }

    let as_json = args.format == Some(HintFormat::Json);
    let puzzle = or_report(args.puzzle.puzzle(), as_json, out)?;
    let options = Options { deadline: resources.reading_time.deadline(), ..options };
    let position = or_report(read_position(&puzzle, args, &options), as_json, out)?;
    let mut oracle = Oracle::new(puzzle.clone());
    let hint = resources.watched(|limits| hint_at(&mut oracle, &position, limits));
    let written = if as_json {
        json::line(out, &HintReport::new(&hint, position.levels(), &REMEDIES))
    } else {
        let mut lines = words::puzzle(&puzzle);
        lines.push(String::new());
        if position.length() > 0 {
            let (moves, levels) = (position.length(), position.levels());
            let (moves, levels) = (words::count(moves, "move"), words::state(levels));
            lines.push(format!("After {moves} the levels are {levels}."));
        }
        lines.push(in_words(puzzle.rules(), &hint, &REMEDIES));
        writeln!(out, "{}", lines.join("\n"))
    };
    let status = match hint {
        Hint::Solved { .. } => Status::Success,
        Hint::Impossible(_) => Status::No,
        Hint::GaveUp(_) => Status::GaveUp,
    };
    status.even_if_unread(written.map(|()| status).map_err(Failure::from))
}

fn read_position<'a>(
    puzzle: &'a Puzzle,
    args: &HintArgs,
    options: &Options,
) -> Result<Replay<'a>, Failure> {
    let Some(path) = &args.plan else { return Ok(Replay::new(puzzle.rules())) };
    Ok(position_after(
        &Reading::streamed(puzzle, &mut input::open(path)?, options)?,
        puzzle.rules(),
    )?)
}

fn position_after<'a>(reading: &Reading<'a>, rules: &Rules) -> Result<Replay<'a>, String> {
    reading
        .position()
        .cloned()
        .map_err(|verdict| format!("plan: {}", check::in_words(rules, &Ok(*verdict), &REMEDIES)))
}

fn batch(
    text: Text,
    plan_key: &str,
    options: &Options,
    workers: &Workers,
    out: &mut (dyn Write + Send),
) -> Result<Status, Failure> {
    let answer = |Entry { line, id, puzzle, plan, numbering }: Entry, out: &mut Output| {
        let (numbering, deadline) =
            (numbering.or(options.numbering), workers.reading_time.deadline());
        let options = Options { numbering, deadline, ..*options };
        let position = match plan.filter(|plan| plan.get() != "null") {
            Some(plan) => position_after(&Reading::new(&puzzle, plan, &options), puzzle.rules()),
            None => Ok(Replay::new(puzzle.rules())),
        };
        let position = match position {
            Ok(position) => position,
            Err(fault) => {
                json::error(out, id, format!("line {line}: {fault}"))?;
                return Ok(Status::Error);
            }
        };
        let job = |limits: &Limits| hint_at(&mut Oracle::new(puzzle.clone()), &position, limits);
        let hint = workers.run(job, limit_met);
        json::line(out, &Line { id, body: HintReport::new(&hint, position.levels(), &REMEDIES) })?;
        Ok(limit_met(&hint).map_or(Status::Success, |_| Status::GaveUp))
    };
    batch::run_with_plan_key(text, plan_key, workers, out, || answer)
}

fn hint_at(oracle: &mut Oracle, position: &Replay, limits: &Limits) -> Hint {
    let hint = oracle.hint(position.levels(), position.length(), limits);
    hint.expect("a replay's levels fit the jugs")
}

fn limit_met(hint: &Hint) -> Option<Limit> {
    match hint {
        Hint::GaveUp(gave_up) => Some(gave_up.limit),
        Hint::Solved { .. } | Hint::Impossible(_) => None,
    }
}
