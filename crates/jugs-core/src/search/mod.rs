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
pub(crate) use space::Storage;

use merged::Merged;
use space::Search;
use twins::Twins;

use crate::budget::Budget;
use crate::plan::Plan;
use crate::{GaveUp, Goal, Impossible, Move, Outcome, Rules, Solution};

/// How good a state is as second best, should the goal be out of reach. Lower is better, and
/// `None` will not do.
pub(crate) type Rank<'a> = &'a dyn Fn(&[u64]) -> Option<u128>;

type Answer = Result<Vec<Move>, Impossible>;

/// The start must not meet the goal.
pub(crate) fn solve(
    rules: &Rules,
    goal: &Goal,
    rank: Option<Rank>,
    storage: Storage,
    budget: &Budget,
) -> Outcome {
    let (answer, at_least) = if rules.cost.is_length() {
        let mut bfs = bfs::Bfs { goal, rank, at_least: 1 };
        let answer = match twins_to_merge(rules, goal, storage) {
            Some(twins) => bfs.run(&mut Merged::new(rules, twins), budget),
            None => space::run(&mut bfs, rules, storage, budget),
        };
        (answer, bfs.at_least.into())
    } else {
        let mut dijkstra = dijkstra::Dijkstra { goal, rank, at_least: 1 };
        (space::run(&mut dijkstra, rules, storage, budget), dijkstra.at_least)
    };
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

/// Merging means hashing and no wave from the goal, so it must save a good deal to pay.
fn twins_to_merge(rules: &Rules, goal: &Goal, storage: Storage) -> Option<Twins> {
    let least_symmetry = match storage {
        Storage::Best => 100,
        #[cfg(any(test, feature = "testing"))]
        Storage::Merged => 2,
        #[cfg(any(test, feature = "testing"))]
        _ => return None,
    };
    Some(Twins::of(rules, goal)).filter(|twins| twins.symmetry() >= least_symmetry)
}
