//! The three ways that solving can end.

use crate::Limit;

/// A limit came before the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{limit}")]
#[non_exhaustive]
pub struct GaveUp {
    /// Which limit it was.
    pub limit: Limit,
    /// No plan costs less than this.
    pub at_least: u128,
}
