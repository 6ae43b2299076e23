//! The cheapest combination for one amount, read back from a table of [rows].

use super::bfs::Bfs;
use super::work::{Stop, Work};
use super::{Combination, Task, rows};
use crate::Limit;

/// An upper bound on the cells in all rows.
pub(super) fn size(task: &Task) -> u128 {
    let largest = u128::from(task.capacities[task.capacities.len() - 1]);
    let in_rows = |(&capacity, rows): (&u64, u128)| rows * u128::from(capacity) + 2 * largest + 1;
    task.capacities.iter().zip(1..).map(in_rows).sum::<u128>() + 3 * largest + 1
}

pub(super) fn cheapest(task: &Task, work: &Work) -> Result<Combination, Stop> {
    let table = Table::new(task, work)?;
    Ok(task.combination(table.loads(table.cheapest_entry())))
}

struct Table<'a> {
    task: &'a Task<'a>,
    cells: Vec<i32>,
    starts: Vec<usize>,
    /// The column of the amount 0.
    zero: usize,
}

/// A cell from which a combination can be read.
struct Entry {
    /// The keeper, unless `filled` names it. All jugs after this one are sinks.
    row: usize,
    column: usize,
    /// The keeper, if it takes one more load.
    filled: Option<usize>,
}

impl<'a> Table<'a> {
    fn new(task: &'a Task, work: &Work) -> Result<Self, Stop> {
        // Below this size, every cost is below that of an unreachable cell.
        let size = usize::try_from(size(task)).ok().filter(|&size| size < 1 << 30);
        let mut cells = Vec::new();
        work.budget.reserve(&mut cells, size.ok_or(Limit::Size)?)?;

        let (capacities, amount) = (task.capacities, task.amount as usize);
        let zero = capacities[capacities.len() - 1] as usize;
        let sinks = (0..capacities.len()).filter(|&jug| task.may_sink(jug));
        let mut width =
            zero + amount + sinks.map(|jug| capacities[jug] as usize).sum::<usize>() + 1;
        rows::grow(&mut cells, width.max(3 * zero + 1), work)?;
        rows::fill_first(capacities, &mut cells, amount..amount + 1, &mut Bfs::default(), work)?;

        let mut starts = vec![0; capacities.len() + 1];
        for (jug, &capacity) in capacities.iter().enumerate() {
            starts[jug + 1] = if task.may_sink(jug) { cells.len() } else { starts[jug] };
            if task.may_sink(jug) {
                width -= capacity as usize;
                rows::grow(&mut cells, width, work)?;
                let (done, next) = cells.split_at_mut(starts[jug + 1]);
                rows::fill_next(&done[starts[jug]..], capacity as usize, next, work)?;
            }
        }
        Ok(Self { task, cells, starts, zero })
    }

    fn capacity(&self, jug: usize) -> usize {
        self.task.capacities[jug] as usize
    }

    fn cell(&self, row: usize, column: usize) -> i32 {
        self.cells[self.starts[row] + column]
    }

    fn cheapest_entry(&self) -> Entry {
        let jugs = self.task.capacities.len();
        let goal = self.zero + self.task.amount as usize;
        let keepers = self.task.keepers.clone().rev();
        let filled = keepers.clone().map(|jug| {
            let column = goal - self.capacity(jug);
            (1, Entry { row: jugs, column, filled: Some(jug) })
        });
        // A sole keeper has no saving in any row, and a choice of keepers extends to the last jug.
        let unfilled = keepers.scan(goal, |next, jug| {
            let column = std::mem::replace(next, *next + self.capacity(jug));
            let row = if self.task.may_sink(jug) { jug } else { jugs };
            Some((jugs.saturating_sub(row + 1) as i32, Entry { row, column, filled: None }))
        });
        let cost = |(extra, entry): &(i32, Entry)| extra + self.cell(entry.row, entry.column);
        filled.chain(unfilled).min_by_key(cost).expect("some jug can hold the amount").1
    }

    fn loads(&self, Entry { row, mut column, filled }: Entry) -> Vec<i64> {
        let jugs = self.task.capacities.len();
        let outside = |jug| i64::from(filled == Some(jug)) - i64::from(jug > row);
        let mut loads: Vec<i64> = (0..jugs).map(outside).collect();
        for jug in (0..row).rev() {
            if self.cell(jug + 1, column) < self.cell(jug, column) {
                loads[jug] -= 1;
                column += self.capacity(jug);
            }
        }
        // Stepping against the sign of what is left never leaves row 0.
        while column != self.zero {
            let sign = if column > self.zero { 1 } else { -1 };
            let back = |jug| column.wrapping_add_signed(-sign * self.capacity(jug) as isize);
            let jug = (0..jugs).rfind(|&jug| self.cell(0, back(jug)) < self.cell(0, column));
            let jug = jug.expect("a sum has a load of its own sign");
            loads[jug] += sign as i64;
            column = back(jug);
        }
        loads
    }
}
