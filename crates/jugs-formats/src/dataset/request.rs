//! The options that every front end offers for a data set, and what to say if it falls short.

use std::ops::RangeInclusive;

use itertools::Itertools;
use jugs_core::{GoalKind, Limits, Order, Pool, Selected, Selection, Shortfall};

use crate::number::whole;
use crate::{InputError, Remedies, words};

/// A data set as a user asks for it. [`Pool`] and [`Selection`] say what each option does.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each field is named after its option")]
pub struct Request {
    pub jugs: usize,
    pub max_capacity: u64,
    /// By default from 4 up, or any for the hardest.
    pub length: Option<RangeInclusive<u64>>,
    pub count: u64,
    pub seed: u64,
    pub closed: bool,
    pub goal_kind: GoalKind,
    pub shard: (RangeInclusive<u64>, u64),
    pub balance: bool,
    pub impossible: f64,
    pub shuffle: bool,
    pub unique: bool,
    pub all_jugs: bool,
    pub hardest: bool,
}

impl Request {
    /// Checks that the options can be met together.
    pub fn draw(&self, limits: Limits) -> Result<Selected, InputError> {
        let (order, least) = match (self.hardest, self.balance) {
            (true, _) if self.balance || self.length.is_some() => {
                let fault = "hardest: this chooses the lengths itself; give no length or balance";
                return Err(fault.to_owned().into());
            }
            (true, _) => (Order::Hardest, 1),
            (false, true) => (Order::Balanced, 4),
            (false, false) => (Order::Seeded, 4),
        };
        let lengths = self.length.clone().unwrap_or(least..=u64::MAX);
        let pool = Pool::new(self.jugs, self.max_capacity, lengths)
            .closed(self.closed)
            .goal(self.goal_kind)
            .shards(self.shard.0.clone(), self.shard.1)
            .shuffle(self.shuffle)
            .unique(self.unique)
            .all_jugs(self.all_jugs);
        let selection = Selection::new(pool, self.count).order(order).impossible(self.impossible);
        selection.draw(self.seed, limits).map_err(|fault| fault.to_string().into())
    }

    /// How the `made` puzzles fall short of the request, if they do, a sentence a line. `option`
    /// spells the name of one of these fields as the front end's users know it.
    pub fn shortfall(
        &self,
        selected: &Selected,
        made: u64,
        option: impl Fn(&str) -> String,
        remedies: &Remedies,
    ) -> Option<String> {
        let [length, max_capacity, jugs] = ["length", "max_capacity", "jugs"].map(&option);
        let pool = if self.shard.1 > 1 { "This shard of the pool" } else { "The pool" };
        let (puzzles, count) = (words::count(made, "puzzle"), self.count);
        let widen = if self.hardest { String::new() } else { format!("widen {length}, or ") };
        let widen = format!("{widen}change {max_capacity} or {jugs}");

        let ending = selected.shortfall().map(|shortfall| match shortfall {
            Shortfall::Limit(limit) => {
                let other = match self.hardest {
                    true => format!("lower {max_capacity}"),
                    false => "ask for other lengths".to_owned(),
                };
                format!("Gave up after {puzzles} of {count}: {}, or {other}.", remedies.explain(limit))
            }
            Shortfall::Impossible => format!(
                "{pool} ran out of impossible puzzles after {puzzles} of {count}; raise {max_capacity}, or lower {}.",
                option("impossible")
            ),
            _ if made == 0 => format!("{pool} has no puzzles; {widen}."),
            _ => format!("{pool} has only {puzzles}, not {count}; {widen}."),
        });
        let uneven = lengths_run_out(selected)
            .filter(|_| made > 0)
            .map(|lengths| format!("{pool} is too small for equal shares: {lengths}."));
        [uneven, ending].into_iter().flatten().reduce(|first, second| first + "\n" + &second)
    }
}

/// Such as `length 30 has only 2 puzzles, and lengths 31..40 have none`.
fn lengths_run_out(selected: &Selected) -> Option<String> {
    const MOST_NAMED: usize = 8;

    let single = selected.lengths_run_out().iter().map(|(&length, &had)| (length, length, had));
    let mut runs = single.coalesce(|run @ (first, last, had), next| match next {
        (length, _, also) if length == last + 1 && also == had => Ok((first, length, had)),
        _ => Err((run, next)),
    });
    let named = runs.by_ref().take(MOST_NAMED).map(|(first, last, had)| {
        let subject = match first == last {
            true => format!("length {first} has"),
            false => format!("lengths {first}..{last} have"),
        };
        match had {
            0 => format!("{subject} no puzzles"),
            _ => format!("{subject} only {}", words::count(had, "puzzle")),
        }
    });
    let mut named = named.collect_vec();
    let more: u64 = runs.map(|(first, last, _)| last - first + 1).sum();
    named
        .extend((more > 0).then(|| format!("{} ran out too", words::count(more, "longer length"))));
    (!named.is_empty()).then(|| words::list(named))
}

/// Reads `12`, `10..15` (inclusive), `..15` or `20..`.
pub fn lengths(text: &str) -> Result<RangeInclusive<u64>, String> {
    range(text, u64::MAX)
}

/// Reads `2/10` or `1..9/10`: the parts to keep, and how many there are.
pub fn shards(text: &str) -> Result<(RangeInclusive<u64>, u64), String> {
    let halves = text.split_once('/').filter(|(kept, _)| !kept.is_empty());
    let (kept, parts) = halves.ok_or("write a shard like 2/10, or several like 1..9/10")?;
    let parts = whole(parts)?;
    Ok((range(kept, parts)?, parts))
}

fn range(text: &str, greatest: u64) -> Result<RangeInclusive<u64>, String> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let bound = |text: &str, open| if text.is_empty() { Ok(open) } else { whole(text) };
    Ok(bound(least, 1)?..=bound(most.trim_start_matches('='), greatest)?)
}
