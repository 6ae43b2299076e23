//! How far the rules let a walk go.

use super::TwoJugs;
use super::walk::{Pair, Step, Walk};
use crate::Move;
use crate::model::matches;

impl TwoJugs<'_> {
    /// The avoided states that a number determines. The other patterns cover whole sides.
    pub(super) fn avoided_states(&self) -> Vec<Pair> {
        let mut avoided = Vec::new();
        for pattern in self.rules.avoided() {
            for &amount in pattern.iter().flatten() {
                self.each_state_holding(amount, |state| {
                    avoided.extend(matches(pattern, &self.levels(state)).then_some(state));
                });
            }
        }
        avoided
    }

    /// The most moves of `walk` that are allowed and arrive at no junction by a reset.
    pub(super) fn allowed_moves(&self, walk: &Walk, avoided: &[Pair]) -> u64 {
        let [least, most] = self.totals;
        let past_the_reservoir = (1..=least).chain(most..self.room());
        let junctions =
            past_the_reservoir.map(|total| self.rotation.state_with(total, walk.source));
        let arrivals = junctions.chain(avoided.iter().copied()).filter_map(|to| walk.moves_to(to));
        let mut reach = arrivals.fold(walk.length(), |reach, moves| reach.min(moves - 1));
        if self.is_unobstructed() {
            return reach;
        }
        // What stops a walk anywhere on an edge stops it at its first arrival there.
        for moves in [0].into_iter().chain(walk.first_arrivals()) {
            if moves <= reach {
                let state = walk.tally(moves).end;
                if moves > 0 && self.rules.avoids(&self.levels(state)) {
                    reach = moves - 1;
                } else if !self.rules.allows(self.move_for(walk.step_at(state), walk.source)) {
                    reach = moves;
                }
            }
        }
        reach
    }

    /// The puzzle's own move for a step of a walk.
    pub(super) fn move_for(&self, step: Step, source: usize) -> Move {
        let (source, sink) = (self.jugs[source], self.jugs[1 - source]);
        match (step, self.reservoir) {
            (Step::Pour, _) => Move::Pour(source, sink),
            (Step::Fill, None) => Move::Fill(source),
            (Step::Fill, Some(reservoir)) => Move::Pour(reservoir, source),
            (Step::Empty, None) => Move::Empty(sink),
            (Step::Empty, Some(reservoir)) => Move::Pour(sink, reservoir),
        }
    }
}
