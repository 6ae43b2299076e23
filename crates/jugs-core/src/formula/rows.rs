//! What the tables of prices by amount share: their first row, and passes over a row.

use std::ops::Range;

use multiversion::multiversion;

use super::bfs::{AmountBfs, UNREACHABLE};
use super::work::{Stop, Work};
use crate::Limit;

/// Long rows are worked in pieces of this many cells, between looks at the clock.
pub(super) const PIECE: usize = 1 << 18;
/// A vectorised pass covers this many cells in one unit of [`Work`].
pub(super) const CELLS_PER_UNIT: usize = 8;

/// Checks a table's number of cells. Below this cap no price reaches half of [`UNREACHABLE`], and
/// the bytes can be counted in 32 bits.
pub(super) fn table_size(cells: u128) -> Result<usize, Limit> {
    if cells < UNREACHABLE as u128 / 4 { Ok(cells as usize) } else { Err(Limit::Size) }
}

/// Appends `more` unreachable cells.
pub(super) fn grow(cells: &mut Vec<i32>, more: usize, work: &Work) -> Result<(), Stop> {
    work.budget.reserve(cells, more)?;
    let end = cells.len() + more;
    while cells.len() < end {
        let count = PIECE.min(end - cells.len());
        cells.resize(cells.len() + count, UNREACHABLE);
        work.spend(count / CELLS_PER_UNIT)?;
    }
    Ok(())
}

/// Prices a newly grown row at two moves a load. The amount 0 is at `zero`, and the row reaches
/// at least as far above it as below, and to twice the largest capacity.
///
/// First steps only lower a price, so cells dearer than all `wanted` amounts are left out.
pub(super) fn fill_first(
    capacities: &[u64],
    row: &mut [i32],
    zero: usize,
    wanted: Range<usize>,
    bfs: &mut AmountBfs,
    work: &Work,
) -> Result<(), Stop> {
    let (negative, rest) = row.split_at_mut(zero);
    bfs.run(capacities, rest, wanted, work)?;
    negative.iter_mut().rev().zip(&rest[1..]).for_each(|(cell, &mirror)| *cell = mirror);
    Ok(())
}

/// Lowers each cell to the price across from it plus `extra`, where that is less.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn lower(cells: &mut [i32], prices: &[i32], extra: i32) {
    cells.iter_mut().zip(prices).for_each(|(cell, &price)| *cell = (*cell).min(price + extra));
}
