//! Iterators over a plan's moves and states.

use std::convert::identity;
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
        self.pouring.next_into(identity)
    }

    /// Like a loop over `next`, and twice as fast at printing, since `test` is compiled once for
    /// each kind of move.
    #[inline(always)]
    #[expect(clippy::redundant_closure, reason = "only a closure can be told to inline")]
    fn all(&mut self, plan: &Plan, mut test: impl FnMut(Move) -> bool) -> bool {
        while let Some(step) = self.next(plan) {
            let (mut pouring, mut passes) = (std::mem::take(&mut self.pouring), test(step));
            while passes
                && let Some(passed) = pouring.next_into(
                    #[inline(always)]
                    |step| test(step),
                )
            {
                passes = passed;
            }
            self.pouring = pouring;
            if !passes {
                return false;
            }
        }
        true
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

    #[inline(always)]
    fn all<F: FnMut(Move) -> bool>(&mut self, test: F) -> bool {
        self.cursor.all(self.plan, test)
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
