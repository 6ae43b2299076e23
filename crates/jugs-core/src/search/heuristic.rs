//! Lower bounds on what is left of a plan, for A*.
//!
//! Counting always gives one. A move raises at most one jug and lowers at most one, each by its
//! volume. For one amount or a total, the [formula](crate::formula) gives a far better one. Both
//! hold under every rule, since rules only take moves away.

use std::cmp::Ordering;

use itertools::{EitherOrBoth, Itertools};

use super::lookahead::partial_amounts;
use crate::budget::Budget;
use crate::formula::Distances;
use crate::model::total;
use crate::{Cost, Goal, Limit, Rules};

/// Past this many look-ups a state, the formula slows A* down more than it guides it
/// (`bench cliffs`).
const MOST_LOOK_UPS: u64 = 1 << 13;
/// Stands in for the moves from a state that has no plan.
const NO_PLAN: u64 = 1 << 30;

/// No plan from some state has fewer moves or a lower cost.
#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    pub(super) cost: u128,
    pub(super) moves: u64,
    /// How many of the goal's amounts are not yet held. It only breaks ties.
    pub(super) unmet: u32,
}

pub(crate) struct Heuristic<'a> {
    rules: &'a Rules,
    goal: &'a Goal,
    least_price: u64,
    formula: Option<Distances>,
    /// The amounts of the goal, ascending.
    amounts: Vec<u64>,
    /// See [`partial_amounts`]: a move makes at most one of these.
    partial_amounts: Vec<u64>,
    scratch: Vec<u64>,
}

impl<'a> Heuristic<'a> {
    pub(crate) fn by_counting(rules: &'a Rules, goal: &'a Goal) -> Self {
        let amounts = match goal {
            Goal::Amounts(amounts) => amounts.iter().copied().sorted_unstable().collect(),
            _ => Vec::new(),
        };
        let least_price = rules.least_price();
        Self {
            rules,
            goal,
            least_price,
            formula: None,
            amounts,
            partial_amounts: partial_amounts(rules, goal),
            scratch: Vec::new(),
        }
    }

    /// The nanoseconds that [`Heuristic::by_formula`] takes, if it is of use for this puzzle.
    pub(crate) fn formula_work(rules: &Rules, goal: &Goal) -> Option<u64> {
        let jugs = rules.capacities.len();
        let is_of_use = rules.cost != Cost::Volume && look_ups(jugs) <= MOST_LOOK_UPS;
        let cells = Distances::cells(&rules.capacities, goal).filter(|_| is_of_use)?;
        Some(16 * cells as u64)
    }

    pub(crate) fn by_formula(
        rules: &'a Rules,
        goal: &'a Goal,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let formula = Some(Distances::new(&rules.capacities, goal, budget)?);
        Ok(Self { formula, ..Self::by_counting(rules, goal) })
    }

    /// About how many nanoseconds one estimate takes.
    pub(super) fn work(&self) -> u64 {
        let jugs = self.rules.capacities.len();
        (jugs * (8 + self.partial_amounts.len() / 4)) as u64
            + self.formula.as_ref().map_or(0, |_| 2 * look_ups(jugs))
    }

    /// No plan from these levels costs less.
    pub(crate) fn least_cost(&mut self, levels: &[u64]) -> u128 {
        self.estimate(levels).cost
    }

    pub(super) fn estimate(&mut self, levels: &[u64]) -> Estimate {
        let mut counted = match self.goal {
            Goal::State(pattern) => for_state(pattern, &self.rules.capacities, levels),
            Goal::Amounts(_) => self.for_amounts(levels),
            &Goal::Total(wanted) => self.for_total(wanted, levels),
        };
        let lacking = self.partial_amounts.chunk_by(u64::eq).map(|equal| {
            equal.len().saturating_sub(levels.iter().filter(|&&level| level == equal[0]).count())
        });
        counted.moves = counted.moves.max(lacking.sum::<usize>() as u64);
        if self.rules.cost == Cost::Volume {
            return counted;
        }
        let by_formula = self.formula.as_ref().map(|table| table.to_go(levels).unwrap_or(NO_PLAN));
        let moves = counted.moves.max(by_formula.unwrap_or(0));
        Estimate { cost: u128::from(moves) * u128::from(self.least_price), moves, ..counted }
    }

