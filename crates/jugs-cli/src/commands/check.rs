//! `jugs check`

use std::io::Write;

use jugs_core::{Cost, GaveUp, Grade, Puzzle, Replay, Rules, grade};

use super::{only_json_in_a_batch, or_report};
use crate::args::{CheckArgs, CheckFormat};
use crate::exit::{Failure, Status};
use crate::read::Text;
use crate::read::plan::{play_text, play_value};
use crate::read::puzzle::{BadRecord, Stated};
use crate::read::records::{Record, Records};
use crate::read::steps::Fault;
use crate::relay::{self, Leg};
use crate::resources::{Crew, Resources};
use crate::write::json::{self, Line, Report, Scores, Verdict};
use crate::write::words;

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
        return batch(Text::open(path)?, &resources.for_batch(), out);
    }

    let as_json = args.format == Some(CheckFormat::Json);
    let puzzle = or_report(args.puzzle.puzzle(), as_json, out)?;
    let mut replay = Replay::new(puzzle.rules());
    let played = Text::open(path).and_then(|mut text| play_text(&mut text, &mut replay));
    let played = or_report(played, as_json, out)?;
    let verdict = verdict(&puzzle, &replay, played, || {
        resources.watched(|limits| grade(&puzzle, &replay, limits))
    });
    if as_json {
        write_json(out, Line { id: None, body: &verdict })?;
    } else {
        writeln!(out, "{}", in_words(puzzle.rules(), &verdict))?;
    }
    Ok(match verdict {
        Ok(Verdict::Optimal(_) | Verdict::Valid(_)) => Status::Success,
        Ok(_) => Status::No,
        Err(_) => Status::GaveUp,
    })
}

pub(crate) fn batch(
    text: Text,
    crew: &Crew,
    out: &mut (dyn Write + Send),
) -> Result<Status, Failure> {
    let limit_met = |graded: &Result<Grade, GaveUp>| match graded {
        Ok(Grade::Valid { best: Err(gave_up) }) | Err(gave_up) => Some(gave_up.limit),
        Ok(_) => None,
    };
    let answer = |record: Record, leg: &mut Leg| {
        let (id, reason) = match record.parse() {
            Ok(Stated { id, puzzle, plan: Some(plan) }) => {
                let mut replay = Replay::new(puzzle.rules());
                let played = play_value(plan, &mut replay)?;
                let graded = || crew.run(|limits| grade(&puzzle, &replay, limits), limit_met);
                let verdict = verdict(&puzzle, &replay, played, graded);
                write_json(leg, Line { id, body: &verdict })?;
                return Ok(if verdict.is_ok() { Status::Success } else { Status::GaveUp });
            }
            Ok(Stated { id, .. }) => (
                id,
                format!(
                    r#"line {}: plan: there is none; add one like "plan":["fill A"]"#,
                    record.line
                ),
            ),
            Err(BadRecord { id, reason }) => (id, reason),
        };
        json::error(leg, id, reason)?;
        Ok(Status::Error)
    };
    relay::run(Records::new(text), crew.threads, out, || answer)
}

/// Only a legal plan is graded, so a fault is reported without any search.
fn verdict(
    puzzle: &Puzzle,
    replay: &Replay,
    played: Result<(), Fault>,
    grade: impl FnOnce() -> Result<Grade, GaveUp>,
) -> Result<Verdict, GaveUp> {
    let length = replay.length();
    let scores = |best: Result<u128, GaveUp>| Scores {
        length,
        cost: (*puzzle.rules().cost() != Cost::Moves).then(|| replay.cost()),
        best: best.ok(),
        reason: best.err().map(|gave_up| words::gave_up(gave_up.limit)),
    };
    Ok(match played {
        Err(Fault::Illegal(reason)) => Verdict::Illegal { step: length + 1, reason },
        Err(Fault::Unreadable(reason)) => Verdict::Unreadable { step: length + 1, reason },
        Ok(()) => match grade()? {
            Grade::Optimal => Verdict::Optimal(scores(Ok(replay.cost()))),
            Grade::Valid { best } => Verdict::Valid(scores(best)),
            Grade::Missed => {
                let (end, goal) = (words::state(replay.levels()), words::goal(puzzle));
                Verdict::Missed {
                    length,
                    reason: format!("the plan ends at {end}, and the goal is {goal}"),
                }
            }
        },
    })
}

fn write_json(
    out: &mut impl Write,
    Line { id, body }: Line<&Result<Verdict, GaveUp>>,
) -> std::io::Result<()> {
    match body {
        Ok(body) => json::line(out, &Line { id, body }),
        Err(gave_up) => {
            json::line(out, &Line { id, body: Report::gave_up(gave_up.limit, gave_up.at_least) })
        }
    }
}

fn in_words(rules: &Rules, verdict: &Result<Verdict, GaveUp>) -> String {
    let size = |&Scores { length, cost, .. }: &Scores| match cost {
        Some(cost) => {
            format!("{} with a {} of {cost}", words::count(length, "move"), words::measure(rules))
        }
        None => words::count(length, "move"),
    };
    match verdict {
        Ok(Verdict::Optimal(scores)) => {
            format!("optimal: {}, and no plan does better", size(scores))
        }
        Ok(Verdict::Valid(scores @ Scores { best: Some(best), .. })) => {
            let excess = scores.cost.unwrap_or(scores.length.into()) - best;
            format!("valid: {}, which is {excess} more than the best, {best}", size(scores))
        }
        Ok(Verdict::Valid(scores)) => {
            format!(
                "valid: {}; the best is not known, as {}",
                size(scores),
                scores.reason.as_deref().unwrap_or_default()
            )
        }
        Ok(Verdict::Missed { reason, .. }) => format!("missed: {reason}"),
        Ok(Verdict::Illegal { step, reason }) => format!("illegal at step {step}: {reason}"),
        Ok(Verdict::Unreadable { step, reason }) => format!("unreadable at step {step}: {reason}"),
        Err(gave_up) => {
            format!(
                "gave up: the plan is legal, but the nearest value is not known, as {}",
                words::gave_up(gave_up.limit)
            )
        }
    }
}
