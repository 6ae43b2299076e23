//! A lower bound on the number of reachable states, to refuse at once a search that can't finish.

use itertools::Itertools;
use num_integer::Integer;

use crate::arithmetic::{TwoJugs, reservoir};
use crate::budget::Budget;
use crate::{Jug, Limit, Move, Rules};

/// Searches number their states in 32 bits.
pub(super) const MOST_STATES: u64 = 1 << 32;

/// Fails if a search of all the states of these reduced rules is sure to meet a limit.
pub(super) fn check(rules: &Rules, budget: &Budget) -> Result<(), Limit> {
    let states = states_at_least(rules);
    if states > MOST_STATES {
        return Err(Limit::Size);
    }
    // No search takes less than a bit for each state.
    if budget.could_hold((states / 8) as usize) { Ok(()) } else { Err(Limit::Memory) }
}

pub(crate) fn states_at_least(rules: &Rules) -> u64 {
    let on_a_walk = TwoJugs::of(rules).map_or(1, |jugs| jugs.longest_walk() + 1);
    let states = on_a_walk.max(with_one_measure(rules).unwrap_or(1));
    // Until every state is found, each move further finds at least one.
    rules.max_moves.map_or(states, |most| states.min(most.saturating_add(1)))
}

/// With one jug as the measure, each other jug in turn can be set to as many levels as its capacity
/// over their common divisor, whatever the rest hold. So those counts multiply.
fn with_one_measure(rules: &Rules) -> Option<u64> {
    /// More jugs than this make too many states anyway, if they can be used at all.
    const MOST_JUGS: usize = 64;

    if !rules.avoided().is_empty() {
        return None;
    }
    let reservoir = reservoir(rules);
    let can_fill = |jug| rules.allows(reservoir.map_or(Move::Fill(jug), |r| Move::Pour(r, jug)));
    let can_empty = |jug| rules.allows(reservoir.map_or(Move::Empty(jug), |r| Move::Pour(jug, r)));
    let can_walk = |from, to| can_fill(from) && rules.allows(Move::Pour(from, to)) && can_empty(to);
    let levels = |jug: Jug, measure: Jug| {
        let [capacity, other] = [jug, measure].map(|jug| rules.capacities[jug.index()]);
        let is_measurable = can_walk(jug, measure) || can_walk(measure, jug);
        let residues = if is_measurable { capacity / capacity.gcd(&other) } else { 1 };
        // Empty and full have the same residue.
        residues + u64::from(can_fill(jug) && can_empty(jug))
    };
    let jugs = rules.jugs().filter(|&jug| Some(jug) != reservoir).take(MOST_JUGS).collect_vec();
    let states = |&measure: &Jug| {
        let others = jugs.iter().filter(|&&jug| jug != measure);
        others.map(|&jug| levels(jug, measure)).fold(1, u64::saturating_mul)
    };
    jugs.iter().map(states).max()
}

#[cfg(test)]
mod tests {
    use crate::{Limit, Limits, Rules, RulesBuilder, explore};

    #[test]
    fn what_can_never_finish_is_refused_before_any_search() {
        let refusal = |rules: RulesBuilder| {
            let limits = Limits::default().memory(1 << 20).on_progress(|_| panic!("it searched"));
            explore(&rules.build().unwrap(), &limits).err()
        };
        let [a, b, c] = [1_000_000_000_000_000_000, 999_999_937, 31_415_926_535];
        for rules in [
            Rules::builder([a, b, c]),
            Rules::builder([a, b, c]).closed(),
            Rules::builder([a, b, c]).ban("fill A".parse().unwrap()).max_moves(1 << 40),
            Rules::builder([a, b]).start([5, 7]).avoid([Some(0), Some(b)]),
            Rules::builder([a, 3]).drain(false),
            Rules::builder([2003, 3001, 4001, 5003]),
            Rules::builder([1; 40]),
        ] {
            assert_eq!(refusal(rules.clone()), Some(Limit::Size), "{rules:?}");
        }
        assert_eq!(refusal(Rules::builder([407, 484, 556, 565])), Some(Limit::Memory));
    }
}