    /// The greatest amounts are best matched with the highest levels, and the least with the lowest.
    fn for_amounts(&mut self, levels: &[u64]) -> Estimate {
        let Self { amounts, scratch: sorted, rules, .. } = self;
        sorted.clear();
        sorted.extend(levels);
        sorted.sort_unstable();
        let shortfall = |(&amount, &level): (&u64, &u64)| u128::from(amount.saturating_sub(level));
        let to_gain: u128 = amounts.iter().rev().zip(sorted.iter().rev()).map(shortfall).sum();
        let to_lose: u128 = sorted.iter().zip(&*amounts).map(shortfall).sum();
        // Some jug that is large enough must go all the way to the greatest amount.
        let greatest = amounts.last().copied().unwrap_or(0);
        let large_enough =
            levels.iter().zip(&rules.capacities).filter(|&(_, &room)| room >= greatest);
        let to_greatest =
            large_enough.map(|(level, _)| level.abs_diff(greatest)).min().unwrap_or(0);

        // Below any threshold, and above it, there must be at least as many levels as amounts. A
        // move takes at most one level across it each way.
        let spare_jugs = levels.len() as i64 - amounts.len() as i64;
        let (mut surplus_below, mut crossings, mut unmet) = (0_i64, 0, 0_u32);
        for pair in amounts.iter().merge_join_by(&*sorted, Ord::cmp) {
            match pair {
                EitherOrBoth::Left(_) => (surplus_below, unmet) = (surplus_below - 1, unmet + 1),
                EitherOrBoth::Right(_) => surplus_below += 1,
                EitherOrBoth::Both(..) => {}
            }
            crossings = crossings.max(-surplus_below).max(surplus_below - spare_jugs);
        }
        let moves = (crossings as u64).max(unmet.div_ceil(2).into());
        Estimate { cost: to_gain.max(to_lose).max(to_greatest.into()), moves, unmet }
    }

    /// After `k` moves at most `k` jugs have risen, or fallen.
    fn for_total(&mut self, wanted: u128, levels: &[u64]) -> Estimate {
        let (water, changes) = (total(levels), &mut self.scratch);
        changes.clear();
        match wanted.cmp(&water) {
            Ordering::Greater => {
                changes.extend(self.rules.capacities.iter().zip(levels).map(|(room, x)| room - x));
            }
            Ordering::Less => changes.extend(levels),
            Ordering::Equal => {}
        }
        changes.sort_unstable();
        let (volume, mut shifted, mut moves) = (wanted.abs_diff(water), 0, 0);
        while shifted < volume
            && let Some(change) = changes.pop()
        {
            shifted += u128::from(change);
            moves += 1;
        }
        Estimate { cost: volume, moves, unmet: 0 }
    }
}

/// A move leaves one of its jugs empty or full, so it sets at most one to a level in between.
fn for_state(pattern: &[Option<u64>], capacities: &[u64], levels: &[u64]) -> Estimate {
    let (mut jugs, mut water, mut in_between) = ([0_u32; 2], [0; 2], 0);
    for ((&wanted, &level), &capacity) in pattern.iter().zip(levels).zip(capacities) {
        let Some(wanted) = wanted.filter(|&wanted| wanted != level) else { continue };
        let side = usize::from(wanted < level);
        jugs[side] += 1;
        water[side] += u128::from(wanted.abs_diff(level));
        in_between += u32::from(0 < wanted && wanted < capacity);
    }
    let moves = jugs[0].max(jugs[1]).max(in_between).into();
    Estimate { cost: water[0].max(water[1]), moves, unmet: jugs[0] + jugs[1] }
}

/// Along a good plan few jugs are part full.
fn look_ups(jugs: usize) -> u64 {
    Distances::look_ups(jugs, 3)
}
