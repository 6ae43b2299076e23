//! The puzzles of a pool in a seeded order, made in batches on all threads.
//!
//! The first round takes one goal from each set of capacities that has any, so that the puzzles
//! spread as widely as they can. Each later round takes one more from each set that is left.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashSet;
use web_time::Instant;

use super::random::mix;
use super::source::{Buffers, Part, Source, Visit};
use super::{InvalidPool, Pool};
use crate::budget::Budget;
use crate::{Limit, Limits, Puzzle, SharedLimits, Solution, parallel};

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
    source: Arc<Source>,
    limits: Limits,
    /// The steps that the first round has yet to take, from `first_position` round to it again.
    untried: Range<u64>,
    first_position: u64,
    /// The sets that may have more goals, in the order of their next visits.
    revisits: VecDeque<Visit>,
    /// Fingerprints of the sets used so far, where sets are drawn at random and may repeat.
    drawn: FxHashSet<u64>,
    ready: VecDeque<Result<(Puzzle, Solution), Limit>>,
    batch_size: usize,
    /// Once one set has been too large to search, others will be nearly so, and walks are quicker.
    /// Until then every set is searched, which is what fixes a seed's puzzles.
    prefers_walks: bool,
}

impl Generator {
    /// Checks the pool's description.
    pub fn new(pool: Pool, seed: u64, limits: Limits) -> Result<Self, InvalidPool> {
        let pool = pool.validated()?;
        let source = Source::new(&pool, Part::Whole, mix(0, [seed]), &limits);
        Ok(Self::over(Arc::new(source), pool, 0, limits))
    }

    /// Generators of one source begin at different positions, to use different sets.
    pub(super) fn over(source: Arc<Source>, pool: Pool, position: u64, limits: Limits) -> Self {
        let sets = source.sets.len().unwrap_or(u64::MAX / 2);
        let untried = 0..if pool.is_surely_empty() { 0 } else { sets };
        let (revisits, drawn, ready) = Default::default();
        let first_position = position % sets;
        Self {
            pool,
            source,
            limits,
            untried,
            first_position,
            revisits,
            drawn,
            ready,
            batch_size: 1,
            prefers_walks: false,
        }
    }

    fn next_batch(&mut self) -> Vec<Visit> {
        if self.untried.is_empty() {
            return self.revisits.drain(..self.batch_size.min(self.revisits.len())).collect();
        }
        let (sets, least) = (self.untried.end, *self.pool.lengths.start());
        let positions = self.untried.by_ref().map(|step| self.first_position + step);
        let positions = positions.map(|position| position.checked_sub(sets).unwrap_or(position));
        let positions = positions.filter(|&position| self.source.may_reach(position, least));
        positions.take(self.batch_size).map(|position| (position, None)).collect()
    }

    /// Visits a batch of sets. Its size does not affect what comes of them.
    fn visit(&mut self, batch: &[Visit]) -> Result<(), Limit> {
        const TIME_PER_BATCH: Duration = Duration::from_millis(4);
        const BYTES_PER_SET: usize = 2 * size_of::<Visit>();

        let (began, threads) = (Instant::now(), parallel::threads());
        let shared = SharedLimits::new(self.limits.clone(), threads);
        let results = parallel::map_with(batch, Buffers::default, |buffers, &visit| {
            shared.run(
                |limits| self.source.visit(&self.pool, visit, self.prefers_walks, buffers, limits),
                |visited| visited.as_ref().err().copied(),
            )
        });
        let factor = if began.elapsed() < TIME_PER_BATCH { 2 } else { 1 };
        self.batch_size = (self.batch_size * factor).clamp(threads, threads.max(1 << 14));

        for (at, (&(position, _), visited)) in batch.iter().zip(results).enumerate() {
            let visited = visited?;
            if self.source.sets.len().is_some() {
                self.revisits.extend(visited.last_tried.map(|key| (position, Some(key))));
            } else if visited.found.is_some() && !self.drawn.insert(visited.fingerprint) {
                continue;
            }
            if !self.limits.allows((self.revisits.len() + self.drawn.len()) * BYTES_PER_SET) {
                return Err(Limit::Memory);
            }
            self.ready.extend(visited.found.map(Ok));
            if visited.was_walked && !std::mem::replace(&mut self.prefers_walks, true) {
                return self.visit(&batch[at + 1..]);
            }
        }
        Ok(())
    }
}

impl Iterator for Generator {
    type Item = Result<(Puzzle, Solution), Limit>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty() {
            let limits = self.limits.clone();
            let budget = Budget::new(&limits);
            while self.ready.is_empty() && !(self.untried.is_empty() && self.revisits.is_empty()) {
                let batch = self.next_batch();
                if let Err(limit) = budget.tick(batch.len()).and_then(|()| self.visit(&batch)) {
                    self.ready.push_back(Err(limit));
                    (self.untried, self.revisits) = Default::default();
                }
            }
        }
        self.ready.pop_front()
    }
}
