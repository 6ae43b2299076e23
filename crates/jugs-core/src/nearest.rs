//! Goals that settle for the closest value.

use itertools::Itertools;

use crate::arithmetic::TwoJugs;
use crate::model::total;
use crate::solve::Solver;
use crate::{GaveUp, Goal, Impossible, Nearest, Outcome, Puzzle, Solution};

/// Orders the values that will do for a puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Ranking {
    nearest: Nearest,
    wanted: u128,
}

impl Ranking {
    pub(crate) fn of(puzzle: &Puzzle) -> Option<Self> {
        Some(Self { nearest: puzzle.nearest?, wanted: puzzle.goal.value()? })
    }

    /// Lower is better; `None` will not do.
    #[inline]
    fn rank(self, value: u128) -> Option<u128> {
        match self.wanted.checked_sub(value) {
            Some(short) => Some(2 * short),
            None => (self.nearest == Nearest::Either).then(|| 2 * (value - self.wanted) + 1),
        }
    }

    /// The best of `values`, after its rank.
    #[inline]
    fn best(self, values: impl IntoIterator<Item = u128>) -> Option<(u128, u128)> {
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

pub(crate) fn solve(solver: &Solver, puzzle: &Puzzle, ranking: Ranking) -> Outcome {
    let outcome = best_hope(puzzle, solver.reduced.unit).map(|hope| {
        by_arithmetic(solver, &puzzle.goal, hope, ranking)
            .unwrap_or_else(|| by_search(solver, puzzle, hope, ranking))
    });
    match outcome {
        Some(Outcome::Solved(solution)) => {
            let reached =
                ranking.best(puzzle.goal.values_in(&solution.end)).map(|(_, value)| value);
            Outcome::Solved(Solution { reached, ..solution })
        }
        // The nearest value may yet be one that the start holds.
        Some(Outcome::GaveUp(gave_up)) => Outcome::GaveUp(GaveUp { at_least: 0, ..gave_up }),
        Some(Outcome::Impossible(_)) | None => {
            Outcome::Impossible(Impossible::NothingBelow { wanted: ranking.wanted })
        }
    }
}

/// Tries the best hope, and then, with two jugs, the other candidates in order of merit. A move
/// limit can rule out any value, so if it rules out one of them, only a search can tell.
fn by_arithmetic(solver: &Solver, goal: &Goal, hope: u128, ranking: Ranking) -> Option<Outcome> {
    let attempt = |value| {
        let outcome = solver.without_search(&goal.with_value(value));
        outcome.filter(|outcome| {
            !matches!(outcome, Outcome::Impossible(Impossible::OverMoveLimit { .. }))
        })
    };
    let mut outcome = attempt(hope)?;
    if let Outcome::Impossible(_) = outcome {
        let unit = u128::from(solver.reduced.unit);
        let values = TwoJugs::of(&solver.reduced.rules)?.values_around(ranking.wanted / unit)?;
        for (_, value) in
            values.filter_map(|value| ranking.best([value * unit])).sorted_unstable().dedup()
        {
            outcome = attempt(value)?;
            if !matches!(outcome, Outcome::Impossible(_)) {
                break;
            }
        }
    }
    Some(outcome)
}

fn by_search(solver: &Solver, puzzle: &Puzzle, hope: u128, ranking: Ranking) -> Outcome {
    let unit = u128::from(solver.reduced.unit);
    // A jug of no capacity offers 0 in every state, and the search does not see it.
    let offers_zero =
        matches!(puzzle.goal, Goal::Amounts(_)) && puzzle.rules.capacities.contains(&0);
    let rank = |levels: &[u64]| {
        let values = puzzle.goal.values_in(levels).map(|value| value * unit);
        ranking.best(values.chain(offers_zero.then_some(0))).map(|(rank, _)| rank)
    };
    solver.by_search(&puzzle.goal.with_value(hope), Some(&rank))
}
