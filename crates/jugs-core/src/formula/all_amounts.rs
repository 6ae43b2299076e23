//! The lengths for all amounts at once, from the same [rows] as the table for one.

use super::bfs::{Bfs, UNREACHABLE};
use super::rows;
use super::work::{Stop, Work, unlimited};
use crate::Limit;
use crate::budget::Budget;

/// Buffers that serve one set of jugs after another.
#[derive(Default)]
pub(crate) struct AllAmounts {
    bfs: Bfs,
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
        let total = capacities.iter().fold(0, |sum: u64, &capacity| sum.saturating_add(capacity));
        if total >= UNREACHABLE as u64 / 4 {
            return Err(Limit::Size.into());
        }
        let zero = capacities[capacities.len() - 1] as usize;
        let mut above = total as usize;
        let width = 2 * zero + above + 1;
        for (buffer, len) in [(&mut *row, width), (&mut *next, width), (&mut *least, zero + 1)] {
            buffer.clear();
            rows::grow(buffer, len, work)?;
        }

        rows::fill_first(capacities, row, 0..zero + 1, bfs, work)?;
        for (jug, &capacity) in capacities.iter().enumerate() {
            let capacity = capacity as usize;
            above -= capacity;
            let sinks = (capacities.len() - 1 - jug) as i32;
            lower(&mut least[..=capacity], &row[zero + above..], sinks);
            rows::fill_next(row, capacity, &mut next[..=2 * zero + above], work)?;
            std::mem::swap(row, next);
        }
        for &capacity in capacities {
            lower(&mut least[..=capacity as usize], &row[zero - capacity as usize..], 1);
            work.spend(capacity as usize / 8)?;
        }

        lengths.clear();
        work.budget.reserve(lengths, least.len())?;
        let length = |&cost: &i32| if cost < UNREACHABLE { cost as u32 } else { u32::MAX };
        lengths.extend(least.iter().map(length));
        Ok(())
    }
}

fn lower(least: &mut [i32], costs: &[i32], extra: i32) {
    least.iter_mut().zip(costs).for_each(|(least, &cost)| *least = (*least).min(cost + extra));
}
