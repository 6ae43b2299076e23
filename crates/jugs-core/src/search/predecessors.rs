//! Which moves may have led to a state.
//!
//! A move ends with its source empty or its destination full, but does not show how much it
//! shifted. So each such move has a range of volumes, with one predecessor for each. Only those
//! with a jug empty or full count, since no others can be reached.

use std::ops::Range;

use itertools::Itertools;

use crate::{Jug, Move, Rules};

/// A set of jugs fits in a `u32`, with one bit left for the tap or the drain.
pub(super) const MOST_JUGS: usize = 31;

/// The allowed moves, in groups of 64 so that a subset of a group is one word.
pub(super) struct Predecessors(Vec<Group>);

struct Group {
    /// Each with its source and destination, or [`MOST_JUGS`] for the tap or the drain.
    moves: Vec<(Move, [usize; 2])>,
    /// For each jug, the moves that it is the source of, and the destination of.
    roles: [[u64; 2]; MOST_JUGS + 1],
}

impl Predecessors {
    pub(super) fn new(rules: &Rules) -> Self {
        let ends = |step: Move| (step, step.ends().map(|jug| jug.map_or(MOST_JUGS, Jug::index)));
        let group = |moves: Vec<(Move, [usize; 2])>| {
            let mut roles = [[0; 2]; MOST_JUGS + 1];
            for (bit, &(_, [from, to])) in moves.iter().enumerate() {
                roles[from][0] |= 1 << bit;
                roles[to][1] |= 1 << bit;
            }
            Group { moves, roles }
        };
        let chunks = rules.moves().map(ends).chunks(64);
        Self(chunks.into_iter().map(|moves| group(moves.collect())).collect())
    }

    /// Visits each move that may have led to `levels`, with the volumes it may have shifted.
    #[inline(always)]
    pub(super) fn try_each<E>(
        &self,
        capacities: &[u64],
        levels: &[u64],
        mut visit: impl FnMut(Move, Range<u64>) -> Result<(), E>,
    ) -> Result<(), E> {
        let water = |jug: usize| levels.get(jug).copied().unwrap_or(u64::MAX);
        let room =
            |jug: usize| capacities.get(jug).map_or(u64::MAX, |capacity| capacity - levels[jug]);
        for Group { moves, roles } in &self.0 {
            // The moves that could go no further from here, and those that can't have shifted
            // anything, as their destination is empty or their source full.
            let (mut finished, mut idle, mut empty_or_full) = (0, 0, 0_u32);
            for (jug, ((&level, &capacity), [gives, takes])) in
                levels.iter().zip(capacities).zip(roles).enumerate()
            {
                let [if_empty, if_full] =
                    [0, capacity].map(|end| u64::from(level == end).wrapping_neg());
                finished |= gives & if_empty | takes & if_full;
                idle |= takes & if_empty | gives & if_full;
                empty_or_full |= ((if_empty | if_full) as u32 & 1) << jug;
            }
            let mut possible = finished & !idle;
            while possible != 0 {
                let (step, [from, to]) = moves[possible.trailing_zeros() as usize];
                possible &= possible - 1;
                let most = water(to).min(room(from));
                // Without a third jug empty or full, one of these two must have been.
                let has_third = empty_or_full & !(1 << from | 1 << to) != 0;
                visit(step, if has_third { 1 } else { most }..most + 1)?;
            }
        }
        Ok(())
    }
}
