//! `jugs plans`

use std::io::{self, Write};

use itertools::Itertools;
use jugs_core::{Limits, Outcome, Puzzle};
use jugs_formats::json::{Entry, PlanLines};
use jugs_formats::plans::Listing;
use jugs_formats::{Remedies, Text, words};

use super::{only_json_in_a_batch, or_report};
use crate::args::{PlansArgs, PlansFormat};
use crate::exit::{Failure, Status, tell};
use crate::pipeline::Output;
use crate::remedies::{self, LONGEST_BY_DEFAULT};
use crate::resources::{Resources, Workers};
use crate::{batch, input};

/// A move limit would only hide plans that are too long to walk.
const REMEDIES: Remedies = Remedies { size: None, ..remedies::REMEDIES };

pub(super) fn run(
    args: &PlansArgs,
    resources: &Resources,
    out: &mut (impl Write + Send),
) -> Result<Status, Failure> {
    if let Some(path) = &args.batch {
        if args.format == Some(PlansFormat::Table) {
            return Err(only_json_in_a_batch());
        }
        return batch(input::open(path)?, &resources.for_batch(), args, out);
    }

    let as_json = args.format == Some(PlansFormat::Json);
    let puzzle = or_report(args.puzzle.puzzle(), as_json, out)?;
    let mut listing = resources.watched(|limits| find(&puzzle, args, limits));
    let written = if as_json {
        keep_printable(&mut listing, args, "");
        listing.write(out, None, &mut PlanLines::default(), &REMEDIES)
    } else if args.count {
        write_count(out, &listing)
    } else {
        write_table(out, &puzzle, &listing, args.full)
    };
    let status = match listing.limit_met() {
        Some(_) => Status::GaveUp,
        None => listing.outcome().into(),
    };
    status.even_if_unread(written.map(|()| status).map_err(Failure::from))
}

fn batch(
    text: Text,
    workers: &Workers,
    args: &PlansArgs,
    out: &mut (dyn Write + Send),
) -> Result<Status, Failure> {
    batch::run(text, workers, out, || {
        let mut lines = PlanLines::default();
        move |Entry { line, id, puzzle, .. }: Entry, out: &mut Output| {
            let mut listing = workers.run(|limits| find(&puzzle, args, limits), Listing::limit_met);
            keep_printable(&mut listing, args, format_args!("line {line}: "));
            listing.write(out, id, &mut lines, &REMEDIES)?;
            Ok(listing.limit_met().map_or(Status::Success, |_| Status::GaveUp))
        }
    })
}

fn find(puzzle: &Puzzle, args: &PlansArgs, limits: &Limits) -> Listing {
    if args.count {
        Listing::count(puzzle, args.which.into(), limits)
    } else {
        Listing::list(puzzle, args.which.into(), args.limit, limits)
    }
}

fn keep_printable(listing: &mut Listing, args: &PlansArgs, place: impl std::fmt::Display) {
    if !args.full && listing.keep_within(LONGEST_BY_DEFAULT) {
        tell(format_args!("{place}the list is cut at 100 million moves; add --full to print more"));
    }
}

/// Standard output gets the number or nothing, for a script to read.
fn write_count(out: &mut impl Write, listing: &Listing) -> io::Result<()> {
    if listing.limit_met().is_some() || !matches!(listing.outcome(), Outcome::Solved(_)) {
        tell(listing.in_words(&REMEDIES));
    }
    listing.total().map_or(Ok(()), |count| writeln!(out, "{count}"))
}

fn write_table(
    out: &mut impl Write,
    puzzle: &Puzzle,
    listing: &Listing,
    full: bool,
) -> io::Result<()> {
    writeln!(out, "{}\n", words::puzzle(puzzle).join("\n"))?;
    for (number, plan) in (1_u64..).zip(listing.plans()) {
        writeln!(
            out,
            "Plan {number}, {}:",
            words::size(puzzle.rules(), plan.length(), plan.cost())
        )?;
        if full && plan.length() > 0 {
            writeln!(out, "{}\n", plan.moves().format(", "))?;
        } else {
            writeln!(out, "{plan}\n")?;
        }
    }
    writeln!(out, "{}", listing.in_words(&REMEDIES))
}
