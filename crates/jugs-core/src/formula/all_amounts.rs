//! The lengths for all amounts at once, from empty jugs.
//!
//! The first row prices every amount at two moves a load. Each further row lets one more jug be a
//! sink, whose last load takes a single move. A row starts at the amount `−C`, where `C` is the
//! largest capacity, and is shorter than the last by the capacity just used.
//!
//! The keeper gets no such saving, yet one set of rows serves all keepers. If the keeper `t` is
//! filled, look up `v − c_t` in the last row and add one move; should that entry have used the
//! keeper as a sink, the two loads cancel and the price was only too high. Otherwise take as keeper
//! the largest jug that saves nothing: all larger ones are then sinks, and row `t` prices the rest.

use super::bfs::{AmountBfs, UNREACHABLE};
use super::rows::{self, CELLS_PER_UNIT, PIECE, lower};
use super::work::{Stop, Work, unlimited};
use crate::Limit;
use crate::budget::Budget;
use crate::model::total;

/// Buffers that serve one set of jugs after another.
#[derive(Default)]
pub(crate) struct AllAmounts {
    bfs: AmountBfs,
    row: Vec<i32>,
    next: Vec<i32>,
    least: Vec<i32>,
    lengths: Vec<u32>,
}

impl AllAmounts {
    /// The fewest moves to each amount from 0 to the largest capacity, in any jug, or `u32::MAX`
    /// if it can't be had. The capacities are positive and ascending.
    ///
    /// The buffers are charged to `budget` as they grow.
    pub(crate) fn lengths(&mut self, capacities: &[u64], budget: &Budget) -> Result<&[u32], Limit> {
        unlimited(budget, |work| self.fill(capacities, work))?;
        Ok(&self.lengths)
    }

    fn fill(&mut self, capacities: &[u64], work: &Work) -> Result<(), Stop> {
        let Self { bfs, row, next, least, lengths } = self;
        let zero = capacities[capacities.len() - 1] as usize;
        let mut above = rows::table_size(total(capacities))?;
        // The search prices the amounts from 0 up fastest in whole groups of 64.
        let width = zero + (zero + above + 1).next_multiple_of(64);
        for (buffer, len) in [(&mut *row, width), (&mut *next, width), (&mut *least, zero + 1)] {
            buffer.clear();
            rows::grow(buffer, len, work)?;
        }

        rows::fill_first(capacities, row, zero, 0..zero + 1, bfs, work)?;
        for (jug, &capacity) in capacities.iter().enumerate() {
            let capacity = capacity as usize;
            above -= capacity;
            let sinks = (capacities.len() - 1 - jug) as i32;
            lower(&mut least[..=capacity], &row[zero + above..], sinks);
            add_sink(row, capacity, &mut next[..=2 * zero + above], work)?;
            std::mem::swap(row, next);
        }
        for &capacity in capacities {
            lower(&mut least[..=capacity as usize], &row[zero - capacity as usize..], 1);
            work.spend(capacity as usize / CELLS_PER_UNIT)?;
        }

        lengths.clear();
        work.budget.reserve(lengths, least.len())?;
        let length = |&cost: &i32| if cost < UNREACHABLE { cost as u32 } else { u32::MAX };
        lengths.extend(least.iter().map(length));
        Ok(())
    }
}

/// Fills `next` from `row`, letting a jug of this capacity be a sink.
fn add_sink(row: &[i32], capacity: usize, next: &mut [i32], work: &Work) -> Result<(), Stop> {
    for (index, cells) in next.chunks_mut(PIECE).enumerate() {
        let row = &row[index * PIECE..];
        cells.copy_from_slice(&row[..cells.len()]);
        lower(cells, &row[capacity..], 1);
        work.spend(cells.len() / CELLS_PER_UNIT)?;
    }
    Ok(())
}
