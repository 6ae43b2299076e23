//! Path reconstruction from the layers of a search.
//!
//! No parents are stored, which saves most of the memory. Instead the layer before is scanned for
//! a state that is one move away.

use super::space::{Levels, Space, VisitedIn};
use crate::budget::{Budget, Pace};
use crate::problem::Problem;
use crate::{Limit, Move};

#[derive(Clone, Copy)]
pub(super) enum Towards {
    Start,
    Goal,
}

/// Appends one move for each of `layers`, which lead away from `state`, in that order.
pub(super) fn trace<'v, S: Space<State: 'v>>(
    space: &S,
    state: S::State,
    layers: impl ExactSizeIterator<Item = &'v [S::State]>,
    towards: Towards,
    moves: &mut Vec<Move>,
    budget: &Budget,
) -> Result<(), Limit> {
    let mut cursor = Cursor::new(space, state, budget);
    budget.reserve(moves, layers.len())?;
    for layer in layers {
        let found = cursor.step_into(layer, |here, there| match towards {
            Towards::Start => space.move_between(there, here),
            Towards::Goal => space.move_between(here, there),
        })?;
        moves.push(found.unwrap_or_else(|| internal_error!("a visited state has no predecessor")));
    }
    Ok(())
}

/// The state that a path has been traced to.
pub(super) struct Cursor<'a, S> {
    space: &'a S,
    here: Vec<u64>,
    there: Vec<u64>,
    pace: Pace,
    budget: &'a Budget<'a>,
}

impl<'a, S: Space> Cursor<'a, S> {
    pub(super) fn new(space: &'a S, state: S::State, budget: &'a Budget<'a>) -> Self {
        let here = space.with_levels(state, <[u64]>::to_vec);
        Self { space, there: here.clone(), here, pace: Pace::default(), budget }
    }

    /// Goes on to the first state of `layer` for which `link(here, there)` gives a move.
    #[inline]
    pub(super) fn step_into(
        &mut self,
        layer: &[S::State],
        link: impl Fn(&[u64], &[u64]) -> Option<Move>,
    ) -> Result<Option<Move>, Limit> {
        let Self { space, here, there, pace, budget } = self;
        for &state in layer {
            pace.step(0, here.len(), budget)?;
            space.decode(state, there);
            if let Some(step) = link(here, there) {
                std::mem::swap(here, there);
                return Ok(Some(step));
            }
        }
        Ok(None)
    }
}

/// The first visited state of the best rank, and its layer, if the goal allows for second best.
pub(super) fn best_ranked<S: Space>(
    problem: &Problem,
    space: &S,
    visited: &VisitedIn<S>,
    budget: &Budget,
) -> Result<Option<(S::State, usize)>, Limit> {
    if problem.ranking.is_none() {
        return Ok(None);
    }
    let (mut levels, mut pace) = (Levels::from_slice(&problem.rules.start), Pace::default());
    let mut best = None;
    for depth in 0..=visited.depth() {
        for &state in visited.layer(depth) {
            pace.step(0, 4 * levels.len(), budget)?;
            space.decode(state, &mut levels);
            if let Some(rank) = problem.rank(&levels)
                && best.is_none_or(|(least, _, _)| rank < least)
            {
                best = Some((rank, state, depth));
            }
        }
    }
    Ok(best.map(|(_, state, depth)| (state, depth)))
}
