//! The fewest moves to each amount of a reduced puzzle, gathered during a search.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use itertools::Either;

use super::set_bits;
use crate::budget::Budget;
use crate::model::total;
use crate::reduce::Reduced;
use crate::{Limit, Rules};

#[derive(Clone, Debug)]
pub(super) struct Amounts {
    moves: Table,
    /// How many more could be found, at most.
    outstanding: u64,
}

#[derive(Clone, Debug)]
enum Table {
    /// One more than the moves to each amount; 0 if it has not been found.
    /// Each also has a bit, since the bits stay in the cache where the table does not.
    Dense {
        slots: Vec<u32>,
        is_found: Vec<u64>,
    },
    Sparse(BTreeMap<u64, u32>),
}

impl Amounts {
    pub(super) fn new(reduced: &Reduced, budget: &Budget) -> Result<Self, Limit> {
        let slots = reduced.rules.capacities.iter().max().map_or(1, |&largest| largest + 1);
        let slots = usize::try_from(slots).unwrap_or(usize::MAX);
        // A table that is mostly untouched costs little, but it must leave room for the search.
        let moves = if slots <= 1 << 28 && budget.could_hold(slots.saturating_mul(16)) {
            Table::Dense {
                slots: budget.zeroed(slots)?,
                is_found: budget.zeroed(slots.div_ceil(64))?,
            }
        } else {
            Table::Sparse(BTreeMap::new())
        };
        let mut amounts = Self { moves, outstanding: possible_amounts(&reduced.rules) };
        if reduced.original.capacities.contains(&0) {
            amounts.outstanding += 1;
            amounts.record(&[0], 0, budget)?;
        }
        Ok(amounts)
    }

    /// Whether no later state can bring a new amount.
    pub(super) fn is_complete(&self) -> bool {
        self.outstanding == 0
    }

    /// Distances must come in ascending order.
    #[inline]
    pub(super) fn record(
        &mut self,
        levels: &[u64],
        distance: u64,
        budget: &Budget,
    ) -> Result<(), Limit> {
        const BYTES_PER_TREE_ENTRY: usize = 32;
        let entry = (distance as u32).saturating_add(1);
        for &amount in levels {
            match &mut self.moves {
                Table::Dense { slots, is_found } => {
                    let (word, bit) = (&mut is_found[amount as usize / 64], 1 << (amount % 64));
                    if *word & bit != 0 {
                        continue;
                    }
                    *word |= bit;
                    slots[amount as usize] = entry;
                }
                Table::Sparse(tree) if tree.contains_key(&amount) => continue,
                Table::Sparse(tree) => {
                    budget.charge(BYTES_PER_TREE_ENTRY)?;
                    tree.insert(amount, entry);
                }
            }
            self.outstanding -= 1;
        }
        Ok(())
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (u64, u64)> {
        let slots = match &self.moves {
            Table::Dense { slots, .. } => Either::Left((0..).zip(slots)),
            Table::Sparse(tree) => Either::Right(tree.iter().map(|(&amount, slot)| (amount, slot))),
        };
        slots.filter_map(|(amount, slot)| Some((amount, slot.checked_sub(1)?.into())))
    }

    /// The amounts as ascending ranges, which may touch.
    pub(super) fn runs(&self) -> impl Iterator<Item = RangeInclusive<u64>> {
        match &self.moves {
            Table::Dense { is_found, .. } => {
                Either::Left((0..).step_by(64).zip(is_found).flat_map(|(first, &word)| {
                    let (starts, ends) = (word & !(word << 1), word & !(word >> 1));
                    let runs = set_bits(starts).zip(set_bits(ends));
                    runs.map(move |(start, end)| first + start..=first + end)
                }))
            }
            Table::Sparse(tree) => Either::Right(tree.keys().map(|&amount| amount..=amount)),
        }
    }
}

/// How many amounts the jugs' room and water leave open.
fn possible_amounts(rules: &Rules) -> u64 {
    let (water, room) = (total(&rules.start), total(&rules.capacities));
    let mut ranges: Vec<(u64, u64)> = rules
        .capacities
        .iter()
        .map(|&capacity| {
            let least =
                if rules.drain { 0 } else { water.saturating_sub(room - u128::from(capacity)) };
            let most = if rules.tap { capacity } else { water.min(capacity.into()) as u64 };
            (least as u64, most + 1)
        })
        .collect();
    ranges.sort_unstable();
    let mut counted_to = 0;
    ranges
        .into_iter()
        .map(|(start, end)| {
            let new = end.saturating_sub(start.max(counted_to));
            counted_to = counted_to.max(end);
            new
        })
        .sum()
}
