//! A data set's rows, made in batches without the GIL.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use jugs_core::{GoalKind, Move, Selected, Shortfall, Solution};
use jugs_formats::dataset::{self, Request, Row};
use jugs_formats::quoted;
use pyo3::exceptions::{PyRuntimeError, PyUserWarning};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use pythonize::pythonize;
use rustc_hash::FxHashMap;

use crate::value::{bad_input, whole};
use crate::work::{REMEDIES, Work};

/// The rows of one request.
#[pyclass(module = "jugs._jugs")]
pub(crate) struct Rows {
    request: Request,
    /// The lock is never taken; a Python object must be `Sync`.
    selected: Mutex<Selected>,
    work: Work,
    made: u64,
    /// All the plans share one string for each move.
    spelled: FxHashMap<Move, Py<PyString>>,
}

#[pymethods]
impl Rows {
    #[new]
    fn new(options: &Bound<PyDict>, limits: Work) -> PyResult<Self> {
        let request = request(options)?;
        let selected = request.draw(limits.limits.clone()).map_err(bad_input)?.into();
        Ok(Self { request, selected, work: limits, made: 0, spelled: FxHashMap::default() })
    }

    /// The next few rows. When there are none, this warns or raises if they fell short.
    fn batch<'py>(&mut self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let selected = self.selected.get_mut().expect("the lock is never taken");
        let rows = self.work.run_beside(py, || next_rows(selected))?;
        self.made += rows.len() as u64;
        if rows.is_empty()
            && let Some(message) =
                self.request.shortfall(selected, self.made, str::to_owned, &REMEDIES)
        {
            if let Some(Shortfall::Limit(_)) = selected.shortfall() {
                return Err(PyRuntimeError::new_err(message));
            }
            let message = std::ffi::CString::new(message)?;
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &message, 1)?;
        }
        rows.into_iter().map(|(row, solution)| self.dict(py, &row, solution)).collect()
    }
}

impl Rows {
    fn dict<'py>(
        &mut self,
        py: Python<'py>,
        row: &Row<()>,
        solution: Option<Solution>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let dict = pythonize(py, row)?;
        if let Some(solution) = solution {
            let plan = PyList::empty(py);
            for step in solution.moves() {
                let spell = || PyString::new(py, &step.to_string()).unbind();
                plan.append(&*self.spelled.entry(step).or_insert_with(spell))?;
            }
            dict.set_item(intern!(py, "plan"), plan)?;
        }
        Ok(dict)
    }
}

/// Enough to pay for starting a thread, and few enough to hold and to wait for.
fn next_rows(selected: &mut Selected) -> Vec<(Row<()>, Option<Solution>)> {
    const MOST_MOVES: u64 = 1 << 14;
    const MOST_TIME: Duration = Duration::from_millis(20);

    let (began, mut rows, mut moves) = (Instant::now(), Vec::new(), 0);
    while moves < MOST_MOVES
        && (rows.is_empty() || began.elapsed() < MOST_TIME)
        && let Some(Ok((puzzle, solution))) = selected.next()
    {
        moves += solution.as_ref().map_or(1, Solution::length);
        rows.push((Row::new(&puzzle, solution.as_ref(), |_| ()), solution));
    }
    rows
}

fn request(options: &Bound<PyDict>) -> PyResult<Request> {
    let get = |option| options.as_any().get_item(option);
    let flag = |option| get(option)?.is_truthy();
    let text = |option| Ok::<_, PyErr>(get(option)?.to_string());
    let fault_in = |option| move |fault| bad_input(format!("{option}: {fault}"));
    Ok(Request {
        jugs: whole("jugs", &get("jugs")?)?,
        max_capacity: whole("max_capacity", &get("max_capacity")?)?,
        length: match get("length")?.is_none() {
            true => None,
            false => Some(dataset::lengths(&text("length")?).map_err(fault_in("length"))?),
        },
        count: whole("count", &get("count")?)?,
        seed: whole("seed", &get("seed")?)?,
        closed: flag("closed")?,
        goal_kind: match &text("goal_kind")?[..] {
            "amount" => GoalKind::Amount,
            "state" => GoalKind::State,
            other => {
                let fault = format!(r#"{} is neither "amount" nor "state""#, quoted(other));
                return Err(fault_in("goal_kind")(fault));
            }
        },
        shard: dataset::shards(&text("shard")?).map_err(fault_in("shard"))?,
        balance: flag("balance")?,
        impossible: get("impossible")?.extract()?,
        shuffle: flag("shuffle")?,
        unique: flag("unique")?,
        all_jugs: flag("all_jugs")?,
        hardest: flag("hardest")?,
    })
}
