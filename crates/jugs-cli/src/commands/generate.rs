//! `jugs generate`

use std::io::Write;

use jugs_core::{Outcome, Shortfall, solve_within};
use jugs_formats::dataset::{self, gym, jsonl};
use jugs_formats::json::PlanLines;
use jugs_formats::worksheet;

use crate::args::{GenerateArgs, GenerateFormat, GoalKindArg};
use crate::exit::{Failure, Status, tell};
use crate::remedies::REMEDIES;
use crate::resources::Resources;

pub(super) fn run(
    args: &GenerateArgs,
    resources: &Resources,
    out: &mut impl Write,
) -> Result<Status, Failure> {
    check_format(args)?;
    if let Some(path) = &args.batch {
        return super::worksheet::of_batch(path, args, resources, out);
    }
    let request = args.request();
    let mut selected = request.draw(resources.limits.clone())?;

    let (mut lines, mut sheet, mut made) = (PlanLines::default(), Vec::new(), 0);
    while let Some(Ok((puzzle, solution))) = selected.next() {
        match (args.format, solution) {
            (GenerateFormat::Dataset, solution) => {
                dataset::write_row(out, &mut lines, &puzzle, solution.as_ref())?
            }
            (GenerateFormat::ReasoningGym, Some(solution)) => {
                gym::write(out, made, &puzzle, &solution)?
            }
            (GenerateFormat::Table | GenerateFormat::Html, solution) => {
                // The key gives the reason why a puzzle has no plan.
                let reason = || solve_within(&puzzle, &resources.limits);
                let outcome = solution.map_or_else(reason, Outcome::Solved);
                sheet.push((puzzle, outcome));
            }
            (_, solution) => jsonl::write(out, &mut lines, &puzzle, solution.as_ref())?,
        }
        made += 1;
    }
    match args.format {
        GenerateFormat::Html => super::worksheet::write(out, sheet, args, resources)?,
        _ => worksheet::write(out, &sheet)?,
    }
    out.flush()?;

    let flag = |option: &str| format!("--{}", option.replace('_', "-"));
    let Some(shortfall) = request.shortfall(&selected, made, flag, &REMEDIES) else {
        return Ok(Status::Success);
    };
    tell(shortfall);
    Ok(if let Some(Shortfall::Limit(_)) = selected.shortfall() {
        Status::GaveUp
    } else {
        Status::No
    })
}

/// Refuses puzzles that the format can't hold.
fn check_format(args: &GenerateArgs) -> Result<(), String> {
    let suits_gym = !args.closed
        && args.goal_kind == GoalKindArg::Amount
        && args.impossible == 0.0
        && args.jugs <= gym::MOST_JUGS;
    let is_for_print = args.title.is_some() || args.unit.is_some() || args.batch.is_some();
    match args.format {
        GenerateFormat::ReasoningGym if !suits_gym => Err(format!(
            "the reasoning-gym format has only open, solvable puzzles with one amount as the goal and up to {} jugs; use --format dataset",
            gym::MOST_JUGS
        )),
        GenerateFormat::Table | GenerateFormat::Html if args.count > worksheet::MOST_PUZZLES => {
            Err(format!(
                "a worksheet has at most {} puzzles; lower --count or use --format jsonl",
                worksheet::MOST_PUZZLES
            ))
        }
        format if format != GenerateFormat::Html && is_for_print => {
            Err("--title, --unit and --batch are for a worksheet to print; add --format html"
                .into())
        }
        _ => Ok(()),
    }
}
