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

/// Ruling out an avoided state takes a few solves, so more than this many are left to a replay.
const MOST_AVOIDED: usize = 64;

pub(crate) struct Relaxation<'a> {
    problem: Problem<'a>,
    rules: Rules,
    /// The relaxed goals that are still to be solved.
    goals: Vec<Goal>,
    /// A plan that is the answer unless it meets an avoided state, and the goal that it solves.
    candidate: Option<(Solution, Goal)>,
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
            let (each, mut at_least) = (units / self.goals.len().max(1) as u64, 1);
            let formula = self.goals.last().and_then(|goal| Formula::of(&self.rules, goal));
            let found = solve(&formula.ok_or(Stop::Spent)?, each, &mut at_least, budget);
            self.at_least = self.at_least.max(at_least);
            let solution = match found? {
                Ok(solution) => solution,
                impossible => return Ok(impossible),
            };
            self.candidate =
                Some(solution).filter(|found| self.may_answer(found)).zip(self.goals.pop());
        }
        let rules = self.problem.rules;
        let is_clear = self.passes_far_from_avoided(units, budget)?;
        let is_affordable = |(found, _): &mut (Solution, _)| is_clear || found.length() <= units;
        let (mut solution, _) = self.candidate.take_if(is_affordable).ok_or(Stop::Spent)?;
        if !is_clear {
            let (mut replay, mut pace) = (Replay::new(rules), Pace::default());
            for step in solution.moves() {
                pace.step(0, rules.effort_per_state(), budget)?;
                replay.play(step).map_err(|_| Stop::Spent)?;
            }
        }
        solution.cost *= u128::from(self.least_price);
        Ok(Ok(solution))
    }

    /// Whether the way through each avoided state is longer than the candidate, which then meets
    /// none, however long it is to replay.
    fn passes_far_from_avoided(&self, units: u64, budget: &Budget) -> Result<bool, Stop> {
        let avoided = &self.problem.rules.avoid;
        let Some((candidate, goal)) =
            self.candidate.as_ref().filter(|_| avoided.len() <= MOST_AVOIDED)
        else {
            return Ok(false);
        };
        let each = units / avoided.len().max(1) as u64;
        for pattern in avoided.iter() {
            let mut there = 0;
            for part in parts(&Goal::State(pattern.clone())).take(MOST_GOALS) {
                there = there.max(least_moves(&self.rules, &part, each, budget)?);
            }
            let onwards = match pattern.iter().copied().collect() {
                Some(start) => {
                    least_moves(&Rules { start, ..self.rules.clone() }, goal, each, budget)?
                }
                None => 0,
            };
            if there.saturating_add(onwards) <= candidate.length() {
                return Ok(false);
            }
        }
        Ok(true)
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

/// Follows the formula's schedule for this many units of work. `at_least` is kept a lower bound.
fn solve(
    formula: &Formula,
    units: u64,
    at_least: &mut u64,
    budget: &Budget,
) -> Result<Result<Solution, Impossible>, Stop> {
    for (method, allowance) in formula.schedule() {
        match formula.solve(method, allowance.min(units), at_least, budget) {
            Err(Stop::Spent) if allowance < units => {}
            Ok(Ok(found)) => {
                *at_least = found.length();
                return Ok(Ok(found));
            }
            ended => return ended,
        }
    }
    Err(Stop::Spent)
}

/// The best lower bound on the moves to `goal` that the formula gives for this much work.
fn least_moves(rules: &Rules, goal: &Goal, units: u64, budget: &Budget) -> Result<u64, Stop> {
    let formula = if goal.is_met(&rules.start) { None } else { Formula::of(rules, goal) };
    let (Some(formula), mut at_least) = (formula, 1) else { return Ok(0) };
    match solve(&formula, units, &mut at_least, budget) {
        Ok(Err(_)) => Ok(u64::MAX),
        Ok(Ok(_)) | Err(Stop::Spent) => Ok(at_least),
        Err(limit) => Err(limit),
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
