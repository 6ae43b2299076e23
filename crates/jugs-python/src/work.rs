//! Running the core from Python: without the GIL, stopped by Ctrl-C, and safe after a fork.

use std::cell::{Cell, OnceCell};
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use jugs_core::Limits;
use jugs_formats::Remedies;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::value::{bad_input, whole};

pub(crate) const REMEDIES: Remedies = Remedies {
    time: Some("raise timeout"),
    memory: Some("raise memory"),
    size: Some("set max_moves"),
    numbering: Some(r#"set numbering to "size", "from-0" or "from-1""#),
};

/// Each look for a signal takes the GIL, for which another thread can keep us waiting.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(50);

static IS_FORKED: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// On a thread that Python called us on, when to look for a signal next.
    static NEXT_LOOK: Cell<Option<Instant>> = const { Cell::new(None) };
    static OWN_POOL: OnceCell<Option<ThreadPool>> = const { OnceCell::new() };
}

/// Tells the module that it is in a forked child, which has none of its parent's threads.
#[pyfunction]
pub(crate) fn after_fork() {
    IS_FORKED.store(true, Relaxed);
}

/// The limits of one call from Python, which gives them as `(timeout, memory)`.
pub(crate) struct Work {
    pub(crate) limits: Limits,
    /// What a signal handler raised, such as `KeyboardInterrupt`.
    raised: Arc<OnceLock<PyErr>>,
}

impl<'py> FromPyObject<'_, 'py> for Work {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (timeout, memory): (Option<f64>, Option<Bound<PyAny>>) = given.extract()?;
        let mut work = Self::default();
        if let Some(seconds) = timeout.filter(|&seconds| seconds != f64::INFINITY) {
            let time = Duration::try_from_secs_f64(seconds);
            work.limits = work.limits.time(time.map_err(|x| bad_input(format!("timeout: {x}")))?);
        }
        if let Some(bytes) = memory {
            work.limits = work.limits.memory(whole("memory", &bytes)?);
        }
        Ok(work)
    }
}

impl Default for Work {
    fn default() -> Self {
        let raised = Arc::new(OnceLock::new());
        let seen = Arc::clone(&raised);
        let limits = Limits::default().memory_from(jugs_cli::default_memory);
        let limits = limits.on_progress(move |_| look_for_signal(&seen));
        Self { limits, raised }
    }
}

impl Work {
    /// Does a job on this thread. A panic becomes a `RuntimeError`.
    pub(crate) fn run<T: Send>(
        &self,
        py: Python,
        job: impl FnOnce(&Limits) -> T + Send,
    ) -> PyResult<T> {
        if IS_FORKED.load(Relaxed) {
            // Work given to rayon's global pool would wait for ever, so this thread does it all.
            let alone =
                || ThreadPoolBuilder::new().num_threads(1).use_current_thread().build().ok();
            OWN_POOL.with(|pool| _ = pool.get_or_init(alone));
        }
        NEXT_LOOK.set(Some(Instant::now() + TIME_BETWEEN_LOOKS));
        let result = py.detach(|| panic::catch_unwind(AssertUnwindSafe(|| job(&self.limits))));
        if let Some(raised) = self.raised.get() {
            return Err(raised.clone_ref(py));
        }
        result.map_err(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str);
            let message = message.or(panic.downcast_ref::<&str>().copied());
            PyRuntimeError::new_err(message.unwrap_or("internal error").to_owned())
        })
    }

    /// For a job's own loops. The core's loops ask through the limits.
    pub(crate) fn is_interrupted(&self) -> bool {
        look_for_signal(&self.raised).is_break()
    }

    /// Like [`Work::run`], for a job that would leave this thread waiting on others. Only this one
    /// can see a signal, so it watches while another does the job.
    pub(crate) fn run_beside<T: Send>(
        &self,
        py: Python,
        job: impl FnOnce() -> T + Send,
    ) -> PyResult<T> {
        if IS_FORKED.load(Relaxed) {
            return self.run(py, |_| job());
        }
        self.run(py, |_| {
            thread::scope(|scope| {
                let (while_running, ended) = mpsc::channel::<()>();
                let worker = scope.spawn(move || {
                    let _while_running = while_running;
                    job()
                });
                while ended.recv_timeout(TIME_BETWEEN_LOOKS) == Err(mpsc::RecvTimeoutError::Timeout)
                {
                    _ = look_for_signal(&self.raised);
                }
                worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
            })
        })
    }
}

fn look_for_signal(raised: &OnceLock<PyErr>) -> ControlFlow<()> {
    if NEXT_LOOK.get().is_some_and(|due| due <= Instant::now()) {
        if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
            _ = raised.set(error);
        }
        NEXT_LOOK.set(Some(Instant::now() + TIME_BETWEEN_LOOKS));
    }
    if raised.get().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
