//! Searching states, for the puzzles that arithmetic does not cover. The rules here are
//! [reduced](crate::reduce).
//!
//! A [`Space`] stores states; breadth-first search and Dijkstra's algorithm run on any space.
//! Every search can pause, so that [the list of attempts](crate::attempts) can interleave them.

mod astar;
mod backward;
mod bfs;
mod bit_set;
mod bucket_queue;
mod canonical;
mod dijkstra;
mod faces;
mod goal_states;
mod heuristic;
mod interned;
mod lookahead;
mod one_by_one;
mod optimal;
mod packed;
mod path;
mod predecessors;
mod pruning;
mod space;
mod storage;
mod survey;
mod symmetry;
mod visited;

pub(crate) use heuristic::Heuristic;
pub(crate) use optimal::OptimalStates;
pub use storage::Storage;
pub(crate) use survey::{Layer, Survey, Visitor};
pub(crate) use symmetry::Symmetry;

use self::astar::AStar;
use self::bfs::Bfs;
use self::dijkstra::Dijkstra;
use self::space::Space;
use self::storage::{OnSpace, on_space};
use crate::budget::{Budget, Stop};
use crate::problem::Problem;
use crate::{Impossible, Limit, Move};

/// Dijkstra's algorithm keeps tables by move.
pub(crate) const MOST_JUGS_FOR_DIJKSTRA: usize = pruning::MOST_JUGS;

/// An optimal plan, or why there is none.
pub(crate) type Found = Result<Vec<Move>, Impossible>;

/// A search that can pause.
pub(crate) trait Search {
    /// Goes on to the answer, or pauses with [`Stop::Spent`] before its work in all would pass
    /// `allowance`. Work is an estimate in nanoseconds, and is the same on every machine.
    fn resume(&mut self, allowance: u64, budget: &Budget) -> Result<Found, Stop>;

    /// No plan costs less.
    fn at_least(&self) -> u128;
}

pub(crate) type Started<'a> = Result<Box<dyn Search + 'a>, Limit>;

/// Breadth-first search if every move costs 1, and otherwise Dijkstra's algorithm.
pub(crate) fn uninformed<'a>(
    problem: Problem<'a>,
    storage: Storage,
    threads: usize,
    budget: &'a Budget<'a>,
) -> Started<'a> {
    on_space(storage, problem.rules, Some(problem.goal), threads, Uninformed { problem, budget })
}

/// A*, guided by `heuristic`.
pub(crate) fn informed<'a>(
    problem: Problem<'a>,
    heuristic: Heuristic<'a>,
    budget: &Budget,
) -> Started<'a> {
    Ok(Box::new(AStar::new(problem, heuristic, budget)?))
}

/// Breadth-first search that expands even the narrowest layer as it would a wide one.
#[cfg(any(test, feature = "testing"))]
pub(crate) fn with_wide_layers<'a>(
    problem: Problem<'a>,
    storage: Storage,
    budget: &'a Budget<'a>,
) -> Started<'a> {
    let space =
        faces::Faces::<{ faces::MOST_JUGS }>::new(problem.rules, storage == Storage::Grid, 3);
    Uninformed { problem, budget }.run(space.with_every_layer_wide())
}

struct Uninformed<'a> {
    problem: Problem<'a>,
    budget: &'a Budget<'a>,
}

impl<'a> OnSpace<'a> for Uninformed<'a> {
    type Output = Started<'a>;

    fn run<S: Space + 'a>(self, space: S) -> Started<'a> {
        let Self { problem, budget } = self;
        Ok(if problem.rules.cost.is_length() {
            Box::new(Bfs::new(problem, space, budget)?)
        } else {
            Box::new(Dijkstra::new(problem, space, budget)?)
        })
    }
}

/// The reason to give when all these states of a space have been visited in vain.
fn exhausted<S: Space>(states: usize) -> Impossible {
    let states = states as u64;
    if S::IS_CANONICAL {
        Impossible::ExhaustedUpToSwaps { states }
    } else {
        Impossible::Exhausted { states }
    }
}
