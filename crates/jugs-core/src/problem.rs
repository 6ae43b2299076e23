//! What the engines are asked.

use crate::nearest::Ranking;
use crate::{Goal, Rules};

/// A [reduced](crate::reduce) puzzle whose start does not meet its goal.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub(crate) rules: &'a Rules,
    /// With a `ranking`, this is the best value that might be reached.
    pub(crate) goal: &'a Goal,
    /// Present if the nearest value will do when the goal is out of reach.
    pub(crate) ranking: Option<Ranking>,
}

impl Problem<'_> {
    /// How good a state is as second best. Lower is better, and `None` will not do.
    #[inline]
    pub(crate) fn rank(&self, levels: &[u64]) -> Option<u128> {
        self.ranking?.best(self.goal.values_in(levels)).map(|(rank, _)| rank)
    }
}
