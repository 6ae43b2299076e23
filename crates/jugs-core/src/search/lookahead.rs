//! Looking a few moves past the frontier for the goal, depth first and without storing states.
//!
//! A move leaves one of its jugs empty or full, so it makes at most one *partial amount*: one that is
//! neither 0 nor a capacity. A state that lacks `k` of the goal's partial amounts is thus `k` moves
//! away or more. In a look `k` moves ahead each move must then make one, and few moves do. Where
//! the layers grow fast, this saves the last `k`, which are most of the search.

use std::ops::RangeInclusive;

use super::space::{Levels, Space};
use crate::budget::{Budget, Pace, Stop};
use crate::{Goal, Jug, Move, Rules};

/// The goal's partial amounts, ascending.
pub(super) fn partial_amounts(rules: &Rules, goal: &Goal) -> Vec<u64> {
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

/// A longer look is too slow from the states that hold some of the amounts already.
const FURTHEST: usize = 6;

/// The nanoseconds that a look this many moves ahead is worth, where expanding the frontier takes
/// `layer_work` and each layer is `growth` times the last. `None` if it would save too little.
pub(super) fn allowance(layer_work: u64, growth: f64, moves: usize) -> Option<u64> {
    /// Of the work that a look may save. More finds more goals early, and slows the searches whose
    /// goal is still far off (`bench searches cliffs`).
    const SHARE: f64 = 1.0 / 3.0;
    /// In layers. A look can't be done in less, and more would be too great a gamble.
    const USEFUL: RangeInclusive<f64> = 0.15..=8.0;
    let layers = SHARE * ((0..moves).fold(1.0, |layers, _| layers * growth) - 1.0);
    (layers >= *USEFUL.start()).then(|| (layer_work as f64 * layers.min(*USEFUL.end())) as u64)
}

pub(super) struct Lookahead<'a> {
    rules: &'a Rules,
    goal: &'a Goal,
    /// Each partial amount, with how many jugs must hold it.
    amounts: Vec<(u64, usize)>,
    /// Whether a level may be one of them, by its low bits.
    filter: Box<[bool; FILTER_SIZE]>,
    /// How many moves to look ahead. The search lowers it whenever that proves too slow.
    pub(super) horizon: usize,
    /// The estimated nanoseconds so far, and the most that are allowed.
    work: u64,
    most_work: u64,
    pace: Pace,
}

/// Why the depth-first search ends early.
enum Exit {
    /// Last move first.
    Plan(Vec<Move>),
    Stop(Stop),
}

impl<'a> Lookahead<'a> {
    pub(super) fn new(rules: &'a Rules, goal: &'a Goal) -> Self {
        let amounts = partial_amounts(rules, goal);
        let mut filter = Box::new([false; FILTER_SIZE]);
        amounts.iter().for_each(|&amount| filter[amount as usize % FILTER_SIZE] = true);
        let horizon = amounts.len().min(FURTHEST);
        let amounts = amounts.chunk_by(u64::eq).map(|equal| (equal[0], equal.len())).collect();
        Self {
            rules,
            goal,
            amounts,
            filter,
            horizon,
            work: 0,
            most_work: u64::MAX,
            pace: Pace::default(),
        }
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
        /// The first states may overdraw this part of the allowance, as some take far longer than most.
        const ADVANCE: u64 = 16;
        let (least, mut most) = moves.into_inner();
        let mut best = None;
        (self.work, self.most_work) = (0, allowance / ADVANCE);
        for &state in frontier {
            self.most_work += allowance / frontier.len() as u64;
            while let Some(plan) =
                space.with_levels(state, |levels| self.plan(levels, most, budget))?
            {
                best = Some((state, plan.len()));
                if plan.len() <= least {
                    return Ok(best);
                }
                most = plan.len() - 1;
            }
        }
        Ok(best)
    }

    /// Some plan of at most `moves` moves from `levels`, last move first.
    #[inline]
    pub(super) fn plan(
        &mut self,
        levels: &[u64],
        moves: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Move>>, Stop> {
        match self.search(levels, moves, budget) {
            Ok(()) => Ok(None),
            Err(Exit::Plan(plan)) => Ok(Some(plan)),
            Err(Exit::Stop(stop)) => Err(stop),
        }
    }

    fn search(&mut self, levels: &[u64], moves: usize, budget: &Budget) -> Result<(), Exit> {
        let (rules, jugs) = (self.rules, levels.len());
        let held = |amount| levels.iter().filter(|&&level| level == amount).count();
        let lacking: usize =
            self.amounts.iter().map(|&(amount, count)| count.saturating_sub(held(amount))).sum();
        if lacking == 0 && self.goal.is_met(levels) {
            return Err(Exit::Plan(Vec::new()));
        }
        let goes_on = moves > 0 && lacking <= moves;
        let work = 4 + jugs + jugs * (self.amounts.len() + usize::from(goes_on) * jugs) / 2;
        self.work += work as u64;
        self.pace.step(0, work, budget).map_err(|limit| Exit::Stop(limit.into()))?;
        if self.work > self.most_work {
            return Err(Exit::Stop(Stop::Spent));
        } else if !goes_on {
            return Ok(());
        }

        let search_after = |this: &mut Self, step: Move, next: &[u64]| {
            let mut ended = this.search(next, moves - 1, budget);
            if let Err(Exit::Plan(plan)) = &mut ended {
                plan.push(step);
            }
            ended
        };
        if lacking < moves {
            let mut levels = Levels::from_slice(levels);
            return rules
                .try_each_successor(&mut levels, |step, _, next| search_after(self, step, next));
        }
        for (from, &water) in levels.iter().enumerate().filter(|&(_, &water)| water > 0) {
            for (to, (&level, &capacity)) in levels.iter().zip(&rules.capacities).enumerate() {
                // What is in the destination if all fits, and otherwise what is left in the source.
                let made = (water + level).min((water + level).wrapping_sub(capacity));
                let step = Move::Pour(Jug::at(from), Jug::at(to));
                let may_help = self.filter[made as usize % FILTER_SIZE] && made != water;
                if may_help && from != to && !rules.bans(step) {
                    let mut next = Levels::from_slice(levels);
                    step.apply(&rules.capacities, &mut next);
                    if !rules.avoids(&next) {
                        search_after(self, step, &next)?;
                    }
                }
            }
        }
        Ok(())
    }
}
