//! The goals that one set of capacities has in a range of lengths.
//!
//! A set's goals have a seeded order, that of their [`Key`](super::least::Key)s. The next ones are
//! those with the least keys above the last, so a set needs no memory of its goals but one key.

use std::ops::ControlFlow;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::least::Least;
use super::pool::{GoalKind, Pool};
use super::random::mix;
use super::sampled::Forecast;
use crate::attempts::each_layer;
use crate::budget::Budget;
use crate::formula::AllAmounts;
use crate::search::Layer;
use crate::{Limit, Rules};

/// Goals beyond this many states are in later tiers, so that a search can stop short of them.
const STATES_IN_FIRST_TIER: usize = 1 << 16;

/// Gathers a set's next goals.
pub(super) struct Goals<'a> {
    pub(super) pool: &'a Pool,
    pub(super) seed: u64,
    /// Whether the longest goals come first. Their tier is then `u64::MAX` less their length.
    pub(super) longest_first: bool,
    pub(super) found: Least,
    pub(super) budget: &'a Budget<'a>,
}

/// What listing a set's goals showed about the set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listed {
    /// No goal, in the range or out of it, is longer than this.
    UpTo(u64),
    /// There may be longer goals than those seen.
    InPart,
    /// The search was dropped on the word of the [`Forecast`].
    TooSlow,
}

impl Goals<'_> {
    pub(super) fn list(
        &mut self,
        set: &[u64],
        all_amounts: &mut AllAmounts,
        forecast: Option<Forecast>,
    ) -> Result<Listed, Limit> {
        let at_most = self.pool.longest_with(set[set.len() - 1], set[0]);
        if at_most < *self.pool.lengths.start() {
            Ok(Listed::UpTo(at_most))
        } else if self.pool.is_by_formula() {
            self.by_formula(set, all_amounts)
        } else {
            self.budget.scoped(|| self.by_search(self.pool.rules(set), forecast))
        }
    }

    #[inline]
    fn add(&mut self, length: u64, tier: u64, goal: &[u64]) -> Result<(), Limit> {
        let tier = if self.longest_first { u64::MAX - length } else { tier };
        self.found.add((tier, mix(self.seed, goal.iter().copied())), goal, self.budget)
    }

    fn by_formula(&mut self, set: &[u64], all_amounts: &mut AllAmounts) -> Result<Listed, Limit> {
        let lengths = all_amounts.lengths(set, self.budget)?;
        for (amount, &length) in (0..).zip(lengths) {
            if self.pool.lengths.contains(&length.into()) {
                self.add(length.into(), 0, &[amount])?;
            }
        }
        Ok(Listed::UpTo(lengths.iter().max().map_or(0, |&longest| longest.into())))
    }

    fn by_search(&mut self, rules: Rules, mut forecast: Option<Forecast>) -> Result<Listed, Limit> {
        const BYTES_PER_AMOUNT: usize = 32;

        let (pool, budget) = (self.pool, self.budget);
        let rules = Rules { max_moves: Some(*pool.lengths.end()), ..rules };
        let jug = |at: usize| (rules.capacities[at], rules.start[at]);
        let equal_jugs = (0..pool.jugs).tuple_windows().filter(|&(a, b)| jug(a) == jug(b));
        let equal_jugs = equal_jugs.collect_vec();
        let (mut visited, mut amounts, mut longest) = (0, FxHashSet::default(), 0);
        let mut listed = None;
        each_layer(&rules, budget, &mut |mut layer: Layer| {
            let length = layer.distance;
            let tier = if visited < STATES_IN_FIRST_TIER { 0 } else { length };
            let (is_in_range, amounts_before) = (pool.lengths.contains(&length), amounts.len());
            match pool.goal {
                GoalKind::State if !is_in_range => {}
                // Of the states that differ only by swapping equal jugs, one stands for all.
                GoalKind::State => layer.try_for_each(|levels| {
                    let is_canonical = equal_jugs.iter().all(|&(a, b)| levels[a] >= levels[b]);
                    if is_canonical { self.add(length, tier, levels) } else { Ok(()) }
                })?,
                GoalKind::Amount => layer.try_for_each(|levels| {
                    for &amount in levels.iter().filter(|&&amount| amounts.insert(amount)) {
                        budget.charge(BYTES_PER_AMOUNT)?;
                        if is_in_range {
                            self.add(length, tier, &[amount])?;
                        }
                    }
                    Ok(())
                })?,
            }
            visited += layer.len();
            if pool.goal == GoalKind::State || amounts.len() > amounts_before {
                longest = length;
            }

            let has_every_amount = amounts.len() as u64 > rules.capacities[0];
            let has_enough =
                !self.longest_first && visited >= STATES_IN_FIRST_TIER && !self.found.is_empty();
            listed = if has_every_amount {
                Some(Listed::UpTo(longest))
            } else if has_enough || rules.max_moves == Some(length) {
                Some(Listed::InPart)
            } else {
                let is_too_slow = |forecast: &mut Forecast| forecast.is_too_slow(layer.len());
                forecast.as_mut().is_some_and(is_too_slow).then_some(Listed::TooSlow)
            };
            Ok(if listed.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        Ok(listed.unwrap_or(Listed::UpTo(longest)))
    }
}
