//! The distance to the goal after each move of a plan.
//!
//! No move lowers that distance by more than its cost. So if a stretch of moves lowers it by their
//! whole cost, each of them does, and only the ends of the stretch need the oracle. Bisection finds
//! those stretches: an optimal plan takes one query, and each mistake takes a few more.

use std::ops::Range;

use crate::budget::{Budget, Pace};
use crate::{Limit, Limits, Move, Oracle, Outcome, Puzzle, Replay, ToGo};

/// How a plan fared, move by move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trace {
    outcome: Outcome,
    jugs: usize,
    moves: Vec<Move>,
    /// These three have an entry for the start, and one for each move.
    levels: Vec<u64>,
    spent: Vec<u128>,
    to_go: Vec<ToGo>,
}

/// One move of a [`Trace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TraceStep<'a> {
    /// The move.
    pub step: Move,
    /// The levels after it.
    pub levels: &'a [u64],
    /// The least cost from there.
    pub to_go: ToGo,
    /// Whether it is known to have lowered that by less than its own cost, or left no plan.
    pub lost_ground: bool,
}

/// Plays the moves, up to the first illegal one, and finds how far the goal is after each.
///
/// It fails only if a limit comes before the moves are played. After that, a limit leaves some
/// distances [unknown](ToGo::Unknown).
///
/// ```
/// use jugs_core::{Goal, Limits, Puzzle, Rules, ToGo, trace};
///
/// let puzzle = Puzzle::new(Rules::new([3, 5])?, Goal::amount(4))?;
/// let plan = ["fill B".parse()?, "fill A".parse()?, "empty A".parse()?];
/// let trace = trace(&puzzle, plan, &Limits::default())?;
/// assert_eq!(trace.at_start(), ToGo::Cost(6));
/// assert!(trace.steps().map(|step| step.to_go).eq([5, 6, 5].map(ToGo::Cost)));
/// assert_eq!(trace.steps().position(|step| step.lost_ground), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn trace(
    puzzle: &Puzzle,
    moves: impl IntoIterator<Item = Move>,
    limits: &Limits,
) -> Result<Trace, Limit> {
    Oracle::new(puzzle.clone()).trace(moves, limits)
}

impl Oracle {
    /// Like [`trace()`], for when there are many plans for one puzzle.
    pub fn trace(
        &mut self,
        moves: impl IntoIterator<Item = Move>,
        limits: &Limits,
    ) -> Result<Trace, Limit> {
        let budget = self.budget(limits);
        let outcome = self.solve_from_start(&budget);
        let mut trace = Trace::play(outcome, Replay::new(&self.puzzle.rules), moves, &budget)?;
        if let Err(limit) = trace.measure(self, &budget) {
            let is_settled = self.puzzle.nearest.is_none();
            for at in 0..trace.to_go.len() {
                if let ToGo::Unknown(_) = trace.to_go[at] {
                    let is_at_goal = is_settled && self.puzzle.goal.is_met(trace.levels(at));
                    trace.to_go[at] = if is_at_goal { ToGo::Cost(0) } else { ToGo::Unknown(limit) };
                }
            }
        }
        Ok(trace)
    }
}

impl Trace {
    /// What solving the puzzle gave, so that grading the plan need not solve it again.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The least cost before any move.
    pub fn at_start(&self) -> ToGo {
        self.to_go[0]
    }

