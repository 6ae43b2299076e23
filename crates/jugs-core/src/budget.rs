//! The running account of one piece of work against its [`Limits`].

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use bytemuck::Zeroable;
use web_time::Instant;

use crate::{Limit, Limits, Progress};

/// Why one attempt at a puzzle ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Limit(Limit),
    /// It did all the work that it was allowed, or has none left to do. Another attempt follows.
    Spent,
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// Everything that grows with the work is allocated through a budget, and every long loop
/// calls [`Budget::tick`].
pub(crate) struct Budget<'a> {
    limits: &'a Limits,
    deadline: Option<Instant>,
    held: AtomicUsize,
    visited: AtomicU64,
    /// Zero if unknown.
    at_most: AtomicU64,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limits: &'a Limits) -> Self {
        let deadline = limits.time_limit().and_then(|time| Instant::now().checked_add(time));
        Self { limits, deadline, held: 0.into(), visited: 0.into(), at_most: 0.into() }
    }

    /// Records `visited` more candidates and looks at the clock, so call it now and then.
    pub(crate) fn tick(&self, visited: usize) -> Result<(), Limit> {
        if let Some(hook) = &self.limits.hook {
            let visited = self.visited.fetch_add(visited as u64, Relaxed) + visited as u64;
            let at_most = Some(self.at_most.load(Relaxed)).filter(|&most| most > 0);
            if hook(Progress { visited, at_most }).is_break() {
                return Err(Limit::Cancelled);
            }
        }
        match self.deadline {
            Some(deadline) if Instant::now() >= deadline => Err(Limit::Time),
            _ => Ok(()),
        }
    }

    /// Starts the progress count again, towards `at_most`, which is 0 if unknown.
    pub(crate) fn expect(&self, at_most: u64) {
        self.visited.store(0, Relaxed);
        self.at_most.store(at_most, Relaxed);
    }

    /// Whether `bytes` fit if no other job shares the memory. A choice that shapes the plan
    /// asks this, so that the plan does not depend on the number of threads.
    pub(crate) fn could_hold(&self, bytes: usize) -> bool {
        self.limits.allows_alone(bytes)
    }

    /// Whether a job that runs out of memory will be run again with more.
    pub(crate) fn is_share(&self) -> bool {
        self.limits.is_share()
    }

    /// Counts memory that the caller is about to allocate.
    pub(crate) fn charge(&self, bytes: usize) -> Result<(), Limit> {
        let add = |held: usize| held.checked_add(bytes).filter(|&sum| self.limits.allows(sum));
        self.held.fetch_update(Relaxed, Relaxed, add).map(drop).map_err(|_| Limit::Memory)
    }

    /// The bytes on the account.
    pub(crate) fn held(&self) -> usize {
        self.held.load(Relaxed)
    }

    pub(crate) fn refund(&self, bytes: usize) {
        self.held.fetch_sub(bytes, Relaxed);
    }

    /// Runs `work`, which frees all that it allocates, and takes that off the account.
    pub(crate) fn scoped<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = self.held.load(Relaxed);
        let result = work();
        self.held.store(before, Relaxed);
        result
    }

    pub(crate) fn zeroed<T: Zeroable>(&self, len: usize) -> Result<Vec<T>, Limit> {
        self.charge(len.saturating_mul(size_of::<T>()))?;
        bytemuck::try_zeroed_vec(len).map_err(|()| Limit::Memory)
    }

    /// Makes room in `items` for `additional` more.
    #[inline]
    pub(crate) fn reserve<T>(&self, items: &mut Vec<T>, additional: usize) -> Result<(), Limit> {
        if items.capacity() - items.len() >= additional {
            return Ok(());
        }
        self.grow(items, additional)
    }

    #[cold]
    fn grow<T>(&self, items: &mut Vec<T>, additional: usize) -> Result<(), Limit> {
        // Doubling a large vector would spend the budget on room that may never be used.
        let at_first = (512 / size_of::<T>().max(1)).max(16);
        let slack = (items.capacity() / 4).max(items.capacity().min(1 << 16)).max(at_first);
        let capacity = items.len().saturating_add(additional).max(items.capacity() + slack);
        self.charge((capacity - items.capacity()).saturating_mul(size_of::<T>()))?;
        items.try_reserve_exact(capacity - items.len()).map_err(|_| Limit::Memory)
    }

    #[inline]
    pub(crate) fn push<T>(&self, items: &mut Vec<T>, item: T) -> Result<(), Limit> {
        self.reserve(items, 1)?;
        items.push(item);
        Ok(())
    }

    /// Frees a vector that was allocated through this budget.
    pub(crate) fn free<T>(&self, items: Vec<T>) {
        self.refund(items.capacity() * size_of::<T>());
    }
}

/// Ticks a budget from a loop whose steps are too short to look at the clock each time.
#[derive(Default)]
pub(crate) struct Pace {
    effort: usize,
    visited: usize,
}

impl Pace {
    /// Records `visited` more states and `effort` more steps of a few nanoseconds.
    #[inline]
    pub(crate) fn step(
        &mut self,
        visited: usize,
        effort: usize,
        budget: &Budget,
    ) -> Result<(), Limit> {
        self.visited += visited;
        self.effort += effort;
        if self.effort < 1 << 17 { Ok(()) } else { budget.tick(std::mem::take(self).visited) }
    }
}
