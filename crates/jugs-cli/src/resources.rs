//! Threads, time, memory and the progress bar.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use jugs_core::{Limit, Limits, Progress, SharedLimits};

use crate::args::LimitArgs;
use crate::exit::Failure;
use crate::{allocator, machine};

pub(crate) struct Resources {
    pub(crate) limits: Limits,
    threads: Option<usize>,
    /// Each thread of a batch has buffers of its own, so little memory allows few.
    most_in_a_batch: usize,
    pub(crate) reading_time: ReadingTime,
}

impl Resources {
    pub(crate) fn new(
        args: &LimitArgs,
        default_timeout: Option<Duration>,
    ) -> Result<Self, Failure> {
        let mut limits = Limits::default().memory_from(machine::default_memory);
        if let Some(time) = args.timeout.or(default_timeout) {
            limits = limits.time(time);
        }
        if let Some(memory) = args.memory {
            limits = limits.memory(memory);
        }
        let mut threads = args.threads.map(usize::from);
        if let Some(cap) = machine::address_space() {
            // With 2 MiB of stack each, in both the pool and a batch, threads take an eighth.
            let most = usize::try_from(cap >> 25).unwrap_or(usize::MAX).max(1);
            threads = Some(threads.unwrap_or_else(cores).min(most));
            allocator::reserve_little_of(cap);
        }
        if let Some(memory) = args.memory {
            allocator::keep_little_of(memory / threads.unwrap_or_else(cores));
        }
        if let Some(threads) = threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
            pool.map_err(|error| {
                format!("cannot start {threads} threads ({error}); lower --threads")
            })?;
        }
        let most_in_a_batch = args.memory.map_or(usize::MAX, |memory| (memory >> 21).max(2));
        Ok(Self { limits, threads, most_in_a_batch, reading_time: ReadingTime(args.timeout) })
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
        let threads = self.threads.unwrap_or_else(cores).min(self.most_in_a_batch);
        Workers { reading_time: self.reading_time, ..Workers::new(threads, self.limits.clone()) }
    }
}

/// The time allowed for reading and replaying a plan. Only the user's own `--timeout` sets it, since
/// by default a plan may be of any length, and its writer as slow as it likes.
#[derive(Clone, Copy)]
pub(crate) struct ReadingTime(Option<Duration>);

impl ReadingTime {
    pub(crate) fn deadline(self) -> Option<Instant> {
        /// A short plan gets its verdict however little time the solver has.
        const AT_LEAST: Duration = Duration::from_millis(250);
        self.0.and_then(|time| Instant::now().checked_add(time.max(AT_LEAST)))
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// Threads that share one memory limit.
pub(crate) struct Workers {
    pub(crate) threads: usize,
    pub(crate) reading_time: ReadingTime,
    whole: Limits,
    shared: SharedLimits,
}

impl Workers {
    pub(crate) fn new(threads: usize, whole: Limits) -> Self {
        Self {
            threads,
            shared: SharedLimits::new(whole.clone(), threads),
            whole,
            reading_time: ReadingTime(None),
        }
    }

    /// The limits of all the threads together.
    pub(crate) fn limits(&self) -> &Limits {
        &self.whole
    }

    /// To be called before the other threads start. A single job does without, since it may have to
    /// ask the system for the memory limit.
    pub(crate) fn prepare_threads(&self) {
        allocator::keep_little_of(self.whole.memory_bytes() / self.threads);
    }

    /// Whether an item of this many bytes is too large for every thread to hold one.
    pub(crate) fn is_huge(&self, bytes: usize) -> bool {
        /// A list of short lists takes this many times its text, once it is parsed.
        const GROWTH: usize = 32;
        bytes > 1 << 20
            || bytes > 1 << 14 && bytes * GROWTH > self.whole.memory_bytes() / self.threads / 2
    }

    pub(crate) fn run<T>(
        &self,
        job: impl FnMut(&Limits) -> T,
        limit_met: impl Fn(&T) -> Option<Limit>,
    ) -> T {
        self.shared.run(job, limit_met)
    }
}
