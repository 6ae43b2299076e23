//! Picking the engine for a puzzle.

use crate::arithmetic::{self, TwoJugs};
use crate::budget::Budget;
use crate::impossible::rule_out;
use crate::nearest::{Ranking, best_hope};
use crate::reduce::Reduced;
use crate::search::{self, Strategy};
use crate::{GaveUp, Goal, Impossible, Limits, Outcome, Puzzle, Rules, Solution};

/// Finds an optimal plan or proves that there is none, within the [default limits](Limits).
///
/// The same puzzle always gives the same plan.
///
/// ```
/// use jugs_core::{Goal, Impossible, Outcome, Puzzle, Rules, solve};
///
/// let puzzle = Puzzle::new(Rules::new([4, 6])?, Goal::amount(3))?;
/// assert!(matches!(solve(&puzzle), Outcome::Impossible(Impossible::NotAMultiple { .. })));
/// # Ok::<(), jugs_core::InvalidPuzzle>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Outcome {
    solve_within(puzzle, &Limits::default())
}

/// Like [`solve`], but within the given limits.
pub fn solve_within(puzzle: &Puzzle, limits: &Limits) -> Outcome {
    solve_by(puzzle, Engine::Best, limits)
}

/// Tests force each engine in turn, to compare them.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Engine {
    Best,
    #[cfg(any(test, feature = "testing"))]
    Search(Strategy),
    #[cfg(any(test, feature = "testing"))]
    Formula(crate::formula::Method),
}

pub(crate) fn solve_by(puzzle: &Puzzle, engine: Engine, limits: &Limits) -> Outcome {
    let solver =
        Solver { reduced: Reduced::of(&puzzle.rules), engine, budget: Budget::new(limits) };
    match Ranking::of(puzzle) {
        None => solver.exactly(&puzzle.goal),
        Some(ranking) => solver.nearly(puzzle, ranking),
    }
}

struct Solver<'a> {
    reduced: Reduced<'a>,
    engine: Engine,
    budget: Budget<'a>,
}

impl Solver<'_> {
    fn exactly(&self, goal: &Goal) -> Outcome {
        self.without_search(goal).unwrap_or_else(|| self.by_search(goal, None))
    }

    /// `None` if only a search can tell.
    fn without_search(&self, goal: &Goal) -> Option<Outcome> {
        let Reduced { original, unit, .. } = self.reduced;
        if goal.is_met(&original.start) {
            return Some(Outcome::Solved(stay_at_start(original)));
        }
        if let Err(reason) = rule_out(original, goal, unit) {
            return Some(Outcome::Impossible(reason));
        }
        let method = match self.engine {
            Engine::Best => None,
            #[cfg(any(test, feature = "testing"))]
            Engine::Search(_) => return None,
            #[cfg(any(test, feature = "testing"))]
            Engine::Formula(method) => Some(method),
        };
        let goal = self.reduced.goal(goal);
        let outcome = arithmetic::solve(&self.reduced.rules, &goal, method, &self.budget)?;
        Some(self.restore(outcome))
    }

    fn by_search(&self, goal: &Goal, rank: Option<search::Rank>) -> Outcome {
        let strategy = match self.engine {
            #[cfg(any(test, feature = "testing"))]
            Engine::Search(strategy) => strategy,
            _ => Strategy::Best,
        };
        let goal = self.reduced.goal(goal);
        self.restore(search::solve(&self.reduced.rules, &goal, rank, strategy, &self.budget))
    }

    fn restore(&self, outcome: Outcome) -> Outcome {
        match outcome {
            Outcome::Solved(solution) => Outcome::Solved(self.reduced.restore(solution)),
            Outcome::Impossible(reason) => Outcome::Impossible(reason.times(self.reduced.unit)),
            Outcome::GaveUp(GaveUp { limit, at_least }) => {
                Outcome::GaveUp(GaveUp { limit, at_least: self.reduced.restore_cost(at_least) })
            }
        }
    }

    fn nearly(&self, puzzle: &Puzzle, ranking: Ranking) -> Outcome {
        let nothing = Outcome::Impossible(Impossible::NothingBelow { wanted: ranking.wanted });
        let Some(hope) = best_hope(puzzle, self.reduced.unit) else { return nothing };
        let best_in = |levels| ranking.best(puzzle.goal.values_in(levels));
        match self.nearly_without_search(puzzle, hope, ranking).unwrap_or_else(|| {
            let unit = u128::from(self.reduced.unit);
            // A jug of no capacity offers 0 in every state, and the search does not see it.
            let always = (!matches!(puzzle.goal, Goal::Total(_))
                && puzzle.rules.capacities.contains(&0))
            .then_some(0);
            let rank = |levels: &[u64]| {
                let values = puzzle.goal.values_in(levels).map(|value| value * unit);
                ranking.best(values.chain(always)).map(|(rank, _)| rank)
            };
            self.by_search(&puzzle.goal.with_value(hope), Some(&rank))
        }) {
            Outcome::Solved(solution) => {
                let reached = best_in(&solution.end).map(|(_, value)| value);
                Outcome::Solved(Solution { reached, ..solution })
            }
            Outcome::Impossible(_) => nothing,
            // The nearest value may yet be one that the start holds.
            Outcome::GaveUp(gave_up) => Outcome::GaveUp(GaveUp { at_least: 0, ..gave_up }),
        }
    }

    fn nearly_without_search(
        &self,
        puzzle: &Puzzle,
        hope: u128,
        ranking: Ranking,
    ) -> Option<Outcome> {
        let attempt = |value| self.without_search(&puzzle.goal.with_value(value));
        match attempt(hope)? {
            Outcome::Impossible(Impossible::OverMoveLimit { .. }) => None,
            Outcome::Impossible(reason) => {
                let unit = u128::from(self.reduced.unit);
                let landmarks =
                    TwoJugs::of(&self.reduced.rules)?.values_around(ranking.wanted / unit)?;
                let mut values: Vec<_> =
                    landmarks.filter_map(|x| ranking.best([x * unit])).collect();
                values.sort_unstable();
                values.dedup();
                for (_, value) in values {
                    match attempt(value)? {
                        Outcome::Impossible(Impossible::OverMoveLimit { .. }) => return None,
                        Outcome::Impossible(_) => {}
                        outcome => return Some(outcome),
                    }
                }
                Some(Outcome::Impossible(reason))
            }
            outcome => Some(outcome),
        }
    }
}

fn stay_at_start(rules: &Rules) -> Solution {
    Solution { plan: Default::default(), cost: 0, end: rules.start.clone(), reached: None }
}
