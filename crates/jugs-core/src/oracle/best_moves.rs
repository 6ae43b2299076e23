//! The moves that begin an optimal plan.

use super::{Approach, Oracle, Successor, drop_hopeless, list_successors, solver};
use crate::budget::Budget;
use crate::search::Heuristic;
use crate::{Limit, Outcome, Puzzle};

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
        /// There are seldom many best moves.
        const SEARCHES_BY_EXCLUSION: usize = 2;

        list_successors(&self.puzzle.rules, levels, moves, is_known_best, &mut self.pace, budget)?;
        if self.table.is_built() {
            moves.retain(|successor| u128::from(successor.price) <= to_go);
        } else {
            let Puzzle { rules, goal, .. } = &self.puzzle;
            let heuristic = &mut Heuristic::by_counting(rules, goal);
            drop_hopeless(heuristic, levels, to_go, moves, &mut self.pace, budget)?;
        }
        let open = moves.iter().filter(|successor| !successor.is_best).count();
        let excludes = open > SEARCHES_BY_EXCLUSION && to_go > 2 && self.can_exclude();
        self.expect_queries(if excludes { SEARCHES_BY_EXCLUSION } else { open } as u64, budget)?;
        if excludes && self.can_exclude() {
            self.mark_by_exclusion(levels, to_go, moves, budget)?;
        } else {
            for Successor { step, volume, price, is_best } in moves.iter_mut() {
                step.shift(*volume, levels);
                let rest = to_go - u128::from(*price);
                *is_best = *is_best || self.distance(levels, rest, budget)?.is_some();
                step.reversed().shift(*volume, levels);
            }
        }
        moves.retain(|successor| successor.is_best);
        Ok(())
    }

    /// Avoiding a state can rule out the solver's shortcuts, so the states must be few enough to
    /// search without them.
    fn can_exclude(&self) -> bool {
        self.approach() == Approach::Uninformed
            && self.table.is_unbuilt()
            && self.puzzle.rules.cost.is_length()
    }

    /// One search for each best move, and one more, in place of one for each move. A shortest plan
    /// visits a successor of its start only on its first move. So while the known best successors
    /// are avoided, any plan that is as short begins with a new best move.
    fn mark_by_exclusion(
        &mut self,
        levels: &[u64],
        to_go: u128,
        moves: &mut [Successor],
        budget: &Budget,
    ) -> Result<(), Limit> {
        let mut puzzle = solver::from_position(&self.puzzle, levels, to_go);
        let state_after = |successor: &Successor| {
            let mut next = levels.to_vec();
            successor.step.shift(successor.volume, &mut next);
            next.into_iter().map(Some).collect()
        };
        while moves.iter().any(|successor| !successor.is_best) {
            let known = moves.iter().filter(|successor| successor.is_best).map(state_after);
            puzzle.rules.avoid = self.puzzle.rules.avoid.iter().cloned().chain(known).collect();
            let first = match self.solver.solve(&puzzle, budget) {
                Outcome::Solved(solution) => solution.moves().next(),
                Outcome::Impossible(_) => break,
                Outcome::GaveUp(gave_up) => return Err(gave_up.limit),
            };
            match moves.iter_mut().find(|next| Some(next.step) == first && !next.is_best) {
                Some(successor) => successor.is_best = true,
                None => internal_error!("{first:?} is no new best move in {puzzle:?}"),
            }
        }
        Ok(())
    }
}
