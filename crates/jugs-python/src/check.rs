//! The calls that take a written answer.

use std::cell::OnceCell;

use jugs_core::{Oracle, Puzzle, Replay, solve_within};
use jugs_formats::check::{Options, Reading, Reply};
use jugs_formats::hint::HintReport;
use jugs_formats::json::{Report, RulesOrPuzzle};
use jugs_formats::trace::TracedMoves;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBytes, PyString};
use pythonize::pythonize;
use serde_json::value::RawValue;

use crate::value::{self, bad_input};
use crate::work::{REMEDIES, Work};

/// A `str` is text. Anything else has been made into JSON, and comes as `bytes`.
pub(crate) enum Answer {
    Text(PyBackedStr),
    Json(Box<RawValue>),
}

impl<'py> FromPyObject<'_, 'py> for Answer {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(text) = given.cast::<PyString>() {
            // A reply that was cut short may end in half of a surrogate pair.
            let mended = |_| PyString::new(given.py(), &text.to_string_lossy()).try_into();
            return text.to_owned().try_into().or_else(mended).map(Self::Text);
        }
        serde_json::from_slice(given.cast::<PyBytes>()?.as_bytes())
            .map(Self::Json)
            .map_err(bad_input)
    }
}

impl<'a> From<&'a Answer> for Reply<'a> {
    fn from(answer: &'a Answer) -> Self {
        match answer {
            Answer::Text(text) => Self::Text(text),
            Answer::Json(json) => Self::Json(json),
        }
    }
}

fn options(numbering: Option<&str>) -> PyResult<Options> {
    let numbering = numbering.map(str::parse).transpose().map_err(bad_input)?;
    Ok(Options { numbering, remedies: REMEDIES, ..Options::default() })
}

#[pyfunction]
pub(crate) fn check<'py>(
    puzzle: &Bound<'py, PyAny>,
    reply: Answer,
    numbering: Option<&str>,
    trace: bool,
    limits: Work,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, task) = (puzzle.py(), value::puzzle::<RulesOrPuzzle>(puzzle)?);
    let traced = trace.then(|| value::puzzle::<Puzzle>(puzzle)).transpose()?;
    let options = Options { keeps_moves: trace, ..options(numbering)? };
    let checked = limits.run(py, |limits| {
        let reading = Reading::new(&task, &reply, &options);
        let verdict = reading.verdict(|puzzle| solve_within(puzzle, limits));
        let verdict = verdict.map_err(|gave_up| (gave_up.limit, gave_up.at_least))?;
        let trace = traced
            .filter(|_| verdict.end.is_some())
            .map(|puzzle| jugs_core::trace(&puzzle, reading.moves().iter().copied(), limits));
        Ok((verdict, trace.transpose().map_err(|limit| (limit, 0))?))
    })?;
    match checked {
        Ok((verdict, trace)) => {
            let verdict = pythonize(py, &verdict)?;
            if let Some(trace) = trace {
                verdict.set_item("trace", pythonize(py, &TracedMoves(&trace))?)?;
            }
            Ok(verdict)
        }
        Err((limit, at_least)) => Ok(pythonize(py, &Report::gave_up(limit, at_least, &REMEDIES))?),
    }
}

/// Only the kind of each verdict, or `None` where a limit came first.
#[pyfunction]
pub(crate) fn verdicts<'py>(
    py: Python<'py>,
    answered: Vec<(Bound<PyAny>, Answer)>,
    limits: Work,
) -> PyResult<Bound<'py, PyAny>> {
    let read = |(puzzle, reply)| Ok((value::puzzle::<Puzzle>(&puzzle)?, reply));
    let answered = answered.into_iter().map(read).collect::<PyResult<Vec<_>>>()?;
    let options = options(None)?;
    let kinds = limits.run(py, |each| {
        let mut kinds = Vec::new();
        // A trainer samples several replies to each puzzle, and one optimum serves them all.
        for group in answered.chunk_by(|a, b| a.0 == b.0).take_while(|_| !limits.is_interrupted()) {
            let outcome = OnceCell::new();
            let solve =
                |puzzle: &Puzzle| outcome.get_or_init(|| solve_within(puzzle, each)).clone();
            kinds.extend(group.iter().map(|(puzzle, reply)| {
                Some(Reading::new(puzzle, reply, &options).verdict(solve).ok()?.verdict)
            }));
        }
        kinds
    })?;
    Ok(pythonize(py, &kinds)?)
}

#[pyfunction]
pub(crate) fn hint<'py>(
    puzzle: &Bound<'py, PyAny>,
    plan: Option<Answer>,
    numbering: Option<&str>,
    limits: Work,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, puzzle, options) =
        (puzzle.py(), value::puzzle::<Puzzle>(puzzle)?, options(numbering)?);
    let report = limits.run(py, |limits| {
        let reading = plan.as_ref().map(|plan| Reading::new(&puzzle, plan, &options));
        let played = reading.as_ref().map(Reading::position).transpose();
        let played =
            played.map_err(|fault| format!("plan: {}", fault.reason.unwrap_or_default()))?;
        let start = Replay::new(puzzle.rules());
        let position = played.unwrap_or(&start);
        let hint = Oracle::new(puzzle.clone()).hint(position.levels(), position.length(), limits);
        let hint = hint.map_err(|fault| fault.to_string())?;
        Ok::<_, String>(HintReport::new(&hint, position.levels(), &REMEDIES))
    })?;
    Ok(pythonize(py, &report.map_err(bad_input)?)?)
}
