//! Making puzzles of a given optimal length.
//!
//! The first round takes one goal from each set of capacities that has any, so that the puzzles
//! spread as widely as they can. Each later round takes one more from each set that is left.

mod goals;
mod pool;
mod sets;

use std::collections::VecDeque;
use std::time::Duration;

use goals::{Choice, Key};
pub use pool::{GoalKind, InvalidPool, Pool};
use rustc_hash::FxHashSet;
use sets::{Sets, mix};
use web_time::Instant;

use crate::budget::Budget;
use crate::formula::Spectrum;
use crate::{Limit, Limits, Outcome, Puzzle, SharedLimits, Solution, parallel, solve_within};

/// The puzzles of a [`Pool`], each once and with an optimal plan, in an order that depends on the
/// seed alone. It ends when the pool is used up, or after a limit; the limits are for each puzzle.
///
/// ```
/// use jugs_core::{Generator, Limits, Pool};
///
/// let generator = Generator::new(Pool::new(4, 50, 12..=12), 1, Limits::default())?;
/// for found in generator.take(100) {
///     let (puzzle, solution) = found?;
///     assert_eq!((puzzle.rules().capacities().len(), solution.length()), (4, 12));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Generator {
    pool: Pool,
    key: u64,
    limits: Limits,
    sets: Sets,
    /// The positions that the first round has yet to try.
    untried: std::ops::Range<u64>,
    /// The sets that have given a goal, in the order of their next turns.
    revisits: VecDeque<Turn>,
    /// Fingerprints of the sets used so far, where sets are drawn at random and may repeat.
    drawn: FxHashSet<u64>,
    ready: VecDeque<Result<(Puzzle, Solution), Limit>>,
    turns_at_once: usize,
}

/// A set's position, and the key of its last goal.
type Turn = (u64, Option<Key>);

type Found = Option<(Key, Puzzle, Solution)>;

/// One thread's buffers.
#[derive(Default)]
struct Scratch {
    set: Vec<u64>,
    spectrum: Spectrum,
}

impl Generator {
    /// Checks the pool's description.
    pub fn new(pool: Pool, seed: u64, limits: Limits) -> Result<Self, InvalidPool> {
        let (pool, key) = (pool.validated()?, mix(0, [seed]));
        let sets = Sets::new(pool.jugs, pool.max_capacity, key);
        let untried = 0..if pool.is_surely_empty() { 0 } else { sets.len().unwrap_or(u64::MAX) };
        let (revisits, drawn, ready) = Default::default();
        Ok(Self { pool, key, limits, sets, untried, revisits, drawn, ready, turns_at_once: 1 })
    }

    /// Takes some turns on all threads. How many does not affect what comes of them.
    fn work(&mut self) -> Result<(), Limit> {
        const TIME_AT_ONCE: Duration = Duration::from_millis(4);
        const BYTES_PER_PUZZLE: usize = 2 * size_of::<Turn>();

        let turns: Vec<Turn> = if self.untried.is_empty() {
            self.revisits.drain(..self.turns_at_once.min(self.revisits.len())).collect()
        } else {
            self.untried
                .by_ref()
                .take(self.turns_at_once)
                .map(|position| (position, None))
                .collect()
        };
        let (began, threads) = (Instant::now(), parallel::threads());
        let shared = SharedLimits::new(self.limits.clone(), threads);
        let found = parallel::map_with(&turns, Scratch::default, |scratch, &turn| {
            shared.run(
                |limits| self.take_turn(turn, scratch, limits),
                |found| found.as_ref().err().copied(),
            )
        });
        let spent = began.elapsed();
        let factor = if spent < TIME_AT_ONCE { 2 } else { 1 };
        self.turns_at_once = (self.turns_at_once * factor).clamp(threads, threads.max(1 << 14));

        for (turn, found) in turns.into_iter().zip(found) {
            let Some((key, puzzle, solution)) = found? else { continue };
            if self.sets.len().is_some() {
                self.revisits.push_back((turn.0, Some(key)));
            } else if !self.drawn.insert(mix(0, puzzle.rules.capacities.iter().copied())) {
                continue;
            }
            if !self.limits.allows((self.revisits.len() + self.drawn.len()) * BYTES_PER_PUZZLE) {
                return Err(Limit::Memory);
            }
            self.ready.push_back(Ok((puzzle, solution)));
        }
        Ok(())
    }

    fn take_turn(
        &self,
        (position, after): Turn,
        Scratch { set, spectrum }: &mut Scratch,
        limits: &Limits,
    ) -> Result<Found, Limit> {
        self.sets.get(position, set);
        let (part, parts) = self.pool.shard;
        let fingerprint = mix(0, set.iter().copied());
        if fingerprint % parts != part - 1 || crate::model::divisor(&*set) > 1 {
            return Ok(None);
        }
        let choice = Choice::new(mix(self.key, [fingerprint]), after);
        let Some((key, goal)) = choice.make(&self.pool, set, spectrum, &Budget::new(limits))?
        else {
            return Ok(None);
        };
        let puzzle = Puzzle { rules: self.pool.rules(set), goal, nearest: None };
        match solve_within(&puzzle, limits) {
            Outcome::Solved(solution) if self.pool.lengths.contains(&solution.length()) => {
                Ok(Some((key, puzzle, solution)))
            }
            Outcome::GaveUp(gave_up) => Err(gave_up.limit),
            _ => Ok(None),
        }
    }
}

impl Iterator for Generator {
    type Item = Result<(Puzzle, Solution), Limit>;

    fn next(&mut self) -> Option<Self::Item> {
        let limits = self.limits.clone();
        let budget = Budget::new(&limits);
        while self.ready.is_empty() && !(self.untried.is_empty() && self.revisits.is_empty()) {
            if let Err(limit) = budget.tick(self.turns_at_once).and_then(|()| self.work()) {
                self.ready.push_back(Err(limit));
                (self.untried, self.revisits) = Default::default();
            }
        }
        self.ready.pop_front()
    }
}

#[cfg(test)]
mod tests;
