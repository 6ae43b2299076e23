//! Jugs that can change places without changing the puzzle.
//!
//! States that differ only by such swaps are equally far from the goal, so a search needs only
//! the first that it finds of each kind. The start need not be symmetric.

use itertools::Itertools;

use crate::{Goal, Rules};

/// The groups of two or more interchangeable jugs.
#[derive(Default)]
pub(super) struct Twins(Vec<Vec<usize>>);

impl Twins {
    pub(super) fn of(rules: &Rules, goal: &Goal) -> Self {
        if !rules.avoid.is_empty() || !rules.ban.is_empty() || rules.capacities.len() < 4 {
            return Self::default();
        }
        let role = |&jug: &usize| match goal {
            Goal::State(pattern) => (rules.capacities[jug], pattern[jug]),
            Goal::Amounts(_) | Goal::Total(_) => (rules.capacities[jug], None),
        };
        let jugs = (0..rules.capacities.len()).sorted_by_key(role).collect_vec();
        let groups = jugs.chunk_by(|a, b| role(a) == role(b)).filter(|group| group.len() > 1);
        Self(groups.map(<[usize]>::to_vec).collect())
    }

    /// The number of ways to swap them, which is about what merging them saves.
    pub(super) fn symmetry(&self) -> u64 {
        self.0.iter().flat_map(|group| 1..=group.len() as u64).fold(1, u64::saturating_mul)
    }

    /// Gives all states of one kind the same levels.
    #[inline]
    pub(super) fn sort(&self, levels: &mut [u64], scratch: &mut Vec<u64>) {
        for group in &self.0 {
            scratch.clear();
            scratch.extend(group.iter().map(|&jug| levels[jug]));
            scratch.sort_unstable();
            group.iter().zip(&*scratch).for_each(|(&jug, &level)| levels[jug] = level);
        }
    }
}
