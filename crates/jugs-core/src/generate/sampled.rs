//! One goal at random, for a set of capacities that has too many goals to list.

use std::time::Duration;

use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;
use rustc_hash::FxHashSet;

use super::pool::Pool;
use super::random::mix;
use crate::budget::Budget;
use crate::{Goal, Limit, Limits, Outcome, Puzzle, Rules, solve_within};

/// Makes up an amount from about the right number of loads. Only the solver can say how long its
/// plan really is.
pub(super) fn amount(pool: &Pool, set: &[u64], seed: u64) -> Option<u64> {
    let mut random = SplitMix64::seed_from_u64(seed);
    let (least, most) = pool.lengths.clone().into_inner();
    let length = random.random_range(least..=most.min(2 * least + 8));
    let (sources, sinks): (Vec<u64>, Vec<u64>) = set.iter().partition(|_| random.random());
    let loads = (length + sinks.len() as u64 + random.random_range(0..=1)) / 2;
    let mut amount = 0;
    for _ in 0..loads {
        let side = if amount > 0 { &sinks } else { &sources };
        let load = *side.get(random.random_range(0..side.len().max(1) as u32) as usize)?;
        amount += if amount > 0 { -(load as i64) } else { load as i64 };
    }
    (amount > 0).then_some(amount.unsigned_abs())
}

/// The end of a random walk on which each move leads one further from the start, as the solver
/// confirms. The walk backs out of dead ends, but only so often.
pub(super) fn state(
    rules: &Rules,
    length: u64,
    seed: u64,
    limits: &Limits,
) -> Result<Option<Vec<u64>>, Limit> {
    const TRIES_PER_MOVE: u64 = 100;

    let (budget, mut tried) = (Budget::new(limits), FxHashSet::default());
    let mut stack = vec![(rules.start.clone(), 0)];
    while let Some((levels, moves)) = stack.pop() {
        if tried.len() as u64 > TRIES_PER_MOVE * length {
            break;
        } else if !tried.insert(mix(moves, levels.iter().copied())) {
            continue;
        }
        budget.tick(1)?;
        if moves > 0 {
            let rules = Rules { max_moves: Some(moves - 1), ..rules.clone() };
            let goal = Goal::exactly(levels.iter().copied());
            if has_plan(&Puzzle { rules, goal, nearest: None }, limits)? {
                continue;
            }
        }
        if moves == length {
            return Ok(Some(levels));
        }
        let successors = rules.successors(&levels).into_iter().map(|(_, next)| (next, moves + 1));
        stack.extend(successors.sorted_by_cached_key(|(next, _)| mix(seed, next.iter().copied())));
    }
    Ok(None)
}

pub(super) fn has_plan(puzzle: &Puzzle, limits: &Limits) -> Result<bool, Limit> {
    match solve_within(puzzle, limits) {
        Outcome::Solved(_) => Ok(true),
        Outcome::Impossible(_) => Ok(false),
        Outcome::GaveUp(gave_up) => Err(gave_up.limit),
    }
}

/// Tells from the first layers of a search whether it could reach the pool's lengths within the
/// time limit. It goes by counts of states and never by the clock, so every machine agrees.
///
/// Changing any number here changes what a seed gives.
pub(super) struct Forecast {
    states_allowed: f64,
    layers_to_come: u64,
    last_layer: f64,
}

impl Forecast {
    pub(super) fn new(pool: &Pool, set: &[u64], time_limit: Duration) -> Self {
        /// States, times the square of the number of jugs, that a hashed search visits in a second.
        const HASHED_RATE: f64 = 5e7;
        /// How much faster a search is that can number the states in 31 bits.
        const NUMBERED_GAIN: f64 = 16.0;
        /// Shorter limits count as this, so that lowering the limit changes no puzzle.
        const SHORTEST_LIMIT: Duration = Duration::from_secs(10);

        let seconds = time_limit.max(SHORTEST_LIMIT).as_secs_f64();
        let sides = set.iter().map(|&capacity| capacity as f64 + 1.0);
        let share_on_faces: f64 = sides.clone().map(|side| 2.0 / side).sum();
        // In a closed puzzle the level of the largest jug follows from the others.
        let in_box: f64 = sides.take(set.len() - usize::from(pool.closed)).product();
        let is_numbered = in_box * share_on_faces.min(1.0) < f64::from(1_u32 << 31);
        let rate = HASHED_RATE * if is_numbered { NUMBERED_GAIN } else { 1.0 };
        Self::allowing(seconds * rate / (set.len() * set.len()) as f64, pool)
    }

    /// Allows only a search that takes about as long as a walk.
    pub(super) fn against_a_walk(pool: &Pool) -> Self {
        Self::allowing(3e5, pool)
    }

    fn allowing(states_allowed: f64, pool: &Pool) -> Self {
        Self { states_allowed, layers_to_come: pool.lengths.start() + 1, last_layer: 1.0 }
    }

    /// Takes the size of each layer in turn.
    pub(super) fn is_too_slow(&mut self, layer: usize) -> bool {
        /// Smaller layers grow too unevenly to go by.
        const TELLING_LAYER: usize = 1 << 10;
        /// Growth slows from layer to layer. This errs towards too few states.
        const SLOWING: f64 = 0.8;

        let mut size = layer as f64;
        let mut growth = size / std::mem::replace(&mut self.last_layer, size) - 1.0;
        self.states_allowed -= size;
        self.layers_to_come = self.layers_to_come.saturating_sub(1);
        // A search is always one layer ahead of what it shows, so that layer is paid for.
        if layer < TELLING_LAYER || self.layers_to_come < 2 {
            return false;
        }
        let to_come = (0..self.layers_to_come.min(layer as u64)).map(|_| {
            growth *= SLOWING;
            size *= 1.0 + growth;
            size
        });
        to_come.sum::<f64>() > self.states_allowed
    }
}
