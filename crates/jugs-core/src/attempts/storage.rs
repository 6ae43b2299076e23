//! How a search should store its states.

use crate::budget::Budget;
use crate::search::{MOST_JUGS_FOR_DIJKSTRA, Storage, Symmetry};
use crate::{Goal, Rules};

/// Canonical states must be hashed and sorted, so they pay only where equal jugs can be swapped in
/// this many ways: against a bit set, and against a hash set (`bench searches`).
const LEAST_SYMMETRY: [u64; 2] = [100, 6];
/// Clearing a bit set of this size costs no more than hashing a few hundred states.
const NEGLIGIBLE_BYTES: usize = 1 << 19;
/// A hashed trial gets one nanosecond for this many bytes of bit set, which is a fraction of the
/// time it takes to touch them all (`bench batches searches`).
const BYTES_PER_NANOSECOND: usize = 4;

pub(super) struct StorageChoice {
    pub(super) storage: Storage,
    /// A search may barely touch a large bit set, so it first tries a hash set for this long.
    pub(super) hashed_trial: Option<u64>,
}

impl StorageChoice {
    /// `None` if only A* takes the puzzle.
    pub(super) fn for_goal(rules: &Rules, goal: &Goal, budget: &Budget) -> Option<Self> {
        if !rules.cost.is_length() && rules.capacities.len() > MOST_JUGS_FOR_DIJKSTRA {
            return None;
        }
        let plain = Self::for_survey(rules, budget);
        let least = LEAST_SYMMETRY[usize::from(!plain.is_a_bit_set())];
        // There can't be more ways than there are orders of the jugs.
        let is_symmetric = (least <= 6 || rules.capacities.len() > 4)
            && Symmetry::of(rules, goal).order() >= least;
        Some(if is_symmetric {
            Self { storage: Storage::Canonical, hashed_trial: None }
        } else {
            plain
        })
    }

    pub(super) fn for_survey(rules: &Rules, budget: &Budget) -> Self {
        let mut bit_sets = [Storage::Faces, Storage::Grid];
        if is_grid_worthwhile(rules) {
            bit_sets.reverse();
        }
        for storage in bit_sets {
            match storage.bits(rules).map(|bits| bits / 8) {
                Some(..=NEGLIGIBLE_BYTES) => return Self { storage, hashed_trial: None },
                // Up to three sets are needed, and the states beside them.
                Some(bytes) if budget.could_hold(bytes.saturating_mul(4)) => {
                    return Self {
                        storage,
                        hashed_trial: Some((bytes / BYTES_PER_NANOSECOND) as u64),
                    };
                }
                _ => {}
            }
        }
        let storage =
            if Storage::Packed.takes(rules) { Storage::Packed } else { Storage::Interned };
        Self { storage, hashed_trial: None }
    }

    /// The most threads to use in each try. Only bit sets use several, with a set for each.
    pub(super) fn threads(&self) -> &'static [usize] {
        if self.is_a_bit_set() { &[usize::MAX, 1] } else { &[1] }
    }

    fn is_a_bit_set(&self) -> bool {
        matches!(self.storage, Storage::Faces | Storage::Grid)
    }
}

/// The grid saves marking a state on several faces. That is worth its extra bits if they are few
/// in all, or few for each state (`bench explore batches`).
fn is_grid_worthwhile(rules: &Rules) -> bool {
    let sides = rules.capacities.iter().map(|&capacity| capacity as f64 + 1.0);
    let implied = if rules.is_closed() { sides.clone().fold(1.0, f64::max) } else { 1.0 };
    let bits = sides.clone().product::<f64>() / implied;
    let share_on_faces: f64 = sides.map(|side| 2.0 / side).sum();
    share_on_faces > 0.3 || bits < 4e6 && share_on_faces > 0.1 || bits < 5e4
}
