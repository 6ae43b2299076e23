//! Why a puzzle cannot be built.

use super::{Jug, MAX_AMOUNT, MAX_JUGS, Move};

/// A fault in the statement of a puzzle. The message names the field and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message describes its variant")]
pub enum InvalidPuzzle {
    #[error("capacities: {0} jugs are too many; use at most {MAX_JUGS}")]
    TooManyJugs(usize),
    #[error("{field}: {amount} is too large; amounts go up to 10^18")]
    TooLarge { field: &'static str, amount: u64 },
    #[error("total: {0} is too large; totals go up to {MAX_JUGS} × 10^18")]
    TotalTooLarge(u128),
    #[error("{field}: the list has length {length}; give one level for each jug, {jugs} in all")]
    WrongLength { field: &'static str, length: usize, jugs: usize },
    #[error("start: {level} does not fit in jug {jug}; use at most its capacity, {capacity}")]
    Overfull { jug: Jug, level: u64, capacity: u64 },
    #[error(
        "{field}: there is no jug {jug}, or number {}; name one of the first {jugs} by its letter or place",
        jug.index() + 1
    )]
    NoSuchJug { field: &'static str, jug: Jug, jugs: usize },
    #[error("{field}: jug {jug} cannot be poured into itself; name two different jugs")]
    PourIntoItself { field: &'static str, jug: Jug },
    #[error("cost: `{step}` has the price {price}; use a price from 1 to 10^18")]
    BadPrice { step: Move, price: u64 },
    #[error("a move limit goes only with the cost `moves`; drop the limit or the other cost")]
    MoveLimitWithCost,
    #[error("goal: the list of amounts is empty; give at least one")]
    NoAmounts,
    #[error("nearest: the goal is not a single number; ask for one amount or a total")]
    NearestWithoutValue,
}

pub(super) fn check_amounts<'a>(
    field: &'static str,
    amounts: impl IntoIterator<Item = &'a u64>,
) -> Result<(), InvalidPuzzle> {
    match amounts.into_iter().find(|&&amount| amount > MAX_AMOUNT) {
        Some(&amount) => Err(InvalidPuzzle::TooLarge { field, amount }),
        None => Ok(()),
    }
}

pub(super) fn check_length(
    field: &'static str,
    length: usize,
    jugs: usize,
) -> Result<(), InvalidPuzzle> {
    if length == jugs { Ok(()) } else { Err(InvalidPuzzle::WrongLength { field, length, jugs }) }
}
