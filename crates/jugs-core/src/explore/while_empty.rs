//! What one jug can hold while another is empty.

use std::collections::hash_map::Entry;
use std::ops::{ControlFlow, RangeInclusive};

use itertools::Either;
use num_integer::Integer;
use rustc_hash::FxHashMap;

use super::{set_bits, size, try_each_state};
use crate::arithmetic::TwoJugs;
use crate::budget::Budget;
use crate::reduce::Reduced;
use crate::{Jug, Limit, Limits, Rules};

/// A set of amounts, which may be far too many to list in memory; see [`amounts_while_empty`].
#[derive(Clone, Debug)]
pub struct AmountSet {
    /// Each amount is `offset + step · k`.
    offset: u64,
    step: u64,
    /// The values of `k`: a range, or those words of a bit set that are not 0, after their places.
    multiples: Either<RangeInclusive<u64>, Vec<(u64, u64)>>,
}

impl AmountSet {
    /// The amounts, ascending.
    pub fn iter(&self) -> impl Iterator<Item = u64> {
        let multiples = self.multiples.as_ref().map_either(Clone::clone, |words| {
            words.iter().flat_map(|&(place, word)| set_bits(word).map(move |bit| 64 * place + bit))
        });
        multiples.map(|k| self.offset + self.step * k)
    }
}

/// The levels of `jug` in all the reachable states in which jug `empty` is empty. There are none if
/// the rules lack either jug.
///
/// ```
/// use jugs_core::{Jug, Limits, Rules, amounts_while_empty};
///
/// let rules = Rules::builder([8, 9, 10]).closed().build()?;
/// let amounts = amounts_while_empty(&rules, Jug(2), Jug(0), &Limits::default())?;
/// assert!(amounts.iter().eq([1, 2, 8, 9, 10]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn amounts_while_empty(
    rules: &Rules,
    jug: Jug,
    empty: Jug,
    limits: &Limits,
) -> Result<AmountSet, Limit> {
    /// An entry of the hash table, with its spare room, and again in the sorted list.
    const BYTES_PER_WORD: usize = 56;

    if jug.max(empty).index() >= rules.capacities.len() {
        return Ok(AmountSet { offset: 0, step: 1, multiples: Either::Right(Vec::new()) });
    }
    if let Some((offset, step, last)) = by_arithmetic(rules, jug, empty) {
        let amounts = AmountSet { offset, step, multiples: Either::Left(0..=last) };
        return if last < size::MOST_STATES { Ok(amounts) } else { Err(Limit::Size) };
    }
    let (reduced, budget) = (Reduced::of(rules), Budget::new(limits));
    size::check(&reduced.rules, &budget)?;
    let mut words = FxHashMap::default();
    try_each_state(&reduced, &budget, |levels, _| {
        if levels[empty.index()] == 0 {
            let (place, bit) = (levels[jug.index()] / reduced.unit).div_rem(&64);
            let entry = words.entry(place);
            if let Entry::Vacant(_) = entry {
                budget.charge(BYTES_PER_WORD)?;
            }
            *entry.or_insert(0) |= 1 << bit;
        }
        Ok(ControlFlow::Continue(()))
    })?;
    let mut words = Vec::from_iter(words);
    words.sort_unstable();
    Ok(AmountSet { offset: 0, step: reduced.unit, multiples: Either::Right(words) })
}

/// From two empty jugs, either can hold any multiple of their common divisor while the other is
/// empty, and a reservoir holds the rest. Gives the least amount, the step and the number of steps.
fn by_arithmetic(rules: &Rules, jug: Jug, empty: Jug) -> Option<(u64, u64, u64)> {
    let is_reservoir = |jug: Jug| rules.start[jug.index()] > 0;
    let is_limited = rules.max_moves.is_some() || rules.capacities.contains(&0);
    if is_limited || jug == empty || is_reservoir(empty) {
        return None;
    }
    let ([a, b], water) = TwoJugs::of(rules)?.as_open_and_empty()?;
    let (room, divisor) = (a + b - rules.capacities[empty.index()], a.gcd(&b));
    let least = water.filter(|_| is_reservoir(jug)).map_or(0, |water| water - room);
    Some((least, divisor, room / divisor))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use itertools::iproduct;

    use super::*;
    use crate::testing::naive;

    #[test]
    fn they_are_the_naive_solver_s() {
        for (a, b, c) in iproduct!([0, 2, 3, 70], [1, 4, 6, 90], [0, 5, 10, 11, 159, 200]) {
            for rules in
                [Rules::builder([a, b, c]).closed().start([0, 0, c]), Rules::builder([a, b])]
            {
                let rules = rules.build().unwrap();
                let states = naive::scores(&rules);
                for (jug, empty) in iproduct!(rules.jugs(), rules.jugs()) {
                    let states = states.keys().filter(|levels| levels[empty.index()] == 0);
                    let expected: BTreeSet<_> = states.map(|levels| levels[jug.index()]).collect();
                    let found = amounts_while_empty(&rules, jug, empty, &Limits::default());
                    assert!(found.unwrap().iter().eq(expected), "{jug} {empty} {rules:?}");
                }
            }
        }
    }

    #[test]
    fn a_reservoir_needs_no_memory() {
        let rules = Rules::builder([10_000_001, 15_000_003, 25_000_004]).closed().build().unwrap();
        let found = amounts_while_empty(&rules, Jug(2), Jug(0), &Limits::default().memory(0));
        assert!(found.unwrap().iter().take(2).eq([10_000_001, 10_000_002]));
    }
}
