//! The native part of the `jugs` Python package. It only translates: values come in through the
//! readers of `jugs-formats`, and results go out as dicts with the JSON's keys. The package's
//! Python files give those their keywords, types and docstrings.

mod check;
mod episode;
mod generate;
mod questions;
mod solve;
mod value;
mod work;

#[pyo3::pymodule]
mod _jugs {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::check::{check, hint, verdicts};
    #[pymodule_export]
    use crate::episode::Episode;
    #[pymodule_export]
    use crate::generate::Rows;
    #[pymodule_export]
    use crate::questions::{explore, in_words, plans, prompt, validated};
    #[pymodule_export]
    use crate::solve::{Moves, Solver};
    #[pymodule_export]
    use crate::work::after_fork;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command, and returns its exit code.
    #[pyfunction]
    fn main(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| jugs_cli::run(arguments))
    }

    /// Lets a test of the built wheel see what becomes of a panic.
    #[pyfunction]
    fn panic(py: Python) -> PyResult<()> {
        crate::work::Work::default().run_beside(py, || panic!("this was asked for"))
    }
}
