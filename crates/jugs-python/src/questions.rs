//! The calls that take only a puzzle.

use jugs_core::{Limit, Puzzle, Which};
use jugs_formats::json::{PuzzleSpec, Report, RulesOrPuzzle, Survey};
use jugs_formats::plans::Listing;
use jugs_formats::{dataset, quoted, words};
use pyo3::prelude::*;
use pythonize::pythonize;

use crate::value::{self, bad_input};
use crate::work::{REMEDIES, Work};

/// The puzzle's JSON form without its defaults, and its start.
#[pyfunction]
pub(crate) fn validated<'py>(
    puzzle: &Bound<'py, PyAny>,
) -> PyResult<(Bound<'py, PyAny>, Vec<u64>)> {
    let stated: RulesOrPuzzle = value::puzzle(puzzle)?;
    let spec = stated.puzzle().map_or_else(|| stated.rules().into(), PuzzleSpec::from);
    Ok((pythonize(puzzle.py(), &spec)?, stated.rules().start().to_vec()))
}

#[pyfunction]
pub(crate) fn in_words(puzzle: &Bound<PyAny>) -> PyResult<String> {
    let stated: RulesOrPuzzle = value::puzzle(puzzle)?;
    Ok(stated.puzzle().map_or_else(|| words::rules(stated.rules()), words::puzzle).join("\n"))
}

#[pyfunction]
pub(crate) fn prompt(puzzle: &Bound<PyAny>) -> PyResult<String> {
    Ok(dataset::prompt(&value::puzzle(puzzle)?))
}

/// Lists at most `limit` plans, or only counts them if that is `None`.
#[pyfunction]
pub(crate) fn plans<'py>(
    puzzle: &Bound<'py, PyAny>,
    which: &str,
    limit: Option<Bound<PyAny>>,
    limits: Work,
) -> PyResult<Bound<'py, PyAny>> {
    /// Each takes some 100 bytes, as a string here and again in Python.
    const MOST_MOVES: u64 = 10_000_000;

    let (py, puzzle) = (puzzle.py(), value::puzzle::<Puzzle>(puzzle)?);
    let limit = limit.map(|limit| value::whole("limit", &limit)).transpose()?;
    let which = match which {
        "optimal" => Which::Optimal,
        "direct" => Which::Direct,
        "all" => Which::All,
        _ => {
            return Err(bad_input(format!(
                "which: {} is not optimal, direct or all",
                quoted(which)
            )));
        }
    };
    let report = limits.run(py, |limits| {
        let mut listing = match limit {
            Some(limit) => Listing::list(&puzzle, which, limit, limits),
            None => Listing::count(&puzzle, which, limits),
        };
        listing.keep_within(MOST_MOVES);
        listing.report(&REMEDIES)
    })?;
    Ok(pythonize(py, &report)?)
}

#[pyfunction]
pub(crate) fn explore<'py>(
    puzzle: &Bound<'py, PyAny>,
    limits: Work,
) -> PyResult<Bound<'py, PyAny>> {
    /// A dict and two integers.
    const BYTES_PER_AMOUNT: usize = 320;

    let (py, stated) = (puzzle.py(), value::puzzle::<RulesOrPuzzle>(puzzle)?);
    let survey = limits.run(py, |limits| {
        let space = jugs_core::explore(stated.rules(), limits)?;
        // Two huge jugs are surveyed in no memory at all, but their lists take plenty.
        let is_too_long = space.amounts().nth(limits.memory_bytes() / BYTES_PER_AMOUNT).is_some();
        if is_too_long { Err(Limit::Memory) } else { Ok(Survey::from(&space)) }
    })?;
    Ok(match survey {
        Ok(survey) => pythonize(py, &survey)?,
        Err(limit) => pythonize(py, &Report::gave_up(limit, 0, &REMEDIES))?,
    })
}
