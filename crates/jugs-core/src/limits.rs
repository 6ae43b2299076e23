//! How much time and memory a piece of work may take.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

type Hook = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

/// Bounds on one call of [`solve_within`](crate::solve_within) or its like.
///
/// The default has no time limit, and allows half of the memory that the machine, the container
/// or the process's own cap leaves free. Wide searches run on the current [`rayon`] pool.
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
    memory: Option<usize>,
    /// How often the memory has been halved to share it out.
    halvings: u32,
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
        Self { memory: Some(bytes), halvings: 0, ..self }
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
        self.share_of(self.memory.unwrap_or_else(|| *DEFAULT_MEMORY))
    }

    /// Whether a call that had the memory to itself could hold `bytes`.
    pub(crate) fn allows_alone(&self, bytes: usize) -> bool {
        Self { memory: self.memory, ..Self::default() }.allows(bytes)
    }

    pub(crate) fn allows(&self, bytes: usize) -> bool {
        // Asking the system takes longer than a small puzzle does.
        const ON_ANY_MACHINE: usize = 4 << 20;
        bytes <= self.share_of(self.memory.unwrap_or(ON_ANY_MACHINE))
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

static DEFAULT_MEMORY: LazyLock<usize> = LazyLock::new(|| {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let container = system.cgroup_limits().map(|limits| limits.total_memory);
    #[cfg(unix)]
    let process = [rlimit::Resource::AS, rlimit::Resource::DATA].map(|cap| cap.get_soft().ok());
    #[cfg(not(unix))]
    let process = [];
    let known = [Some(system.available_memory()), container].into_iter().chain(process).flatten();
    let free = known.filter(|&bytes| bytes > 0).min().unwrap_or(u64::MAX);
    usize::try_from(free).unwrap_or(usize::MAX) / 2
});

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
    /// The space is known to have too many states to survey, whatever the limits.
    #[error("there are more than 2^33 states")]
    Size,
    /// See [`Limits::on_progress`].
    #[error("the work was cancelled")]
    Cancelled,
}
