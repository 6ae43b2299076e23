//! Playing the steps that were read: from names to jugs, from levels to moves, and on to the first
//! fault.

mod levels;
mod naming;
mod numberings;
mod plan;
mod player;
mod remarks;

pub(super) use plan::Plan;
pub(super) use player::Player;

use crate::quoted;

/// What is wrong with a plan. Steps count from 1.
#[derive(Clone, Debug)]
pub(super) enum Fault {
    Illegal { step: u64, reason: String, end: Vec<u64> },
    Unreadable { step: u64, reason: String },
}

impl Fault {
    pub(super) fn step(&self) -> u64 {
        let (Self::Illegal { step, .. } | Self::Unreadable { step, .. }) = self;
        *step
    }
}

/// The words that an item was read from.
#[derive(Clone, Copy)]
pub(super) struct Source<'t> {
    pub(super) text: &'t str,
    /// From 1, or 0 in a list that has no lines.
    pub(super) line: u64,
}

impl Source<'_> {
    /// A reason that quotes these words, and goes on with `cause`.
    #[cold]
    pub(super) fn reason(self, cause: &str) -> String {
        match self.line {
            0 => format!("{} {cause}", quoted(self.text)),
            line => format!("line {line}: {} {cause}", quoted(self.text)),
        }
    }
}
