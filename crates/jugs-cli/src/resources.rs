//! Threads, time, memory and the progress bar.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use jugs_core::{Limit, Limits, Progress, SharedLimits};

use crate::args::LimitArgs;
use crate::exit::Failure;

pub(crate) struct Resources {
    pub(crate) limits: Limits,
    threads: Option<usize>,
}

impl Resources {
    pub(crate) fn new(
        args: &LimitArgs,
        default_timeout: Option<Duration>,
    ) -> Result<Self, Failure> {
        let mut limits = Limits::default().memory_from(|| *DEFAULT_MEMORY);
        if let Some(time) = args.timeout.or(default_timeout) {
            limits = limits.time(time);
        }
        if let Some(memory) = args.memory {
            limits = limits.memory(memory.as_u64().try_into().unwrap_or(usize::MAX));
        }
        let threads = args.threads.map(usize::from);
        if let Some(threads) = threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
            pool.map_err(|error| {
                format!("cannot start {threads} threads ({error}); lower --threads")
            })?;
        }
        Ok(Self { limits, threads })
    }

    /// Does one long job, with a progress bar if standard error is a terminal.
    pub(crate) fn watched<T>(&self, job: impl FnOnce(&Limits) -> T) -> T {
        const PATIENCE: Duration = Duration::from_millis(300);
        if !io::stderr().is_terminal() {
            return job(&self.limits);
        }
        let style = |template| ProgressStyle::with_template(template).expect("a valid template");
        let endless = style("{spinner} {elapsed}  {human_pos} visited");
        let bounded = style("{bar:30} {elapsed}  {human_pos} of at most {human_len} visited");
        let bar = ProgressBar::no_length().with_style(endless);
        let shown = bar.clone();
        let result =
            job(&self.limits.clone().on_progress(move |Progress { visited, at_most, .. }| {
                if shown.elapsed() > PATIENCE {
                    if let Some(at_most) = at_most.filter(|_| shown.length().is_none()) {
                        shown.set_style(bounded.clone());
                        shown.set_length(at_most);
                    }
                    shown.set_position(visited);
                }
                ControlFlow::Continue(())
            }));
        bar.finish_and_clear();
        result
    }

    pub(crate) fn for_batch(&self) -> Workers {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        Workers::new(self.threads.unwrap_or_else(cores), self.limits.clone())
    }
}

/// Threads that share one memory limit.
pub(crate) struct Workers {
    pub(crate) threads: usize,
    whole: Limits,
    shared: SharedLimits,
}

impl Workers {
    pub(crate) fn new(threads: usize, whole: Limits) -> Self {
        Self { threads, shared: SharedLimits::new(whole.clone(), threads), whole }
    }

    /// The limits of all the threads together.
    pub(crate) fn limits(&self) -> &Limits {
        &self.whole
    }

    pub(crate) fn run<T>(
        &self,
        job: impl FnMut(&Limits) -> T,
        limit_met: impl Fn(&T) -> Option<Limit>,
    ) -> T {
        self.shared.run(job, limit_met)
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
