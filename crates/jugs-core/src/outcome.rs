//! The three ways that solving can end.

use std::fmt;

use itertools::Itertools;

use crate::plan::{IntoMoves, Moves, Plan, States};
use crate::{Goal, Impossible, Jug, Limit, Move, Puzzle, Rules};

/// What [`solve`](crate::solve()) found out. There will never be a fourth way.
///
/// ```
/// use jugs_core::{Goal, Puzzle, Rules, solve};
///
/// let outcome = |amount| Puzzle::new(Rules::new([3, 5])?, Goal::amount(amount)).map(|p| solve(&p));
/// assert_eq!(outcome(2)?.to_string(), "solved: fill B, pour B A");
/// assert!(outcome(6)?.to_string().starts_with("impossible: too little room"));
/// assert_eq!(outcome(4)?, outcome(4)?);
/// # Ok::<(), jugs_core::InvalidPuzzle>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved(solution) => write!(f, "solved: {solution}"),
            Self::Impossible(reason) => write!(f, "impossible: {reason}"),
            Self::GaveUp(gave_up) => write!(f, "gave up: {gave_up}"),
        }
    }
}

/// An optimal plan. Its length, cost and end are known without walking it.
///
/// It prints as its first 100 moves. Comparing and hashing do not walk the plan either: one puzzle
/// gives equal solutions, but to compare the plans of two puzzles, use [`moves`](Self::moves).
///
/// ```
/// use jugs_core::{Goal, Puzzle, Rules, solve};
///
/// let puzzle = Puzzle::new(Rules::new([1, 1_000_000_000_000])?, Goal::amount(500_000_000_000))?;
/// let solution = solve(&puzzle).solution().unwrap();
/// assert_eq!(solution.length(), 1_000_000_000_000);
/// assert_eq!(solution.moves().take(2).count(), 2);
/// assert!(solution.to_string().ends_with(", and 999999999900 more"));
/// # Ok::<(), jugs_core::InvalidPuzzle>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(crate) plan: Plan,
    pub(crate) cost: u128,
    pub(crate) end: Vec<u64>,
    pub(crate) reached: Option<u128>,
    /// The capacities, and then the start.
    pub(crate) jugs: Box<[u64]>,
}

impl Solution {
    pub(crate) fn new(rules: &Rules, plan: Plan, cost: u128, end: Vec<u64>) -> Self {
        let jugs = rules.capacities.iter().chain(&rules.start).copied().collect();
        Self { plan, cost, end, reached: None, jugs }
    }

    /// The plan with no moves.
    pub(crate) fn at_start(rules: &Rules) -> Self {
        Self::new(rules, Plan::default(), 0, rules.start.clone())
    }

    /// The number of moves.
    pub fn length(&self) -> u64 {
        self.plan.length()
    }

    /// The plan's [cost](crate::Cost), which is the least possible.
    pub fn cost(&self) -> u128 {
        self.cost
    }

    /// The moves, made as they are asked for.
    pub fn moves(&self) -> Moves<'_> {
        self.plan.moves()
    }

    /// The moves, from an iterator that can outlive the solution.
    ///
    /// ```
    /// use jugs_core::{Goal, Move, Puzzle, Rules, solve};
    ///
    /// fn plan(puzzle: &Puzzle) -> Option<impl Iterator<Item = Move> + use<>> {
    ///     Some(solve(puzzle).solution()?.into_moves())
    /// }
    /// let moves = plan(&Puzzle::new(Rules::new([3, 5])?, Goal::amount(4))?);
    /// assert_eq!(moves.unwrap().count(), 6);
    /// # Ok::<(), jugs_core::InvalidPuzzle>(())
    /// ```
    pub fn into_moves(self) -> IntoMoves {
        self.plan.into_moves()
    }

    /// The levels at the start and after each move, made as they are asked for.
    ///
    /// ```
    /// use jugs_core::{Goal, Puzzle, Rules, solve};
    ///
    /// let puzzle = Puzzle::new(Rules::new([30, 50])?, Goal::amount(20))?;
    /// let solution = solve(&puzzle).solution().unwrap();
    /// assert_eq!(solution.states().collect::<Vec<_>>(), [[0, 0], [0, 50], [30, 20]]);
    /// # Ok::<(), jugs_core::InvalidPuzzle>(())
    /// ```
    pub fn states(&self) -> States<'_> {
        let (capacities, start) = self.jugs.split_at(self.end.len());
        self.plan.states(capacities, start)
    }

    /// The levels after the last move.
    pub fn end(&self) -> &[u64] {
        &self.end
    }

    /// The value that the plan reaches, if the puzzle settles for the [nearest](crate::Nearest).
    pub fn reached(&self) -> Option<u128> {
        self.reached
    }

    /// The goal that the plan meets: the solved `puzzle`'s own, or one for the value
    /// [reached](Self::reached).
    pub fn goal(&self, puzzle: &Puzzle) -> Goal {
        self.reached.map_or_else(|| puzzle.goal.clone(), |x| puzzle.goal.with_value(x))
    }

    /// The jugs that hold what the solved `puzzle` asks for, at the end.
    pub fn jugs_at_goal(&self, puzzle: &Puzzle) -> Vec<Jug> {
        self.goal(puzzle).jugs_meeting(&self.end)
    }
}

impl Goal {
    /// The jugs that hold what the goal asks for; none if these levels do not meet it.
    pub fn jugs_meeting(&self, levels: &[u64]) -> Vec<Jug> {
        if !self.is_met(levels) {
            return Vec::new();
        }
        let mut goal = self.clone();
        let jugs = levels.iter().enumerate().filter(|&(jug, level)| match &mut goal {
            Self::Amounts(wanted) => wanted
                .iter()
                .position(|amount| amount == level)
                .map(|at| wanted.remove(at))
                .is_some(),
            Self::State(pattern) => pattern[jug].is_some(),
            Self::Total(_) => *level > 0,
        });
        jugs.map(|(jug, _)| Jug::at(jug)).collect()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(f, self.moves(), self.length())
    }
}

/// Writes the first moves of a plan, which can be too long for any string.
pub(crate) fn write_moves(
    f: &mut fmt::Formatter<'_>,
    moves: impl Iterator<Item = Move>,
    length: u64,
) -> fmt::Result {
    const MOST_SHOWN: u64 = 100;
    let shown = moves.take(MOST_SHOWN as usize).format(", ");
    match length {
        0 => f.write_str("no moves"),
        1..=MOST_SHOWN => write!(f, "{shown}"),
        _ => write!(f, "{shown}, and {} more", length - MOST_SHOWN),
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("length", &self.length())
            .field("cost", &self.cost)
            .field("end", &self.end)
            .field("reached", &self.reached)
            .field("moves", &format_args!("[{self}]"))
            .finish()
    }
}

impl IntoIterator for Solution {
    type Item = Move;
    type IntoIter = IntoMoves;

    fn into_iter(self) -> IntoMoves {
        self.into_moves()
    }
}

impl<'a> IntoIterator for &'a Solution {
    type Item = Move;
    type IntoIter = Moves<'a>;

    fn into_iter(self) -> Moves<'a> {
        self.moves()
    }
}

/// A limit came before the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{limit}")]
#[non_exhaustive]
pub struct GaveUp {
    /// Which limit it was.
    pub limit: Limit,
    /// No plan costs less than this.
    pub at_least: u128,
}

/// Giving up before anything is known of the cost.
impl From<Limit> for GaveUp {
    fn from(limit: Limit) -> Self {
        Self { limit, at_least: 0 }
    }
}
