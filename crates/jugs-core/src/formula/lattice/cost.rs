//! The convex, piecewise linear cost of one variable.

use arrayvec::ArrayVec;

/// The sum of the distances to one or two intervals, times a weight.
#[derive(Clone, Debug)]
pub(super) struct Cost {
    /// The ends of the intervals, ascending. The slope rises by `weight` at each.
    breakpoints: ArrayVec<i64, 4>,
    weight: i64,
    /// The least cost, which is the gap between the intervals.
    pub(super) least: i64,
}

/// A stretch over which a cost is linear.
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

impl Cost {
    pub(super) fn distance_to(interval: [i64; 2], weight: i64) -> Self {
        Self { breakpoints: interval.into_iter().collect(), weight, least: 0 }
    }

    pub(super) fn distance_to_both(first: [i64; 2], second: [i64; 2]) -> Self {
        let mut breakpoints: ArrayVec<_, 4> = first.into_iter().chain(second).collect();
        breakpoints.sort_unstable();
        let least = (first[0].max(second[0]) - first[1].min(second[1])).max(0);
        Self { breakpoints, weight: 1, least }
    }

    /// The interval on which the cost is least.
    pub(super) fn minimum(&self) -> [i64; 2] {
        let middle = self.breakpoints.len() / 2;
        [self.breakpoints[middle - 1], self.breakpoints[middle]]
    }

    /// The segment that leads from `value` towards `side`.
    pub(super) fn segment(&self, value: i64, side: Side) -> Segment {
        let from = value - i64::from(side == Side::Down);
        let passed = self.breakpoints.iter().filter(|&&breakpoint| breakpoint <= from).count();
        Segment {
            slope: self.weight * (passed as i64 - self.breakpoints.len() as i64 / 2),
            low: self.breakpoints[..passed].last().copied(),
            high: self.breakpoints.get(passed).copied(),
        }
    }
}
