//! Plans that take memory for their jugs, not for their moves.

mod iter;
mod pouring;

use std::collections::BTreeSet;

pub use iter::{IntoMoves, Moves, States};
pub(crate) use pouring::{Pouring, Terminal};
use smallvec::{SmallVec, smallvec};

use crate::{Jug, Move};

/// A sequence of segments, none of them empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Plan {
    segments: Vec<Segment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Segment {
    Listed(SmallVec<[Move; 4]>),
    Lazy(Pouring),
}

impl Segment {
    fn length(&self) -> u64 {
        match self {
            Self::Listed(moves) => moves.len() as u64,
            Self::Lazy(pouring) => pouring.length,
        }
    }
}

impl Plan {
    pub(crate) fn push(&mut self, step: Move) {
        match self.segments.last_mut() {
            Some(Segment::Listed(moves)) => moves.push(step),
            _ => self.segments.push(Segment::Listed(smallvec![step])),
        }
    }

    pub(crate) fn push_pouring(&mut self, pouring: Pouring) {
        if pouring.length > 0 {
            self.segments.push(Segment::Lazy(pouring));
        }
    }

    pub(crate) fn length(&self) -> u64 {
        self.segments.iter().map(Segment::length).sum()
    }

    pub(crate) fn rename(&mut self, rename: impl Fn(Jug) -> Jug) {
        for segment in &mut self.segments {
            match segment {
                Segment::Listed(moves) => {
                    moves.iter_mut().for_each(|step| *step = step.map(&rename));
                }
                Segment::Lazy(pouring) => pouring.rename(&rename),
            }
        }
    }

    /// Each move that the plan makes at least once. Lazy segments are not walked.
    pub(crate) fn distinct_moves(&self) -> BTreeSet<Move> {
        let mut distinct = BTreeSet::new();
        for segment in &self.segments {
            match segment {
                Segment::Listed(moves) => distinct.extend(moves),
                Segment::Lazy(pouring) => distinct.extend(pouring.distinct_moves()),
            }
        }
        distinct
    }
}

impl From<Vec<Move>> for Plan {
    fn from(moves: Vec<Move>) -> Self {
        let segments =
            if moves.is_empty() { Vec::new() } else { vec![Segment::Listed(moves.into())] };
        Self { segments }
    }
}
