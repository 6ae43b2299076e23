//! The states that a search has reached, layer by layer.

use std::ops::Range;

use super::pruning::MoveId;
use crate::budget::{Budget, Pace};
use crate::{Goal, Limit};

/// The states at which a search stops.
pub(super) enum Target<'a, Set> {
    Nothing,
    Goal(&'a Goal),
    /// Those that the search from the other end has visited.
    Set(&'a Set),
}

impl<Set> Clone for Target<'_, Set> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Set> Copy for Target<'_, Set> {}

/// Why a search stopped short of a whole layer.
pub(super) enum Halt<State> {
    /// It came to a target state.
    Found(State),
    Limit(Limit),
}

impl<State> From<Limit> for Halt<State> {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// A state in the queue of Dijkstra's algorithm, with the number of moves to it and the last of them.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
pub(super) struct Entry<State> {
    pub(super) state: State,
    pub(super) length: u32,
    pub(super) last: MoveId,
}

/// One direction of a search. A *layer* is the states at one distance from where it began, and
/// the *frontier* is the last layer.
pub(super) struct Visited<State, Set> {
    /// Also holds the avoided states that were met, so that each is tested once.
    pub(super) set: Set,
    /// In order of distance.
    pub(super) states: Vec<State>,
    /// Where each remembered layer begins in `states`.
    layer_starts: Vec<u32>,
    /// Scratch space for states on their way into the set.
    pub(super) batch: Vec<State>,
    pub(super) pace: Pace,
}

impl<State: Copy, Set> Visited<State, Set> {
    /// With no layer yet.
    pub(super) fn new(set: Set) -> Self {
        let (states, layer_starts, batch, pace) = Default::default();
        Self { set, states, layer_starts, batch, pace }
    }

    /// Begins an empty frontier, and returns where the old one is in `states`.
    #[inline]
    pub(super) fn open_layer(&mut self, budget: &Budget) -> Result<Range<usize>, Limit> {
        let start = self.layer_starts.last().map_or(0, |&start| start as usize);
        let end = u32::try_from(self.states.len()).map_err(|_| Limit::Size)?;
        budget.push(&mut self.layer_starts, end)?;
        Ok(start..self.states.len())
    }

    /// The number of remembered layers before the frontier.
    #[inline]
    pub(super) fn depth(&self) -> usize {
        self.layer_starts.len() - 1
    }

    #[inline]
    pub(super) fn layer(&self, depth: usize) -> &[State] {
        let end = self.layer_starts.get(depth + 1).map_or(self.states.len(), |&end| end as usize);
        &self.states[self.layer_starts[depth] as usize..end]
    }

    #[inline]
    pub(super) fn frontier(&self) -> &[State] {
        self.layer(self.depth())
    }

    /// May drop every layer but the frontier, for a search that needs no path.
    #[inline]
    pub(super) fn forget_old_layers(&mut self) {
        /// Moving the frontier down after every tiny layer would cost more than it frees.
        const TOO_FEW_TO_MATTER: usize = 1 << 10;
        if self.states.len() > TOO_FEW_TO_MATTER {
            self.states.drain(..self.states.len() - self.frontier().len());
            self.layer_starts.truncate(1);
        }
    }
}
