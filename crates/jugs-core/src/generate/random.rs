//! Seeded choices that are the same on every platform and in every version.

use rand::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;

/// A hash of the numbers. Each choice uses a key of its own, so that choices are independent.
pub(super) fn mix(key: u64, numbers: impl IntoIterator<Item = u64>) -> u64 {
    numbers
        .into_iter()
        .fold(key, |hash, number| SplitMix64::seed_from_u64(hash ^ number).next_u64())
}

/// A hash of a set of capacities that no seed changes.
pub(super) fn fingerprint(set: &[u64]) -> u64 {
    mix(0, set.iter().copied())
}

/// Picks an exact share of the places in a sequence, at irregular intervals. This is stratified
/// sampling: a share of 0.1 picks one place at random from each run of ten.
pub(super) struct Share {
    millionths: u128,
    key: u64,
    place: u128,
}

impl Share {
    const MILLION: u128 = 1_000_000;

    pub(super) fn new(share: f64, key: u64) -> Self {
        let millionths = (share.clamp(0.0, 1.0) * Self::MILLION as f64).round() as u128;
        Self { millionths, key, place: 0 }
    }

    /// Whether the next place is picked.
    pub(super) fn picks_next(&mut self) -> bool {
        if self.millionths == 0 {
            return false;
        }
        let run = self.place * self.millionths / Self::MILLION;
        let [start, end] =
            [run, run + 1].map(|run| (run * Self::MILLION).div_ceil(self.millionths));
        let picked = start + u128::from(mix(self.key, [run as u64])) % (end - start);
        self.place += 1;
        self.place - 1 == picked
    }
}
