//! Whether there is any combination at all.
//!
//! Loads make every multiple of the capacities' greatest common divisor. So there is a combination
//! just if some of the starting levels add up to the amount, modulo that divisor.

use hashbrown::HashSet;
use num_integer::Integer;
use rustc_hash::FxBuildHasher;

use super::Instance;
use super::work::{Stop, Work};

/// A residue in a list and in a hash table, and their room to grow.
const BYTES_PER_RESIDUE: usize = 40;

impl Instance {
    /// Solves that subset-sum problem by meeting in the middle.
    pub(super) fn has_combination(&self, work: &Work) -> Result<bool, Stop> {
        if !self.jugs.iter().any(|jug| jug.is_part_filled()) {
            return Ok(true);
        }
        let modulus = self.jugs.iter().fold(0, |divisor: u64, jug| divisor.gcd(&jug.capacity));
        let goal = self.amount % modulus;
        // The sums of some levels, and the amount less the sums of the others.
        let mut lists = [vec![0], vec![goal]];
        let mut sets = [0, goal].map(|residue| HashSet::<_, FxBuildHasher>::from_iter([residue]));
        work.budget.scoped(|| {
            for level in self.jugs.iter().map(|jug| jug.start % modulus) {
                let side = usize::from(lists[1].len() < lists[0].len());
                let change = if side == 0 { level } else { modulus - level };
                for index in 0..lists[side].len() {
                    let residue = (lists[side][index] + change) % modulus;
                    if goal == 0 || sets[1 - side].contains(&residue) {
                        return Ok(true);
                    }
                    if sets[side].insert(residue) {
                        work.budget.charge(BYTES_PER_RESIDUE)?;
                        lists[side].push(residue);
                    }
                    work.spend(4)?;
                }
            }
            Ok(false)
        })
    }
}
