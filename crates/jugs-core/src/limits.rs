//! How much time and memory a piece of work may take.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

type Hook = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

/// Bounds on one call of [`solve_within`](crate::solve_within) or its like.
///
/// The default has no time limit, and allows 1 GiB of memory. With the `threads` feature, wide
/// searches run on the current rayon pool.
///
/// ```
/// use std::time::Duration;
///
/// let limits = jugs_core::Limits::default().time(Duration::from_secs(10)).memory(2 << 30);
/// assert_eq!(limits.memory_bytes(), 2 << 30);
/// ```
#[derive(Clone, Default)]
pub struct Limits {
    time: Option<Duration>,
    pub(crate) hook: Option<Arc<Hook>>,
    memory: Memory,
    /// How often the memory has been halved to share it out.
    halvings: u32,
}

#[derive(Clone, Copy)]
enum Memory {
    Bytes(usize),
    Deferred(fn() -> usize),
}

impl Default for Memory {
    /// Small enough for a modest machine or a browser, since the library never asks the system.
    fn default() -> Self {
        Self::Bytes(1 << 30)
    }
}

impl Limits {
    /// Gives up after this long.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Gives up rather than hold more than this many bytes.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: Memory::Bytes(bytes), halvings: 0, ..self }
    }

    /// Like [`Limits::memory`], for a limit that is slow to find out, such as the machine's free
    /// memory. `bytes` is called only by work that needs over 4 MiB, and should cache its result.
    #[must_use]
    pub fn memory_from(self, bytes: fn() -> usize) -> Self {
        Self { memory: Memory::Deferred(bytes), halvings: 0, ..self }
    }

    /// Calls `hook` many times a second during long work, which stops if the hook breaks.
    #[must_use]
    pub fn on_progress(
        self,
        hook: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { hook: Some(Arc::new(hook)), ..self }
    }

    /// The limits for each of `jobs` calls that run at once and share this memory.
    #[must_use]
    pub fn shared_by(&self, jobs: usize) -> Self {
        let more = usize::BITS - jobs.saturating_sub(1).leading_zeros();
        Self { halvings: self.halvings.saturating_add(more), ..self.clone() }
    }

    /// The time limit, if there is one.
    pub fn time_limit(&self) -> Option<Duration> {
        self.time
    }

    /// The memory limit in force.
    pub fn memory_bytes(&self) -> usize {
        self.share_of(match self.memory {
            Memory::Bytes(bytes) => bytes,
            Memory::Deferred(bytes) => bytes(),
        })
    }

    /// Whether other jobs have the rest of the memory.
    pub(crate) fn is_share(&self) -> bool {
        self.halvings > 0
    }

    /// Whether a call that had the memory to itself could hold `bytes`.
    pub(crate) fn allows_alone(&self, bytes: usize) -> bool {
        Self { memory: self.memory, ..Self::default() }.allows(bytes)
    }

    pub(crate) fn allows(&self, bytes: usize) -> bool {
        const ON_ANY_MACHINE: usize = 4 << 20;
        matches!(self.memory, Memory::Deferred(_)) && bytes <= self.share_of(ON_ANY_MACHINE)
            || bytes <= self.memory_bytes()
    }

    fn share_of(&self, bytes: usize) -> usize {
        bytes.checked_shr(self.halvings).unwrap_or(0)
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("time", &self.time)
            .field("memory", &self.memory_bytes())
            .finish_non_exhaustive()
    }
}

/// How far long work has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The states, or other candidates, looked at so far.
    pub visited: u64,
    /// The most that there can be, if that is known.
    pub at_most: Option<u64>,
}

/// What cut a piece of work short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Limit {
    /// See [`Limits::time`].
    #[error("the time limit came first")]
    Time,
    /// See [`Limits::memory`].
    #[error("the memory limit came first")]
    Memory,
    /// The work is past a hard cap of jugs itself, so no other limits would help.
    #[error("there are more states than jugs can count")]
    Size,
    /// See [`Limits::on_progress`].
    #[error("the work was cancelled")]
    Cancelled,
}
