//! Sorted sets of capacities, in a seeded order.
//!
//! Drawing capacities one by one would almost never give the near-equal jugs that make long
//! plans, since a set with repeats has few orderings. So each sorted set has a rank, and a seeded
//! permutation walks the ranks.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::random::mix;

/// Beyond this many sets a walk never ends, and drawing at random serves as well.
const MOST_RANKED: u64 = 1 << 62;
/// Bounds the table of counts.
pub(super) const LARGEST_RANKED_CAPACITY: u64 = 1 << 16;

pub(super) struct Sets {
    jugs: usize,
    max_capacity: u64,
    key: u64,
    /// `counts[k][c]`: how many sorted sets of `k + 1` jugs have capacities of at most `c`.
    counts: Option<Vec<Vec<u64>>>,
}

impl Sets {
    pub(super) fn new(jugs: usize, max_capacity: u64, key: u64) -> Self {
        let counts = || {
            let mut row = vec![1; max_capacity as usize + 1];
            row[0] = 0;
            let next_row = |_| {
                for capacity in 1..row.len() {
                    row[capacity] =
                        Some(row[capacity] + row[capacity - 1]).filter(|&sum| sum < MOST_RANKED)?;
                }
                Some(row.clone())
            };
            (0..jugs).map(next_row).collect()
        };
        let counts = (max_capacity <= LARGEST_RANKED_CAPACITY).then(counts).flatten();
        Self { jugs, max_capacity, key, counts }
    }

    /// How many there are, if they are ranked. Otherwise a set may come up more than once.
    pub(super) fn len(&self) -> Option<u64> {
        self.counts.as_ref()?.last()?.last().copied()
    }

    /// Puts the set at `position` into `set`, ascending.
    pub(super) fn get(&self, position: u64, set: &mut Vec<u64>) {
        set.clear();
        let (Some(counts), Some(len)) = (&self.counts, self.len()) else {
            let mut random = SplitMix64::seed_from_u64(mix(self.key, [position]));
            set.extend((0..self.jugs).map(|_| random.random_range(1..=self.max_capacity)));
            return set.sort_unstable();
        };
        let mut rank = permute(position, len, self.key);
        for counts in counts.iter().rev() {
            let largest = counts.partition_point(|&count| count <= rank);
            rank -= counts[largest - 1];
            set.push(largest as u64);
        }
        set.reverse();
    }
}

/// A Feistel network on enough bits for `len`, repeated until it lands below `len`.
fn permute(mut position: u64, len: u64, key: u64) -> u64 {
    let half = (len.ilog2() + 2) / 2;
    let mask = (1 << half) - 1;
    loop {
        let (mut left, mut right) = (position >> half, position & mask);
        for round in 0..4 {
            (left, right) = (right, left ^ mix(key, [right << 2 | round]) & mask);
        }
        position = left << half | right;
        if position < len {
            return position;
        }
    }
}
