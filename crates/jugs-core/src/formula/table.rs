//! The formula by dynamic programming over amounts.
//!
//! Row 0 prices every amount at two moves a load. Row `j + 1` may also take one load of jug `j`
//! away for a single move, which is the saving of a sink. Each row starts at the amount `−C`,
//! where `C` is the largest capacity, and is shorter than the last by the capacity just used.
//!
//! The keeper gets no such saving, and one set of rows serves all keepers. If the keeper is
//! filled, look up `v − c_t` in the last row and add one move; should that entry have used the
//! keeper as a sink, the two loads cancel and the price was only too high. Otherwise take as keeper
//! the largest jug that saves nothing: all larger ones are then sinks, and row `t` prices the rest.

use super::ruler::{Ruler, UNREACHABLE};
use super::{Combination, Task};
use crate::Limit;
use crate::budget::Budget;

const CELLS_PER_TICK: usize = 1 << 20;

/// Fills row 0, which must reach at least the amount `2·C`.
pub(super) fn first_row(
    capacities: &[u64],
    row: &mut [i32],
    ruler: &mut Ruler,
    budget: &Budget,
) -> Result<(), Limit> {
    let (negative, rest) = row.split_at_mut(capacities[capacities.len() - 1] as usize);
    ruler.measure(capacities, rest, budget)?;
    negative.iter_mut().rev().zip(&rest[1..]).for_each(|(cell, &mirror)| *cell = mirror);
    Ok(())
}

/// Fills `next` from `row`, letting a jug of this capacity be a sink.
pub(super) fn next_row(
    row: &[i32],
    capacity: usize,
    next: &mut [i32],
    budget: &Budget,
) -> Result<(), Limit> {
    for (index, cells) in next.chunks_mut(CELLS_PER_TICK).enumerate() {
        let row = &row[index * CELLS_PER_TICK..];
        for ((cell, &without), &with) in cells.iter_mut().zip(row).zip(&row[capacity..]) {
            *cell = without.min(with + 1);
        }
        tick_if_long(cells.len(), budget)?;
    }
    Ok(())
}

/// Appends `more` unreachable cells.
pub(super) fn grow(cells: &mut Vec<i32>, more: usize, budget: &Budget) -> Result<(), Limit> {
    budget.reserve(cells, more)?;
    for done in (0..more).step_by(CELLS_PER_TICK) {
        let count = CELLS_PER_TICK.min(more - done);
        cells.resize(cells.len() + count, UNREACHABLE);
        tick_if_long(count, budget)?;
    }
    Ok(())
}

/// A small table takes less time than the clock does.
fn tick_if_long(cells: usize, budget: &Budget) -> Result<(), Limit> {
    if cells < 1 << 12 { Ok(()) } else { budget.tick(cells) }
}

/// An upper bound on the cells in all rows.
pub(super) fn size(task: &Task) -> u128 {
    let largest = u128::from(task.capacities[task.capacities.len() - 1]);
    let in_rows = |(&capacity, rows): (&u64, u128)| (rows * u128::from(capacity)) + 2 * largest + 1;
    task.capacities.iter().zip(1..).map(in_rows).sum::<u128>() + 3 * largest + 1
}

pub(super) fn cheapest(task: &Task, budget: &Budget) -> Result<Combination, Limit> {
    let Task { capacities, ref keepers, amount } = *task;
    // Below this size, costs stay below `UNREACHABLE`.
    let size = usize::try_from(size(task)).ok().filter(|&size| size < 1 << 30);
    let mut cells = Vec::new();
    budget.reserve(&mut cells, size.ok_or(Limit::Memory)?)?;

    let jugs = capacities.len();
    let capacity = |jug: usize| capacities[jug] as usize;
    let zero = capacity(jugs - 1);
    let goal = zero + amount as usize;
    // A sole keeper is never a sink. Among several, the last jug needn't be one either, unless
    // another is the keeper.
    let may_sink = |jug: usize| keepers.len() > 1 || jug != keepers.start;
    let mut above: usize = (0..jugs).filter(|&jug| may_sink(jug)).map(capacity).sum();
    grow(&mut cells, (goal + above).max(3 * zero) + 1, budget)?;
    first_row(capacities, &mut cells, &mut Ruler::default(), budget)?;

    let mut starts = Vec::with_capacity(jugs + 1);
    starts.push(0);
    let mut best = End { cost: UNREACHABLE, row: 0, column: 0, filled: None };
    for jug in 0..jugs {
        let (start, end) = (starts[jug], cells.len());
        if !may_sink(jug) {
            starts.push(start);
            continue;
        }
        above -= capacity(jug);
        if keepers.contains(&jug) {
            let cost = cells[start + goal + above] + (jugs - 1 - jug) as i32;
            best = best.min(End { cost, row: jug, column: goal + above, filled: None });
        }
        grow(&mut cells, goal + above + 1, budget)?;
        let (done, next) = cells.split_at_mut(end);
        next_row(&done[start..], capacity(jug), next, budget)?;
        starts.push(end);
    }
    let cell = |row: usize, column: usize| cells[starts[row] + column];
    if keepers.len() == 1 {
        best = End { cost: cell(jugs, goal), row: jugs, column: goal, filled: None };
    }
    for jug in keepers.clone() {
        let column = goal - capacity(jug);
        best = best.min(End { cost: cell(jugs, column) + 1, row: jugs, column, filled: Some(jug) });
    }

    let mut loads = vec![0; jugs];
    let mut column = best.column;
    loads.iter_mut().skip(best.row + 1).for_each(|load| *load = -1);
    if let Some(jug) = best.filled {
        loads[jug] = 1;
    }
    for jug in (0..best.row).rev() {
        if cell(jug + 1, column) != cell(jug, column) {
            loads[jug] -= 1;
            column += capacity(jug);
        }
    }
    // Walk back to zero, always against the sign of what is left, which keeps to row 0.
    while column != zero {
        let sign = if column > zero { 1 } else { -1 };
        let back = |jug: usize| column.wrapping_add_signed(-sign * capacity(jug) as isize);
        let jug = (0..jugs).rfind(|&jug| cells[back(jug)] < cells[column]);
        let jug = jug.expect("a sum has a load of its own sign");
        loads[jug] += sign as i64;
        column = back(jug);
    }
    Ok(task.combination(loads))
}

/// The cell where a combination leaves the table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct End {
    cost: i32,
    /// The jugs after this one are sinks.
    row: usize,
    column: usize,
    /// The keeper, if it takes one more load.
    filled: Option<usize>,
}
