//! The closest value that two jugs can reach.
//!
//! Among the states that have the water as far as possible in one jug, every level rises or falls
//! with the total. So the closest value on a walk is at the closest total to one of a few cuts.

use super::TwoJugs;
use super::graph::Graph;
use super::walk::{Pair, Walk};
use crate::nearest::Ranking;
use crate::{Goal, Impossible, Solution};

impl TwoJugs<'_> {
    /// The best plan for the best value within the move limit. `hope` is the goal for the best
    /// value that might be reached.
    pub(crate) fn solve_nearest(
        &self,
        hope: &Goal,
        ranking: Ranking,
    ) -> Result<Solution, Impossible> {
        let graph = Graph::new(self);
        let is_within_limit =
            |found: &Solution| self.rules.max_moves.is_none_or(|most| found.length() <= most);
        let found = graph.solve(hope).filter(is_within_limit).or_else(|| {
            let states =
                self.closest_states(&graph, hope, ranking.wanted / u128::from(ranking.unit));
            let ranked =
                states.filter_map(|state| ranking.best(hope.values_in(&self.levels(state))));
            let (_, value) = ranked.min()?;
            graph.solve(&hope.with_value(value))
        });
        found.ok_or(Impossible::NothingBelow { wanted: ranking.wanted })
    }

    /// Reachable states, among which are one with the greatest value up to `wanted` and one with
    /// the least above it.
    fn closest_states(
        &self,
        graph: &Graph,
        goal: &Goal,
        wanted: u128,
    ) -> impl Iterator<Item = Pair> {
        let cuts = [0, 1].map(|side| self.cuts(goal, wanted, side));
        graph.within_move_limit().flat_map(move |(from, reach)| {
            let sources = (0..2).filter(move |&source| reach[source] > 0);
            let on_walks = sources.flat_map(move |source| {
                let walk = Walk { rotation: &self.rotation, from, source };
                (0..2).flat_map(move |side| {
                    let cuts = cuts[side].into_iter().flatten();
                    cuts.filter_map(move |cut| walk.states_around(reach[source], side, cut))
                })
            });
            on_walks.flatten().chain([from])
        })
    }

    /// The totals at which some value passes `wanted`, with the water as far as possible in jug
    /// `side`. The cut at 0 gives the extremes, for a value that never passes it.
    fn cuts(&self, goal: &Goal, wanted: u128, side: usize) -> [Option<u64>; 4] {
        let is_amount = !matches!(goal, Goal::Total(_));
        let capacity = u128::from(self.rotation.capacities[side]);
        let in_the_other_jug = is_amount.then_some(capacity + wanted + 1);
        let in_the_reservoir = self.reservoir.and(u128::from(self.water).checked_sub(wanted));
        [Some(0), Some(wanted + 1), in_the_other_jug, in_the_reservoir]
            .map(|cut| u64::try_from(cut?).ok().filter(|&cut| cut < self.room()))
    }
}
