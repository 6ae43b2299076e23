//! A count of work done: the searches' own clock, which reads the same on every machine.

use std::cell::Cell;

use crate::Limit;
use crate::budget::Budget;

const PER_TICK: u64 = 1 << 14;

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug)]
pub(super) enum Stop {
    Limit(Limit),
    /// It has had its turn.
    Spent,
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// The outcome of a turn, if it had one.
pub(super) fn unless_spent<T>(outcome: Result<T, Stop>) -> Option<Result<T, Limit>> {
    match outcome {
        Ok(found) => Some(Ok(found)),
        Err(Stop::Limit(limit)) => Some(Err(limit)),
        Err(Stop::Spent) => None,
    }
}

/// One unit is about an operation on one entry of a tableau, or a look-up in a hash table.
pub(super) struct Work<'a> {
    pub(super) budget: &'a Budget<'a>,
    allowance: u64,
    done: Cell<u64>,
}

impl<'a> Work<'a> {
    pub(super) fn new(budget: &'a Budget<'a>, allowance: u64) -> Self {
        Self { budget, allowance, done: Cell::new(0) }
    }

    pub(super) fn done(&self) -> u64 {
        self.done.get()
    }

    /// Counts work, and now and then checks the limits.
    #[inline]
    pub(super) fn spend(&self, units: usize) -> Result<(), Stop> {
        let before = self.done.replace(self.done() + units as u64);
        let ticks = self.done() / PER_TICK - before / PER_TICK;
        if ticks > 0 {
            self.budget.tick((ticks * PER_TICK) as usize)?;
        }
        if self.done() > self.allowance { Err(Stop::Spent) } else { Ok(()) }
    }
}
