//! Seeded puzzles. None has a common divisor, so none falls to a divisor test.

use itertools::Itertools;
use jugs_core::testing::divisor;
use rand::Rng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) jugs: usize,
    pub(super) most: u64,
    pub(super) closed: bool,
}

impl Shape {
    /// Ascending, with a single largest.
    pub(super) fn capacities(self, random: &mut ChaCha8Rng) -> Vec<u64> {
        loop {
            let capacities =
                (0..self.jugs).map(|_| random.random_range(1..=self.most)).sorted().collect_vec();
            if is_fair(&capacities) {
                return capacities;
            }
        }
    }

    pub(super) fn puzzle(self, capacities: &[u64], goal: Option<Value>) -> Value {
        json!({"capacities": capacities, "tap": !self.closed, "drain": !self.closed, "goal": goal})
    }

    pub(super) fn amount_puzzle(self, random: &mut ChaCha8Rng) -> Value {
        let capacities = self.capacities(random);
        let amount = random.random_range(1..=capacities[self.jugs - 1]);
        self.puzzle(&capacities, Some(json!({"amounts": [amount]})))
    }

    /// The goal has a jug empty or full, and all the water if the puzzle is closed.
    pub(super) fn state_puzzle(self, random: &mut ChaCha8Rng) -> Value {
        let capacities = self.capacities(random);
        loop {
            let mut levels =
                capacities.iter().map(|&capacity| random.random_range(0..=capacity)).collect_vec();
            if let Some((last, others)) = levels.split_last_mut().filter(|_| self.closed) {
                let Some(rest) = capacities[self.jugs - 1].checked_sub(others.iter().sum()) else {
                    continue;
                };
                *last = rest;
            }
            if levels
                .iter()
                .zip(&capacities)
                .any(|(level, capacity)| [0, *capacity].contains(level))
            {
                return self.puzzle(&capacities, Some(json!({"state": levels})));
            }
        }
    }
}

fn is_fair(ascending: &[u64]) -> bool {
    divisor(ascending) == 1 && ascending.iter().rev().take(2).all_unique()
}

/// Capacities within a factor of two whose space has about `states` states. A closed puzzle's last
/// jug holds three quarters of the rest together; with three jugs all of it, or few states are in reach.
pub(super) fn capacities_for(
    states: f64,
    jugs: usize,
    closed: bool,
    random: &mut ChaCha8Rng,
) -> Vec<u64> {
    let shares =
        (0..jugs - usize::from(closed)).map(|_| random.random_range(1.0..2.0)).collect_vec();
    let mut scale = 2.0;
    loop {
        let scaled =
            shares.iter().map(|share: &f64| (share * scale + random.random_range(0.0..1.0)) as u64);
        let mut capacities = scaled.sorted().collect_vec();
        if closed {
            let rest: u64 = capacities.iter().sum();
            capacities.push(if jugs == 3 { rest } else { rest * 3 / 4 });
        }
        if is_fair(&capacities) && on_faces(&capacities, closed) >= states {
            return capacities;
        }
        scale *= 1.002;
    }
}

/// The states of the box, less those with every jug part full.
fn on_faces(capacities: &[u64], closed: bool) -> f64 {
    let count = |margin: f64| {
        let sides =
            capacities.iter().map(|&capacity| capacity as f64 + 1.0 - 2.0 * margin).collect_vec();
        if !closed {
            return sides.iter().product();
        }
        // The ways to share out the water, by inclusion and exclusion of overfull jugs.
        let water = capacities[capacities.len() - 1] as f64 - margin * sides.len() as f64;
        let terms = sides.iter().powerset().map(|overfull| {
            let rest = water - overfull.iter().copied().sum::<f64>();
            let ways: f64 = (1..sides.len()).map(|k| (rest + k as f64) / k as f64).product();
            if rest < 0.0 { 0.0 } else { ways * (-1_f64).powi(overfull.len() as i32) }
        });
        terms.sum::<f64>()
    };
    count(0.0) - count(1.0)
}

pub(super) fn lines(count: usize, mut line: impl FnMut() -> Value) -> String {
    (0..count).map(|_| line().to_string() + "\n").collect()
}

/// A judge's cases, whose numbers run from 1 to their bounds.
pub(super) fn cases(count: usize, bounds: &[u64], random: &mut ChaCha8Rng) -> String {
    (0..count)
        .map(|_| bounds.iter().map(|&most| random.random_range(1..=most)).join(" ") + "\n")
        .collect()
}
