//! `jugs explore`

use std::io::Write;
use std::ops::ControlFlow;
use std::time::Instant;

use jugs_core::{Limit, Limits, Rules, each_state, explore};
use jugs_formats::json::{self, Report};
use jugs_formats::pictures::{Map, billiard, graph};
use jugs_formats::plan;

use super::or_report;
use crate::args::{ExploreArgs, ExploreFormat};
use crate::exit::{Failure, Status, tell};
use crate::remedies::REMEDIES;
use crate::resources::Resources;
use crate::tables;

pub(super) fn run(
    args: &ExploreArgs,
    resources: &Resources,
    out: &mut impl Write,
) -> Result<Status, Failure> {
    let as_json = args.format == ExploreFormat::Json;
    let stated = or_report(args.puzzle.rules_or_puzzle(), as_json, out)?;
    let (rules, puzzle) = (stated.rules(), stated.puzzle());
    let deadline = resources.limits.time_limit().and_then(|time| Instant::now().checked_add(time));
    let surveyed = || resources.watched(|limits| explore(rules, limits));
    let map = |most_states| Map::new(rules, puzzle, most_states, &resources.limits);
    let mut draw_graph =
        |moves| map(graph::MOST_STATES).map(|map| Ok(graph::write(out, &map, moves)?));
    let written = match args.format {
        ExploreFormat::Table => {
            surveyed().map(|space| Ok(tables::exploration::write(out, rules, &space)?))
        }
        ExploreFormat::Json => {
            let is_late = || deadline.is_some_and(|deadline| Instant::now() > deadline);
            match surveyed() {
                Ok(space) => {
                    let limit = json::survey(out, &space, is_late, &REMEDIES)?;
                    return Ok(limit.map_or(Status::Success, |_| Status::GaveUp));
                }
                Err(limit) => Err(limit),
            }
        }
        ExploreFormat::States => list_states(out, rules, &resources.limits),
        ExploreFormat::Dot => draw_graph(graph::Moves::Shortest),
        ExploreFormat::DotAll => draw_graph(graph::Moves::All),
        ExploreFormat::Svg => {
            let table = billiard::Table::new(rules)?;
            map(usize::MAX).map(|map| Ok(table.write(out, &map)?))
        }
    };
    match written {
        Ok(written) => return written.map(|()| Status::Success),
        Err(limit) if as_json => json::line(out, &Report::gave_up(limit, 0, &REMEDIES))?,
        Err(limit) => tell(format_args!("Gave up: {}.", REMEDIES.explain(limit))),
    }
    Ok(Status::GaveUp)
}

fn list_states(
    out: &mut impl Write,
    rules: &Rules,
    limits: &Limits,
) -> Result<Result<(), Failure>, Limit> {
    let mut written = Ok(());
    each_state(rules, limits, |levels, distance| {
        written = plan::state_at_distance(out, levels, distance);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(written.map_err(Failure::Output))
}
