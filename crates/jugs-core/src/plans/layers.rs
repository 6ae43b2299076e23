//! Counting optimal plans without listing them, by dynamic programming.
//!
//! The states of optimal plans are taken in layers, furthest from the goal first, each with the
//! number of ways to it. Every way goes on to the goal, so the ways that are under way are always a
//! lower bound on the count, and at the end are the count.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use smallvec::SmallVec;

use super::states::States;
use crate::budget::Budget;
use crate::oracle::Successor;
use crate::search::Symmetry;
use crate::{Limit, Oracle};

struct Layer {
    states: States,
    ways: Vec<UBig>,
}

/// Raises `found` from 1 to the number of plans of the least cost, `best`. It takes no more than
/// `allowance` states, and past that fails with `Limit::Size`.
pub(super) fn count(
    best: u128,
    found: &mut UBig,
    mut allowance: u64,
    oracle: &mut Oracle,
    budget: &Budget,
) -> Result<(), Limit> {
    let symmetry = Symmetry::of(&oracle.puzzle.rules, &oracle.puzzle.goal);
    let (mut levels, mut moves) = (oracle.puzzle.rules.start.clone(), Vec::new());
    let mut layers = BTreeMap::new();
    add(&mut layers, best, &levels, &UBig::ONE, budget)?;

    while let Some((to_go @ 1.., Layer { states, ways })) = layers.pop_last() {
        for (number, ways) in ways.iter().enumerate() {
            allowance = allowance.checked_sub(1).ok_or(Limit::Size)?;
            levels.copy_from_slice(states.get(number));
            let is_known = |next: &Successor, levels: &[u64]| {
                let layer = to_go.checked_sub(next.price.into()).and_then(|rest| layers.get(&rest));
                let holds = |layer: &Layer| canonical(&symmetry, levels, |x| layer.states.find(x));
                layer.and_then(holds).is_some()
            };
            oracle.best_moves(&mut levels, to_go, &mut moves, is_known, budget)?;
            for &Successor { step, volume, price, .. } in &moves {
                step.shift(volume, &mut levels);
                let rest = to_go - u128::from(price);
                canonical(&symmetry, &levels, |next| add(&mut layers, rest, next, ways, budget))?;
                step.reversed().shift(volume, &mut levels);
            }
            *found += ways * (moves.len() - 1);
            budget.refund(digit_bytes(ways));
        }
        states.free(budget);
        budget.free(ways);
    }
    Ok(())
}

fn add(
    layers: &mut BTreeMap<u128, Layer>,
    to_go: u128,
    levels: &[u64],
    more: &UBig,
    budget: &Budget,
) -> Result<(), Limit> {
    let empty = || Layer { states: States::new(levels.len()), ways: Vec::new() };
    let Layer { states, ways } = layers.entry(to_go).or_insert_with(empty);
    let number = match states.find(levels) {
        Some(number) => number,
        None => budget.push(ways, UBig::ZERO).and_then(|()| states.add(levels, budget))?,
    };
    let before = digit_bytes(&ways[number]);
    ways[number] += more;
    match digit_bytes(&ways[number]) - before {
        0 => Ok(()),
        grown => budget.charge(grown),
    }
}

/// A number of up to 128 bits takes nothing from the heap.
fn digit_bytes(number: &UBig) -> usize {
    Some(number.bit_len()).filter(|&bits| bits > 128).map_or(0, |bits| bits.div_ceil(8))
}

/// Calls `with` on the state that stands for all that differ from these levels by swapping equal
/// jugs. They all have as many plans.
fn canonical<T>(symmetry: &Symmetry, levels: &[u64], with: impl FnOnce(&[u64]) -> T) -> T {
    let mut sorted = SmallVec::<[u64; 16]>::from_slice(levels);
    symmetry.sort(&mut sorted);
    with(&sorted)
}
