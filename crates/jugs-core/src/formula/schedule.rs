//! Picks a method from the input alone, so that neither limits nor timing change the answer.

use std::iter::{once, successors};

use super::{Method, Task, table};

/// Up to this many different capacities, the lattice is quick whatever they are.
const FEW: u64 = 20;
/// With fewer different capacities than this, a meeting seldom wins and gets shorter turns.
const MANY: u64 = 64;
const FIRST_TURN: u64 = 1 << 14;
/// A larger table is slowed down by memory.
const CACHED_CELLS: u64 = 1 << 20;
/// Beyond these, a table or a meeting would take about a gigabyte.
const MOST_CELLS: u64 = 1 << 27;
const LONGEST_MEETING: u64 = 1 << 28;
/// Up to this capacity there are so few sums that a meeting may go on for longer.
const FEW_SUMS: u64 = 1 << 21;

/// The methods to try, each with the work that it is allowed.
///
/// Only the table's work is known beforehand. With many jugs, either search can be far quicker
/// than the other, so they take ever longer turns until the table would be quicker than both.
pub(super) fn schedule(task: &Task) -> impl Iterator<Item = (Method, u64)> + use<> {
    let sizes = task.capacities.chunk_by(u64::eq).count() as u64;
    let table = table_work(task);
    // The factors are measured: what the lattice needs at least, and usually on small capacities.
    let (least_lattice, usual_lattice) = (2 * sizes.pow(3), 80 * sizes.pow(3));
    let longest_turn = match table {
        _ if sizes <= FEW => 0,
        Some(table) => table,
        None if task.capacities[task.capacities.len() - 1] <= FEW_SUMS => u64::MAX,
        None => LONGEST_MEETING,
    };
    let round = move |work: u64| {
        let meeting = (Method::MeetInTheMiddle, work / MANY.pow(2) * sizes.min(MANY).pow(2));
        once(meeting).chain((work >= least_lattice).then_some((Method::Lattice, work)))
    };
    let tabulate = table.is_some_and(|table| sizes > FEW || table <= usual_lattice);
    let last = if tabulate { Method::Table } else { Method::Lattice };
    successors(Some(FIRST_TURN), |work| work.checked_mul(4))
        .take_while(move |&work| work <= longest_turn)
        .flat_map(round)
        .chain(once((last, u64::MAX)))
        .chain(tabulate.then_some((Method::Lattice, u64::MAX)))
}

/// The table's time in units of [`Work`], if it is not too large.
fn table_work(task: &Task) -> Option<u64> {
    let cells = u64::try_from(table::size(task)).ok().filter(|&cells| cells <= MOST_CELLS)?;
    let first_row = task.capacities.iter().sum::<u64>() / 2;
    Some(first_row + cells / 8 + cells.saturating_sub(CACHED_CELLS))
}
