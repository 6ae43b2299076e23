//! A count of work done. It decides when to change method, as it is the same on every machine.

use std::cell::Cell;

use crate::Limit;
use crate::budget::Budget;
pub(super) use crate::budget::Stop;

/// The limits are checked after so many units, about a fifth of a millisecond. Fewer would stop
/// sooner after a limit, and spend more time reading the clock.
const PER_TICK: u64 = 1 << 14;

/// One unit is about an operation on one entry of a tableau, or a look-up in a hash table.
pub(super) struct Work<'a> {
    pub(super) budget: &'a Budget<'a>,
    pub(super) allowance: u64,
    done: Cell<u64>,
}

impl<'a> Work<'a> {
    pub(super) fn new(budget: &'a Budget<'a>, allowance: u64) -> Self {
        Self { budget, allowance, done: Cell::new(0) }
    }

    #[inline]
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

/// Runs `job` with no allowance, so that only the budget's limits can stop it.
pub(super) fn unlimited(
    budget: &Budget,
    job: impl FnOnce(&Work) -> Result<(), Stop>,
) -> Result<(), Limit> {
    job(&Work::new(budget, u64::MAX)).map_err(|stop| match stop {
        Stop::Limit(limit) => limit,
        Stop::Spent => Limit::Size,
    })
}
