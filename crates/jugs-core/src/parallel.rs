//! Loops that run on all threads with the `threads` feature, and on the caller's without it.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// How many items [`map`] works on at once.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "threads")]
    if rayon::current_thread_index().is_some() || has_global_pool() {
        return rayon::current_num_threads();
    }
    1
}

/// Starts rayon's global pool if no one has. Left to itself, rayon panics where the system refuses
/// to start the threads.
#[cfg(feature = "threads")]
fn has_global_pool() -> bool {
    use std::error::Error;
    use std::sync::LazyLock;

    // The system's refusal has a source; "it is started already" has none.
    static IS_STARTED: LazyLock<bool> = LazyLock::new(|| {
        !rayon::ThreadPoolBuilder::new().build_global().is_err_and(|error| error.source().is_some())
    });
    *IS_STARTED
}

/// The results are in the order of the items.
pub(crate) fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Send + Sync,
) -> Vec<R> {
    map_with(items, || (), |(), item| work(item))
}

/// Like [`map`], with buffers that a thread reuses from one item to the next.
pub(crate) fn map_with<T: Send, B, R: Send>(
    items: impl IntoIterator<Item = T>,
    new_buffers: impl Fn() -> B + Send + Sync,
    work: impl Fn(&mut B, T) -> R + Send + Sync,
) -> Vec<R> {
    let items: Vec<T> = items.into_iter().collect();
    #[cfg(feature = "threads")]
    if items.len() > 1 && threads() > 1 {
        return items.into_par_iter().map_init(new_buffers, work).collect();
    }
    let mut buffers = new_buffers();
    items.into_iter().map(|item| work(&mut buffers, item)).collect()
}
