//! What to do next.

use crate::budget::Budget;
use crate::oracle::Entry;
use crate::{GaveUp, Impossible, InvalidPuzzle, Limits, Move, Oracle, Outcome, Puzzle};

/// How far a position is from the goal, and which moves lead there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Hint {
    /// There is a plan.
    #[non_exhaustive]
    Solved {
        /// The least [cost](crate::Cost) of the moves that are still needed.
        to_go: u128,
        /// Every move that shifts water and lowers `to_go` by its own cost, in the order of
        /// [`Rules::moves`](crate::Rules::moves). There are none at the goal.
        best: Vec<Move>,
        /// The value to reach, if the puzzle settles for the [nearest](crate::Nearest).
        reached: Option<u128>,
    },
    /// It is proved that no plan is left. The reason takes the position for the start.
    Impossible(Impossible),
    /// A limit came first.
    GaveUp(GaveUp),
}

/// The hint at the puzzle's start. For later positions, use [`Oracle::hint`].
///
/// ```
/// use jugs_core::{Goal, Hint, Jug, Limits, Move, Puzzle, Rules, hint};
///
/// let puzzle = Puzzle::new(Rules::new([6, 10, 15])?, Goal::amount(13))?;
/// let Hint::Solved { to_go, best, .. } = hint(&puzzle, &Limits::default()) else { panic!() };
/// assert_eq!((to_go, best), (6, vec![Move::Fill(Jug(1)), Move::Fill(Jug(2))]));
/// # Ok::<(), jugs_core::InvalidPuzzle>(())
/// ```
pub fn hint(puzzle: &Puzzle, limits: &Limits) -> Hint {
    Oracle::new(puzzle.clone()).hint_at(&puzzle.rules.start, 0, limits)
}

impl Oracle {
    /// The hint at `levels`, where `moves_made` count against the move limit. It fails if the
    /// levels are no state of the jugs.
    ///
    /// ```
    /// use jugs_core::{Game, Goal, Hint, Limits, Oracle, Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::new(Rules::new([3, 5])?, Goal::amount(4))?;
    /// let (mut game, mut oracle) = (Game::new(puzzle.clone()), Oracle::new(puzzle));
    /// let limits = Limits::default();
    /// while let Hint::Solved { to_go: 1.., best, .. } =
    ///     oracle.hint(game.levels(), game.length(), &limits)?
    /// {
    ///     game.play(best[0])?;
    /// }
    /// assert_eq!((game.levels(), game.length()), (&[3, 4][..], 6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(
        &mut self,
        levels: &[u64],
        moves_made: u64,
        limits: &Limits,
    ) -> Result<Hint, InvalidPuzzle> {
        self.puzzle.rules.check_levels(levels)?;
        Ok(self.hint_at(levels, moves_made, limits))
    }

    fn hint_at(&mut self, levels: &[u64], moves_made: u64, limits: &Limits) -> Hint {
        let budget = self.budget(limits);
        self.try_hint(levels, self.ceiling(moves_made), &budget).unwrap_or_else(Hint::GaveUp)
    }

    fn try_hint(&mut self, levels: &[u64], ceiling: u128, budget: &Budget) -> Result<Hint, GaveUp> {
        let reached = match self.settle_nearest(budget)? {
            Ok(reached) => reached,
            Err(reason) => return Ok(Hint::Impossible(reason)),
        };
        let entry = self
            .expect_queries(2 * levels.len() as u64, budget)
            .and_then(|()| self.look_up(levels, ceiling, budget));
        let (to_go, first) = match entry.map_err(|limit| GaveUp { limit, at_least: 0 })? {
            Entry::Known(Some(to_go)) => (to_go, None),
            // A table has no reason for there being no plan.
            Entry::Known(None) | Entry::Missing => match self.solve(levels, ceiling, budget) {
                Outcome::Solved(solution) => (solution.cost(), solution.moves().next()),
                Outcome::Impossible(reason) => return Ok(Hint::Impossible(reason)),
                Outcome::GaveUp(gave_up) => return Err(gave_up),
            },
        };
        let mut best = Vec::new();
        if to_go > 0 {
            let levels = &mut levels.to_vec();
            self.best_moves(levels, to_go, &mut best, |next, _| Some(next.step) == first, budget)
                .map_err(|limit| GaveUp { limit, at_least: to_go })?;
        }
        Ok(Hint::Solved { to_go, best: best.iter().map(|next| next.step).collect(), reached })
    }
}