    /// The legal moves, in order.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = TraceStep<'_>> + DoubleEndedIterator {
        self.moves.iter().enumerate().map(|(at, &step)| TraceStep {
            step,
            levels: self.levels(at + 1),
            to_go: self.to_go[at + 1],
            lost_ground: self.loss(&(at..at + 1)).is_some_and(|loss| loss > 0),
        })
    }

    /// The limit that left some distance unknown, if one did.
    pub fn limit_met(&self) -> Option<Limit> {
        self.to_go.iter().find_map(|to_go| match to_go {
            ToGo::Unknown(limit) => Some(*limit),
            ToGo::Cost(_) | ToGo::NoPlan => None,
        })
    }

    fn levels(&self, at: usize) -> &[u64] {
        &self.levels[at * self.jugs..][..self.jugs]
    }

    /// How much dearer these moves made the best finish, if that is known.
    fn loss(&self, &Range { start, end }: &Range<usize>) -> Option<u128> {
        match (self.to_go[start], self.to_go[end]) {
            (ToGo::Cost(before), ToGo::Cost(after)) => {
                Some(self.spent[end] - self.spent[start] + after - before)
            }
            (ToGo::Cost(_), ToGo::NoPlan) => Some(u128::MAX),
            _ => None,
        }
    }

    fn play(
        outcome: Outcome,
        mut replay: Replay,
        moves: impl IntoIterator<Item = Move>,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let (mut moves, mut pace, jugs) =
            (moves.into_iter(), Pace::default(), replay.levels().len());
        let (levels, spent, to_go) = Default::default();
        let mut trace = Self { outcome, jugs, moves: Vec::new(), levels, spent, to_go };
        loop {
            budget.reserve(&mut trace.levels, jugs)?;
            trace.levels.extend_from_slice(replay.levels());
            budget.push(&mut trace.spent, replay.cost())?;
            budget.push(&mut trace.to_go, ToGo::Unknown(Limit::Time))?;
            // Once the solver is out of time, the moves are still worth their levels.
            if !matches!(trace.outcome, Outcome::GaveUp(_)) {
                pace.step(0, 4 + jugs, budget)?;
            }
            match moves.next().filter(|&step| replay.play(step).is_ok()) {
                Some(step) => budget.push(&mut trace.moves, step)?,
                None => return Ok(trace),
            }
        }
    }

    fn measure(&mut self, oracle: &mut Oracle, budget: &Budget) -> Result<(), Limit> {
        let whole = 0..self.moves.len();
        self.to_go[0] = match &self.outcome {
            Outcome::Solved(best) => ToGo::Cost(best.cost()),
            Outcome::Impossible(_) => ToGo::NoPlan,
            Outcome::GaveUp(gave_up) => return Err(gave_up.limit),
        };
        if whole.is_empty() || self.to_go[0] == ToGo::NoPlan {
            return self.bisect(whole, oracle, budget);
        }
        self.ask(whole.end, oracle, budget)?;
        // A mistake usually loses 2, and bisection seldom has to ask about every move.
        let mistakes = self.loss(&whole).map_or(0, |loss| loss.div_ceil(2));
        let queries = mistakes.saturating_mul(whole.end.ilog2().into()).min(whole.end as u128 / 2);
        oracle.expect_queries(queries as u64, budget)?;
        self.bisect(whole, oracle, budget)
    }

    fn ask(&mut self, at: usize, oracle: &mut Oracle, budget: &Budget) -> Result<(), Limit> {
        let cost = oracle.distance(self.levels(at), oracle.ceiling(at as u64), budget)?;
        self.to_go[at] = cost.map_or(ToGo::NoPlan, ToGo::Cost);
        Ok(())
    }

    /// Fills in the distances along these moves, from those before and after them.
    fn bisect(
        &mut self,
        moves: Range<usize>,
        oracle: &mut Oracle,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let Range { start, end } = moves;
        match self.to_go[start] {
            ToGo::NoPlan => self.to_go[start..=end].fill(ToGo::NoPlan),
            ToGo::Cost(before) if self.loss(&moves) == Some(0) => {
                for at in moves {
                    self.to_go[at] = ToGo::Cost(before - (self.spent[at] - self.spent[start]));
                }
            }
            _ if moves.len() > 1 => {
                let middle = start.midpoint(end);
                self.ask(middle, oracle, budget)?;
                self.bisect(start..middle, oracle, budget)?;
                self.bisect(middle..end, oracle, budget)?;
            }
            _ => {}
        }
        Ok(())
    }
}
