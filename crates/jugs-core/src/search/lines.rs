//! Undoing moves.
//!
//! A move slides the state along a line until the move is spent, so the states that it may have
//! come from are the rest of that line, where they lie on a face.

use std::ops::Range;

use itertools::Itertools;

use super::space::Space;
use crate::{Jug, Move};

pub(super) const MOST_JUGS: usize = 31;

/// The allowed moves, in groups that one word can hold a set of.
pub(super) struct Lines(Vec<Group>);

struct Group {
    lines: Vec<Line>,
    /// For each jug, the moves in which it gives water, and those in which it takes it.
    roles: Vec<[u64; 2]>,
}

pub(super) struct Line {
    pub(super) step: Move,
    /// See [`Space::stride`]; `None` also if states must be decoded to be checked.
    pub(super) stride: Option<i32>,
    /// The giving and the taking jug, or [`MOST_JUGS`] for the tap or the drain.
    ends: [usize; 2],
}

impl Lines {
    pub(super) fn new<'s>(space: &impl Space<'s>) -> Self {
        let rules = space.rules();
        let lines = rules.moves().map(|step| Line {
            step,
            stride: space.stride(step).filter(|_| rules.avoid.is_empty()),
            ends: step.ends().map(|jug| jug.map_or(MOST_JUGS, Jug::index)),
        });
        let group = |lines: Vec<Line>| {
            let mut roles = vec![[0; 2]; MOST_JUGS + 1];
            for (bit, Line { ends: [from, to], .. }) in lines.iter().enumerate() {
                roles[*from][0] |= 1 << bit;
                roles[*to][1] |= 1 << bit;
            }
            Group { lines, roles }
        };
        Self(lines.chunks(64).into_iter().map(|lines| group(lines.collect())).collect())
    }

    /// Visits each move that may have led to `levels`, with the volumes it may have shifted.
    #[inline(always)]
    pub(super) fn try_each<E>(
        &self,
        capacities: &[u64],
        levels: &[u64],
        mut visit: impl FnMut(&Line, Range<u64>) -> Result<(), E>,
    ) -> Result<(), E> {
        let water = |jug: usize| levels.get(jug).copied().unwrap_or(u64::MAX);
        let room =
            |jug: usize| capacities.get(jug).map_or(u64::MAX, |capacity| capacity - levels[jug]);
        for Group { lines, roles } in &self.0 {
            let (mut spent, mut irreversible, mut faces) = (0, 0, 0_u32);
            for (jug, ((&level, &capacity), [gives, takes])) in
                levels.iter().zip(capacities).zip(roles).enumerate()
            {
                let [if_empty, if_full] =
                    [0, capacity].map(|end| u64::from(level == end).wrapping_neg());
                spent |= gives & if_empty | takes & if_full;
                irreversible |= takes & if_empty | gives & if_full;
                faces |= ((if_empty | if_full) as u32 & 1) << jug;
            }
            let mut undoable = spent & !irreversible;
            while undoable != 0 {
                let line = &lines[undoable.trailing_zeros() as usize];
                undoable &= undoable - 1;
                let [from, to] = line.ends;
                let most = water(to).min(room(from));
                // With no third jug empty or full, only the far end of the line lies on a face.
                let stays_on_a_face = faces & !(1 << from | 1 << to) != 0;
                visit(line, if stays_on_a_face { 1 } else { most }..most + 1)?;
            }
        }
        Ok(())
    }
}
