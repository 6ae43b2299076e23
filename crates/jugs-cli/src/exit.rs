//! The ways that a command can end.

use std::fmt::Display;
use std::io::{self, Write};

use jugs_core::Outcome;
use jugs_formats::InputError;

/// In order of precedence, for a batch that meets several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Success,
    /// An impossible puzzle, a wrong plan or a pool that is too small.
    No,
    /// The output was closed before the status was known.
    Unfinished,
    GaveUp,
    Error,
}

impl Status {
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::No => 1,
            Self::Error => 2,
            Self::GaveUp => 3,
            // As a shell reports a program that a closed pipe has ended.
            Self::Unfinished => 141,
        }
    }

    /// The result of writing an answer whose status is already known to be this one.
    pub(crate) fn even_if_unread(self, written: Result<Self, Failure>) -> Result<Self, Failure> {
        written.or_else(|failure| if failure.is_closed_pipe() { Ok(self) } else { Err(failure) })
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

impl Failure {
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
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
