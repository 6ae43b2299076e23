//! The longest puzzles of a pool, by branch and bound over its sets of capacities.
//!
//! The sets are built from the largest jug down, since near-equal large jugs make the longest
//! plans. Once enough puzzles are found, the shortest of them is a length that a set must be able
//! to reach. The result is the exact top of one order, whatever the batches and threads.

use itertools::Either;

use super::goals::Goals;
use super::least::{Key, Least};
use super::pool::{LONGEST_PLAN, Pool};
use super::random::{fingerprint, mix};
use super::source::Source;
use super::{InvalidPool, Puzzles, filters};
use crate::budget::Budget;
use crate::formula::AllAmounts;
use crate::{Limit, Limits, SharedLimits, parallel};

/// The ranking is made when the first puzzle is asked for.
pub(super) fn longest_first(pool: Pool, source: Source, count: usize, limits: Limits) -> Puzzles {
    Box::new(std::iter::once(()).flat_map(move |()| {
        let ranked = match rank(&pool, source.key, count, &limits) {
            Ok(ranked) => ranked,
            Err(limit) => return Either::Left(std::iter::once(Err(limit))),
        };
        let puzzles = ranked.iter().map(|(_, set_and_goal)| {
            let (set, goal) = set_and_goal.split_at(pool.jugs);
            source.puzzle(&pool, set, goal)
        });
        let (unfiltered, limits) = (pool.clone().unique(false).all_jugs(false), limits.clone());
        Either::Right(puzzles.collect::<Vec<_>>().into_iter().filter_map(move |puzzle| {
            let solution = filters::solve_if_kept(&unfiltered, &puzzle, &limits).transpose()?;
            Some(solution.map(|solution| (puzzle, solution)))
        }))
    }))
}

/// Refuses a pool that would take hours to rank.
pub(super) fn check_size(pool: &Pool) -> Result<(), InvalidPool> {
    /// Amounts or states that may be looked at where no set can be passed over.
    const MOST_WORK: f64 = 2e10;

    let is_pruned = pool.jugs <= 2 && !pool.closed || pool.is_by_formula() && !pool.has_filters();
    let fits = |&max_capacity: &u64| {
        let (jugs, side) = (pool.jugs as i32, max_capacity as f64);
        let sets: f64 = (0..jugs).map(|jug| (side + f64::from(jug)) / f64::from(jug + 1)).product();
        let dimensions = if pool.is_by_formula() { 1 } else { jugs - 1 - i32::from(pool.closed) };
        let work_per_set = 100.0 + f64::from(2 * jugs) * (side / 2.0 + 1.0).powi(dimensions);
        sets * work_per_set <= MOST_WORK
    };
    // The longest plan is about twice the largest capacity.
    let most = match is_pruned {
        true => LONGEST_PLAN / 2,
        false => (1..=pool.max_capacity).take_while(fits).last().unwrap_or(1),
    };
    if pool.max_capacity > most { Err(InvalidPool::TooManyToRank(most)) } else { Ok(()) }
}

/// Each entry is a set followed by its goal.
type Ranked = Vec<(Key, Vec<u64>)>;

fn rank(pool: &Pool, key: u64, count: usize, limits: &Limits) -> Result<Ranked, Limit> {
    let budget = Budget::new(limits);
    let (best, batch, all_amounts) = (Least::new(count, None), Vec::new(), AllAmounts::default());
    let (pool, batch_size) = (pool.clone(), 1);
    let mut ranking = Ranking { pool, key, count, best, batch, batch_size, all_amounts, limits };
    ranking.extend(&[], &budget)?;
    ranking.rank_batch(&budget)?;
    Ok(ranking.best.into_sorted())
}

struct Ranking<'a> {
    /// Its least length rises as longer puzzles are found.
    pool: Pool,
    key: u64,
    count: usize,
    best: Least,
    batch: Vec<Vec<u64>>,
    batch_size: usize,
    all_amounts: AllAmounts,
    limits: &'a Limits,
}

impl Ranking<'_> {
    /// Ranks every set whose largest jugs are these, which ascend.
    fn extend(&mut self, largest: &[u64], budget: &Budget) -> Result<(), Limit> {
        if largest.len() == self.pool.jugs {
            self.batch.push(largest.to_vec());
            return if self.batch.len() < self.batch_size {
                Ok(())
            } else {
                self.rank_batch(budget)
            };
        }
        // A smaller jug makes no amount harder.
        if self.pool.is_by_formula() && largest.len() > 2 {
            budget.tick(0)?;
            let lengths = self.all_amounts.lengths(largest, budget)?;
            if lengths.iter().all(|&length| u64::from(length) < *self.pool.lengths.start()) {
                return Ok(());
            }
        }
        for next in (1..=largest.first().copied().unwrap_or(self.pool.max_capacity)).rev() {
            let at_most = self.pool.longest_with(largest.last().copied().unwrap_or(next), next);
            if at_most < *self.pool.lengths.start() {
                break;
            }
            self.extend(&[&[next], largest].concat(), budget)?;
        }
        Ok(())
    }

    fn rank_batch(&mut self, budget: &Budget) -> Result<(), Limit> {
        budget.tick(self.batch.len())?;
        let batch = std::mem::take(&mut self.batch);
        let shared = SharedLimits::new(self.limits.clone(), parallel::threads());
        let results = parallel::map_with(&batch, AllAmounts::default, |all_amounts, set| {
            shared.run(
                |limits| self.longest_of(set, all_amounts, limits),
                |ranked| ranked.as_ref().err().copied(),
            )
        });
        for (set, ranked) in batch.iter().zip(results) {
            for (key, goal) in ranked? {
                self.best.add(key, &[&set[..], &goal].concat(), budget)?;
            }
        }
        if let Some((tier, _)) = self.best.cutoff() {
            self.pool.lengths = u64::MAX - tier..=*self.pool.lengths.end();
        }
        // Slowly, since the first sets have many goals that later ones will beat.
        self.batch_size = (self.batch_size + 1).min(256);
        Ok(())
    }

    /// Those of one set's puzzles that may be among the longest.
    fn longest_of(
        &self,
        set: &[u64],
        all_amounts: &mut AllAmounts,
        limits: &Limits,
    ) -> Result<Ranked, Limit> {
        let (pool, budget, mut kept) = (&self.pool, &Budget::new(limits), Vec::new());
        if !pool.has_set(set) {
            return Ok(kept);
        }
        let found = Least::new(if pool.has_filters() { usize::MAX } else { self.count }, None);
        let seed = mix(self.key, [fingerprint(set)]);
        let mut goals = Goals { pool, seed, longest_first: true, found, budget };
        goals.list(set, all_amounts, None)?;
        for (key, goal) in goals.found.into_sorted() {
            if kept.len() == self.count || self.best.cutoff().is_some_and(|cutoff| key > cutoff) {
                break;
            }
            if pool.has_filters() {
                budget.tick(1)?;
                if filters::solve_if_kept(pool, &pool.puzzle(set, &goal), limits)?.is_none() {
                    continue;
                }
            }
            kept.push((key, goal));
        }
        Ok(kept)
    }
}
