//! The three ways that solving can end.

use crate::plan::{Moves, Plan};
use crate::{Goal, Impossible, Jug, Limit, Puzzle};

/// What [`solve`](crate::solve()) found out.
#[derive(Clone, Debug)]
#[must_use]
pub enum Outcome {
    /// Here is an optimal plan.
    Solved(Solution),
    /// It is proved that there is no plan.
    Impossible(Impossible),
    /// A limit came first, so there may or may not be a plan.
    GaveUp(GaveUp),
}

impl Outcome {
    /// The solution, if the puzzle was solved.
    pub fn solution(self) -> Option<Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Impossible(_) | Self::GaveUp(_) => None,
        }
    }
}

/// An optimal plan. Its length, cost and end are known without walking it.
///
/// ```
/// use jugs_core::{Goal, Puzzle, Rules, solve};
///
/// let puzzle = Puzzle::new(Rules::new([1, 1_000_000_000_000])?, Goal::amount(500_000_000_000))?;
/// let solution = solve(&puzzle).solution().unwrap();
/// assert_eq!(solution.length(), 1_000_000_000_000);
/// assert_eq!(solution.moves().take(2).count(), 2);
/// # Ok::<(), jugs_core::InvalidPuzzle>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) plan: Plan,
    pub(crate) cost: u128,
    pub(crate) end: Vec<u64>,
    pub(crate) reached: Option<u128>,
}

impl Solution {
    /// The number of moves.
    pub fn length(&self) -> u64 {
        self.plan.length()
    }

    /// The plan's [cost](crate::Cost), which is the least possible.
    pub fn cost(&self) -> u128 {
        self.cost
    }

    /// The moves, made as they are asked for. To see the levels too, use a
    /// [`Replay`](crate::Replay).
    pub fn moves(&self) -> Moves<'_> {
        self.plan.moves()
    }

    /// The levels after the last move.
    pub fn end(&self) -> &[u64] {
        &self.end
    }

    /// The value that the plan reaches, if the puzzle settles for the [nearest](crate::Nearest).
    pub fn reached(&self) -> Option<u128> {
        self.reached
    }

    /// The jugs that hold what the solved `puzzle` asks for, at the end.
    pub fn jugs_at_goal(&self, puzzle: &Puzzle) -> Vec<Jug> {
        let mut goal =
            self.reached.map_or_else(|| puzzle.goal.clone(), |x| puzzle.goal.with_value(x));
        let jugs = puzzle.rules.jugs().zip(&self.end).filter(|&(jug, level)| match &mut goal {
            Goal::Amounts(wanted) => wanted
                .iter()
                .position(|amount| amount == level)
                .map(|at| wanted.remove(at))
                .is_some(),
            Goal::State(pattern) => pattern[jug.index()].is_some(),
            Goal::Total(_) => *level > 0,
        });
        jugs.map(|(jug, _)| jug).collect()
    }
}

/// A limit came before the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{limit}")]
#[non_exhaustive]
pub struct GaveUp {
    /// Which limit it was.
    pub limit: Limit,
    /// No plan costs less than this.
    pub at_least: u128,
}
