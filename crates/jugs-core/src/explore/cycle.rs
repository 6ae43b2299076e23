//! Two jugs that start empty, surveyed without visiting their states.
//!
//! Let the capacities `a` and `b` have no common divisor, and `m = a + b`. Each total strictly
//! between 0 and `m` has two states: the water as far as possible in A, or in B. Pouring A into B
//! over and over adds `a` to the total modulo `m` every two moves, so the total `k·a` comes after
//! `2k − 1` moves in A and `2k` in B. The other way round it comes after `2(m − k) − 1` moves in
//! B and `2(m − k)` in A. Call `k` the total's *index*. No other move leads anywhere but to a corner.

use std::ops::RangeInclusive;

use num_integer::Integer;

use crate::Rules;
use crate::arithmetic::TwoJugs;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cycle {
    a: u64,
    b: u64,
    /// Of `a`, modulo `m`.
    inverse: u64,
    /// All the water, if a third jug stands in for tap and drain.
    water: Option<u64>,
}

impl Cycle {
    /// Also gives the state that takes the most moves. The rules are reduced.
    pub(super) fn of(rules: &Rules) -> Option<(Self, Vec<u64>)> {
        let jugs = TwoJugs::of(rules).filter(|_| rules.max_moves.is_none())?;
        let ([a, b], water) = jugs.as_open_and_empty()?;
        let bezout = (a as i64).extended_gcd(&((a + b) as i64));
        // In the tiniest cycles, the corner where both jugs are full is among the hardest states.
        if bezout.gcd > 1 || a + b < 4 {
            return None;
        }
        let (m, inverse) = (a + b, bezout.x.rem_euclid((a + b) as i64) as u64);
        let total = |k: u64| (u128::from(k) * u128::from(a) % u128::from(m)) as u64;
        let last = [jugs.with_total(total(m.div_ceil(2)))[0], jugs.with_total(total(m / 2))[1]];
        let hardest = last.map(|pair| jugs.levels(pair).to_vec()).into_iter().min()?;
        Some((Self { a, b, inverse, water }, hardest))
    }

    /// The runs of layers of one size, as (size, how many), if those fit.
    pub(super) fn layer_runs(self) -> Option<Vec<(u32, u32)>> {
        Some(vec![(1, 1), (2, 1), (3, 1), (2, u32::try_from(self.a + self.b - 3).ok()?)])
    }

    /// The amounts that the two jugs can hold, and the larger ones that only a reservoir can.
    pub(super) fn runs(self) -> impl Iterator<Item = RangeInclusive<u64>> {
        let (largest, room) = (self.a.max(self.b), self.a + self.b);
        let in_reservoir = self.water.map(|water| (water - room).max(largest + 1)..=water);
        [0..=largest].into_iter().chain(in_reservoir)
    }

    /// Each amount, ascending, with the fewest moves to it.
    pub(super) fn amounts(self) -> impl Iterator<Item = (u64, u64)> {
        let Self { a, b, inverse, water } = self;
        let m = a + b;
        let index_of =
            move |total: u64| (u128::from(total % m) * u128::from(inverse) % u128::from(m)) as u64;
        let in_a = move |k: u64| (2 * k).wrapping_sub(1).min(2 * (m - k));
        let in_b = move |k: u64| in_a(m - k);

        // The index of each amount follows from the last one's by an addition.
        let water_index = water.map_or(0, index_of);
        let mut last = (0, 0);
        self.runs().flatten().map(move |amount| {
            let k = if amount == last.0 + 1 { last.1 + inverse } else { index_of(amount) };
            let k = k.min(k.wrapping_sub(m));
            last = (amount, k);
            // Alone in a jug, or beside the other jug when that is full.
            let in_a_jug = match amount {
                0 => 0,
                _ if amount == a || amount == b => 1,
                _ => {
                    let held_by_a = if amount < a { in_a(k).min(in_b(k - 1)) } else { u64::MAX };
                    let held_by_b = if amount < b { in_b(k).min(in_a(k + 1)) } else { u64::MAX };
                    held_by_a.min(held_by_b)
                }
            };
            let in_the_reservoir = match water.map(|water| water - amount) {
                Some(0) => 0,
                Some(total) if total == m => 2,
                Some(total) if total < m => {
                    let k = (water_index + m - k).min(water_index.wrapping_sub(k));
                    in_a(k).min(in_b(k))
                }
                _ => u64::MAX,
            };
            (amount, in_a_jug.min(in_the_reservoir))
        })
    }
}
