//! One play of a puzzle with numbered moves, for the Gymnasium environment.

use jugs_core::{Game, Move, Oracle, Puzzle, Rules};
use pyo3::prelude::*;

use crate::value::{self, bad_input};
use crate::work::Work;

/// The levels, a byte for each action that says whether it shifts water, and the cost to go.
type Observed = (Vec<u64>, Vec<u8>, Option<u128>);

/// A game in which every move that so many jugs could have is an action, whatever the rules.
#[pyclass(module = "jugs._jugs")]
pub(crate) struct Episode {
    game: Game,
    oracle: Oracle,
    actions: Vec<Move>,
}

#[pymethods]
impl Episode {
    #[new]
    fn new(puzzle: &Bound<PyAny>) -> PyResult<Self> {
        let puzzle: Puzzle = value::puzzle(puzzle)?;
        let actions = Rules::new(puzzle.rules().capacities()).map_err(bad_input)?.moves().collect();
        Ok(Self { game: Game::new(puzzle.clone()), oracle: Oracle::new(puzzle), actions })
    }

    /// The move for each action.
    fn actions(&self) -> Vec<String> {
        self.actions.iter().map(Move::to_string).collect()
    }

    /// Returns what the move cost, which is 0 if it is illegal.
    fn play(&mut self, action: i64) -> PyResult<u128> {
        let step = usize::try_from(action).ok().and_then(|action| self.actions.get(action));
        let step = *step.ok_or_else(|| bad_input(format!("there is no action {action}")))?;
        let before = self.game.cost();
        Ok(self.game.play(step).map_or(0, |_| self.game.cost() - before))
    }

    fn observe(&mut self, py: Python, limits: Work) -> PyResult<Observed> {
        let Self { game, oracle, actions } = self;
        let to_go = limits.run(py, |limits| oracle.to_go(game.levels(), game.length(), limits))?;
        let mut legal = game.legal_moves().into_iter().peekable();
        let mask = actions.iter().map(|step| legal.next_if_eq(step).is_some().into()).collect();
        Ok((game.levels().to_vec(), mask, to_go.map_err(bad_input)?.cost()))
    }
}
