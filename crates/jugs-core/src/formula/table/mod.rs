//! The cheapest combination by dynamic programming, on rows of prices by amount.
//!
//! The first row prices every amount at two moves a load. Each further row lets one more jug take
//! a first step, priced as if it were not the keeper. The keeper's own first step comes last.
//!
//! Filling or emptying the keeper can be added to any entry of the last row: should that entry
//! have taken a step of the same jug, the two together are still one of its contributions, at a
//! price that is not too low. But the keeper's starting water must not be used twice. A sole keeper
//! therefore takes no step in any row. With a choice of keepers there is a second set of rows,
//! *with a keeper chosen*: some jug so far is the keeper, and has its starting water.

mod layout;

use smallvec::SmallVec;

use self::layout::{Input, Layout, Row};
use super::bfs::{AmountBfs, UNREACHABLE};
use super::rows::{self, CELLS_PER_UNIT, PIECE};
use super::term::FirstStep;
use super::work::{Stop, Work};
use super::{Combination, Contribution, Instance};

/// About the number of cells in all rows.
pub(super) fn size(instance: &Instance) -> u128 {
    let largest = u128::from(instance.largest());
    let capacities = instance.jugs.iter().map(|jug| u128::from(jug.capacity));
    let later: u128 =
        capacities.zip(1..).map(|(capacity, rows)| rows * capacity + 2 * largest + 1).sum();
    let sets = if instance.some_keeper_has_water() { 2 } else { 1 };
    sets * later + 3 * largest + 1
}

pub(super) fn cheapest(instance: &Instance, work: &Work) -> Result<Option<Combination>, Stop> {
    rows::table_size(size(instance))?;
    let capacities = instance.jugs.iter().map(|jug| jug.capacity).collect();
    let mut table = Table { layout: Layout::new(instance), capacities, cells: Vec::new() };
    table.fill(work)?;
    Ok(table.read_back().map(|contributions| instance.combination(contributions)))
}

struct Table<'a> {
    layout: Layout<'a>,
    capacities: SmallVec<[u64; 8]>,
    cells: Vec<i32>,
}

impl Table<'_> {
    fn fill(&mut self, work: &Work) -> Result<(), Stop> {
        let Self { layout: Layout { instance, rows, .. }, capacities, cells } = self;
        let (largest, amount) = (instance.largest() as i64, instance.amount as usize);
        let first = rows.last_mut().expect("there is a row");
        first.zero = largest.max(-first.amounts.start());
        // The search prices the amounts from 0 up fastest in whole groups of 64.
        first.amounts = -first.zero..=first.zero.max(2 * largest).max(*first.amounts.end()) | 63;
        let (zero, first_width) = (first.zero as usize, first.width());

        work.budget.reserve(cells, rows.iter().map(Row::width).sum())?;
        rows::grow(cells, first_width, work)?;
        let wanted = amount..amount + 1;
        rows::fill_first(capacities, cells, zero, wanted, &mut AmountBfs::default(), work)?;

        for index in (0..rows.len() - 1).rev() {
            rows[index].zero = cells.len() as i64 - rows[index].amounts.start();
            let row = &rows[index];
            for offset in (0..row.width()).step_by(PIECE) {
                let (count, done) = (PIECE.min(row.width() - offset), cells.len());
                let amount = row.amounts.start() + offset as i64;
                let from = |input: &Input| (rows[input.row].zero + amount - input.water) as usize;
                cells.extend_from_within(from(&row.inputs[0])..from(&row.inputs[0]) + count);
                let (earlier, piece) = cells.split_at_mut(done);
                for input in &row.inputs[1..] {
                    rows::lower(piece, &earlier[from(input)..], input.step.surcharge.into());
                }
                work.spend(row.inputs.len() * count / CELLS_PER_UNIT)?;
            }
        }
        Ok(())
    }

    fn cell(&self, row: usize, amount: i64) -> i32 {
        self.cells[(self.layout.rows[row].zero + amount) as usize]
    }

    fn price(&self, input: Input, amount: i64) -> i32 {
        i32::from(input.step.surcharge) + self.cell(input.row, amount - input.water)
    }

    /// The keeper is filled, has its starting water, or is emptied. The jug is given only where
    /// the step contributes something.
    fn last_steps(&self) -> impl Iterator<Item = (usize, Input)> {
        let Instance { jugs, sole_keeper, .. } = self.layout.instance;
        let input =
            |jug: usize, step, row| (jug, Input { step, water: jugs[jug].water(step), row });
        let filled = self
            .layout
            .instance
            .keepers()
            .rev()
            .map(move |jug| input(jug, FirstStep::FILL, self.layout.last));
        let with_its_water = match *sole_keeper {
            Some(jug) => input(jug, jugs[jug].first_steps(true)[0], self.layout.last),
            None => input(0, FirstStep::default(), 0),
        };
        let emptied =
            input(0, FirstStep { surcharge: 1, ..FirstStep::default() }, self.layout.last);
        filled.chain([with_its_water, emptied])
    }

    fn read_back(&self) -> Option<Vec<Contribution>> {
        let mut rest = self.layout.instance.amount as i64;
        let (mut jug, mut input) =
            self.last_steps().min_by_key(|&(_, input)| self.price(input, rest))?;
        if self.price(input, rest) >= UNREACHABLE {
            return None;
        }
        let mut contributions = self.layout.instance.no_contributions();
        loop {
            contributions[jug].add(input.step);
            rest -= input.water;
            let row = &self.layout.rows[input.row];
            let cheapest = row.inputs.iter().min_by_key(|&&input| self.price(input, rest));
            let Some(&next) = cheapest else { break };
            (jug, input) = (row.jug, next);
        }
        // Taking away a load of the same sign as what is left never leaves the first row.
        while rest != 0 {
            let after = |capacity: u64| rest - rest.signum() * capacity as i64;
            let is_cheaper = |&capacity: &u64| {
                self.cell(input.row, after(capacity)) < self.cell(input.row, rest)
            };
            let jug = self.capacities.iter().rposition(is_cheaper);
            let jug = jug.expect("a sum has a load of its own sign");
            contributions[jug].loads += rest.signum();
            rest = after(self.capacities[jug]);
        }
        Some(contributions)
    }
}
