//! One plan of a list.

use std::fmt;

use crate::{Move, Solution};

/// A plan from [`plans`](crate::plans()). Like a [`Solution`], it may be too long to hold in full.
///
/// It prints as its first 100 moves.
#[derive(Clone, Debug)]
pub struct ListedPlan {
    pub(super) opening: Vec<Move>,
    /// The moves after the opening, if the solver found them.
    pub(super) rest: Option<Solution>,
    pub(super) cost: u128,
}

impl ListedPlan {
    /// The number of moves.
    pub fn length(&self) -> u64 {
        self.opening.len() as u64 + self.rest.as_ref().map_or(0, Solution::length)
    }

    /// The plan's [cost](crate::Cost).
    pub fn cost(&self) -> u128 {
        self.cost
    }

    /// The moves, made as they are asked for.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.opening.iter().copied().chain(self.rest.iter().flat_map(Solution::moves))
    }

    /// About what it holds on the heap. A solver's plan takes memory for each jug, and for each
    /// move only if it is short enough to have been searched for.
    pub(super) fn bytes(&self) -> usize {
        const BYTES_PER_JUG: usize = 64;
        const LONGEST_SEARCHED: u64 = 1 << 12;
        let rest = self.rest.as_ref().map_or(0, |rest| {
            let listed = rest.length().min(LONGEST_SEARCHED) as usize;
            listed * size_of::<Move>() + rest.end().len() * BYTES_PER_JUG
        });
        size_of_val(&self.opening[..]) + rest
    }
}

impl fmt::Display for ListedPlan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::outcome::write_moves(f, self.moves(), self.length())
    }
}
