//! Goals that settle for the closest value.

use crate::model::total;
use crate::{Goal, Nearest, Puzzle};

/// Orders the values that will do for a puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Ranking {
    nearest: Nearest,
    pub(crate) wanted: u128,
}

impl Ranking {
    pub(crate) fn of(puzzle: &Puzzle) -> Option<Self> {
        Some(Self { nearest: puzzle.nearest?, wanted: puzzle.goal.value()? })
    }

    /// Lower is better; `None` will not do.
    #[inline]
    pub(crate) fn rank(self, value: u128) -> Option<u128> {
        match self.wanted.checked_sub(value) {
            Some(short) => Some(2 * short),
            None => (self.nearest == Nearest::Either).then(|| 2 * (value - self.wanted) + 1),
        }
    }

    /// The best of `values`, after its rank.
    #[inline]
    pub(crate) fn best(self, values: impl IntoIterator<Item = u128>) -> Option<(u128, u128)> {
        values.into_iter().filter_map(|value| Some((self.rank(value)?, value))).min()
    }
}

/// The best value that room, water and the common divisor leave open. If it can be reached, it
/// is the answer.
pub(crate) fn best_hope(puzzle: &Puzzle, unit: u64) -> Option<u128> {
    let (ranking, rules) = (Ranking::of(puzzle)?, &puzzle.rules);
    let water = total(&rules.start);
    let (least, room) = match puzzle.goal {
        Goal::Total(_) => (if rules.drain { 0 } else { water }, total(&rules.capacities)),
        _ => (0, rules.capacities.iter().copied().max()?.into()),
    };
    let most = if rules.tap { room } else { room.min(water) };
    let unit = u128::from(unit);
    let below = ranking.wanted / unit * unit;
    let (_, value) = ranking.best([below, below + unit].map(|value| value.clamp(least, most)))?;
    Some(value)
}
