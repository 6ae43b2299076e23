//! `jugs generate`

use std::io::Write;

use jugs_core::{Generator, GoalKind, Pool};
use jugs_formats::dataset::{gym, jsonl};
use jugs_formats::json::PlanLines;
use jugs_formats::{words, worksheet};

use crate::args::{GenerateArgs, GenerateFormat, GoalKindArg};
use crate::exit::{Failure, Status, tell};
use crate::remedies::REMEDIES;
use crate::resources::Resources;

pub(super) fn run(
    args: &GenerateArgs,
    resources: &Resources,
    out: &mut impl Write,
) -> Result<Status, Failure> {
    let goal = match args.goal_kind {
        GoalKindArg::Amount => GoalKind::Amount,
        GoalKindArg::State => GoalKind::State,
    };
    let suits_gym = !args.closed && goal == GoalKind::Amount && args.jugs <= gym::MOST_JUGS;
    if args.format == GenerateFormat::ReasoningGym && !suits_gym {
        return Err(format!(
            "the reasoning-gym format has only open puzzles with one amount as the goal and up to {} jugs; use --format jsonl",
            gym::MOST_JUGS
        ).into());
    }
    if args.format == GenerateFormat::Table && args.count > worksheet::MOST_PUZZLES {
        let most = worksheet::MOST_PUZZLES;
        return Err(format!(
            "a worksheet has at most {most} puzzles; lower --count or use --format jsonl"
        )
        .into());
    }
    let pool = Pool::new(args.jugs, args.max_capacity, args.length.clone());
    let pool = pool.closed(args.closed).goal(goal).shard(args.shard.0, args.shard.1);
    let generator = Generator::new(pool, args.seed, resources.limits.clone())
        .map_err(|fault| fault.to_string())?;

    let (mut lines, mut sheet) = (PlanLines::default(), Vec::new());
    let (mut made, mut limit_met) = (0, None);
    for (index, found) in (0..args.count).zip(generator) {
        let Ok((puzzle, solution)) = found.inspect_err(|&limit| limit_met = Some(limit)) else {
            break;
        };
        match args.format {
            GenerateFormat::Jsonl => jsonl::write(out, &mut lines, &puzzle, &solution)?,
            GenerateFormat::ReasoningGym => gym::write(out, index, &puzzle, &solution)?,
            GenerateFormat::Table => sheet.push((puzzle, solution)),
        }
        made += 1;
    }
    worksheet::write(out, &sheet)?;
    out.flush()?;

    let (puzzles, count) = (words::count(made, "puzzle"), args.count);
    Ok(if let Some(limit) = limit_met {
        tell(format_args!(
            "Gave up after {puzzles} of {count}: {}, or ask for other lengths.",
            REMEDIES.explain(limit)
        ));
        Status::GaveUp
    } else if made < count {
        let source = if args.shard.1 > 1 { "This shard of the pool" } else { "The pool" };
        tell(format_args!(
            "{source} has only {puzzles}, not {count}; widen --length, or change --max-capacity or --jugs."
        ));
        Status::No
    } else {
        Status::Success
    })
}
