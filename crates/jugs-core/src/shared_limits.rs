//! One memory limit for jobs that run at the same time.

use crossbeam_utils::sync::ShardedLock;
use web_time::Instant;

use crate::{Limit, Limits};

/// Limits for several threads that must keep within one memory limit together.
///
/// A job first gets one thread's share. If that is too small it runs again alone, with all the
/// memory and the time that is left, so no result depends on the number of threads.
///
/// ```
/// use jugs_core::{Limits, Rules, SharedLimits, explore};
///
/// let shared = SharedLimits::new(Limits::default().memory(1 << 20), 64);
/// let rules = Rules::new([23, 29, 31])?;
/// let space = shared.run(|limits| explore(&rules, limits), |found| found.as_ref().err().copied());
/// assert_eq!(space?.states(), 4560);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct SharedLimits {
    whole: Limits,
    share: Limits,
    /// Read by each job that keeps to its share, and written by one that needs the whole.
    memory: ShardedLock<()>,
}

impl SharedLimits {
    /// Shares `whole` among this many threads.
    pub fn new(whole: Limits, threads: usize) -> Self {
        Self { share: whole.shared_by(threads), whole, memory: ShardedLock::new(()) }
    }

    /// Does a job. `limit_met` tells from its result which limit, if any, cut it short.
    pub fn run<T>(
        &self,
        mut job: impl FnMut(&Limits) -> T,
        limit_met: impl Fn(&T) -> Option<Limit>,
    ) -> T {
        let among_others = self.memory.read();
        let timer = self.whole.time_limit().map(|time| (time, Instant::now()));
        let result = job(&self.share);
        if !self.share.is_share() || limit_met(&result) != Some(Limit::Memory) {
            return result;
        }
        drop((result, among_others));
        let rest = timer
            .map(|(time, began)| self.whole.clone().time(time.saturating_sub(began.elapsed())));
        let _alone = self.memory.write();
        job(rest.as_ref().unwrap_or(&self.whole))
    }
}
