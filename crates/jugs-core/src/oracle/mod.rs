//! The least cost from any position of one puzzle: what hints, traces and lists of plans ask.
//!
//! There are two ways to answer. The solver answers for one position, and works on every puzzle.
//! A [table] answers for all of them, but is out of reach for large puzzles, and dearer than a
//! few solves for many others. So the oracle solves until that has taken, or is about to take, as
//! long as building the table would. Both ways are exact, so timing never changes an answer.

mod backward;
mod best_moves;
mod numbering;
mod scale;
mod solver;
mod successors;
mod table;

use std::fmt;

use best_moves::Subgraph;
pub(crate) use solver::Approach;
use solver::Solver;
pub(crate) use successors::{Successor, drop_hopeless, list_successors};
pub(crate) use table::Entry;
use table::LazyTable;

use crate::budget::{Budget, Pace};
use crate::{GaveUp, Impossible, InvalidPuzzle, Limit, Limits, Outcome, Puzzle};

/// How far a position is from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ToGo {
    /// The least [cost](crate::Cost) of the moves that are still needed.
    Cost(u128),
    /// It is proved that no plan is left.
    NoPlan,
    /// A limit came first.
    Unknown(Limit),
}

impl ToGo {
    /// The least cost, if there is a plan and that is known.
    pub fn cost(self) -> Option<u128> {
        match self {
            Self::Cost(cost) => Some(cost),
            Self::NoPlan | Self::Unknown(_) => None,
        }
    }
}

impl From<Result<Option<u128>, Limit>> for ToGo {
    fn from(distance: Result<Option<u128>, Limit>) -> Self {
        distance.map_or_else(Self::Unknown, |cost| cost.map_or(Self::NoPlan, Self::Cost))
    }
}

/// Tells how far any position of one puzzle is from its goal. It keeps what it has worked out, so
/// keep it for as long as the puzzle is played: most answers are then look-ups.
///
/// Where the puzzle settles for the [nearest](crate::Nearest) value, the goal is the value that is
/// nearest from its start, wherever the jugs are now.
///
/// ```
/// use jugs_core::{Game, Goal, Limits, Oracle, Puzzle, Rules, ToGo};
///
/// let puzzle = Puzzle::new(Rules::new([3, 5])?, Goal::amount(4))?;
/// let (mut game, mut oracle) = (Game::new(puzzle.clone()), Oracle::new(puzzle));
/// let limits = Limits::default();
/// for (step, to_go) in [("fill B", 5), ("fill A", 6), ("empty A", 5)] {
///     game.play(step.parse()?)?;
///     assert_eq!(oracle.to_go(game.levels(), game.length(), &limits)?, ToGo::Cost(to_go));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Oracle {
    /// The nearest value, once known, is its goal.
    pub(crate) puzzle: Puzzle,
    /// The nearest value, or why there is none. `None` if that is not asked for or not yet known.
    nearest: Option<Result<u128, Impossible>>,
    solver: Solver,
    table: LazyTable,
    subgraph: Subgraph,
    pace: Pace,
}

impl Oracle {
    /// Does no work until it is asked.
    pub fn new(puzzle: Puzzle) -> Self {
        let (solver, table, subgraph, pace) = Default::default();
        Self { puzzle, nearest: None, solver, table, subgraph, pace }
    }

    /// The least cost from `levels`, where `moves_made` count against the move limit. It fails if
    /// the levels are no state of the jugs.
    pub fn to_go(
        &mut self,
        levels: &[u64],
        moves_made: u64,
        limits: &Limits,
    ) -> Result<ToGo, InvalidPuzzle> {
        self.puzzle.rules.check_levels(levels)?;
        let budget = self.budget(limits);
        Ok(self.distance(levels, self.ceiling(moves_made), &budget).into())
    }

