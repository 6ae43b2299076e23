//! From the levels and costs of a puzzle to those of its [reduced](crate::reduce) form, and back.

use smallvec::SmallVec;

use crate::reduce::Reduced;

/// Unlike a [`Reduced`], it borrows nothing.
pub(super) struct Scale {
    /// The places of the jugs that have capacity.
    jugs: SmallVec<[usize; 8]>,
    unit: u64,
    /// What a reduced cost of 1 stands for.
    pub(super) cost_unit: u128,
}

impl Scale {
    pub(super) fn of(reduced: &Reduced) -> Self {
        let capacities = &reduced.original.capacities;
        let jugs = (0..capacities.len()).filter(|&jug| capacities[jug] > 0).collect();
        Self { jugs, unit: reduced.unit, cost_unit: reduced.restore_cost(1) }
    }

    /// `None` if the levels do not share the common divisor.
    #[inline]
    pub(super) fn reduce(&self, levels: &[u64]) -> Option<SmallVec<[u64; 8]>> {
        let mut reduced = SmallVec::<[u64; 8]>::from_iter(self.jugs.iter().map(|&jug| levels[jug]));
        if self.unit > 1 {
            for level in &mut reduced {
                *level = level.is_multiple_of(self.unit).then(|| *level / self.unit)?;
            }
        }
        Some(reduced)
    }
}
