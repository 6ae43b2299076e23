//! Optimal plans without searching states. The rules here are [reduced](crate::reduce).

mod many_jugs;
mod relaxation;
mod two_jugs;

pub(crate) use many_jugs::Formula;
pub(crate) use relaxation::Relaxation;
pub(crate) use two_jugs::TwoJugs;

use crate::model::total;
use crate::{Jug, Rules};

/// Arithmetic counts on making any move it likes.
fn is_unrestricted(rules: &Rules) -> bool {
    rules.avoid.is_empty() && rules.ban.is_empty()
}

/// In a closed puzzle, a jug that can hold all the water is a drain for the others, and also a
/// tap if there is enough water to fill them all.
pub(crate) fn reservoir(rules: &Rules) -> Option<Jug> {
    let largest = rules.jugs().max_by_key(|jug| rules.capacities[jug.index()])?;
    let (room, water) = (u128::from(rules.capacities[largest.index()]), total(&rules.start));
    let others = total(&rules.capacities) - room;
    (rules.is_closed() && (others..=room).contains(&water)).then_some(largest)
}
