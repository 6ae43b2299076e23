//! Move pruning: leaving out successors that another path is sure to reach as cheaply.
//!
//! 1. Two moves in a row on the same jugs do no more than the second does alone.
//! 2. Two moves on different jugs commute, so only one of their orders is needed: the one in which
//!    the [`MoveId`] falls. That order passes through another state, which may prune its second
//!    move in favour of a third order; but each time the last move's id falls, so this ends.
//!
//! An avoided state may block one order, so the second rule is then off.

use std::ops::BitAnd;

use crate::{Jug, Move, Rules};

/// A set of jugs is one word.
pub(super) const MOST_JUGS: usize = 64;

/// A small number for a move among some number of jugs.
///
/// Fills and empties come first, because they commute with the most moves.
#[derive(Clone, Copy, Default)]
pub(super) struct MoveId(pub(super) u16);

impl MoveId {
    /// What led to the start.
    pub(super) const NONE: Self = Self(0);

    /// Meaningless past [`MOST_JUGS`].
    #[inline(always)]
    pub(super) fn of(step: Move, jugs: usize) -> Self {
        let [from, to] = step.ends().map(|jug| jug.map_or(0, |jug| jug.index() + 1));
        Self((2 * (from.min(to) * (jugs + 1) + from.max(to)) + usize::from(from < to)) as u16)
    }

    /// All ids are below this.
    pub(super) fn bound(jugs: usize) -> usize {
        2 * (jugs + 1).pow(2)
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

pub(super) struct Pruning {
    /// By id, one bit for each jug of the move.
    jugs: Vec<u64>,
    may_commute: bool,
}

/// The moves that are needed after one move.
#[derive(Clone, Copy)]
pub(super) struct After {
    /// The last move's.
    pub(super) jugs: u64,
    /// Moves on other jugs are needed only below this id.
    pub(super) below: u16,
}

impl Pruning {
    pub(super) fn new(rules: &Rules) -> Self {
        let count = rules.capacities.len();
        let mut jugs = vec![0; MoveId::bound(count)];
        rules.moves().for_each(|step| jugs[MoveId::of(step, count).index()] = jugs_of(step));
        Self { jugs, may_commute: rules.avoid.is_empty() }
    }

    #[inline(always)]
    pub(super) fn after(&self, last: MoveId) -> After {
        let jugs = self.jugs[last.index()];
        After { jugs, below: if self.may_commute && jugs != 0 { last.0 } else { u16::MAX } }
    }
}

impl After {
    /// `jugs` are the move's, as from [`jugs_of`].
    #[inline(always)]
    pub(super) fn needs(self, id: MoveId, jugs: u64) -> bool {
        Self::rule(self.jugs, self.below.into(), jugs, id.0.into())
    }

    /// The same in words of any width, since narrow ones fit more vector lanes.
    #[inline(always)]
    pub(super) fn rule<T: Copy + Default + Ord + BitAnd<Output = T>>(
        last_jugs: T,
        below: T,
        jugs: T,
        id: T,
    ) -> bool {
        (jugs != last_jugs) & ((jugs & last_jugs != T::default()) | (id < below))
    }
}

#[inline(always)]
pub(super) fn jugs_of(step: Move) -> u64 {
    let [from, to] = step.ends().map(|jug| jug.map_or(0, |jug: Jug| 1 << jug.index()));
    from | to
}
