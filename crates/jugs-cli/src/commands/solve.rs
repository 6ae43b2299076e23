//! `jugs solve`

use std::io::Write;

use jugs_core::{Outcome, Solution, solve_within};

use super::{only_json_in_a_batch, or_report};
use crate::args::{SolveArgs, SolveFormat};
use crate::exit::{Failure, Status, tell};
use crate::pictures::storyboard;
use crate::read::Text;
use crate::read::puzzle::{BadRecord, Stated};
use crate::read::records::{Record, Records};
use crate::relay::{self, Leg};
use crate::resources::{Crew, Resources};
use crate::write::json::{self, PlanLines};
use crate::write::table::{self, Look};
use crate::write::{plan, words};

pub(super) fn run(
    args: &SolveArgs,
    resources: &Resources,
    out: &mut (impl Write + Send),
) -> Result<Status, Failure> {
    let shows_plan =
        |solution: &Solution| !args.length_only && plan::is_printable(solution, args.full);
    if let Some(path) = &args.batch {
        if args.format.is_some_and(|format| format != SolveFormat::Json) {
            return Err(only_json_in_a_batch());
        }
        return batch(Text::open(path)?, &resources.for_batch(), shows_plan, out);
    }

    let format = args.format.unwrap_or(SolveFormat::Table);
    let puzzle = or_report(args.puzzle.puzzle(), format == SolveFormat::Json, out)?;
    if format == SolveFormat::Svg && !args.length_only {
        storyboard::check_jugs(puzzle.rules())?;
    }
    let outcome = resources.watched(|limits| solve_within(&puzzle, limits));
    match (format, &outcome) {
        (SolveFormat::Json, _) => PlanLines::new().outcome(out, None, &outcome, shows_plan)?,
        (SolveFormat::Table, _) => {
            table::write(out, &puzzle, &outcome, (!args.length_only).then(Look::of_stdout))?
        }
        (_, Outcome::Impossible(_) | Outcome::GaveUp(_)) => {
            tell(words::outcome(puzzle.rules(), &outcome))
        }
        (_, Outcome::Solved(solution)) if args.length_only => {
            writeln!(out, "{}", solution.length())?
        }
        (SolveFormat::Svg, Outcome::Solved(solution)) => storyboard::write(out, &puzzle, solution)?,
        (_, Outcome::Solved(solution)) if !shows_plan(solution) => {
            return Ok(plan::decline("", solution));
        }
        (SolveFormat::Moves, Outcome::Solved(solution)) => plan::moves(out, solution)?,
        (SolveFormat::States, Outcome::Solved(solution)) => {
            plan::states(out, puzzle.rules(), solution)?
        }
    }
    Ok(Status::from(&outcome))
}

pub(crate) fn batch(
    text: Text,
    crew: &Crew,
    shows_plan: impl Fn(&Solution) -> bool + Sync + Copy,
    out: &mut (dyn Write + Send),
) -> Result<Status, Failure> {
    let limit_met = |outcome: &Outcome| match outcome {
        Outcome::GaveUp(gave_up) => Some(gave_up.limit),
        _ => None,
    };
    relay::run(Records::new(text), crew.threads, out, || {
        let mut lines = PlanLines::new();
        move |record: Record, leg: &mut Leg| match record.parse() {
            Ok(Stated { id, puzzle, .. }) => {
                let outcome = crew.run(|limits| solve_within(&puzzle, limits), limit_met);
                lines.outcome(leg, id, &outcome, shows_plan)?;
                Ok(if matches!(outcome, Outcome::GaveUp(_)) {
                    Status::GaveUp
                } else {
                    Status::Success
                })
            }
            Err(BadRecord { id, reason }) => {
                json::error(leg, id, reason)?;
                Ok(Status::Error)
            }
        }
    })
}
