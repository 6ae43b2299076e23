//! Why a puzzle has no plan, and the reasons that can be seen at a glance.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::model::total;
use crate::{Goal, Rules};

/// A proof, in brief, that a puzzle has no plan. It prints as a reason that a person can check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message describes its variant")]
pub enum Impossible {
    #[error(
        "every capacity and starting level is a multiple of the common divisor {divisor}, so every amount is too, and {amount} is not"
    )]
    NotAMultiple { amount: u128, divisor: u64 },
    #[error("too little room: {amount} is wanted where at most {room} fits")]
    TooLittleRoom { amount: u128, room: u128 },
    #[error("too few jugs: the goal needs {needed}, and the puzzle has {jugs}")]
    TooFewJugs { needed: usize, jugs: usize },
    #[error("too little water: the goal needs {needed}, there is {water}, and there is no tap")]
    TooLittleWater { needed: u128, water: u128 },
    #[error(
        "too much water: the goal has room for {room}, there is {water}, and there is no drain"
    )]
    TooMuchWater { room: u128, water: u128 },
    #[error("every move leaves some jug empty or full, and the goal has no jug empty or full")]
    NoJugEmptyOrFull,
    #[error(
        "the two jugs (besides one that can hold all the water) have capacities that are multiples of {divisor}, so together they only ever hold a multiple of {divisor} plus none, one or both of their starting levels, and the goal needs another total"
    )]
    OffBothWalks { divisor: u64 },
    #[error(
        "the two smaller jugs only ever hold multiples of {divisor}, so the largest holds {water} less a multiple of {divisor}, and {amount} is neither"
    )]
    NeitherMultipleNorRest { amount: u64, divisor: u64, water: u64 },
    #[error(
        "every move leaves some jug empty or full, and no way to share out the water does that and meets the goal"
    )]
    NoWayToShare,
    #[error(
        "without both tap and drain, pouring one jug into the other again and again comes to an end, and in neither direction does it pass the goal"
    )]
    WalksStopShort,
    #[error(
        "new amounts come only from pouring one jug into another again and again; every such run was followed as far as the rules allow, and none passes the goal"
    )]
    WalksExhausted,
    #[error(
        "the largest jug is only a tap and a drain here, and the others hold only multiples of {divisor} up to {room}, so never {amount}"
    )]
    BeyondSmallJugs { amount: u64, divisor: u64, room: u64 },
    #[error(
        "every capacity is a multiple of {divisor}, so modulo that a jug only ever holds a sum of some of the starting levels, and {amount} is no such sum"
    )]
    NoSumOfLevels { amount: u64, divisor: u64 },
    #[error("every state that meets the goal is avoided")]
    GoalAvoided,
    #[error("{}", visited(*states, ""))]
    Exhausted { states: u64 },
    #[error("{}", visited(*states, ", counting swaps of equal jugs as one"))]
    ExhaustedUpToSwaps { states: u64 },
    #[error("{}", no_way_in(*states))]
    NoWayIn { states: u64 },
    #[error("no plan is within the move limit of {max_moves}: it would need at least {at_least}")]
    OverMoveLimit { max_moves: u64, at_least: u64 },
    #[error("nothing at or below {wanted} can be reached")]
    NothingBelow { wanted: u128 },
}

fn visited(states: u64, manner: &str) -> String {
    match states {
        1 => format!("no move leads away from the start{manner}, and it does not meet the goal"),
        _ => format!("all {states} reachable states were visited{manner}, and none meets the goal"),
    }
}

fn no_way_in(states: u64) -> String {
    match states {
        0 => "no allowed move can end in a state that meets the goal".to_owned(),
        1 => "one state meets the goal, and no state in reach leads to it".to_owned(),
        _ => format!(
            "all {states} states that lead to the goal were visited, and the start leads to none"
        ),
    }
}

impl Impossible {
    /// Fails if plans of at least this length do not count.
    pub(crate) fn within_move_limit(rules: &Rules, at_least: u64) -> Result<(), Self> {
        let passed = rules.max_moves.filter(|&max_moves| at_least > max_moves);
        passed.map_or(Ok(()), |max_moves| Err(Self::OverMoveLimit { max_moves, at_least }))
    }

