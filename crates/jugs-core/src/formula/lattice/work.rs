//! A count of arithmetic done: the search's own clock, which reads the same on every machine.

use std::cell::Cell;

use crate::Limit;
use crate::budget::Budget;

const PER_TICK: u64 = 1 << 14;

pub(super) struct Work<'a> {
    pub(super) budget: &'a Budget<'a>,
    done: Cell<u64>,
}

impl<'a> Work<'a> {
    pub(super) fn new(budget: &'a Budget<'a>) -> Self {
        Self { budget, done: Cell::new(0) }
    }

    pub(super) fn done(&self) -> u64 {
        self.done.get()
    }

    /// Counts operations on entries of a tableau, and now and then checks the limits.
    pub(super) fn spend(&self, entries: usize) -> Result<(), Limit> {
        let before = self.done.replace(self.done() + entries as u64);
        if before / PER_TICK == self.done() / PER_TICK { Ok(()) } else { self.budget.tick(1) }
    }
}
