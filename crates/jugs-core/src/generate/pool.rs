//! Which puzzles a generator may draw from.

use std::ops::RangeInclusive;

use super::InvalidPool;
use super::random::fingerprint;
use crate::model::divisor;
use crate::{Goal, MAX_AMOUNT, Puzzle, Rules};

pub(super) const MOST_JUGS: usize = 100;
pub(super) const LONGEST_PLAN: u64 = 1_000_000;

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
    pub(super) shards: (RangeInclusive<u64>, u64),
    pub(super) shuffle: bool,
    pub(super) unique: bool,
    pub(super) all_jugs: bool,
}

impl Pool {
    /// Open puzzles with capacities from 1 to `max_capacity`, one amount as the goal, and an
    /// optimal plan of one of these lengths. No plan is longer than a million moves.
    pub fn new(jugs: usize, max_capacity: u64, lengths: RangeInclusive<u64>) -> Self {
        Self {
            jugs,
            max_capacity,
            lengths,
            closed: false,
            goal: GoalKind::Amount,
            shards: (1..=1, 1),
            shuffle: false,
            unique: false,
            all_jugs: false,
        }
    }

    /// Whether the puzzles have neither tap nor drain, and start with the largest jug full.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// What the puzzles ask for.
    pub fn goal(self, goal: GoalKind) -> Self {
        Self { goal, ..self }
    }

    /// Keeps one of `parts` parts, counted from 1. No two of those share a set of capacities, and
    /// together they are the whole pool. Parts of different splits, such as 1 of 2 and 25 of 25,
    /// may overlap.
    pub fn shard(self, part: u64, parts: u64) -> Self {
        self.shards(part..=part, parts)
    }

    /// Keeps several [shards](Self::shard) at once.
    pub fn shards(self, kept: RangeInclusive<u64>, parts: u64) -> Self {
        Self { shards: (kept, parts), ..self }
    }

    /// Whether the jugs come in a seeded order, rather than by size.
    pub fn shuffle(self, shuffle: bool) -> Self {
        Self { shuffle, ..self }
    }

    /// Whether to keep only the puzzles that have exactly one optimal plan.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Whether to keep only the puzzles whose optimal plans all use every jug.
    pub fn all_jugs(self, all_jugs: bool) -> Self {
        Self { all_jugs, ..self }
    }

    pub(super) fn validated(mut self) -> Result<Self, InvalidPool> {
        let (least, most) = self.lengths.clone().into_inner();
        let ((first, last), parts) = (self.shards.0.clone().into_inner(), self.shards.1);
        // Each move brings in one more jug, but for the first pour of a closed puzzle.
        let moves_for_all_jugs = (self.jugs as u64).saturating_sub(self.closed.into());
        if !(1..=MOST_JUGS).contains(&self.jugs) {
            return Err(InvalidPool::Jugs(self.jugs));
        } else if !(1..=MAX_AMOUNT).contains(&self.max_capacity) {
            return Err(InvalidPool::MaxCapacity(self.max_capacity));
        } else if !(1..=LONGEST_PLAN).contains(&least) {
            return Err(InvalidPool::Length(least));
        } else if least > most {
            return Err(InvalidPool::Backwards(least, most));
        } else if let Some(part) = [first, last].into_iter().find(|x| !(1..=parts).contains(x)) {
            return Err(InvalidPool::Shard(part, parts));
        } else if first > last {
            return Err(InvalidPool::BackwardShards(first, last));
        } else if self.all_jugs && most < moves_for_all_jugs {
            let (jugs, least) = (self.jugs, moves_for_all_jugs);
            return Err(InvalidPool::TooShortForAllJugs { jugs, least });
        } else if self.all_jugs && self.unique && self.jugs > 2 && self.is_by_formula() {
            return Err(InvalidPool::UniqueWithAllJugs);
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

    pub(super) fn has_filters(&self) -> bool {
        self.unique || self.all_jugs
    }

    /// Whether the pool has this ascending set of capacities.
    pub(super) fn has_set(&self, set: &[u64]) -> bool {
        let (kept, parts) = &self.shards;
        kept.contains(&(fingerprint(set) % parts + 1)) && divisor(set) == 1
    }

    /// A bound on the optimal length of any puzzle that has these two among its jugs.
    ///
    /// Two coprime jugs have `2·(largest + other)` states, which lie on one cycle through the
    /// start, and more jugs make no amount harder. If the two share a divisor `d`, then `d/2` loads
    /// of the rest and `largest/2d` of the other reach any amount modulo the largest, and each load
    /// takes at most four moves, with those that fill or empty the largest.
    pub(super) fn longest_with(&self, largest: u64, other: u64) -> u64 {
        match self.jugs {
            2 if self.closed => 1,
            jugs if jugs == 2 || self.is_by_formula() => largest + other.max(4),
            _ => u64::MAX,
        }
    }

    /// Whether the pool is empty for a reason that needs no walk through it.
    pub(super) fn is_surely_empty(&self) -> bool {
        let (least, most) = self.lengths.clone().into_inner();
        // Beyond a single fill, two jugs alternate pours with other moves and end on a pour.
        let is_odd = least == most && least > 1 && least % 2 == 1;
        self.jugs == 2 && self.is_by_formula() && is_odd
            || self.all_jugs && most + u64::from(self.closed) < self.jugs as u64
            || least > self.longest_with(self.max_capacity, self.max_capacity)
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

    /// The puzzle whose goal is this one amount, or these levels.
    pub(super) fn puzzle(&self, ascending: &[u64], goal: &[u64]) -> Puzzle {
        let goal = match self.goal {
            GoalKind::Amount => Goal::Amounts(goal.to_vec()),
            GoalKind::State => Goal::exactly(goal.iter().copied()),
        };
        Puzzle { rules: self.rules(ascending), goal, nearest: None }
    }
}
