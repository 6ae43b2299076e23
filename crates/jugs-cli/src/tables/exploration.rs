//! What `jugs explore` found, as a table.

use std::io::{self, Write};

use jugs_core::{Exploration, Rules};
use jugs_formats::{columns, words};

const MOST_ROWS: usize = 100;

pub(crate) fn write(out: &mut impl Write, rules: &Rules, space: &Exploration) -> io::Result<()> {
    writeln!(out, "{}\n", words::rules(rules).join("\n"))?;
    writeln!(out, "{} can be reached.\n", words::count(space.states(), "state"))?;
    let (state, moves) = space.hardest_state();
    pairs(out, ["distance", "states"], moves + 1, (0..).zip(space.levels()))?;
    pairs(out, ["amount", "moves"], space.amount_count(), space.amounts())?;

    let mut missing = space.missing_amounts().map(|range| match range.into_inner() {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first} to {last}"),
    });
    let mut listed: Vec<String> = missing.by_ref().take(20).collect();
    listed.extend(missing.next().map(|_| "more that --format json lists".to_owned()));
    if listed.is_empty() {
        writeln!(out, "Every amount up to the largest capacity can be had.")?;
    } else {
        writeln!(out, "Amounts that can't be had: {}.", words::list(listed))?;
    }
    if let Some((amount, moves)) = space.hardest_amount() {
        writeln!(out, "Hardest amount: {amount}, in {}.", words::count(moves, "move"))?;
    }
    writeln!(out, "Hardest state: {}, in {}.", words::state(state), words::count(moves, "move"))
}

fn pairs(
    out: &mut impl Write,
    [left, right]: [&str; 2],
    count: u64,
    pairs: impl Iterator<Item = (u64, u64)>,
) -> io::Result<()> {
    let rows = pairs.take(MOST_ROWS).map(|(left, right)| format!("{left}\t{right}"));
    columns(out, [format!("{left}\t{right}")].into_iter().chain(rows))?;
    match count.saturating_sub(MOST_ROWS as u64) {
        0 => writeln!(out),
        more => writeln!(out, "… and {more} more; --format json prints them all.\n"),
    }
}
