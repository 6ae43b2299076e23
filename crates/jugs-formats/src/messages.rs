//! What users are told when their input is bad, or a limit is met.

use jugs_core::{InvalidPuzzle, Limit};

/// Bad input. The message names the place and the cause, and is safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(String);

impl From<String> for InputError {
    fn from(message: String) -> Self {
        Self(message)
    }
}

impl From<InvalidPuzzle> for InputError {
    fn from(fault: InvalidPuzzle) -> Self {
        Self(fault.to_string())
    }
}

/// What a front end advises when a limit is met, in the terms of its own interface.
///
/// ```
/// use jugs_core::Limit;
/// use jugs_formats::Remedies;
///
/// let remedies = Remedies { time: Some("allow more seconds"), ..Remedies::NONE };
/// assert_eq!(remedies.explain(Limit::Time), "the time limit came first; allow more seconds");
/// assert_eq!(remedies.explain(Limit::Memory), "the memory limit came first");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Remedies {
    /// For [`Limit::Time`].
    pub time: Option<&'static str>,
    /// For [`Limit::Memory`].
    pub memory: Option<&'static str>,
    /// For [`Limit::Size`], which no setting lifts.
    pub size: Option<&'static str>,
    /// For a plan whose numbers could name the jugs in several ways.
    pub numbering: Option<&'static str>,
}

impl Remedies {
    /// Names the limit and no more.
    pub const NONE: Self = Self { time: None, memory: None, size: None, numbering: None };

    /// The limit that was met, and then its remedy.
    pub fn explain(&self, limit: Limit) -> String {
        let remedy = match limit {
            Limit::Time => self.time,
            Limit::Memory => self.memory,
            Limit::Size => self.size,
            _ => None,
        };
        remedy.map_or_else(|| limit.to_string(), |remedy| format!("{limit}; {remedy}"))
    }
}

/// The start of a user's text, in quotes and escaped, so that it stays text in any message.
pub fn quoted(text: &str) -> String {
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(40).collect();
    format!("{start:?}{}", if chars.next().is_some() { "…" } else { "" })
}
