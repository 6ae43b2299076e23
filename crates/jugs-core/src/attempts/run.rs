//! Making one attempt, and telling an answer from a reason to go on or to give up.

use std::ops::ControlFlow;

use crate::arithmetic::{Formula, Relaxation, TwoJugs};
use crate::budget::{Budget, Stop};
use crate::plan::Plan;
use crate::problem::Problem;
use crate::search::{self, Heuristic, Search, Started, Storage};
use crate::{Answer, Engine, GaveUp, Impossible, Limit, Method, Move, Outcome, Replay, Solution};

/// A search between two of its rounds. Dropping it takes its memory off the budget.
pub(crate) struct Paused<'a> {
    engine: Engine,
    /// `None` once it has met a limit.
    search: Option<Box<dyn Search + 'a>>,
    bytes: usize,
    budget: &'a Budget<'a>,
}

impl Paused<'_> {
    pub(super) fn has_failed(&self) -> bool {
        self.search.is_none()
    }

    /// Does `work`, and puts what it allocates or frees down to this search.
    fn metered<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let others = self.budget.held() - self.bytes;
        let result = work(self);
        self.bytes = self.budget.held() - others;
        result
    }

    fn end(&mut self) {
        self.search = None;
        self.budget.refund(std::mem::take(&mut self.bytes));
    }
}

impl Drop for Paused<'_> {
    fn drop(&mut self) {
        self.end();
    }
}

/// The attempts at one problem. Each method makes one, and breaks with the answer if it gets one.
pub(crate) struct Attempts<'a> {
    pub(crate) problem: Problem<'a>,
    pub(crate) budget: &'a Budget<'a>,
    /// No plan costs less.
    at_least: u128,
    /// False once the goal is proved out of reach, and only the nearest value is left to find.
    pub(super) may_reach_goal: bool,
    /// The first engine that ran out of memory, or else the last that met a hard cap.
    obstacle: Option<(Engine, Limit)>,
    pub(super) memory_failures: u32,
}

impl<'a> Attempts<'a> {
    pub(crate) fn new(problem: Problem<'a>, budget: &'a Budget<'a>) -> Self {
        Self {
            problem,
            budget,
            at_least: 1,
            may_reach_goal: true,
            obstacle: None,
            memory_failures: 0,
        }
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
        self.conclude_formula(Engine::Formula(method), result, at_least)
    }

    pub(crate) fn relaxation(
        &mut self,
        relaxation: &mut Relaxation,
        allowance: u64,
    ) -> ControlFlow<Answer> {
        let result = relaxation.resume(allowance, self.budget);
        self.at_least = self.at_least.max(relaxation.least_cost());
        self.conclude_formula(Engine::RelaxedFormula, result, relaxation.at_least)
    }

    /// The formula knows neither the move limit nor which value is second best.
    fn conclude_formula(
        &mut self,
        engine: Engine,
        result: Result<Result<Solution, Impossible>, Stop>,
        least_moves: u64,
    ) -> ControlFlow<Answer> {
        let found = match (result, Impossible::within_move_limit(self.problem.rules, least_moves)) {
            (Ok(found), _) => found.and_then(|solution| self.within_move_limit(solution)),
            (Err(Stop::Spent), Err(reason)) => Err(reason),
            (Err(_), Err(reason)) if self.problem.ranking.is_none() => Err(reason),
            (Err(stop), _) => return self.conclude(engine, Err(stop)),
        };
        if found.is_err() && self.problem.ranking.is_some() {
            self.may_reach_goal = false;
            return ControlFlow::Continue(());
        }
        self.conclude(engine, Ok(found))
    }

    /// Sets up breadth-first search, or Dijkstra's algorithm if moves differ in cost.
    pub(crate) fn start_main(
        &mut self,
        storage: Storage,
        threads: usize,
    ) -> ControlFlow<Answer, Paused<'a>> {
        let Self { problem, budget, .. } = *self;
        let engine =
            if problem.rules.cost.is_length() { Engine::BreadthFirst } else { Engine::Dijkstra };
        self.start(engine(storage), || search::uninformed(problem, storage, threads, budget))
    }

    pub(crate) fn start_astar(&mut self, with_formula: bool) -> ControlFlow<Answer, Paused<'a>> {
        let Self { problem: problem @ Problem { rules, goal, .. }, budget, .. } = *self;
        self.start(Engine::AStar, || {
            let heuristic = if with_formula {
                Heuristic::by_formula(rules, goal, budget)?
            } else {
                Heuristic::by_counting(rules, goal)
            };
            search::informed(problem, heuristic, budget)
        })
    }

    pub(crate) fn start(
        &mut self,
        engine: Engine,
        set_up: impl FnOnce() -> Started<'a>,
    ) -> ControlFlow<Answer, Paused<'a>> {
        let mut paused = Paused { engine, search: None, bytes: 0, budget: self.budget };
        match paused.metered(|_| set_up()) {
            Ok(search) => paused.search = Some(search),
            Err(limit) => {
                paused.end();
                self.conclude(engine, Err(limit.into()))?;
            }
        }
        ControlFlow::Continue(paused)
    }

    /// Lets a search go on until it has worked for `allowance` nanoseconds in all.
    pub(crate) fn resume(&mut self, paused: &mut Paused, allowance: u64) -> ControlFlow<Answer> {
        let result = paused.metered(|paused| {
            let search = paused.search.as_mut().ok_or(Stop::Spent)?;
            let result = search.resume(allowance, self.budget);
            self.at_least = self.at_least.max(search.at_least());
            result
        });
        if result != Err(Stop::Spent) {
            paused.end();
        }
        let result = result.map(|found| found.map(|moves| self.replayed(moves, paused.engine)));
        self.conclude(paused.engine, result)
    }

    /// A search's plan is reported only if the rules themselves accept it.
    fn replayed(&self, moves: Vec<Move>, engine: Engine) -> Solution {
        let Problem { rules, goal, ranking } = self.problem;
        let mut replay = Replay::new(rules);
        if let Err(illegal) = moves.iter().try_for_each(|&step| replay.play(step).map(drop)) {
            internal_error!("{engine} found an illegal plan: {illegal}");
        }
        if ranking.is_none() && !goal.is_met(replay.levels()) {
            internal_error!("{engine} found a plan that misses the goal");
        }
        Solution::new(rules, Plan::from(moves), replay.cost(), replay.levels().to_vec())
    }

    /// Whether this limit is what stands in the way so far.
    pub(super) fn is_blocked_by(&self, limit: Limit) -> bool {
        self.obstacle.is_some_and(|(_, met)| met == limit)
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
                self.memory_failures += u32::from(limit == Limit::Memory);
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
