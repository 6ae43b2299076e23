//! Jugs that can change places without changing the puzzle.
//!
//! States that differ only by such swaps are equally far from the goal, so a search needs only
//! one of them. The start need not be symmetric.

use itertools::Itertools;

use crate::{Cost, Goal, Rules};

/// The groups of two or more interchangeable jugs.
#[derive(Default)]
pub(crate) struct Symmetry {
    pub(super) groups: Vec<Vec<usize>>,
}

impl Symmetry {
    pub(crate) fn of(rules: &Rules, goal: &Goal) -> Self {
        // Bans, prices and avoided states name jugs, and so may tell equal ones apart.
        let names_jugs = !rules.avoid.is_empty()
            || !rules.ban.is_empty()
            || matches!(rules.cost, Cost::Prices(_)) && !rules.cost.is_length();
        if names_jugs || rules.capacities.len() < 3 {
            return Self::default();
        }
        let role = |&jug: &usize| match goal {
            Goal::State(pattern) => (rules.capacities[jug], pattern[jug]),
            _ => (rules.capacities[jug], None),
        };
        let jugs = (0..rules.capacities.len()).sorted_by_key(role).collect_vec();
        let groups = jugs.chunk_by(|a, b| role(a) == role(b)).filter(|group| group.len() > 1);
        Self { groups: groups.map(<[usize]>::to_vec).collect() }
    }

    /// The number of ways to swap the jugs, which is about what a canonical form saves.
    pub(crate) fn order(&self) -> u64 {
        self.groups.iter().flat_map(|group| 1..=group.len() as u64).fold(1, u64::saturating_mul)
    }

    /// Sorts the items of each group's jugs. On levels, this gives the canonical form.
    ///
    /// It is an insertion sort, since one move leaves at most two out of place.
    #[inline]
    pub(crate) fn sort<T: Copy + Ord>(&self, items: &mut [T]) {
        for group in &self.groups {
            for next in 1..group.len() {
                let (item, mut at) = (items[group[next]], next);
                while at > 0 && items[group[at - 1]] > item {
                    items[group[at]] = items[group[at - 1]];
                    at -= 1;
                }
                items[group[at]] = item;
            }
        }
    }
}
