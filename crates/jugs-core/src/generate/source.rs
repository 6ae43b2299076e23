//! A pool's sets of capacities in their seeded order, and the next puzzle from any one of them.

use std::sync::atomic::AtomicU16;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::goals::{Goals, Listed};
use super::least::{Key, Least};
use super::pool::{GoalKind, Pool};
use super::random::{fingerprint, mix};
use super::sampled::{self, Forecast};
use super::sets::{LARGEST_RANKED_CAPACITY, Sets};
use super::{filters, variants};
use crate::budget::Budget;
use crate::formula::AllAmounts;
use crate::{Limit, Limits, Puzzle, Solution};

/// Which of a pool's sets to use. `Scaled` and `Unscalable` split the pool between them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Whole,
    /// The sets that fit the pool twice over, each multiplied by some factor.
    Scaled,
    Unscalable,
}

/// What the generators for the different lengths of one pool share.
pub(super) struct Source {
    pub(super) sets: Sets,
    pub(super) key: u64,
    part: Part,
    max_capacity: u64,
    /// As the caller gave it: a visit that is run again has less.
    time_limit: Option<Duration>,
    /// By position, a length that no goal of the set reaches, or 0 if none is known. This only
    /// saves time: it lets the hunt for a rare length pass over sets that another has seen.
    unreached: Vec<AtomicU16>,
}

/// A set's position, and the key of the last goal that was tried.
pub(super) type Visit = (u64, Option<Key>);

/// What came of a [`Visit`].
#[derive(Default)]
pub(super) struct Visited {
    pub(super) found: Option<(Puzzle, Solution)>,
    pub(super) fingerprint: u64,
    /// Where to go on from, unless the set is used up.
    pub(super) last_tried: Option<Key>,
    /// Whether the set had too many states to search.
    pub(super) was_walked: bool,
}

/// One thread's buffers.
#[derive(Default)]
pub(super) struct Buffers {
    set: Vec<u64>,
    all_amounts: AllAmounts,
}

impl Source {
    pub(super) fn new(pool: &Pool, part: Part, key: u64, limits: &Limits) -> Self {
        let largest = if part == Part::Scaled { pool.max_capacity / 2 } else { pool.max_capacity };
        let sets = Sets::new(pool.jugs, largest, key);
        let time_limit = limits.time_limit();
        Self { sets, key, part, max_capacity: largest, time_limit, unreached: Vec::new() }
    }

    /// For several generators, if the sets are few enough for one to go through them all.
    pub(super) fn shared(mut self, limits: &Limits) -> Self {
        const MOST_SETS: u64 = 1 << 23;
        let sets = self.sets.len().filter(|&sets| sets <= MOST_SETS).unwrap_or(0) as usize;
        if limits.allows(16 * sets * size_of::<AtomicU16>()) {
            self.unreached.resize_with(sets, AtomicU16::default);
        }
        self
    }

    /// False if the set is known to have no goal this long.
    pub(super) fn may_reach(&self, position: u64, length: u64) -> bool {
        self.note_on(position).is_none_or(|note| !(1..=length).contains(&note.load(Relaxed).into()))
    }

    fn note_on(&self, position: u64) -> Option<&AtomicU16> {
        self.unreached.get(usize::try_from(position).ok()?)
    }

    fn note_longest(&self, position: u64, longest: u64) {
        if let (Some(note), Ok(unreached)) = (self.note_on(position), (longest + 1).try_into()) {
            note.store(unreached, Relaxed);
        }
    }

    /// With `prefers_walks`, only a small set is searched.
    pub(super) fn visit(
        &self,
        pool: &Pool,
        (position, after): Visit,
        prefers_walks: bool,
        Buffers { set, all_amounts }: &mut Buffers,
        limits: &Limits,
    ) -> Result<Visited, Limit> {
        self.sets.get(position, set);
        let is_scalable = set[set.len() - 1] <= pool.max_capacity / 2;
        if self.part == Part::Unscalable && is_scalable || !pool.has_set(set) {
            self.note_longest(position, 0);
            return Ok(Visited::default());
        }
        let (fingerprint, budget) = (fingerprint(set), Budget::new(limits));
        let seed = mix(self.key, [fingerprint]);
        // A set gets only so many tries at a time, lest one without a puzzle hold up the rest.
        let found = Least::new(if pool.has_filters() { 64 } else { 1 }, after);
        let mut goals = Goals { pool, seed, longest_first: false, found, budget: &budget };

        let (mut visited, mut sampled) = (Visited { fingerprint, ..Visited::default() }, None);
        if pool.is_by_formula() && self.max_capacity > LARGEST_RANKED_CAPACITY {
            sampled = sampled::amount(pool, set, seed).map(|amount| vec![amount]);
        } else {
            let forecast = match prefers_walks && after.is_none() {
                true => Some(Forecast::against_a_walk(pool)),
                false => self.time_limit.map(|time| Forecast::new(pool, set, time)),
            };
            // To pass over a set that would have been walked would change the later puzzles.
            let may_be_walked = pool.goal == GoalKind::State && pool.jugs > 3;
            match goals.list(set, all_amounts, forecast)? {
                Listed::UpTo(longest) if !may_be_walked => self.note_longest(position, longest),
                Listed::TooSlow if pool.goal == GoalKind::State => {
                    visited.was_walked = true;
                    sampled =
                        sampled::state(&pool.rules(set), *pool.lengths.start(), seed, limits)?;
                }
                _ => {}
            }
        }

        let listed = goals.found.into_sorted().into_iter().map(|(key, goal)| (Some(key), goal));
        for (key, goal) in listed.chain(sampled.map(|goal| (None, goal))) {
            let puzzle = self.puzzle(pool, set, &goal);
            visited.last_tried = key;
            if let Some(solution) = filters::solve_if_kept(pool, &puzzle, limits)? {
                visited.found = Some((puzzle, solution));
                break;
            }
            budget.tick(1)?;
        }
        Ok(visited)
    }

    /// The puzzle in the form in which it is given out.
    pub(super) fn puzzle(&self, pool: &Pool, set: &[u64], goal: &[u64]) -> Puzzle {
        let mut puzzle = pool.puzzle(set, goal);
        let seed = || mix(self.key, goal.iter().chain(set).copied());
        if pool.shuffle {
            variants::shuffle(&mut puzzle, seed());
        }
        if self.part == Part::Scaled {
            variants::scale(&mut puzzle, pool.max_capacity, seed());
        }
        puzzle
    }
}
