//! Optimal plans that may be too long to walk, by Lawler's method.
//!
//! The first plan is the solver's. Every other follows an earlier one for a while, deviates by
//! another best move, and ends as the solver would from there. Early deviations come first, so
//! listing some plans walks only their openings.

use std::collections::VecDeque;

use super::ListedPlan;
use crate::arithmetic::TwoJugs;
use crate::budget::Budget;
use crate::oracle::Successor;
use crate::reduce::Reduced;
use crate::{Limit, Move, Oracle, Outcome, Rules, Solution};

/// Two jugs, free of bans, avoided states and prices, have no choice of best move after an opening
/// of this length. Their states form a ring with shortcuts only to the four corners, and no optimal
/// plan takes more than three moves to a corner, or turns round.
const TWO_JUG_OPENING: usize = 4;

pub(super) fn has_only_early_choices(rules: &Rules) -> bool {
    TwoJugs::of(&Reduced::of(rules).rules).is_some_and(|jugs| jugs.is_plain)
}

/// Whether no optimal plan deviates from this one.
pub(super) fn is_alone(
    best: Solution,
    oracle: &mut Oracle,
    budget: &Budget,
) -> Result<bool, Limit> {
    let plan = ListedPlan { opening: Vec::new(), cost: best.cost(), rest: Some(best) };
    Ok(Walk::new(plan, &oracle.puzzle.rules).next_deviation(oracle, budget)?.is_none())
}

pub(super) struct Deviations {
    /// The solver's plan, until it is listed.
    first: Option<ListedPlan>,
    walk: Walk,
    /// The plans that are listed but not yet walked.
    queue: VecDeque<ListedPlan>,
}

impl Deviations {
    pub(super) fn new(best: Solution, oracle: &Oracle) -> Self {
        let plan = ListedPlan { opening: Vec::new(), cost: best.cost(), rest: Some(best) };
        let walk = Walk::new(plan.clone(), &oracle.puzzle.rules);
        Self { first: Some(plan), walk, queue: VecDeque::new() }
    }

    pub(super) fn next(
        &mut self,
        oracle: &mut Oracle,
        budget: &Budget,
    ) -> Result<Option<ListedPlan>, Limit> {
        // The queue may have room for twice its plans.
        let bytes = |plan: &ListedPlan| plan.bytes() + 2 * size_of::<ListedPlan>();
        if let Some(first) = self.first.take() {
            return Ok(Some(first));
        }
        let Successor { step, volume, price, .. } = loop {
            if let Some(deviation) = self.walk.next_deviation(oracle, budget)? {
                break deviation;
            }
            let Some(plan) = self.queue.pop_front() else { return Ok(None) };
            budget.refund(bytes(&plan));
            self.walk.restart(plan, &oracle.puzzle.rules, budget)?;
        };

        let Walk { played, levels, to_go, cost, .. } = &self.walk;
        let mut levels = levels.clone();
        step.shift(volume, &mut levels);
        let rest = match oracle.solve(&levels, to_go - u128::from(price), budget) {
            Outcome::Solved(rest) => rest,
            Outcome::GaveUp(gave_up) => return Err(gave_up.limit),
            Outcome::Impossible(reason) => internal_error!("{step} is a best move, but {reason}"),
        };
        let opening = played.iter().copied().chain([step]).collect();
        let plan = ListedPlan { opening, rest: Some(rest), cost: *cost };
        budget.charge(bytes(&plan))?;
        self.queue.push_back(plan.clone());
        Ok(Some(plan))
    }
}

/// Follows the solver's part of one plan, and finds the other best moves at each step.
struct Walk {
    cost: u128,
    played: Vec<Move>,
    levels: Vec<u64>,
    to_go: u128,
    /// The plan's own move from these levels, once `deviations` are found, and its later ones.
    own: Option<Move>,
    later: <Solution as IntoIterator>::IntoIter,
    /// Those left to offer, last first.
    deviations: Vec<Successor>,
    /// No plan deviates after this many moves.
    last_choice: usize,
}

impl Walk {
    /// The plan must have no opening.
    fn new(ListedPlan { rest, cost, .. }: ListedPlan, rules: &Rules) -> Self {
        Self {
            cost,
            played: Vec::new(),
            levels: rules.start.clone(),
            to_go: cost,
            own: None,
            later: rest.expect("the solver ends each plan").into_moves(),
            deviations: Vec::new(),
            last_choice: if has_only_early_choices(rules) { TWO_JUG_OPENING } else { usize::MAX },
        }
    }

    fn restart(&mut self, plan: ListedPlan, rules: &Rules, budget: &Budget) -> Result<(), Limit> {
        self.played.clear();
        self.levels.copy_from_slice(&rules.start);
        (self.to_go, self.own) = (self.cost, None);
        self.later = plan.rest.expect("the solver ends each plan").into_moves();
        plan.opening.into_iter().try_for_each(|step| self.play(step, rules, budget))
    }

    fn play(&mut self, step: Move, rules: &Rules, budget: &Budget) -> Result<(), Limit> {
        let volume = step.apply(&rules.capacities, &mut self.levels);
        self.to_go -= u128::from(rules.cost.of(step, volume));
        budget.push(&mut self.played, step)
    }

    fn next_deviation(
        &mut self,
        oracle: &mut Oracle,
        budget: &Budget,
    ) -> Result<Option<Successor>, Limit> {
        while self.deviations.is_empty() {
            if let Some(own) = self.own.take() {
                self.play(own, &oracle.puzzle.rules, budget)?;
            }
            let Some(own) = self.later.next().filter(|_| self.played.len() < self.last_choice)
            else {
                return Ok(None);
            };
            self.own = Some(own);
            let is_own = |next: &Successor, _: &[u64]| next.step == own;
            oracle.best_moves(
                &mut self.levels,
                self.to_go,
                &mut self.deviations,
                is_own,
                budget,
            )?;
            self.deviations.retain(|next| next.step != own);
            self.deviations.reverse();
        }
        Ok(self.deviations.pop())
    }
}