    /// The account for one call, with the table of earlier calls on it.
    pub(crate) fn budget<'a>(&mut self, limits: &'a Limits) -> Budget<'a> {
        let budget = Budget::new(limits);
        self.table.carry_over(&budget);
        self.subgraph = Subgraph::NotSought;
        budget
    }

    /// The most that the rest of a plan may cost. A move limit goes only with the cost `Moves`.
    pub(crate) fn ceiling(&self, moves_made: u64) -> u128 {
        self.puzzle.rules.max_moves.map_or(u128::MAX, |most| most.saturating_sub(moves_made).into())
    }

    /// The least cost from `levels`, unless that is above `ceiling` or there is no plan.
    pub(crate) fn distance(
        &mut self,
        levels: &[u64],
        ceiling: u128,
        budget: &Budget,
    ) -> Result<Option<u128>, Limit> {
        if self.settle_nearest(budget).map_err(|gave_up| gave_up.limit)?.is_err() {
            return Ok(None);
        }
        if let Entry::Known(distance) = self.look_up(levels, ceiling, budget)? {
            return Ok(distance);
        }
        match self.solve(levels, ceiling, budget) {
            Outcome::Solved(solution) => Ok(Some(solution.cost()).filter(|&cost| cost <= ceiling)),
            Outcome::Impossible(_) => Ok(None),
            Outcome::GaveUp(gave_up) if gave_up.at_least > ceiling => Ok(None),
            Outcome::GaveUp(gave_up) => Err(gave_up.limit),
        }
    }

    /// Like [`distance`](Self::distance), but never by the solver.
    pub(crate) fn look_up(
        &mut self,
        levels: &[u64],
        ceiling: u128,
        budget: &Budget,
    ) -> Result<Entry, Limit> {
        let is_at_goal = self.puzzle.goal.is_met(levels);
        if is_at_goal || ceiling == 0 {
            return Ok(Entry::Known(is_at_goal.then_some(0)));
        }
        self.pace.step(1, 16 * levels.len(), budget)?;
        self.expect_queries(1, budget)?;
        self.table.look_up(levels, ceiling, budget)
    }

    /// Builds the table, if solving so many more positions would be slower.
    pub(crate) fn expect_queries(&mut self, queries: u64, budget: &Budget) -> Result<(), Limit> {
        self.table.build_if_quicker(&self.puzzle, self.solver.nanos_after(queries), budget)
    }

    /// An optimal plan from `levels`. Only a plan by moves is sure to keep to the `ceiling`.
    pub(crate) fn solve(&mut self, levels: &[u64], ceiling: u128, budget: &Budget) -> Outcome {
        self.solver.solve(&solver::from_position(&self.puzzle, levels, ceiling), budget)
    }

    /// An optimal plan for the puzzle as it was set, which makes the nearest value the goal.
    pub(crate) fn solve_from_start(&mut self, budget: &Budget) -> Outcome {
        let outcome = self.solver.solve(&self.puzzle, budget);
        if self.puzzle.nearest.is_some() {
            self.nearest = match &outcome {
                Outcome::Solved(solution) => solution.reached().map(Ok),
                Outcome::Impossible(reason) => Some(Err(*reason)),
                Outcome::GaveUp(_) => None,
            };
        }
        if let Some(Ok(value)) = self.nearest {
            (self.puzzle.goal, self.puzzle.nearest) = (self.puzzle.goal.with_value(value), None);
        }
        outcome
    }

    /// The nearest value if the puzzle asks for one. No query but `distance` may come before this.
    pub(crate) fn settle_nearest(
        &mut self,
        budget: &Budget,
    ) -> Result<Result<Option<u128>, Impossible>, GaveUp> {
        if self.puzzle.nearest.is_some()
            && self.nearest.is_none()
            && let Outcome::GaveUp(gave_up) = self.solve_from_start(budget)
        {
            return Err(gave_up);
        }
        Ok(self.nearest.transpose())
    }

    /// How the last solve went about it.
    pub(crate) fn approach(&self) -> Approach {
        #[cfg(any(test, feature = "testing"))]
        if let Some(forced) = self.solver.forced {
            return forced;
        }
        self.solver.approach
    }

    /// Roughly how long a table takes to fill, however much memory there is. `None` if the puzzle
    /// is too large for one.
    pub(crate) fn table_nanos(&self) -> Option<u64> {
        table::nanos_to_build(&self.puzzle)
    }
}

#[cfg(any(test, feature = "testing"))]
impl Oracle {
    /// An oracle that builds its table at once, or else never, to test each way of answering.
    pub(crate) fn forced(puzzle: Puzzle, tabulates: bool) -> Self {
        let table = LazyTable::Unbuilt { nanos: if tabulates { 0 } else { u64::MAX } };
        Self { table, ..Self::new(puzzle) }
    }

    /// The best moves by a search in this storage, whichever engine would solve the puzzle.
    pub(crate) fn searching(puzzle: Puzzle, storage: crate::Storage) -> Self {
        let mut oracle = Self::forced(puzzle, false);
        oracle.solver.forced = Some(Approach::Uninformed(storage));
        oracle
    }

    pub(crate) fn has_table(&self) -> bool {
        self.table.is_built()
    }
}

impl fmt::Debug for Oracle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Oracle").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
