//! The rows of a table of costs by amount.
//!
//! Row 0 prices every amount at two moves a load. Row `j + 1` may also take one load of jug `j`
//! away for a single move, which is the saving of a sink. Each row starts at the amount `−C`,
//! where `C` is the largest capacity, and is shorter than the last by the capacity just used.
//!
//! The keeper gets no such saving, yet one set of rows serves all keepers. If the keeper `t` is
//! filled, look up `v − c_t` in the last row and add one move; should that entry have used the
//! keeper as a sink, the two loads cancel and the price was only too high. Otherwise take as keeper
//! the largest jug that saves nothing: all larger ones are then sinks, and row `t` prices the rest.

use std::ops::Range;

use super::bfs::{Bfs, UNREACHABLE};
use super::work::{Stop, Work};
use crate::Limit;

/// Long rows are worked in pieces of this many cells, between looks at the clock.
const PIECE: usize = 1 << 18;
const CELLS_PER_UNIT: usize = 8;

/// Checks a table's number of cells. Below this cap no price reaches half of [`UNREACHABLE`], and
/// the bytes can be counted in 32 bits.
pub(super) fn table_size(cells: u128) -> Result<usize, Limit> {
    if cells < UNREACHABLE as u128 / 8 { Ok(cells as usize) } else { Err(Limit::Size) }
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

/// Fills a newly grown row 0, which must reach at least the amount `2·C`.
///
/// Savings only lower a cost, so cells dearer than all `wanted` amounts are left out.
pub(super) fn fill_first(
    capacities: &[u64],
    row: &mut [i32],
    wanted: Range<usize>,
    bfs: &mut Bfs,
    work: &Work,
) -> Result<(), Stop> {
    let (negative, rest) = row.split_at_mut(capacities[capacities.len() - 1] as usize);
    bfs.run(capacities, rest, wanted, work)?;
    negative.iter_mut().rev().zip(&rest[1..]).for_each(|(cell, &mirror)| *cell = mirror);
    Ok(())
}

/// Fills `next` from `row`, letting a jug of this capacity be a sink.
pub(super) fn fill_next(
    row: &[i32],
    capacity: usize,
    next: &mut [i32],
    work: &Work,
) -> Result<(), Stop> {
    for (index, cells) in next.chunks_mut(PIECE).enumerate() {
        let row = &row[index * PIECE..];
        for ((cell, &without), &with) in cells.iter_mut().zip(row).zip(&row[capacity..]) {
            *cell = without.min(with + 1);
        }
        work.spend(cells.len() / CELLS_PER_UNIT)?;
    }
    Ok(())
}
