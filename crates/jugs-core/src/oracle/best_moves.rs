//! The moves that begin an optimal plan.

use super::scale::Scale;
use super::{Approach, Oracle, Successor, drop_hopeless, list_successors, solver};
use crate::budget::Budget;
use crate::problem::Problem;
use crate::reduce::Reduced;
use crate::search::{Heuristic, OptimalStates};
use crate::{Limit, Puzzle};

/// The states of the optimal plans from one position. With them it takes no more searches to find
/// the best moves there, or anywhere along those plans.
#[derive(Default)]
pub(super) enum Subgraph {
    #[default]
    NotSought,
    Found(Box<(OptimalStates, Scale)>),
    OutOfReach,
}

impl Subgraph {
    fn to_go(&self, levels: &[u64]) -> Option<u128> {
        let Self::Found(found) = self else { return None };
        let (states, scale) = &**found;
        states.to_go(&scale.reduce(levels)?).map(|cost| u128::from(cost) * scale.cost_unit)
    }
}

impl Oracle {
    /// Puts in `moves` those that lower `to_go`, the least cost from `levels`, by their own cost.
    ///
    /// What `is_known_best` vouches for, given a move and the levels after it, is not worked out
    /// again. `levels` is scratch space, and is as before unless this fails.
    pub(crate) fn best_moves(
        &mut self,
        levels: &mut [u64],
        to_go: u128,
        moves: &mut Vec<Successor>,
        is_known_best: impl Fn(&Successor, &[u64]) -> bool,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let Puzzle { rules, goal, .. } = &self.puzzle;
        list_successors(rules, levels, moves, is_known_best, &mut self.pace, budget)?;
        moves.retain(|successor| u128::from(successor.price) <= to_go);
        if !self.table.is_built() && self.subgraph.to_go(levels).is_none() {
            let heuristic = &mut Heuristic::by_counting(rules, goal);
            drop_hopeless(heuristic, levels, to_go, moves, &mut self.pace, budget)?;
            let open = moves.iter().filter(|successor| !successor.is_best).count();
            self.prepare(levels, to_go, open as u64, budget)?;
        }

        let is_in_subgraph = self.subgraph.to_go(levels).is_some();
        for Successor { step, volume, price, is_best } in moves.iter_mut() {
            step.shift(*volume, levels);
            let rest = to_go - u128::from(*price);
            *is_best = *is_best
                || match is_in_subgraph {
                    true => self.subgraph.to_go(levels) == Some(rest),
                    false => self.distance(levels, rest, budget)?.is_some(),
                };
            step.reversed().shift(*volume, levels);
        }
        moves.retain(|successor| successor.is_best);
        Ok(())
    }

    /// Builds the table or finds the subgraph, if that is quicker than solving `open` successors.
    fn prepare(
        &mut self,
        levels: &[u64],
        to_go: u128,
        open: u64,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let (Approach::Uninformed(storage), Subgraph::NotSought, 1..) =
            (self.approach(), &self.subgraph, open)
        else {
            return self.expect_queries(open, budget);
        };
        // The subgraph takes about one solve, and its states need no more.
        self.expect_queries(0, budget)?;
        if self.table.is_built() {
            return Ok(());
        }
        let puzzle = solver::from_position(&self.puzzle, levels, u128::MAX);
        let reduced = Reduced::of(&puzzle.rules);
        let (rules, goal, scale) =
            (&*reduced.rules, &*reduced.goal(&puzzle.goal), Scale::of(&reduced));
        let found = self.solver.timed(|| {
            let best = u64::try_from(to_go / scale.cost_unit).ok().filter(|_| storage.takes(rules));
            let problem = Problem { rules, goal, ranking: None };
            let states = budget.scoped(|| {
                OptimalStates::find(problem, best.ok_or(Limit::Size)?, storage, budget)
            })?;
            budget.charge(states.bytes()).map(|()| states)
        });
        self.subgraph = match found {
            Ok(states) => Subgraph::Found(Box::new((states, scale))),
            Err(Limit::Memory | Limit::Size) => Subgraph::OutOfReach,
            Err(limit) => return Err(limit),
        };
        Ok(())
    }
}
