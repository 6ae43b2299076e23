//! What the page is given to say: faults, and sentences with a tone.

use std::fmt::Display;

use jugs_core::{Outcome, Rules};
use jugs_formats::{Remedies, words};
use serde::Serialize;

pub(crate) const REMEDIES: Remedies = Remedies {
    memory: Some("try fewer or smaller jugs"),
    numbering: Some("choose what a bare number means"),
    ..Remedies::NONE
};

/// Why there is no answer, and which field of a form to show that beside.
#[derive(Debug, Serialize)]
pub(crate) struct Fault {
    field: Option<String>,
    message: String,
}

impl Fault {
    pub(crate) fn new(message: impl Display) -> Self {
        Self { field: None, message: sentence(message) }
    }

    pub(crate) fn in_field(field: &str, message: impl Display) -> Self {
        Self { field: Some(field.to_owned()), ..Self::new(message) }
    }
}

/// Gives one of the libraries' messages a capital and a full stop.
pub(crate) fn sentence(message: impl Display) -> String {
    let mut text = message.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if text.ends_with('.') { text } else { text + "." }
}

/// A sentence, and whether it is good news.
#[derive(Serialize)]
pub(crate) struct Said {
    pub(crate) sentence: String,
    pub(crate) tone: Tone,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tone {
    Good,
    Bad,
    Plain,
}

impl Said {
    pub(crate) fn of(rules: &Rules, outcome: &Outcome) -> Self {
        let tone = match outcome {
            Outcome::Solved(_) => Tone::Good,
            Outcome::Impossible(_) => Tone::Bad,
            Outcome::GaveUp(_) => Tone::Plain,
        };
        Self { sentence: words::outcome(rules, outcome, &REMEDIES), tone }
    }
}
