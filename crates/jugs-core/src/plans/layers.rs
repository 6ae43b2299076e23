//! Counting optimal plans without listing them, by dynamic programming.
//!
//! States are taken in layers by the cost that is left for them, highest first, each with the
//! number of ways to it from the start. The ways that end at the goal with nothing left are the
//! optimal plans.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use smallvec::SmallVec;

use crate::budget::{Budget, Pace};
use crate::oracle::{Successor, drop_hopeless, list_successors};
use crate::reduce::Reduced;
use crate::search::{Heuristic, Symmetry};
use crate::states::States;
use crate::{Limit, Oracle, Puzzle};

struct Layer {
    states: States,
    ways: Vec<UBig>,
}

/// Counts the plans of the least cost, `best`, along the oracle's best moves. Every way that is
/// begun goes on to the goal, so `found` is a lower bound all the while.
///
/// It takes no more than `allowance` states, and past that fails with `Limit::Size`.
pub(super) fn count_by_best_moves(
    best: u128,
    found: &mut UBig,
    allowance: u64,
    oracle: &mut Oracle,
    budget: &Budget,
) -> Result<(), Limit> {
    let puzzle = oracle.puzzle.clone();
    count(&puzzle, best, found, allowance, budget, |levels, to_go, moves, is_queued| {
        oracle.best_moves(levels, to_go, moves, is_queued, budget)
    })
}

/// The same count along every move that the heuristic of A* leaves open. Where that is a close
/// bound, the few dead ends cost far less than a solve for each state would.
pub(super) fn count_by_heuristic(
    best: u128,
    allowance: u64,
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<UBig, Limit> {
    let reduced = Reduced::of(&puzzle.rules);
    let (rules, goal) = (&*reduced.rules, &*reduced.goal(&puzzle.goal));
    let mut heuristic = match Heuristic::formula_work(rules, goal) {
        Some(_) => Heuristic::by_formula(rules, goal, budget)?,
        None => Heuristic::by_counting(rules, goal),
    };
    let puzzle = Puzzle { rules: rules.clone(), goal: goal.clone(), nearest: None };
    let (best, mut ways, mut pace) = (best / reduced.restore_cost(1), UBig::ZERO, Pace::default());
    let mut expanded = States::new(rules.capacities.len());
    count(&puzzle, best, &mut ways, allowance, budget, |levels, to_go, moves, _| {
        // A state that an earlier layer had was reached more cheaply there.
        if expanded.find(levels).is_some() {
            moves.clear();
            return Ok(());
        }
        expanded.add(levels, budget)?;
        list_successors(rules, levels, moves, |_, _| false, &mut pace, budget)?;
        drop_hopeless(&mut heuristic, levels, to_go, moves, &mut pace, budget)
    })?;
    Ok(ways)
}

/// Whether a move, given with the levels after it, leads to a state that is already in its layer.
type IsQueued<'a> = &'a dyn Fn(&Successor, &[u64]) -> bool;

/// `under_way` is kept at the number of ways that have not come to a dead end.
fn count(
    Puzzle { rules, goal, .. }: &Puzzle,
    best: u128,
    under_way: &mut UBig,
    mut allowance: u64,
    budget: &Budget,
    mut choose: impl FnMut(&mut [u64], u128, &mut Vec<Successor>, IsQueued) -> Result<(), Limit>,
) -> Result<(), Limit> {
    let symmetry = Symmetry::of(rules, goal);
    let (mut levels, mut moves, mut layers) = (rules.start.clone(), Vec::new(), BTreeMap::new());
    *under_way = UBig::ONE;
    add(&mut layers, best, &levels, under_way, budget)?;

    while let Some((to_go, Layer { states, ways })) = layers.pop_last() {
        for (number, ways) in ways.iter().enumerate() {
            levels.copy_from_slice(states.get(number));
            if goal.is_met(&levels) {
                continue;
            }
            allowance = allowance.checked_sub(1).ok_or(Limit::Size)?;
            choose(&mut levels, to_go, &mut moves, &|next, levels| {
                let layer = to_go.checked_sub(next.price.into()).and_then(|rest| layers.get(&rest));
                let holds = |layer: &Layer| canonical(&symmetry, levels, |x| layer.states.find(x));
                layer.and_then(holds).is_some()
            })?;
            for &Successor { step, volume, price, .. } in &moves {
                step.shift(volume, &mut levels);
                let rest = to_go - u128::from(price);
                canonical(&symmetry, &levels, |next| add(&mut layers, rest, next, ways, budget))?;
                step.reversed().shift(volume, &mut levels);
            }
            if moves.len() != 1 {
                *under_way += ways * moves.len();
                *under_way -= ways;
            }
            budget.refund(digit_bytes(ways));
        }
        budget.refund(states.bytes());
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
