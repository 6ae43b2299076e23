//! One amount from any number of empty jugs: when the [formula](crate::formula) applies, and the
//! plan that its answer stands for.

use smallvec::SmallVec;

use super::{is_unrestricted, reservoir};
use crate::budget::Budget;
use crate::formula::{Combination, Method, cheapest};
use crate::model::{divisor, total};
use crate::plan::{Plan, Pouring, Terminal};
use crate::{Goal, Impossible, Jug, Outcome, Rules, Solution};

/// `None` if the formula does not apply.
pub(super) fn solve(
    rules: &Rules,
    goal: &Goal,
    method: Option<Method>,
    budget: &Budget,
) -> Option<Outcome> {
    let reservoir = if rules.tap && rules.drain { None } else { Some(reservoir(rules)?) };
    let (named, amount) = match goal {
        Goal::Amounts(amounts) if amounts.len() == 1 => (None, amounts[0]),
        Goal::State(pattern) => {
            let mut wanted =
                rules.jugs().zip(pattern).filter_map(|(jug, &x)| Some((Some(jug), x?)));
            wanted.next().filter(|_| wanted.next().is_none())?
        }
        _ => return None,
    };
    let mut jugs: Vec<Jug> = rules.jugs().filter(|&jug| Some(jug) != reservoir).collect();
    let starts_empty = jugs.iter().all(|jug| rules.start[jug.index()] == 0);
    if !starts_empty || !is_unrestricted(rules) || !rules.cost.is_length() {
        return None;
    }
    jugs.sort_by_key(|jug| rules.capacities[jug.index()]);
    let capacities: Vec<u64> = jugs.iter().map(|jug| rules.capacities[jug.index()]).collect();
    let keeper = match named {
        Some(named) => Some(jugs.iter().position(|&jug| jug == named)?),
        None => None,
    };

    if reservoir.is_some() {
        // The reservoir may show the amount itself, and sooner: closed (17, 9, 4, 4) shows 8 in
        // one move, where open (9, 4, 4) needs four.
        let always_left = total(&rules.start) - total(&capacities);
        if keeper.is_none() && u128::from(amount) >= always_left {
            return None;
        }
        let divisor = divisor(&capacities);
        let room = *capacities.last()?;
        if amount > room || !amount.is_multiple_of(divisor) {
            return Some(Outcome::Impossible(Impossible::BeyondSmallJugs {
                amount,
                divisor,
                room,
            }));
        }
    }
    Some(match cheapest(&capacities, keeper, amount, method, budget) {
        Ok(combination) => Outcome::Solved(solution(rules, &jugs, reservoir, amount, &combination)),
        Err(gave_up) => Outcome::GaveUp(gave_up),
    })
}

fn solution(
    rules: &Rules,
    jugs: &[Jug],
    reservoir: Option<Jug>,
    amount: u64,
    &Combination { ref loads, keeper, length }: &Combination,
) -> Solution {
    let terminal = |at: usize, resets| Terminal {
        jug: jugs[at],
        capacity: rules.capacities[jugs[at].index()],
        level: 0,
        resets,
    };
    let (mut sources, mut sinks) = (SmallVec::new(), SmallVec::new());
    let mut end = vec![0; rules.capacities.len()];
    for (at, &load) in loads.iter().enumerate().filter(|&(at, _)| at != keeper) {
        if load > 0 {
            sources.push(terminal(at, load.unsigned_abs()));
        } else if load < 0 {
            // Its last load stays in it.
            sinks.push(terminal(at, load.unsigned_abs() - 1));
            end[jugs[at].index()] = rules.capacities[jugs[at].index()];
        }
    }
    // The keeper goes last: as a source it keeps what is left, and as a sink it takes it.
    let side = if loads[keeper] > 0 { &mut sources } else { &mut sinks };
    side.push(terminal(keeper, loads[keeper].unsigned_abs()));
    end[jugs[keeper].index()] = amount;
    if let Some(reservoir) = reservoir {
        end[reservoir.index()] = (total(&rules.start) - total(&end)) as u64;
    }

    let mut plan = Plan::default();
    plan.push_pouring(Pouring { sources, sinks, reservoir, length });
    Solution::new(rules, plan, length.into(), end)
}
