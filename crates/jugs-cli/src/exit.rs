//! The ways that a command can end.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use jugs_core::Outcome;
use jugs_formats::InputError;

/// In order of precedence, for a batch that meets several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Success,
    /// An impossible puzzle, a wrong plan or a pool that is too small.
    No,
    GaveUp,
    Error,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Success => 0,
            Status::No => 1,
            Status::Error => 2,
            Status::GaveUp => 3,
        })
    }
}

impl From<&Outcome> for Status {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Solved(_) => Self::Success,
            Outcome::Impossible(_) => Self::No,
            Outcome::GaveUp(_) => Self::GaveUp,
        }
    }
}

/// What stops a command.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// The message names the place, the cause and the remedy.
    #[error("{0}")]
    Input(String),
    #[error("cannot write the results: {0}")]
    Output(#[from] io::Error),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Input(message)
    }
}

impl From<InputError> for Failure {
    fn from(fault: InputError) -> Self {
        Self::Input(fault.to_string())
    }
}

/// Writes a line to standard error. If that is closed there is no one left to tell.
pub(crate) fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
