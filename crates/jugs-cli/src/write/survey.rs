//! What `jugs explore` found, as a table or as JSON.

use std::io::{self, Write};
use std::time::Instant;

use jugs_core::{Exploration, Limit, Rules};
use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};

use super::{columns, words};

const MOST_ROWS: usize = 100;

pub(crate) fn table(out: &mut impl Write, rules: &Rules, space: &Exploration) -> io::Result<()> {
    writeln!(out, "{}\n", words::rules(rules).join("\n"))?;
    writeln!(out, "{} can be reached.\n", words::count(space.states(), "state"))?;
    pairs(out, ["distance", "states"], (0..).zip(space.levels()))?;
    pairs(out, ["amount", "moves"], space.amounts())?;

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
    let (state, moves) = space.hardest_state();
    writeln!(out, "Hardest state: {}, in {}.", words::state(state), words::count(moves, "move"))
}

fn pairs(
    out: &mut impl Write,
    [left, right]: [&str; 2],
    mut pairs: impl Iterator<Item = (u64, u64)>,
) -> io::Result<()> {
    let rows = pairs.by_ref().take(MOST_ROWS).map(|(left, right)| format!("{left}\t{right}"));
    columns(out, [format!("{left}\t{right}")].into_iter().chain(rows))?;
    match pairs.count() {
        0 => writeln!(out),
        more => writeln!(out, "… and {more} more; --format json prints them all.\n"),
    }
}

/// Two jugs are surveyed far faster than their lists can be printed, so this too has a deadline.
pub(crate) fn json(
    out: &mut impl Write,
    space: &Exploration,
    deadline: Option<Instant>,
) -> Result<io::Result<()>, Limit> {
    #[derive(Serialize)]
    struct Survey<'a, L, A, M> {
        states: u64,
        levels: L,
        amounts: A,
        missing: M,
        hardest_amount: Option<Amount>,
        hardest_state: State<'a>,
    }
    #[derive(Serialize)]
    struct Amount {
        amount: u64,
        length: u64,
    }
    #[derive(Serialize)]
    struct State<'a> {
        state: &'a [u64],
        length: u64,
    }

    let amount = |(amount, length)| Amount { amount, length };
    let (state, length) = space.hardest_state();
    let survey = Survey {
        states: space.states(),
        levels: Streamed(deadline, || space.levels()),
        amounts: Streamed(deadline, || space.amounts().map(amount)),
        missing: Streamed(deadline, || space.missing_amounts().map(|range| range.into_inner())),
        hardest_amount: space.hardest_amount().map(amount),
        hardest_state: State { state, length },
    };
    match serde_json::to_writer(&mut *out, &survey) {
        Err(error) if !error.is_io() => Err(Limit::Time),
        written => Ok(written.map_err(io::Error::from).and_then(|()| writeln!(out))),
    }
}

/// A list that is never held in memory.
struct Streamed<F>(Option<Instant>, F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let Self(deadline, items) = self;
        let mut list = json.serialize_seq(None)?;
        for (count, item) in (1_u64..).zip(items()) {
            if count % (1 << 22) == 0 && deadline.is_some_and(|deadline| Instant::now() > deadline)
            {
                return Err(S::Error::custom("out of time"));
            }
            list.serialize_element(&item)?;
        }
        list.end()
    }
}
