//! Searching states, for the puzzles that arithmetic does not cover. The rules here are
//! [reduced](crate::reduce).

mod backward;
mod bfs;
mod bit_set;
mod dijkstra;
mod faces;
mod goal_states;
mod hashed;
mod lines;
mod merged;
mod path;
mod space;
mod strategy;
mod survey;
mod twins;
mod wave;

pub(crate) use strategy::Strategy;
pub(crate) use survey::{Layer, each_layer};

use crate::budget::Budget;
use crate::plan::Plan;
use crate::{Goal, Impossible, Move, Outcome, Rules, Solution};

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
    match strategy::find(rules, goal, rank, strategy, budget) {
        Ok(Ok(listed)) => {
            let mut end = rules.start.clone();
            let prices = listed
                .iter()
                .map(|&step| rules.cost.of(step, step.apply(&rules.capacities, &mut end)));
            let cost = prices.map(u128::from).sum();
            Outcome::Solved(Solution::new(rules, Plan::from(listed), cost, end))
        }
        Ok(Err(reason)) => Outcome::Impossible(reason),
        Err(gave_up) => Outcome::GaveUp(gave_up),
    }
}
