//! A survey of the reachable states, as JSON.

use std::io::{self, Write};
use std::time::Instant;

use jugs_core::{Exploration, Limit};
use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};

/// Two jugs are surveyed far faster than their lists can be printed, so this too has a deadline.
pub fn exploration(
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
