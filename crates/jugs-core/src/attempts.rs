//! The one place that chooses engines: which to try on a puzzle, in what order, and for how long.
//!
//! The list depends on the puzzle alone, never on timing or threads, and so the plan does too.

use std::ops::ControlFlow;

use crate::arithmetic::{Formula, TwoJugs};
use crate::budget::{Budget, Stop};
use crate::problem::Problem;
use crate::search::{self, Strategy};
use crate::{Answer, Engine, GaveUp, Impossible, Limit, Method, Outcome, Solution};

/// Tries the engines in order, until one answers.
pub(crate) fn in_order(attempts: &mut Attempts) -> ControlFlow<Answer> {
    let Problem { rules, goal, .. } = attempts.problem;
    if let Some(jugs) = TwoJugs::of(rules) {
        attempts.two_jugs(&jugs)?;
    }
    if let Some(formula) = Formula::of(rules, goal) {
        for (method, allowance) in formula.schedule() {
            attempts.formula(&formula, method, allowance)?;
        }
    }
    attempts.search(Strategy::Best)
}

/// The attempts at one problem. Each method makes one, and breaks with the answer if it gets one.
pub(crate) struct Attempts<'a> {
    pub(crate) problem: Problem<'a>,
    budget: &'a Budget<'a>,
    /// No plan costs less.
    at_least: u128,
    /// The engine that last ran out of room, and what it met.
    obstacle: Option<(Engine, Limit)>,
}

impl<'a> Attempts<'a> {
    pub(crate) fn new(problem: Problem<'a>, budget: &'a Budget<'a>) -> Self {
        Self { problem, budget, at_least: 1, obstacle: None }
    }

    pub(crate) fn two_jugs(&mut self, jugs: &TwoJugs) -> ControlFlow<Answer> {
        let Problem { goal, ranking, .. } = self.problem;
        let found = match ranking {
            None => jugs.solve(goal).and_then(|solution| self.within_move_limit(solution)),
            Some(ranking) => jugs.solve_nearest(goal, ranking),
        };
        self.conclude(Engine::TwoJugs, Ok(found))
    }

    pub(crate) fn formula(
        &mut self,
        formula: &Formula,
        method: Method,
        allowance: u64,
    ) -> ControlFlow<Answer> {
        let mut at_least = u64::try_from(self.at_least).unwrap_or(u64::MAX);
        let result = formula.solve(method, allowance, &mut at_least, self.budget);
        self.at_least = at_least.into();
        let result = match (result, Impossible::within_move_limit(self.problem.rules, at_least)) {
            (Ok(found), _) => Ok(found.and_then(|solution| self.within_move_limit(solution))),
            (Err(_), Err(reason)) => Ok(Err(reason)),
            (Err(stop), Ok(())) => Err(stop),
        };
        let result = match result {
            // The formula can't tell which value is second best.
            Ok(Err(_)) if self.problem.ranking.is_some() => Err(Stop::Spent),
            result => result,
        };
        self.conclude(Engine::Formula(method), result)
    }

    pub(crate) fn search(&mut self, strategy: Strategy) -> ControlFlow<Answer> {
        let problem = self.problem;
        let rank = |levels: &[u64]| problem.rank(levels);
        let rank = problem.ranking.map(|_| &rank as search::Rank);
        let result = match search::solve(problem.rules, problem.goal, rank, strategy, self.budget) {
            Outcome::Solved(solution) => Ok(Ok(solution)),
            Outcome::Impossible(reason) => Ok(Err(reason)),
            Outcome::GaveUp(GaveUp { limit, at_least }) => {
                self.at_least = self.at_least.max(at_least);
                Err(limit.into())
            }
        };
        self.conclude(Engine::Search, result)
    }

    /// The answer when every attempt has been made. `None` if none met a limit.
    pub(crate) fn give_up(&self) -> Option<Answer> {
        let (engine, limit) = self.obstacle?;
        Some(self.gave_up(engine, limit))
    }

    fn gave_up(&self, engine: Engine, limit: Limit) -> Answer {
        Answer { outcome: Outcome::GaveUp(GaveUp { limit, at_least: self.at_least }), engine }
    }

    fn within_move_limit(&self, shortest: Solution) -> Result<Solution, Impossible> {
        Impossible::within_move_limit(self.problem.rules, shortest.length()).map(|()| shortest)
    }

    fn conclude(
        &mut self,
        engine: Engine,
        result: Result<Result<Solution, Impossible>, Stop>,
    ) -> ControlFlow<Answer> {
        let outcome = match result {
            Ok(Ok(solution)) => Outcome::Solved(solution),
            Ok(Err(reason)) => Outcome::Impossible(reason),
            Err(Stop::Spent) => return ControlFlow::Continue(()),
            // A later engine may need less room. But a job that has only a share of the memory
            // stops here and runs again alone, lest the number of threads choose the engine.
            Err(Stop::Limit(limit))
                if limit == Limit::Size || limit == Limit::Memory && !self.budget.is_share() =>
            {
                if self.obstacle.is_none_or(|(_, earlier)| earlier == Limit::Size) {
                    self.obstacle = Some((engine, limit));
                }
                return ControlFlow::Continue(());
            }
            Err(Stop::Limit(limit)) => return ControlFlow::Break(self.gave_up(engine, limit)),
        };
        ControlFlow::Break(Answer { outcome, engine })
    }
}