    /// The reason that an engine gave for a reduced puzzle, in the units of the original.
    pub(crate) fn times(self, unit: u64) -> Self {
        match self {
            Self::OffBothWalks { divisor } => Self::OffBothWalks { divisor: divisor * unit },
            Self::NeitherMultipleNorRest { amount, divisor, water } => {
                Self::NeitherMultipleNorRest {
                    amount: amount * unit,
                    divisor: divisor * unit,
                    water: water * unit,
                }
            }
            Self::BeyondSmallJugs { amount, divisor, room } => Self::BeyondSmallJugs {
                amount: amount * unit,
                divisor: divisor * unit,
                room: room * unit,
            },
            Self::NoSumOfLevels { amount, divisor } => {
                Self::NoSumOfLevels { amount: amount * unit, divisor: divisor * unit }
            }
            other => other,
        }
    }
}

/// Looks for a reason that needs no search. The start must not meet the goal.
///
/// These hold under every variant, since bans, avoided states and move limits only take plans
/// away, and costs only rank them.
pub(crate) fn rule_out(rules: &Rules, goal: &Goal, divisor: u64) -> Result<(), Impossible> {
    let capacities = &rules.capacities;
    let check = |amount: u128, room: u128| {
        if amount > room {
            Err(Impossible::TooLittleRoom { amount, room })
        } else if divisor > 1 && !amount.is_multiple_of(divisor.into()) {
            Err(Impossible::NotAMultiple { amount, divisor })
        } else {
            Ok(())
        }
    };

    // What the goal asks for in all, and the most that the jugs it leaves free could add.
    let (needed, spare) = match goal {
        Goal::Total(wanted) => check(*wanted, total(capacities)).map(|()| (*wanted, 0))?,
        Goal::State(pattern) => {
            let (mut needed, mut spare) = (0, 0);
            for (wanted, &capacity) in pattern.iter().zip(capacities) {
                match *wanted {
                    Some(amount) => {
                        check(amount.into(), capacity.into())?;
                        needed += u128::from(amount);
                    }
                    None => spare += u128::from(capacity),
                }
            }
            let mut jugs = pattern.iter().zip(capacities).filter(|&(_, &capacity)| capacity > 0);
            if jugs.all(|(wanted, &capacity)| wanted.is_some_and(|x| 0 < x && x < capacity)) {
                return Err(Impossible::NoJugEmptyOrFull);
            }
            (needed, spare)
        }
        Goal::Amounts(amounts) => {
            let (needed, jugs) = (amounts.len(), capacities.len());
            let free = jugs.checked_sub(needed).ok_or(Impossible::TooFewJugs { needed, jugs })?;
            let descending = |list: &[u64]| {
                let mut sorted = SmallVec::<[u64; 8]>::from_slice(list);
                sorted.sort_unstable_by_key(|&x| Reverse(x));
                sorted
            };
            let largest = descending(capacities);
            for (&amount, &room) in descending(amounts).iter().zip(&largest) {
                check(amount.into(), room.into())?;
            }
            let part_filling = amounts.iter().filter(|&x| *x > 0 && !capacities.contains(x));
            if part_filling.count() == capacities.iter().filter(|&&capacity| capacity > 0).count() {
                return Err(Impossible::NoJugEmptyOrFull);
            }
            (total(amounts), total(&largest[..free]))
        }
    };

    let water = total(&rules.start);
    if !rules.tap && needed > water {
        Err(Impossible::TooLittleWater { needed, water })
    } else if !rules.drain && needed + spare < water {
        Err(Impossible::TooMuchWater { room: needed + spare, water })
    } else if !rules.avoid.is_empty() && is_avoided(rules, goal) {
        Err(Impossible::GoalAvoided)
    } else {
        Ok(())
    }
}

/// Whether single patterns plainly cover all the states that meet the goal.
fn is_avoided(rules: &Rules, goal: &Goal) -> bool {
    match goal {
        Goal::State(wanted) => rules.avoid.iter().any(|avoided| {
            avoided
                .iter()
                .zip(wanted)
                .all(|(avoided, wanted)| avoided.is_none() || avoided == wanted)
        }),
        Goal::Amounts(amounts) => {
            let forbidden_levels = rules.avoid.iter().filter_map(|avoided| {
                let named = avoided.iter().enumerate().filter_map(|(jug, &x)| Some((jug, x?)));
                named.exactly_one().ok()
            });
            let forbidden_levels: FxHashSet<(usize, u64)> = forbidden_levels.collect();
            amounts.iter().any(|&amount| {
                let mut large_enough = rules.capacities.iter().positions(|&room| room >= amount);
                large_enough.all(|jug| forbidden_levels.contains(&(jug, amount)))
            })
        }
        Goal::Total(0) => rules.avoids(&vec![0; rules.capacities.len()]),
        &Goal::Total(wanted) => {
            wanted == total(&rules.capacities) && rules.avoids(&rules.capacities)
        }
    }
}
