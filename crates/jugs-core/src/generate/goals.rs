//! Choosing the next goal for one set of capacities.
//!
//! A set's goals have a seeded order, that of their [`Key`]s. The next goal is the one with the
//! least key above the last, so a set needs no memory of its goals but one key.

use std::ops::ControlFlow;

use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;
use rustc_hash::FxHashSet;

use super::pool::{GoalKind, Pool};
use super::sets::{LARGEST_RANKED_CAPACITY, mix};
use crate::attempts::each_layer;
use crate::budget::Budget;
use crate::formula::Spectrum;
use crate::search::Layer;
use crate::{Goal, Limit, Rules};

/// A tier, then a hash. Goals that take a long search to find are in later tiers.
pub(super) type Key = (u64, u64);

/// Keeps the goal with the least key above `after`.
pub(super) struct Choice {
    seed: u64,
    after: Option<Key>,
    best: Option<(Key, Vec<u64>)>,
}

impl Choice {
    pub(super) fn new(seed: u64, after: Option<Key>) -> Self {
        Self { seed, after, best: None }
    }

    fn offer(&mut self, tier: u64, goal: &[u64]) {
        let key = (tier, mix(self.seed, goal.iter().copied()));
        if Some(key) > self.after && self.best.as_ref().is_none_or(|(least, _)| key < *least) {
            self.best = Some((key, goal.to_vec()));
        }
    }

    /// The goal's length is in the pool's range, except where it was guessed.
    pub(super) fn make(
        mut self,
        pool: &Pool,
        set: &[u64],
        spectrum: &mut Spectrum,
        budget: &Budget,
    ) -> Result<Option<(Key, Goal)>, Limit> {
        if !pool.is_by_formula() {
            self.offer_by_search(pool, pool.rules(set), budget)?;
        } else if pool.max_capacity > LARGEST_RANKED_CAPACITY {
            self.offer_by_guess(pool, set);
        } else {
            let lengths = (0..).zip(spectrum.lengths(set, budget)?);
            for (amount, _) in lengths.filter(|&(_, &length)| pool.lengths.contains(&length.into()))
            {
                self.offer(0, &[amount]);
            }
        }
        Ok(self.best.map(|(key, goal)| match pool.goal {
            GoalKind::Amount => (key, Goal::Amounts(goal)),
            GoalKind::State => (key, Goal::exactly(goal)),
        }))
    }

    fn offer_by_search(&mut self, pool: &Pool, rules: Rules, budget: &Budget) -> Result<(), Limit> {
        const STATES_IN_FIRST_TIER: usize = 1 << 16;
        const BYTES_PER_AMOUNT: usize = 32;

        let rules = Rules { max_moves: Some(*pool.lengths.end()), ..rules };
        let is_twin = |a: usize, b: usize| {
            (rules.capacities[a], rules.start[a]) == (rules.capacities[b], rules.start[b])
        };
        let twins = (0..pool.jugs).tuple_windows().filter(|&(a, b)| is_twin(a, b)).collect_vec();
        let (mut visited, mut amounts) = (0, FxHashSet::default());
        each_layer(&rules, budget, &mut |mut layer: Layer| {
            let tier = if visited < STATES_IN_FIRST_TIER { 0 } else { layer.distance };
            let is_in_range = pool.lengths.contains(&layer.distance);
            match pool.goal {
                GoalKind::State if !is_in_range => {}
                // Of the states that differ only by swapping twin jugs, one stands for all.
                GoalKind::State => layer.try_for_each(|levels| {
                    if twins.iter().all(|&(a, b)| levels[a] >= levels[b]) {
                        self.offer(tier, levels);
                    }
                    Ok(())
                })?,
                GoalKind::Amount => layer.try_for_each(|levels| {
                    for &amount in levels.iter().filter(|&&amount| amounts.insert(amount)) {
                        budget.charge(BYTES_PER_AMOUNT)?;
                        if is_in_range {
                            self.offer(tier, &[amount]);
                        }
                    }
                    Ok(())
                })?,
            }
            visited += layer.len();
            let has_every_amount = amounts.len() as u64 > rules.capacities[0];
            let is_settled =
                has_every_amount || visited >= STATES_IN_FIRST_TIER && self.best.is_some();
            Ok(if is_settled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })
    }

    /// Capacities too large to score every amount: makes one up from about the right number of
    /// loads, and leaves it to the solver to say how long its plan really is.
    fn offer_by_guess(&mut self, pool: &Pool, set: &[u64]) {
        let mut random = SplitMix64::seed_from_u64(self.seed);
        let (least, most) = pool.lengths.clone().into_inner();
        let length = random.random_range(least..=most.min(2 * least + 8));
        let (sources, sinks): (Vec<u64>, Vec<u64>) = set.iter().partition(|_| random.random());
        let loads = (length + sinks.len() as u64 + random.random_range(0..=1)) / 2;
        let mut amount = 0;
        for _ in 0..loads {
            let side = if amount > 0 { &sinks } else { &sources };
            let Some(&load) = side.get(random.random_range(0..side.len().max(1) as u32) as usize)
            else {
                return;
            };
            amount += if amount > 0 { -(load as i64) } else { load as i64 };
        }
        if amount > 0 {
            self.offer(0, &[amount.unsigned_abs()]);
        }
    }
}
