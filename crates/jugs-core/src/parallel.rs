//! Loops that run on all threads with the `threads` feature, and on the caller's without it.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// How many items [`map`] works on at once.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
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
