//! Other forms of a pool's puzzle: its jugs shuffled, its numbers scaled, or its goal put just out
//! of reach.

use itertools::Itertools;

use super::random::{fingerprint, mix};
use crate::{Goal, Puzzle};

pub(super) fn shuffle(puzzle: &mut Puzzle, seed: u64) {
    let rules = &mut puzzle.rules;
    let mut order = (0..rules.capacities.len()).collect_vec();
    order.sort_by_cached_key(|&jug| mix(seed, [jug as u64]));
    // Without a tap the first of the largest jugs starts full, so jug 0 must stay that one.
    let first_largest = order.iter().position(|&jug| rules.capacities[jug] == rules.capacities[0]);
    if let (false, Some(first), Some(full)) =
        (rules.tap, first_largest, order.iter().position(|&jug| jug == 0))
    {
        order.swap(first, full);
    }
    rules.capacities = order.iter().map(|&jug| rules.capacities[jug]).collect();
    rules.start = order.iter().map(|&jug| rules.start[jug]).collect();
    if let Goal::State(levels) = &mut puzzle.goal {
        *levels = order.iter().map(|&jug| levels[jug]).collect();
    }
}

/// Multiplies every number by one factor, of 2 or more, that keeps the jugs within `max_capacity`.
pub(super) fn scale(puzzle: &mut Puzzle, max_capacity: u64, seed: u64) {
    let factor = 2 + seed % (max_capacity / largest(puzzle) - 1);
    let rules = &mut puzzle.rules;
    rules.capacities.iter_mut().chain(&mut rules.start).for_each(|number| *number *= factor);
    match &mut puzzle.goal {
        Goal::Amounts(amounts) => amounts.iter_mut().for_each(|amount| *amount *= factor),
        Goal::State(levels) => levels.iter_mut().flatten().for_each(|level| *level *= factor),
        Goal::Total(total) => *total *= u128::from(factor),
    }
}

/// Moves the goal of a [scaled](scale) puzzle off the multiples of its divisor, which makes it
/// impossible. The jugs stay, and the goal keeps its size, its empty and full jugs and any total
/// that the rules fix, so nothing else gives it away. `None` if the goal has no such neighbour.
///
/// For one set of jugs the shift is always the same way, so different goals stay different.
pub(super) fn spoil(mut puzzle: Puzzle, seed: u64) -> Option<Puzzle> {
    let (rules, largest) = (&puzzle.rules, largest(&puzzle));
    let choice = mix(seed, [fingerprint(&rules.capacities.iter().copied().sorted().collect_vec())]);
    let size = (1 + choice / 2 % (rules.unit() - 1)) as i64;
    let shift = if choice.is_multiple_of(2) { size } else { -size };
    match &mut puzzle.goal {
        Goal::Amounts(amounts) => amounts[0] = amounts[0].checked_add_signed(shift)? % largest,
        Goal::State(levels) => {
            let jugs = rules.capacities.iter().zip(levels.iter_mut().flatten());
            let mut part_filled = jugs
                .filter(|(capacity, level)| (1..**capacity).contains(level))
                .sorted()
                .dedup_by(|(a, _), (b, _)| a == b)
                .map(|(_, level)| level);
            let level = part_filled.next()?;
            *level = level.checked_add_signed(shift)?;
            if rules.is_closed() {
                let other = part_filled.next()?;
                *other = other.checked_add_signed(-shift)?;
            }
        }
        Goal::Total(_) => return None,
    }
    Some(puzzle)
}

fn largest(puzzle: &Puzzle) -> u64 {
    puzzle.rules.capacities.iter().copied().max().unwrap_or(1)
}
