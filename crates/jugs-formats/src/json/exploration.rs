//! A survey of the reachable states, as data.

use std::cell::Cell;
use std::io::{self, Write};

use jugs_core::{Exploration, Limit};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use super::{Report, line};
use crate::Remedies;

/// Every reachable state, summed up. Distances count moves, whatever the cost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Survey")]
#[non_exhaustive]
pub struct Survey<L = Vec<u64>, A = Vec<AmountAt>, M = Vec<(u64, u64)>> {
    /// How many states can be reached, the start among them.
    pub states: u64,
    /// How many lie at each distance from the start, beginning with 0.
    pub levels: L,
    /// Each amount that some jug can hold, ascending.
    pub amounts: A,
    /// The amounts up to the largest capacity that no jug can hold, as inclusive ranges.
    pub missing: M,
    /// The least of the amounts that take the most moves; null without jugs.
    pub hardest_amount: Option<AmountAt>,
    /// The first in dictionary order of the states that take the most moves.
    pub hardest_state: StateAt,
}

/// An amount, with its distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct AmountAt {
    /// What some jug holds.
    pub amount: u64,
    /// The fewest moves to it.
    pub length: u64,
}

/// A state, with its distance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StateAt {
    /// What each jug holds.
    pub state: Vec<u64>,
    /// The fewest moves to it.
    pub length: u64,
}

/// Holds every list, which for two huge jugs is far more than the exploration does.
impl From<&Exploration> for Survey {
    fn from(space: &Exploration) -> Self {
        let (levels, amounts) = (space.levels().collect(), amounts(space).collect());
        Self::with_lists(space, levels, amounts, missing(space).collect())
    }
}

impl<L, A, M> Survey<L, A, M> {
    fn with_lists(space: &Exploration, levels: L, amounts: A, missing: M) -> Self {
        let (state, length) = space.hardest_state();
        let hardest_state = StateAt { state: state.to_vec(), length };
        let hardest_amount = space.hardest_amount().map(amount_at);
        Self { states: space.states(), levels, amounts, missing, hardest_amount, hardest_state }
    }
}

fn amount_at((amount, length): (u64, u64)) -> AmountAt {
    AmountAt { amount, length }
}

fn amounts(space: &Exploration) -> impl Iterator<Item = AmountAt> {
    space.amounts().map(amount_at)
}

fn missing(space: &Exploration) -> impl Iterator<Item = (u64, u64)> {
    space.missing_amounts().map(|range| range.into_inner())
}

/// Writes the [`Survey`] as one line, without holding its lists.
///
/// Two jugs are surveyed far faster than their lists can be printed, so this asks `is_out_of_time`
/// as it goes. If so the lists end early, the line gets the keys of a `gave-up` [`Report`] as well,
/// and the limit is returned.
pub fn survey(
    out: &mut impl Write,
    space: &Exploration,
    is_out_of_time: impl Fn() -> bool,
    remedies: &Remedies,
) -> io::Result<Option<Limit>> {
    #[derive(Serialize)]
    struct Timed<'a, S> {
        #[serde(flatten)]
        survey: S,
        #[serde(flatten)]
        timer: &'a Timer<'a>,
    }

    let timer = &Timer { is_out_of_time: &is_out_of_time, limit: Cell::new(None), remedies };
    let survey = Survey::with_lists(
        space,
        Streamed(timer, || space.levels()),
        Streamed(timer, || amounts(space)),
        Streamed(timer, || missing(space)),
    );
    line(out, &Timed { survey, timer })?;
    Ok(timer.limit.get())
}

/// Serialises as the report of its limit, if that has been met by then.
struct Timer<'a> {
    is_out_of_time: &'a dyn Fn() -> bool,
    limit: Cell<Option<Limit>>,
    remedies: &'a Remedies,
}

impl Serialize for Timer<'_> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        self.limit.get().map(|limit| Report::gave_up(limit, 0, self.remedies)).serialize(json)
    }
}

/// A list that is never held in memory, and ends when the time is up.
struct Streamed<'a, F>(&'a Timer<'a>, F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<'_, F> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        /// A few milliseconds' worth.
        const ITEMS_PER_LOOK_AT_THE_CLOCK: u64 = 1 << 16;

        let Self(timer, items) = self;
        let mut count = 0_u64;
        let is_in_time = |_: &I::Item| {
            count += 1;
            if count.is_multiple_of(ITEMS_PER_LOOK_AT_THE_CLOCK) && (timer.is_out_of_time)() {
                timer.limit.set(Some(Limit::Time));
            }
            timer.limit.get().is_none()
        };
        // Even the first missing amount can take long to find.
        let items = timer.limit.get().is_none().then(items).into_iter().flatten();
        json.collect_seq(items.take_while(is_in_time))
    }
}
