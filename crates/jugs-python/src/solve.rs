//! Solving, and a solution's moves and picture.

use std::sync::OnceLock;

use jugs_core::{IntoMoves, Outcome, Puzzle, solve_within};
use jugs_formats::json::{PuzzleSpec, Report};
use jugs_formats::pictures::storyboard;
use pyo3::prelude::*;
use pyo3::types::PyType;
use pythonize::pythonize;

use crate::value;
use crate::work::{REMEDIES, Work};

/// Longer plans are not made into lists.
const LONGEST_LIST: u64 = 100_000;

/// A puzzle that keeps its outcome. A pickled one is solved again if that is needed.
#[pyclass(frozen, module = "jugs._jugs")]
pub(crate) struct Solver {
    puzzle: Puzzle,
    outcome: OnceLock<Outcome>,
}

#[pymethods]
impl Solver {
    #[new]
    fn new(puzzle: &Bound<PyAny>) -> PyResult<Self> {
        Ok(Self { puzzle: value::puzzle(puzzle)?, outcome: OnceLock::new() })
    }

    /// The JSON form of the outcome, without the plan if that is long.
    fn report<'py>(&self, py: Python<'py>, limits: Work) -> PyResult<Bound<'py, PyAny>> {
        let outcome = self.outcome(py, &limits)?;
        let report = Report::new(outcome, |solution| solution.length() <= LONGEST_LIST, &REMEDIES);
        Ok(pythonize(py, &report)?)
    }

    fn moves(&self, py: Python) -> PyResult<Moves> {
        let solution = self.outcome(py, &Work::default())?.clone().solution();
        Ok(Moves(solution.ok_or_else(|| value::bad_input("there is no plan"))?.into_moves()))
    }

    /// `None` if there is too much to draw.
    fn storyboard(&self, py: Python) -> PyResult<Option<String>> {
        let mut svg = Vec::new();
        let drawn = storyboard::write(&mut svg, &self.puzzle, self.outcome(py, &Work::default())?);
        Ok(drawn.ok().and_then(|()| String::from_utf8(svg).ok()))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, (Bound<'py, PyAny>,))> {
        Ok((py.get_type::<Self>(), (pythonize(py, &PuzzleSpec::from(&self.puzzle))?,)))
    }
}

impl Solver {
    fn outcome(&self, py: Python, work: &Work) -> PyResult<&Outcome> {
        if let Some(outcome) = self.outcome.get() {
            return Ok(outcome);
        }
        let outcome = work.run(py, |limits| solve_within(&self.puzzle, limits))?;
        Ok(self.outcome.get_or_init(|| outcome))
    }
}

/// The moves of a plan, made one at a time.
#[pyclass(module = "jugs._jugs")]
pub(crate) struct Moves(IntoMoves);

#[pymethods]
impl Moves {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<String>> {
        // A loop in C, such as `sum` or `islice`, would not look by itself.
        py.check_signals()?;
        Ok(self.0.next().map(|step| step.to_string()))
    }
}
