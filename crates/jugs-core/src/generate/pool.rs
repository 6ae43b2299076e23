//! Which puzzles a generator may draw from.

use std::ops::RangeInclusive;

use crate::{MAX_AMOUNT, Rules};

const MOST_JUGS: usize = 100;
const LONGEST_PLAN: u64 = 1_000_000;

/// What a generated puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    /// One amount, in any jug.
    Amount,
    /// A level for every jug.
    State,
}

/// All the puzzles of one description. Those that differ only in the order of the jugs or by a
/// common factor count as one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Pool {
    pub(super) jugs: usize,
    pub(super) max_capacity: u64,
    pub(super) lengths: RangeInclusive<u64>,
    pub(super) closed: bool,
    pub(super) goal: GoalKind,
    pub(super) shard: (u64, u64),
}

/// A fault in the description of a [`Pool`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message describes its variant")]
pub enum InvalidPool {
    #[error("jugs: cannot generate puzzles of {0} jugs; ask for 1 to {MOST_JUGS}")]
    Jugs(usize),
    #[error("max capacity: {0} is out of range; use 1 to 10^18")]
    MaxCapacity(u64),
    #[error("length: cannot generate plans of {0} moves; ask for 1 to {LONGEST_PLAN}")]
    Length(u64),
    #[error("length: {0}..{1} runs backwards; put the lesser first")]
    Backwards(u64, u64),
    #[error("shard: there is no part {0} of {1}; count parts from 1")]
    Shard(u64, u64),
}

impl Pool {
    /// Open puzzles with capacities from 1 to `max_capacity`, one amount as the goal, and an
    /// optimal plan of one of these lengths. No plan is longer than a million moves.
    pub fn new(jugs: usize, max_capacity: u64, lengths: RangeInclusive<u64>) -> Self {
        Self { jugs, max_capacity, lengths, closed: false, goal: GoalKind::Amount, shard: (1, 1) }
    }

    /// Whether the puzzles have neither tap nor drain, and start with the largest jug full.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// What the puzzles ask for.
    pub fn goal(self, goal: GoalKind) -> Self {
        Self { goal, ..self }
    }

    /// Keeps one of `parts` parts, counted from 1. No two parts share a set of capacities, and
    /// together they are the whole pool.
    pub fn shard(self, part: u64, parts: u64) -> Self {
        Self { shard: (part, parts), ..self }
    }

    pub(super) fn validated(mut self) -> Result<Self, InvalidPool> {
        let ((least, most), (part, parts)) = (self.lengths.clone().into_inner(), self.shard);
        if !(1..=MOST_JUGS).contains(&self.jugs) {
            return Err(InvalidPool::Jugs(self.jugs));
        } else if !(1..=MAX_AMOUNT).contains(&self.max_capacity) {
            return Err(InvalidPool::MaxCapacity(self.max_capacity));
        } else if !(1..=LONGEST_PLAN).contains(&least) {
            return Err(InvalidPool::Length(least));
        } else if least > most {
            return Err(InvalidPool::Backwards(least, most));
        } else if !(1..=parts).contains(&part) {
            return Err(InvalidPool::Shard(part, parts));
        }
        self.lengths = least..=most.min(LONGEST_PLAN);
        if self.jugs == 1 {
            // Any other single jug is this one times a factor.
            self.max_capacity = 1;
        }
        Ok(self)
    }

    pub(super) fn is_by_formula(&self) -> bool {
        !self.closed && self.goal == GoalKind::Amount
    }

    /// Whether the pool is empty for a reason that needs no walk through it.
    pub(super) fn is_surely_empty(&self) -> bool {
        let (least, most) = self.lengths.clone().into_inner();
        match self.jugs {
            2 if self.closed => least > 1,
            // Beyond a single fill, two jugs alternate pours with other moves and end on a pour.
            2 if self.is_by_formula() && least == most && least > 1 && least % 2 == 1 => true,
            // Loads can be ordered to keep their running sum, which never repeats, within one
            // capacity of zero; and each load takes two moves.
            _ => self.is_by_formula() && least > 4 * self.max_capacity,
        }
    }

    /// Closed puzzles list the full jug first, as the classic ones do.
    pub(super) fn rules(&self, ascending: &[u64]) -> Rules {
        let mut capacities = ascending.to_vec();
        if self.closed {
            capacities.reverse();
        }
        let rules = Rules::builder(capacities).tap(!self.closed).drain(!self.closed);
        rules.build().expect("a validated pool has valid capacities")
    }
}
