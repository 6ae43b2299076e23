//! Jugs of equal capacity, merged into one variable with a convex cost.

use std::ops::Range;

/// Jugs of one capacity. Their loads are cheapest with one sink each before any sink repeats.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) capacity: u64,
    pub(super) jugs: Range<usize>,
    pub(super) has_keeper: bool,
}

/// A stretch of loads over which the cost is linear.
#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    pub(super) slope: i64,
    pub(super) low: Option<i64>,
    pub(super) high: Option<i64>,
}

/// A way along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Down = -1,
    Up = 1,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Down, Self::Up];

    pub(super) fn sign(self) -> i64 {
        self as i64
    }

    pub(super) fn opposite(self) -> Self {
        if self == Self::Up { Self::Down } else { Self::Up }
    }
}

impl Segment {
    pub(super) fn end(self, side: Side) -> Option<i64> {
        if side == Side::Up { self.high } else { self.low }
    }
}

impl Group {
    /// Groups ascending capacities, as yet without a keeper.
    pub(super) fn merge(capacities: &[u64]) -> Vec<Self> {
        let mut end = 0;
        let group = |equal: &[u64]| {
            end += equal.len();
            Self { capacity: equal[0], jugs: end - equal.len()..end, has_keeper: false }
        };
        capacities.chunk_by(u64::eq).map(group).collect()
    }

    /// The segment that leads from `load` towards `side`.
    pub(super) fn segment(&self, load: i64, side: Side) -> Segment {
        let keepers = i64::from(self.has_keeper);
        let sinks = self.jugs.len() as i64 - keepers;
        let (slope, low, high) = match load - i64::from(side == Side::Down) {
            from if from < -sinks => (-2, None, Some(-sinks)),
            from if from < 0 => (-1, Some(-sinks), Some(0)),
            from if from < keepers => (1, Some(0), Some(keepers)),
            _ => (2, Some(keepers), None),
        };
        Segment { slope, low, high }
    }

    /// Shares the group's `total` among its jugs, in the way that best suits the last as keeper.
    pub(super) fn share(&self, total: i64, loads: &mut [i64]) {
        let loads = &mut loads[self.jugs.clone()];
        let last = loads.len() - 1;
        if total >= 0 {
            loads[last] = total;
        } else {
            let sinks = (-total).min((last + usize::from(!self.has_keeper)) as i64);
            loads[..sinks as usize].fill(-1);
            loads[0] += total + sinks;
        }
    }
}
