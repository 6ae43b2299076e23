//! The formula under rules that it does not cover.
//!
//! Bans, avoided states, prices and a missing tap or drain only make a puzzle harder, and so does
//! a goal with more amounts. So the formula for the puzzle without them, its *relaxation*, is a
//! lower bound. And where the formula's own plan happens to obey the real rules, it is the answer.

use super::Formula;
use crate::budget::{Budget, Pace, Stop};
use crate::problem::Problem;
use crate::{Cost, Goal, Impossible, Replay, Rules, Solution};

/// Of a goal with more amounts than this, the others are left out. Each takes a solve, and
/// seldom raises the bound.
const MOST_GOALS: usize = 8;
/// About how many nanoseconds a unit of the formula's work takes, or replaying one move.
const UNIT: u64 = 16;

pub(crate) struct Relaxation<'a> {
    problem: Problem<'a>,
    rules: Rules,
    /// The relaxed goals that are still to be solved.
    goals: Vec<Goal>,
    /// A plan that is the answer unless it meets an avoided state.
    candidate: Option<Solution>,
    least_price: u64,
    /// No plan has fewer moves.
    pub(crate) at_least: u64,
}

impl<'a> Relaxation<'a> {
    /// `None` for the least volume, of which the formula knows nothing, and for a goal that has
    /// no part for the formula.
    pub(crate) fn of(problem: Problem<'a>) -> Option<Self> {
        let Problem { rules: real, goal, .. } = problem;
        if real.cost == Cost::Volume || Formula::of(real, goal).is_some() {
            return None;
        }
        let rules =
            Rules::builder(real.capacities.clone()).start(real.start.clone()).build().ok()?;
        let applies =
            |goal: &Goal| !goal.is_met(&rules.start) && Formula::of(&rules, goal).is_some();
        let goals: Vec<Goal> = if applies(goal) {
            vec![goal.clone()]
        } else {
            parts(goal).filter(applies).take(MOST_GOALS).collect()
        };
        let least_price = real.least_price();
        (!goals.is_empty()).then_some(Self {
            problem,
            rules,
            goals,
            candidate: None,
            least_price,
            at_least: 1,
        })
    }

    /// Whether the formula answers the whole goal, and so may well answer the puzzle.
    pub(crate) fn has_whole_goal(&self) -> bool {
        self.goals.first() == Some(self.problem.goal) || self.candidate.is_some()
    }

    /// No plan costs less.
    pub(crate) fn least_cost(&self) -> u128 {
        u128::from(self.at_least) * u128::from(self.least_price)
    }

    /// Works for about `allowance` nanoseconds. What it had not finished it begins afresh.
    pub(crate) fn resume(
        &mut self,
        allowance: u64,
        budget: &Budget,
    ) -> Result<Result<Solution, Impossible>, Stop> {
        let units = allowance / UNIT;
        while self.candidate.is_none() {
            let each = units / self.goals.len().max(1) as u64;
            let solution = match self.solve_last_goal(each, budget)? {
                Ok(solution) => solution,
                impossible => return Ok(impossible),
            };
            self.goals.pop();
            self.candidate = Some(solution).filter(|found| self.may_answer(found));
        }
        let Problem { rules, .. } = self.problem;
        let is_affordable =
            |found: &mut Solution| rules.avoid.is_empty() || found.length() <= units;
        let mut solution = self.candidate.take_if(is_affordable).ok_or(Stop::Spent)?;
        if !rules.avoid.is_empty() {
            let (mut replay, mut pace) = (Replay::new(rules), Pace::default());
            for step in solution.moves() {
                pace.step(0, rules.effort_per_state(), budget)?;
                replay.play(step).map_err(|_| Stop::Spent)?;
            }
        }
        solution.cost *= u128::from(self.least_price);
        Ok(Ok(solution))
    }

    fn solve_last_goal(
        &mut self,
        units: u64,
        budget: &Budget,
    ) -> Result<Result<Solution, Impossible>, Stop> {
        let formula = self.goals.last().and_then(|goal| Formula::of(&self.rules, goal));
        let (formula, mut at_least) = (formula.ok_or(Stop::Spent)?, 1);
        for (method, allowance) in formula.schedule() {
            let result = formula.solve(method, allowance.min(units), &mut at_least, budget);
            self.at_least = self.at_least.max(at_least);
            match result {
                Ok(found) => {
                    self.at_least = self.at_least.max(found.as_ref().map_or(0, Solution::length));
                    return Ok(found);
                }
                Err(Stop::Spent) if allowance < units => {}
                Err(stop) => return Err(stop),
            }
        }
        Err(Stop::Spent)
    }

    /// Whether the plan ends at the real goal, and makes only allowed moves of the least price.
    fn may_answer(&self, solution: &Solution) -> bool {
        let Problem { rules, goal, .. } = self.problem;
        let is_cheapest = |step| rules.allows(step) && rules.cost.of(step, 0) == self.least_price;
        goal.is_met(solution.end())
            && rules.max_moves.is_none_or(|most| solution.length() <= most)
            && solution.plan.distinct_moves().into_iter().all(is_cheapest)
    }
}

/// The goals of one amount that any state at `goal` meets.
fn parts(goal: &Goal) -> Box<dyn Iterator<Item = Goal> + '_> {
    match goal {
        Goal::Amounts(amounts) => Box::new(amounts.iter().copied().map(Goal::amount)),
        Goal::State(pattern) => {
            let named = (0..pattern.len()).filter(|&jug| pattern[jug].is_some());
            Box::new(named.map(|named| {
                Goal::State(
                    (0..pattern.len()).map(|jug| pattern[jug].filter(|_| jug == named)).collect(),
                )
            }))
        }
        Goal::Total(_) => Box::new(std::iter::empty()),
    }
}
