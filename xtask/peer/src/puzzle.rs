//! The part of jugs' JSON that the benchmarks use.

use std::collections::HashMap;

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Puzzle {
    pub(crate) capacities: Vec<u64>,
    pub(crate) tap: bool,
    pub(crate) drain: bool,
    /// Without it the jugs are empty, but for the last if there is no tap.
    pub(crate) start: Option<Vec<u64>>,
    pub(crate) goal: Option<Goal>,
    pub(crate) cost: Option<Cost>,
    /// Single moves, without `_`.
    #[serde(default)]
    pub(crate) ban: Vec<String>,
    /// Whole states, without `null`.
    #[serde(default)]
    pub(crate) avoid: Vec<Vec<u64>>,
    /// Always taken to be "below".
    pub(crate) nearest: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Goal {
    Amounts(Vec<u64>),
    State(Vec<Option<u64>>),
    Total(u64),
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Cost {
    Prices(HashMap<String, u64>),
    #[expect(dead_code, reason = "the only name that is used is \"volume\"")]
    Volume(String),
}

impl Goal {
    #[inline(always)]
    pub(crate) fn is_met(&self, levels: &[u64]) -> bool {
        let count = |list: &[u64], amount| list.iter().filter(|&&x| x == amount).count();
        match self {
            Self::Amounts(amounts) => amounts.iter().all(|&amount| {
                levels.contains(&amount) && count(levels, amount) >= count(amounts, amount)
            }),
            Self::State(state) => {
                levels.iter().zip(state).all(|(&x, at)| at.is_none_or(|at| at == x))
            }
            Self::Total(total) => levels.iter().sum::<u64>() == *total,
        }
    }

    /// The greatest value at or below the goal's that these levels hold, and the goal's.
    #[inline(always)]
    pub(crate) fn nearest_below(&self, levels: &[u64]) -> (Option<u64>, u64) {
        match *self {
            Self::Amounts(ref amounts) => {
                (levels.iter().copied().filter(|&x| x <= amounts[0]).max(), amounts[0])
            }
            Self::Total(total) => (Some(levels.iter().sum()).filter(|&x| x <= total), total),
            Self::State(_) => (None, 0),
        }
    }
}

/// A move's name in jugs' spelling, from its source and destination; `None` is the tap or the drain.
pub(crate) fn spell(from: Option<usize>, to: Option<usize>) -> arrayvec::ArrayVec<u8, 8> {
    let verb: &[u8] = match (from, to) {
        (None, _) => b"fill",
        (_, None) => b"empty",
        _ => b"pour",
    };
    let names = from.into_iter().chain(to).flat_map(|jug| [b' ', b'A' + jug as u8]);
    verb.iter().copied().chain(names).collect()
}
