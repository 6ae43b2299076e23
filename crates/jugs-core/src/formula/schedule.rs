//! Which methods to try, from the input alone, so that neither limits nor timing change the plan.
//!
//! The constants trade time lost in a method that does not suit against time lost by leaving one
//! that does. The `formula` part of `cargo xtask bench` sets them all.

use std::iter::{once, successors};

use itertools::Itertools;

use super::{Instance, Method, table};

/// Up to this dimension the lattice is quick enough that no other search is worth a long attempt.
const LOW_DIMENSION: u64 = 20;
/// Below this dimension the searches that store sums seldom win, and get a smaller allowance.
const HIGH_DIMENSION: u64 = 64;
/// From this dimension a short best-first attempt costs little beside the lattice.
const LEAST_BEST_FIRST_DIMENSION: u64 = 10;
/// The allowance in the first round of attempts. It grows fourfold in each round.
const FIRST_ALLOWANCE: u64 = 1 << 14;
/// Each cell beyond these misses the cache, and counts as a unit of work.
const CACHED_CELLS: u64 = 1 << 20;
/// Beyond these, the table and the searches that store sums would take about a gigabyte.
const MOST_CELLS: u64 = 1 << 27;
const LAST_ALLOWANCE: u64 = 1 << 28;
/// Up to this capacity there are so few sums that storing them may go on for longer.
const FEW_SUMS: u64 = 1 << 21;

impl Instance {
    /// The methods to try in order, each with the work that it is allowed. The last is the
    /// lattice, without an allowance, as its memory does not grow with the work.
    ///
    /// Only the table's work is known beforehand. With many jugs any search can be far quicker
    /// than the others, so they run in ever longer rounds until the table would beat them all.
    pub(crate) fn schedule(&self) -> impl Iterator<Item = (Method, u64)> + use<> {
        let capacities = self.jugs.iter().map(|jug| jug.capacity).dedup().count() as u64;
        let part_filled =
            self.jugs.iter().filter(|jug| jug.is_part_filled()).dedup().count() as u64;
        // About that of the lattice.
        let dimension = capacities + part_filled;
        let table = self.table_work();
        // What the lattice needs at least, and what it usually needs on small capacities.
        let (least_lattice, usual_lattice) = (2 * dimension.pow(3), 80 * dimension.pow(3));
        // A part-filled jug slows the other searches more than it does the lattice.
        let is_low = capacities + part_filled.div_ceil(2) <= LOW_DIMENSION;
        let tabulate = table.is_some_and(|table| !is_low || table <= usual_lattice);
        let last_allowance = match table {
            _ if is_low => 0,
            Some(table) => table,
            None if self.largest() <= FEW_SUMS => u64::MAX,
            None => LAST_ALLOWANCE,
        };
        let is_large = table.is_none_or(|table| table > CACHED_CELLS);
        let round = move |work: u64| {
            let share = work / HIGH_DIMENSION.pow(2) * dimension.min(HIGH_DIMENSION).pow(2);
            let best_first = is_large.then_some((Method::BestFirst, share / 4));
            let lattice = (work >= least_lattice).then_some((Method::Lattice, work));
            once((Method::MeetInTheMiddle, share)).chain(best_first).chain(lattice)
        };
        let short_best_first = is_low && !tabulate && dimension >= LEAST_BEST_FIRST_DIMENSION;
        successors(Some(FIRST_ALLOWANCE), |work| work.checked_mul(4))
            .take_while(move |&work| work <= last_allowance)
            .flat_map(round)
            .chain(short_best_first.then_some((Method::BestFirst, usual_lattice / 16)))
            .chain(tabulate.then_some((Method::Table, u64::MAX)))
            .chain(once((Method::Lattice, u64::MAX)))
    }

    /// The table's time in units of work, if it is not too large.
    fn table_work(&self) -> Option<u64> {
        let cells = u64::try_from(table::size(self)).ok().filter(|&cells| cells <= MOST_CELLS)?;
        let first_row = self.jugs.iter().map(|jug| jug.capacity).sum::<u64>() / 2;
        Some(first_row + cells / 8 + cells.saturating_sub(CACHED_CELLS))
    }
}
