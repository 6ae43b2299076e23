//! Iterators over a plan's moves and states.

use std::iter::FusedIterator;

use super::{Plan, Segment, pouring};
use crate::Move;

/// A place in a [`Plan`]. It borrows nothing, so that the iterators can share it.
#[derive(Clone, Debug, Default)]
struct Cursor {
    /// What is left of the last lazy segment, which comes before `segment`.
    pouring: pouring::Moves,
    segment: usize,
    /// The moves made of `segment`, if it is listed.
    made: usize,
}

impl Cursor {
    /// Always inlined: with a call for each move, printing a long plan takes 1.6 times as long.
    #[inline(always)]
    fn next(&mut self, plan: &Plan) -> Option<Move> {
        while self.pouring.left == 0 {
            pouring::rarely();
            match plan.segments.get(self.segment)? {
                Segment::Listed(moves) if self.made < moves.len() => {
                    self.made += 1;
                    return Some(moves[self.made - 1]);
                }
                Segment::Listed(_) => self.made = 0,
                Segment::Lazy(pouring) => self.pouring = pouring::Moves::new(pouring),
            }
            self.segment += 1;
        }
        self.pouring.next()
    }

    /// No lower bound, lest collecting the start of an immense plan reserve room for all of it.
    fn size_hint(&self, plan: &Plan) -> (usize, Option<usize>) {
        let ahead: u64 = plan.segments[self.segment..].iter().map(Segment::length).sum();
        (0, usize::try_from(self.pouring.left + ahead - self.made as u64).ok())
    }
}

impl Plan {
    pub(crate) fn moves(&self) -> Moves<'_> {
        Moves { plan: self, cursor: Cursor::default() }
    }

    pub(crate) fn into_moves(self) -> IntoMoves {
        IntoMoves { plan: self, cursor: Cursor::default() }
    }

    pub(crate) fn states<'a>(&'a self, capacities: &'a [u64], start: &[u64]) -> States<'a> {
        States { moves: self.moves(), capacities, next: Some(start.to_vec()) }
    }
}

/// The moves of a [`Solution`](crate::Solution), made one at a time.
#[derive(Clone, Debug)]
pub struct Moves<'a> {
    plan: &'a Plan,
    cursor: Cursor,
}

impl Iterator for Moves<'_> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        self.cursor.next(self.plan)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cursor.size_hint(self.plan)
    }
}

impl FusedIterator for Moves<'_> {}

/// Like [`Moves`], but it owns the plan; see [`Solution::into_moves`](crate::Solution::into_moves).
#[derive(Clone, Debug)]
pub struct IntoMoves {
    plan: Plan,
    cursor: Cursor,
}

impl Iterator for IntoMoves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        self.cursor.next(&self.plan)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cursor.size_hint(&self.plan)
    }
}

impl FusedIterator for IntoMoves {}

/// The levels along a plan; see [`Solution::states`](crate::Solution::states).
#[derive(Clone, Debug)]
pub struct States<'a> {
    moves: Moves<'a>,
    capacities: &'a [u64],
    next: Option<Vec<u64>>,
}

impl Iterator for States<'_> {
    type Item = Vec<u64>;

    fn next(&mut self) -> Option<Vec<u64>> {
        let levels = self.next.take()?;
        self.next = self.moves.next().map(|step| {
            let mut after = levels.clone();
            step.apply(self.capacities, &mut after);
            after
        });
        Some(levels)
    }
}

impl FusedIterator for States<'_> {}
