//! `jugs check`

use std::io::Write;

use jugs_core::{GaveUp, Grade, Replay, Ungraded, grade};
use jugs_formats::Text;
use jugs_formats::check::{Verdict, in_words, play_text, play_value, verdict};
use jugs_formats::json::{self, Entry, Line, Report};

use super::{only_json_in_a_batch, or_report};
use crate::args::{CheckArgs, CheckFormat};
use crate::exit::{Failure, Status};
use crate::pipeline::Output;
use crate::remedies::REMEDIES;
use crate::resources::{Resources, Workers};
use crate::{batch, input};

pub(super) fn run(
    args: &CheckArgs,
    resources: &Resources,
    out: &mut (impl Write + Send),
) -> Result<Status, Failure> {
    let path = args.batch.as_ref().or(args.plan.as_ref()).expect("clap requires one of them");
    if args.batch.is_some() {
        if args.format == Some(CheckFormat::Table) {
            return Err(only_json_in_a_batch());
        }
        return batch(input::open(path)?, &resources.for_batch(), out);
    }

    let as_json = args.format == Some(CheckFormat::Json);
    let puzzle = or_report(args.puzzle.puzzle(), as_json, out)?;
    let mut replay = Replay::new(puzzle.rules());
    let played = input::open(path).and_then(|mut text| Ok(play_text(&mut text, &mut replay)?));
    let played = or_report(played, as_json, out)?;
    let verdict = verdict(&puzzle, &replay, played, &REMEDIES, || {
        resources.watched(|limits| grade(&puzzle, &replay, limits).map_err(gave_up))
    });
    if as_json {
        write_json(out, Line { id: None, body: &verdict })?;
    } else {
        writeln!(out, "{}", in_words(puzzle.rules(), &verdict, &REMEDIES))?;
    }
    Ok(match verdict {
        Ok(Verdict::Optimal(_) | Verdict::Valid(_)) => Status::Success,
        Ok(_) => Status::No,
        Err(_) => Status::GaveUp,
    })
}

pub(crate) fn batch(
    text: Text,
    workers: &Workers,
    out: &mut (dyn Write + Send),
) -> Result<Status, Failure> {
    let limit_met = |graded: &Result<Grade, GaveUp>| match graded {
        Ok(Grade::Valid { best: Err(gave_up) }) | Err(gave_up) => Some(gave_up.limit),
        Ok(_) => None,
    };
    let answer = |Entry { line, id, puzzle, plan, .. }: Entry, out: &mut Output| {
        let Some(plan) = plan.filter(|plan| plan.get() != "null") else {
            let reason =
                format!(r#"line {line}: plan: there is none; add one like "plan":["fill A"]"#);
            json::error(out, id, reason)?;
            return Ok(Status::Error);
        };
        let mut replay = Replay::new(puzzle.rules());
        let played = play_value(plan, &mut replay)?;
        let graded =
            || workers.run(|limits| grade(&puzzle, &replay, limits).map_err(gave_up), limit_met);
        let verdict = verdict(&puzzle, &replay, played, &REMEDIES, graded);
        write_json(out, Line { id, body: &verdict })?;
        Ok(if verdict.is_ok() { Status::Success } else { Status::GaveUp })
    };
    batch::run(text, workers, out, || answer)
}

fn gave_up(why: Ungraded) -> GaveUp {
    let Ungraded::GaveUp(gave_up) = why else {
        unreachable!("the replay is of the puzzle's rules")
    };
    gave_up
}

fn write_json(
    out: &mut impl Write,
    Line { id, body }: Line<&Result<Verdict, GaveUp>>,
) -> std::io::Result<()> {
    match body {
        Ok(body) => json::line(out, &Line { id, body }),
        Err(gave_up) => json::line(
            out,
            &Line { id, body: Report::gave_up(gave_up.limit, gave_up.at_least, &REMEDIES) },
        ),
    }
}
