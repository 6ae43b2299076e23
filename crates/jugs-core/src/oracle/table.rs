//! The distances from all states of a puzzle, by the formula or by one search from the goal.

use super::backward::BackwardSearch;
use super::scale::Scale;
use crate::budget::Budget;
use crate::formula::Distances;
use crate::impossible::rule_out;
use crate::reduce::Reduced;
use crate::{Goal, Limit, Puzzle, Rules};

/// A look-up in the formula's table takes up to three times as long for each further jug. With
/// more than these, a solve is quicker.
const MOST_FORMULA_JUGS: usize = 8;
const NANOS_PER_FORMULA_CELL: u64 = 4;

/// What a table says about one state.
pub(crate) enum Entry {
    /// The least cost, unless that is above the ceiling or there is no plan.
    Known(Option<u128>),
    /// Only the solver can tell.
    Missing,
}

/// A table that is built only when it is worth its time.
#[derive(Default)]
pub(super) enum LazyTable {
    #[default]
    Unmeasured,
    Unbuilt {
        nanos: u64,
    },
    Built(Box<Table>),
    OutOfReach,
}

impl LazyTable {
    #[inline]
    pub(super) fn build_if_quicker(
        &mut self,
        puzzle: &Puzzle,
        solving_nanos: u64,
        budget: &Budget,
    ) -> Result<(), Limit> {
        if let Self::Unmeasured = self {
            *self =
                nanos_to_build(puzzle).map_or(Self::OutOfReach, |nanos| Self::Unbuilt { nanos });
        }
        if matches!(*self, Self::Unbuilt { nanos } if nanos < solving_nanos) {
            let before = budget.held();
            match Table::new(puzzle, budget) {
                Ok(table) => {
                    *self = Self::Built(Box::new(Table { bytes: budget.held() - before, ..table }));
                }
                Err(limit) => self.abandon(limit, budget.held() - before, budget)?,
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn look_up(
        &mut self,
        levels: &[u64],
        ceiling: u128,
        budget: &Budget,
    ) -> Result<Entry, Limit> {
        let Self::Built(table) = self else { return Ok(Entry::Missing) };
        let others = budget.held() - table.bytes;
        let entry = table.look_up(levels, ceiling, budget);
        table.bytes = budget.held() - others;
        let bytes = table.bytes;
        entry.or_else(|limit| self.abandon(limit, bytes, budget).map(|()| Entry::Missing))
    }

    pub(super) fn is_built(&self) -> bool {
        matches!(self, Self::Built(_))
    }

    /// Puts the table on a new budget, or drops it if it does not fit there.
    pub(super) fn carry_over(&mut self, budget: &Budget) {
        if matches!(self, Self::Built(table) if budget.charge(table.bytes).is_err()) {
            *self = Self::OutOfReach;
        }
    }

    /// Drops a table that a limit has left unfinished. For want of room that is no failure, as the
    /// solver may need less.
    fn abandon(&mut self, limit: Limit, bytes: usize, budget: &Budget) -> Result<(), Limit> {
        budget.refund(bytes);
        let lacks_room = matches!(limit, Limit::Memory | Limit::Size);
        *self = if lacks_room { Self::OutOfReach } else { Self::Unmeasured };
        if lacks_room { Ok(()) } else { Err(limit) }
    }
}

/// Roughly how long the whole table takes to fill. `None` if the puzzle is too large for one.
pub(super) fn nanos_to_build(puzzle: &Puzzle) -> Option<u64> {
    let reduced = Reduced::of(&puzzle.rules);
    rule_out(&puzzle.rules, &puzzle.goal, reduced.unit).ok()?;
    match formula_cells(&reduced.rules, &reduced.goal(&puzzle.goal)) {
        Some(cells) => Some(cells as u64 * NANOS_PER_FORMULA_CELL),
        None => BackwardSearch::nanos(&reduced.rules),
    }
}

fn formula_cells(rules: &Rules, goal: &Goal) -> Option<usize> {
    let is_exact = rules.tap
        && rules.drain
        && rules.ban.is_empty()
        && rules.avoid.is_empty()
        && rules.cost.is_length()
        && !matches!(goal, Goal::Total(_));
    let is_quick = rules.capacities.len() <= MOST_FORMULA_JUGS;
    Distances::cells(&rules.capacities, goal).filter(|_| is_exact && is_quick)
}

/// It is made for the [reduced](crate::reduce) puzzle, and ignores the move limit.
pub(super) struct Table {
    source: Source,
    scale: Scale,
    /// What it has charged to the budget.
    bytes: usize,
}

enum Source {
    Formula(Distances),
    Search(Box<BackwardSearch>),
}

impl Table {
    fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Limit> {
        let reduced = Reduced::of(&puzzle.rules);
        rule_out(&puzzle.rules, &puzzle.goal, reduced.unit).map_err(|_| Limit::Size)?;
        let (rules, goal) = (&*reduced.rules, &*reduced.goal(&puzzle.goal));
        let source = match formula_cells(rules, goal) {
            Some(_) => Source::Formula(Distances::new(&rules.capacities, goal, budget)?),
            None => Source::Search(Box::new(BackwardSearch::new(rules, goal, budget)?)),
        };
        Ok(Self { source, scale: Scale::of(&reduced), bytes: 0 })
    }

    fn look_up(&mut self, levels: &[u64], ceiling: u128, budget: &Budget) -> Result<Entry, Limit> {
        let Some(mut levels) = self.scale.reduce(levels) else { return Ok(Entry::Missing) };
        let cost = match &mut self.source {
            Source::Formula(distances) => distances.to_go(&levels),
            Source::Search(search) if search.covers(&levels) => {
                let ceiling = u64::try_from(ceiling / self.scale.cost_unit).unwrap_or(u64::MAX);
                search.distance(&mut levels, ceiling, budget)?
            }
            Source::Search(_) => return Ok(Entry::Missing),
        };
        let cost = cost.map(|cost| u128::from(cost) * self.scale.cost_unit);
        Ok(Entry::Known(cost.filter(|&cost| cost <= ceiling)))
    }
}
