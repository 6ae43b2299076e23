//! The moves from one state, as a list to strike moves from.

use crate::budget::{Budget, Pace};
use crate::search::Heuristic;
use crate::{Limit, Move, Rules};

/// A move that shifts water in some state.
#[derive(Clone, Copy)]
pub(crate) struct Successor {
    pub(crate) step: Move,
    pub(crate) volume: u64,
    pub(crate) price: u64,
    /// Whether it is known to begin an optimal plan.
    pub(super) is_best: bool,
}

/// Puts the allowed moves from `levels` in `moves`, which grows through the budget.
pub(crate) fn list_successors(
    rules: &Rules,
    levels: &mut [u64],
    moves: &mut Vec<Successor>,
    is_known_best: impl Fn(&Successor, &[u64]) -> bool,
    pace: &mut Pace,
    budget: &Budget,
) -> Result<(), Limit> {
    moves.clear();
    rules.try_each_successor(levels, |step, volume, next| {
        pace.step(0, next.len(), budget)?;
        let successor =
            Successor { step, volume, price: rules.cost.of(step, volume), is_best: false };
        budget.push(moves, Successor { is_best: is_known_best(&successor, next), ..successor })
    })
}

/// Drops the moves that `heuristic` shows to begin no plan of the cost `to_go`. That is far quicker
/// than a solve, and among many jugs it rules out most moves.
pub(crate) fn drop_hopeless(
    heuristic: &mut Heuristic,
    levels: &mut [u64],
    to_go: u128,
    moves: &mut Vec<Successor>,
    pace: &mut Pace,
    budget: &Budget,
) -> Result<(), Limit> {
    let mut paced = Ok(());
    moves.retain(|&Successor { step, volume, price, is_best }| {
        paced = paced.and_then(|()| pace.step(0, 16 * levels.len(), budget));
        let Some(rest) = to_go.checked_sub(price.into()).filter(|_| paced.is_ok()) else {
            return false;
        };
        step.shift(volume, levels);
        let has_hope = is_best || heuristic.least_cost(levels) <= rest;
        step.reversed().shift(volume, levels);
        has_hope
    });
    paced
}
