//! Looking a few moves past the frontier for the goal, depth first and without storing states.
//!
//! A move leaves one of its jugs empty or full, so it makes at most one *odd amount*: one that is
//! neither 0 nor a capacity. A state that lacks `k` of the goal's odd amounts is thus `k` moves
//! away or more. In a look `k` moves ahead each move must then make one, and few moves do. Where
//! the layers grow fast, this saves the last `k`, which are most of the search.

use std::ops::RangeInclusive;

use super::space::{Levels, Space};
use crate::budget::{Budget, Pace, Stop};
use crate::{Goal, Jug, Move, Rules};

/// The goal's odd amounts, ascending.
pub(super) fn odd_amounts(rules: &Rules, goal: &Goal) -> Vec<u64> {
    let mut amounts = match goal {
        Goal::Amounts(amounts) => amounts.clone(),
        Goal::State(pattern) => pattern.iter().flatten().copied().collect(),
        Goal::Total(_) => Vec::new(),
    };
    amounts.retain(|amount| *amount > 0 && !rules.capacities.contains(amount));
    amounts.sort_unstable();
    amounts
}

/// Few enough to stay in the fastest cache, and enough that a level seldom passes by chance.
const FILTER_SIZE: usize = 1 << 10;

pub(super) struct Lookahead<'a> {
    rules: &'a Rules,
    goal: &'a Goal,
    /// Each odd amount, with how many jugs must hold it.
    amounts: Vec<(u64, usize)>,
    /// Whether a level may be one of them, by its low bits.
    filter: Box<[bool; FILTER_SIZE]>,
    /// The estimated nanoseconds so far.
    work: u64,
}

impl<'a> Lookahead<'a> {
    pub(super) fn new(rules: &'a Rules, goal: &'a Goal) -> Self {
        let amounts = odd_amounts(rules, goal);
        let mut filter = Box::new([false; FILTER_SIZE]);
        amounts.iter().for_each(|&amount| filter[amount as usize % FILTER_SIZE] = true);
        let amounts = amounts.chunk_by(u64::eq).map(|equal| (equal[0], equal.len())).collect();
        Self { rules, goal, amounts, filter, work: 0 }
    }

    /// The furthest look in which most states have only a few moves to try.
    pub(super) fn horizon(&self) -> usize {
        /// Bounds the recursion, and the time between two looks at the clock.
        const FURTHEST: usize = 6;
        self.amounts.iter().map(|&(_, count)| count).sum::<usize>().min(FURTHEST)
    }

    /// The state of `frontier` that is nearest the goal, and its distance, if that is in `moves`.
    /// None may be nearer. It stops early if it would take over `allowance` nanoseconds.
    pub(super) fn nearest<S: Space>(
        &mut self,
        space: &S,
        frontier: &[S::State],
        moves: RangeInclusive<usize>,
        allowance: u64,
        budget: &Budget,
    ) -> Result<Option<(S::State, usize)>, Stop> {
        let (least, mut most) = moves.into_inner();
        let (mut best, mut pace) = (None, Pace::default());
        let (per_state, mut most_work) = (allowance / frontier.len() as u64, allowance / 16);
        self.work = 0;
        for &state in frontier {
            let before = self.work;
            most_work += per_state;
            while let Some(plan) =
                space.with_levels(state, |levels| self.plan(levels, most, most_work))
            {
                best = Some((state, plan.len()));
                if plan.len() <= least {
                    return Ok(best);
                }
                most = plan.len() - 1;
            }
            if self.work > most_work {
                return Err(Stop::Spent);
            }
            pace.step(0, (self.work - before) as usize, budget)?;
        }
        Ok(best)
    }

    /// Some plan of at most `moves` moves from `levels`, last move first. It also gives `None` once
    /// its work has passed `most_work`.
    pub(super) fn plan(
        &mut self,
        levels: &[u64],
        moves: usize,
        most_work: u64,
    ) -> Option<Vec<Move>> {
        let (rules, jugs) = (self.rules, levels.len() as u64);
        self.work += 4 + jugs * self.amounts.len() as u64 / 2;
        let held = |amount| levels.iter().filter(|&&level| level == amount).count();
        let lacking: usize =
            self.amounts.iter().map(|&(amount, count)| count.saturating_sub(held(amount))).sum();
        if lacking > moves || self.work > most_work {
            return None;
        } else if lacking == 0 && self.goal.is_met(levels) {
            return Some(Vec::new());
        } else if moves == 0 {
            return None;
        }

        self.work += jugs * jugs / 2;
        let plan_after = |this: &mut Self, step: Move, next: &[u64]| {
            this.work += jugs;
            let mut plan = this.plan(next, moves - 1, most_work)?;
            plan.push(step);
            Some(plan)
        };
        if lacking < moves {
            let mut levels = Levels::from_slice(levels);
            let stop_at_a_plan =
                |step, _, next: &[u64]| plan_after(self, step, next).map_or(Ok(()), Err);
            return rules.try_each_successor(&mut levels, stop_at_a_plan).err();
        }
        for (from, &water) in levels.iter().enumerate().filter(|&(_, &water)| water > 0) {
            for (to, (&level, &capacity)) in levels.iter().zip(&rules.capacities).enumerate() {
                // What is in the destination if all fits, and otherwise what is left in the source.
                let made = (water + level).min((water + level).wrapping_sub(capacity));
                let step = Move::Pour(Jug::at(from), Jug::at(to));
                if self.filter[made as usize % FILTER_SIZE]
                    && made != water
                    && from != to
                    && !rules.bans(step)
                {
                    let mut next = Levels::from_slice(levels);
                    step.apply(&rules.capacities, &mut next);
                    if !rules.avoids(&next)
                        && let Some(plan) = plan_after(self, step, &next)
                    {
                        return Some(plan);
                    }
                }
            }
        }
        None
    }
}
