//! Which rows a table has, which amounts each covers, and how each is made from the others.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use crate::formula::Instance;
use crate::formula::term::FirstStep;

pub(super) struct Layout<'a> {
    pub(super) instance: &'a Instance,
    /// From the last row back to the first. Each is made from rows that come later in this list.
    pub(super) rows: Vec<Row>,
    /// The row in which every jug has taken its step as if it were not the keeper.
    pub(super) last: usize,
}

pub(super) struct Row {
    pub(super) amounts: RangeInclusive<i64>,
    /// The jug that takes a step in this row.
    pub(super) jug: usize,
    /// The ways to make a cell. The first has no surcharge, and wins a tie.
    pub(super) inputs: ArrayVec<Input, 4>,
    /// Where the amount 0 is, or would be, among the table's cells.
    pub(super) zero: i64,
}

/// A step, and the row that prices the rest of the amount.
#[derive(Clone, Copy)]
pub(super) struct Input {
    pub(super) step: FirstStep,
    pub(super) water: i64,
    pub(super) row: usize,
}

impl<'a> Layout<'a> {
    /// Works back from the amount, to give each row only the cells that are looked up. With a
    /// choice of keepers, the list begins with the last row that has a keeper chosen.
    pub(super) fn new(instance: &'a Instance) -> Self {
        let Instance { ref jugs, sole_keeper, .. } = *instance;
        let amount = instance.amount as i64;
        let rows = Vec::with_capacity(2 * jugs.len() + 1);
        let mut layout = Self { instance, rows, last: 0 };
        let first_keeper = instance.keepers().next();
        let first_with_water = instance.keepers().find(|&jug| jugs[jug].start > 0);

        let mut with_keeper = sole_keeper.is_none().then(|| layout.push(amount..=amount));
        layout.last = layout.push(amount - instance.largest() as i64..=amount);
        let mut plain = layout.last;
        for (at, jug) in jugs.iter().enumerate().rev().filter(|&(at, _)| Some(at) != sole_keeper) {
            let mut steps = jug.first_steps(false);
            plain = layout.extend(plain, at, &steps);
            let Some(row) = with_keeper.take() else { continue };
            if jug.may_keep {
                let step = jug.first_steps(true)[0];
                layout.rows[row].jug = at;
                layout.rows[row].inputs.push(Input { step, water: jug.water(step), row: plain });
                // An empty jug that takes no step is as good a keeper as an earlier empty one.
                // So from empty jugs, each row with a keeper chosen is a single cell.
                if jug.start == 0 && first_with_water.is_none_or(|first| first > at) {
                    steps.remove(0);
                }
            }
            if Some(at) != first_keeper && !steps.is_empty() {
                with_keeper = Some(layout.extend(row, at, &steps));
            }
        }
        layout
    }

    fn push(&mut self, amounts: RangeInclusive<i64>) -> usize {
        self.rows.push(Row { amounts, zero: 0, jug: 0, inputs: ArrayVec::new() });
        self.rows.len() - 1
    }

    /// Makes `row` from a new row and these steps of `jug`, and returns the new row.
    fn extend(&mut self, row: usize, jug: usize, steps: &[FirstStep]) -> usize {
        let (new, term) = (self.rows.len(), self.instance.jugs[jug]);
        let row = &mut self.rows[row];
        row.jug = jug;
        let (mut low, mut high) = (i64::MAX, i64::MIN);
        for &step in steps {
            let water = term.water(step);
            row.inputs.push(Input { step, water, row: new });
            low = low.min(row.amounts.start() - water);
            high = high.max(row.amounts.end() - water);
        }
        self.push(low..=high)
    }
}

impl Row {
    pub(super) fn width(&self) -> usize {
        (self.amounts.end() - self.amounts.start() + 1) as usize
    }
}
