//! Searching states, for the puzzles that arithmetic does not cover. The rules here are
//! [reduced](crate::reduce).

mod backward;
mod bfs;
mod bit_set;
mod dijkstra;
mod faces;
mod goal_states;
mod hashed;
mod levels;
mod lines;
mod merged;
mod path;
mod space;
mod twins;
mod wave;

pub(crate) use levels::{Level, each_level};
pub(crate) use space::Strategy;

use bfs::Bfs;
use dijkstra::Dijkstra;
use hashed::Hashed;
use merged::Merged;
use space::{Search, Space};
use twins::Twins;

use crate::budget::Budget;
use crate::plan::Plan;
use crate::{GaveUp, Goal, Impossible, Limit, Move, Outcome, Rules, Solution};

/// How good a state is as second best, should the goal be out of reach. Lower is better, and
/// `None` will not do.
pub(crate) type Rank<'a> = &'a dyn Fn(&[u64]) -> Option<u128>;

type Answer = Result<Vec<Move>, Impossible>;

/// The start must not meet the goal.
pub(crate) fn solve(
    rules: &Rules,
    goal: &Goal,
    rank: Option<Rank>,
    strategy: Strategy,
    budget: &Budget,
) -> Outcome {
    let mut dijkstra = Dijkstra { goal, rank, at_least: 1 };
    let mut bfs = Bfs { goal, rank, at_least: 1 };
    let answer = if !rules.cost.is_length() {
        space::run(&mut dijkstra, rules, strategy, budget)
    } else if let Some(answer) = try_guided(&mut dijkstra, rules, strategy, budget) {
        answer
    } else if let Some(twins) = twins_to_merge(rules, goal, strategy) {
        bfs.run(&mut Merged::new(rules, twins), budget)
    } else {
        space::run(&mut bfs, rules, strategy, budget)
    };
    let at_least = dijkstra.at_least.max(bfs.at_least.into());
    match answer {
        Ok(Ok(listed)) => {
            let mut end = rules.start.clone();
            let prices = listed
                .iter()
                .map(|&step| rules.cost.of(step, step.apply(&rules.capacities, &mut end)));
            let cost = prices.map(u128::from).sum();
            Outcome::Solved(Solution {
                plan: Plan { listed, ..Plan::default() },
                cost,
                end,
                reached: None,
            })
        }
        Ok(Err(reason)) => Outcome::Impossible(reason),
        Err(limit) => Outcome::GaveUp(GaveUp { limit, at_least }),
    }
}

/// Among many jugs, A* goes almost straight to a state that is a few moves away, where each
/// level of a wave is dozens of times the last. Elsewhere it is far slower, so it gets one short try.
fn try_guided(
    search: &mut Dijkstra,
    rules: &Rules,
    strategy: Strategy,
    budget: &Budget,
) -> Option<Result<Answer, Limit>> {
    const TRIAL_BYTES: usize = 16 << 20;
    let jugs = rules.capacities.len();
    let has_many_jugs = match strategy {
        Strategy::Best => jugs >= 10,
        #[cfg(any(test, feature = "testing"))]
        forced => forced == Strategy::Guided,
    };
    if !has_many_jugs || !matches!(search.goal, Goal::State(_)) || rules.max_moves.is_some() {
        return None;
    }
    let most_states = TRIAL_BYTES / (100 + 8 * jugs);
    let mut space = Hashed::new(rules, most_states);
    match budget.scoped(|| search.run(&mut space, budget)) {
        Err(Limit::Memory) if space.len() == most_states => None,
        finished => Some(finished),
    }
}

/// Merging means hashing and no wave from the goal, so it must save a good deal to pay.
fn twins_to_merge(rules: &Rules, goal: &Goal, strategy: Strategy) -> Option<Twins> {
    let least_symmetry = match strategy {
        Strategy::Best => 100,
        #[cfg(any(test, feature = "testing"))]
        Strategy::Merged => 2,
        #[cfg(any(test, feature = "testing"))]
        _ => return None,
    };
    Some(Twins::of(rules, goal)).filter(|twins| twins.symmetry() >= least_symmetry)
}
