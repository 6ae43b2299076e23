//! Goals that settle for the closest value.

use crate::model::total;
use crate::{Goal, Impossible, Nearest, Outcome, Puzzle, Solution};

/// Orders the values that will do for a puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Ranking {
    pub(crate) nearest: Nearest,
    /// In the original units, since it need not be a multiple of `unit`.
    pub(crate) wanted: u128,
    /// What one unit of the ranked values is in the original puzzle.
    pub(crate) unit: u64,
}

impl Ranking {
    /// For values that are counted in multiples of `unit`.
    pub(crate) fn of(puzzle: &Puzzle, unit: u64) -> Option<Self> {
        Some(Self { nearest: puzzle.nearest?, wanted: puzzle.goal.value()?, unit })
    }

    /// Lower is better; `None` will not do.
    #[inline]
    pub(crate) fn rank(self, value: u128) -> Option<u128> {
        let value = value * u128::from(self.unit);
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
    let (ranking, rules) = (Ranking::of(puzzle, 1)?, &puzzle.rules);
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

/// Completes the engines' outcome with the value reached. `ranking` is in the original units.
pub(crate) fn settle(puzzle: &Puzzle, ranking: Ranking, found: Option<Solution>) -> Outcome {
    // The start competes because a jug of no capacity holds 0 there, which no engine sees.
    let candidates = [Solution::at_start(&puzzle.rules)].into_iter().chain(found);
    let ranked = candidates.filter_map(|solution| {
        Some((ranking.best(puzzle.goal.values_in(&solution.end))?, solution))
    });
    match ranked.min_by_key(|&(rank, _)| rank) {
        Some(((_, value), solution)) => {
            Outcome::Solved(Solution { reached: Some(value), ..solution })
        }
        None => Outcome::Impossible(Impossible::NothingBelow { wanted: ranking.wanted }),
    }
}
