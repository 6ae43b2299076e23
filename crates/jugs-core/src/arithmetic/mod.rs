//! Optimal plans without searching states. The rules here are [reduced](crate::reduce).

mod many_jugs;
mod two_jugs;
mod walk;

pub(crate) use two_jugs::TwoJugs;

use crate::budget::Budget;
use crate::formula::Method;
use crate::model::total;
use crate::{Goal, Impossible, Jug, Outcome, Rules};

/// `None` if arithmetic does not cover the puzzle. Forcing a `method` bypasses the two-jug code.
pub(crate) fn solve(
    rules: &Rules,
    goal: &Goal,
    method: Option<Method>,
    budget: &Budget,
) -> Option<Outcome> {
    let outcome = match TwoJugs::of(rules).filter(|_| method.is_none()) {
        Some(jugs) => jugs.solve(goal),
        None => many_jugs::solve(rules, goal, method, budget)?,
    };
    let at_least = match &outcome {
        Outcome::Solved(solution) => solution.length(),
        Outcome::GaveUp(gave_up) => u64::try_from(gave_up.at_least).unwrap_or(u64::MAX),
        Outcome::Impossible(_) => 0,
    };
    Some(
        Impossible::within_move_limit(rules, at_least)
            .map_or_else(Outcome::Impossible, |()| outcome),
    )
}

/// Arithmetic counts on making any move it likes.
fn is_unrestricted(rules: &Rules) -> bool {
    rules.avoid.is_empty() && rules.ban.is_empty()
}

/// In a closed puzzle, a jug that can hold all the water is a drain for the others, and also a
/// tap if there is enough water to fill them all.
fn reservoir(rules: &Rules) -> Option<Jug> {
    let largest = rules.jugs().max_by_key(|jug| rules.capacities[jug.index()])?;
    let (room, water) = (u128::from(rules.capacities[largest.index()]), total(&rules.start));
    let others = total(&rules.capacities) - room;
    (rules.is_closed() && (others..=room).contains(&water)).then_some(largest)
}
