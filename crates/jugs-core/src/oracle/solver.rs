//! Solving from one position after another, and keeping count of the time that it takes.

use web_time::Instant;

use crate::budget::Budget;
use crate::solve::answer_within;
use crate::{Answer, Cost, Engine, GaveUp, Outcome, Puzzle, Storage};

/// No solve is expected to be quicker than this. A higher figure builds small tables sooner.
const LEAST_NANOS: u64 = 1500;

#[derive(Default)]
pub(super) struct Solver {
    total_nanos: u64,
    last_nanos: u64,
    /// That of the last solve that took any work.
    pub(super) approach: Approach,
    #[cfg(any(test, feature = "testing"))]
    pub(super) forced: Option<Approach>,
}

/// The kinds of engine, as far as they bear on solving from other positions.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Approach {
    #[default]
    Arithmetic,
    /// A lower bound led almost straight to the goal.
    Informed,
    /// A search visited every state up to some distance.
    Uninformed(Storage),
}

impl Solver {
    pub(super) fn solve(&mut self, puzzle: &Puzzle, budget: &Budget) -> Outcome {
        // A quick solve never looks at the clock, but very many of them take long.
        if self.total_nanos > 0
            && let Err(limit) = budget.tick(1)
        {
            return Outcome::GaveUp(GaveUp { limit, at_least: 0 });
        }
        let Answer { outcome, engine } =
            self.timed(|| budget.scoped(|| answer_within(puzzle, budget)));
        self.approach = match engine {
            Engine::Inspection => self.approach,
            Engine::TwoJugs | Engine::Formula(_) => Approach::Arithmetic,
            Engine::RelaxedFormula | Engine::AStar => Approach::Informed,
            Engine::BreadthFirst(storage) | Engine::Dijkstra(storage) => {
                Approach::Uninformed(storage)
            }
        };
        outcome
    }

    /// Counts `work` as one solve.
    pub(super) fn timed<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (started, result) = (Instant::now(), work());
        self.last_nanos = started.elapsed().as_nanos().try_into().unwrap_or(u64::MAX);
        self.total_nanos = self.total_nanos.saturating_add(self.last_nanos.max(1));
        result
    }

    /// The time that all solves will have taken, after so many more like the last.
    pub(super) fn nanos_after(&self, more: u64) -> u64 {
        self.last_nanos.max(LEAST_NANOS).saturating_mul(more).saturating_add(self.total_nanos)
    }
}

/// The puzzle from `levels`. Where moves are the cost, the `ceiling` is its move limit, at which a
/// search can stop.
pub(super) fn from_position(puzzle: &Puzzle, levels: &[u64], ceiling: u128) -> Puzzle {
    let mut rules = puzzle.rules.resumed(levels, 0);
    if rules.cost.is_length() {
        (rules.cost, rules.max_moves) = (Cost::Moves, ceiling.try_into().ok());
    }
    puzzle.with_rules(rules)
}
