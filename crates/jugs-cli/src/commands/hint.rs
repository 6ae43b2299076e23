//! `jugs hint`

use std::io::Write;

use jugs_core::{Hint, Limit, Limits, Oracle, Puzzle, Replay};
use jugs_formats::check::{Fault, play_text, play_value};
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
    if let Some(path) = &args.batch {
        if args.format == Some(HintFormat::Table) {
            return Err(only_json_in_a_batch());
        }
        return batch(input::open(path)?, &resources.for_batch(), out);
    }

    let as_json = args.format == Some(HintFormat::Json);
    let puzzle = or_report(args.puzzle.puzzle(), as_json, out)?;
    let position = or_report(read_position(&puzzle, args), as_json, out)?;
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

fn read_position<'a>(puzzle: &'a Puzzle, args: &HintArgs) -> Result<Replay<'a>, Failure> {
    let mut position = Replay::new(puzzle.rules());
    if let Some(path) = &args.plan {
        let played = play_text(&mut input::open(path)?, &mut position)?;
        played.map_err(|(Fault::Illegal(why) | Fault::Unreadable(why))| format!("plan: {why}"))?;
    }
    Ok(position)
}

fn batch(text: Text, workers: &Workers, out: &mut (dyn Write + Send)) -> Result<Status, Failure> {
    let answer = |Entry { line, id, puzzle, plan, .. }: Entry, out: &mut Output| {
        let mut position = Replay::new(puzzle.rules());
        if let Some(plan) = plan.filter(|plan| plan.get() != "null")
            && let Err(Fault::Illegal(why) | Fault::Unreadable(why)) =
                play_value(plan, &mut position)?
        {
            json::error(out, id, format!("line {line}: plan: {why}"))?;
            return Ok(Status::Error);
        }
        let job = |limits: &Limits| hint_at(&mut Oracle::new(puzzle.clone()), &position, limits);
        let hint = workers.run(job, limit_met);
        json::line(out, &Line { id, body: HintReport::new(&hint, position.levels(), &REMEDIES) })?;
        Ok(limit_met(&hint).map_or(Status::Success, |_| Status::GaveUp))
    };
    batch::run(text, workers, out, || answer)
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
