//! Dijkstra's algorithm from the goal, against the moves. It goes only as far as each query needs,
//! and the next query resumes it.
//!
//! A move into a state can have shifted any volume up to what the reverse move would, so the
//! state's predecessors by that move lie on a line. Its far end is on a face. The rest of it is on
//! a face only if a jug that the move leaves alone is empty or full.

use std::collections::BTreeMap;
use std::ops::Range;

use smallvec::SmallVec;

use super::numbering::{Extremes, Numbering};
use crate::budget::{Budget, Pace};
use crate::{Cost, Goal, Jug, Limit, Rules};

const UNREACHED: u32 = u32::MAX;

pub(super) struct BackwardSearch {
    rules: Rules,
    numbering: Numbering,
    /// For each jug, the moves that can leave it empty and those that can leave it full.
    moves_into: Vec<[Vec<PricedMove>; 2]>,
    /// If so, the first cost that is found for a state is final.
    has_unit_prices: bool,
    frontier: Frontier,
    pace: Pace,
}

/// The tap and the drain count as one more jug, after the others.
#[derive(Clone, Copy)]
struct PricedMove {
    from: usize,
    to: usize,
    /// 0 where the cost is the volume.
    price: u64,
}

struct Frontier {
    /// The least cost found so far, by number.
    costs: Vec<u32>,
    /// A bit for each state whose cost is final. Unlike the costs, these fit in the cache.
    is_final: Vec<u64>,
    /// The states to expand, by the cost that they had when they were queued.
    queue: BTreeMap<u32, Vec<u32>>,
    /// Those that cost `next_cost`, kept apart since with unit prices they are all that are queued.
    next: Vec<u32>,
    next_cost: u64,
    /// Whether a state went unreached because its cost did not fit.
    has_overflowed: bool,
}

impl BackwardSearch {
    /// Roughly how long it takes to reach every state. `None` if they are too many to number.
    pub(super) fn nanos(rules: &Rules) -> Option<u64> {
        const NANOS_TO_START: u64 = 2000;
        let for_each_jug = if rules.cost.is_length() { 30 } else { 110 };
        let states = u64::from(Numbering::len_for(rules)?);
        Some(NANOS_TO_START + states * for_each_jug * rules.capacities.len() as u64)
    }

    /// The rules must be [reduced](crate::reduce).
    pub(super) fn new(rules: &Rules, goal: &Goal, budget: &Budget) -> Result<Self, Limit> {
        let numbering = Numbering::new(rules).ok_or(Limit::Size)?;
        let (mut costs, mut goals, mut pace) = (Vec::new(), Vec::new(), Pace::default());
        budget.reserve(&mut costs, numbering.len() as usize)?;
        numbering.try_each(|levels| {
            let is_goal = levels.is_some_and(|levels| goal.is_met(levels));
            if is_goal {
                budget.push(&mut goals, costs.len() as u32)?;
            }
            costs.push(if is_goal { 0 } else { UNREACHED });
            pace.step(0, 2, budget)
        })?;
        budget.expect(numbering.len().into());

        let mut moves_into = vec![[Vec::new(), Vec::new()]; rules.capacities.len()];
        for step in rules.moves() {
            let [from, to] = step.ends().map(|jug| jug.map_or(moves_into.len(), Jug::index));
            for (side, jug) in [from, to].into_iter().enumerate() {
                if let Some(moves) = moves_into.get_mut(jug) {
                    moves[side].push(PricedMove { from, to, price: rules.cost.of(step, 0) });
                }
            }
        }
        let (queue, next) = ([(0, goals)].into(), Vec::new());
        let is_final = budget.zeroed(costs.len().div_ceil(64))?;
        let frontier =
            Frontier { costs, is_final, queue, next, next_cost: 0, has_overflowed: false };
        let has_unit_prices = rules.cost.is_length();
        Ok(Self { rules: rules.clone(), numbering, moves_into, has_unit_prices, frontier, pace })
    }

    pub(super) fn covers(&self, levels: &[u64]) -> bool {
        self.numbering.covers(levels)
    }

    /// The least cost from covered levels that miss the goal, unless it is above `ceiling` or
    /// there is no plan. After an error the search is of no more use.
    pub(super) fn distance(
        &mut self,
        levels: &mut [u64],
        ceiling: u64,
        budget: &Budget,
    ) -> Result<Option<u64>, Limit> {
        if self.rules.is_on_a_face(levels) {
            return self.settle(self.numbering.number(levels), ceiling, budget);
        }
        let mut successors = Vec::new();
        self.rules.try_each_successor(levels, |step, volume, next| {
            successors.push((self.rules.cost.of(step, volume), self.numbering.number(next)));
            Ok::<(), Limit>(())
        })?;
        let mut least = None;
        for (price, number) in successors {
            if let Some(ceiling) = least.unwrap_or(ceiling).checked_sub(price) {
                least = self.settle(number, ceiling, budget)?.map(|rest| price + rest).or(least);
            }
        }
        Ok(least)
    }

    /// Searches until this state's cost is final, or sure to be above the ceiling.
    fn settle(&mut self, number: u32, ceiling: u64, budget: &Budget) -> Result<Option<u64>, Limit> {
        loop {
            let cost = self.frontier.costs[number as usize];
            let Some(next) = self.frontier.queue.first_entry() else {
                if cost == UNREACHED && self.frontier.has_overflowed {
                    return Err(Limit::Size);
                }
                break;
            };
            // Any cost that is yet to be found is above that of the next states.
            if u64::from(*next.key()) >= ceiling.min(u64::from(cost).saturating_sub(1)) {
                break;
            }
            let (cost, states) = next.remove_entry();
            self.expand_all(&states, cost, budget)?;
            budget.free(states);
        }
        let cost = Some(self.frontier.costs[number as usize]).filter(|&cost| cost != UNREACHED);
        Ok(cost.map(u64::from).filter(|&cost| cost <= ceiling))
    }

    fn expand_all(&mut self, states: &[u32], cost: u32, budget: &Budget) -> Result<(), Limit> {
        self.frontier.next_cost = u64::from(cost) + 1;
        let mut levels = SmallVec::<[u64; 8]>::from_slice(&self.rules.start);
        let (levels, never_falls) = (&mut levels[..], self.has_unit_prices);
        for &state in states {
            self.frontier.is_final[state as usize / 64] |= 1 << (state % 64);
        }
        for &state in states {
            if never_falls || self.frontier.costs[state as usize] == cost {
                self.numbering.decode(state, levels);
                self.pace.step(1, 8 * levels.len(), budget)?;
                // A plan may start in an avoided state, but no move leads into one.
                if !self.rules.avoids(levels) {
                    self.expand(levels, cost.into(), budget)?;
                }
            }
        }
        self.frontier.queue_next(budget)
    }

    #[inline]
    fn expand(&mut self, levels: &[u64], cost: u64, budget: &Budget) -> Result<(), Limit> {
        let Self { rules, numbering, moves_into, frontier, pace, .. } = self;
        let per_volume = u64::from(rules.cost == Cost::Volume);
        let water = |jug| levels.get(jug).copied().unwrap_or(u64::MAX);
        let room = |jug| rules.capacities.get(jug).map_or(u64::MAX, |most| most - levels[jug]);
        let Extremes { either, full } = numbering.extremes(levels);

        let mut jugs = either;
        while jugs != 0 {
            let jug = jugs.trailing_zeros() as usize;
            jugs &= jugs - 1;
            for &PricedMove { from, to, price } in &moves_into[jug][(full >> jug & 1) as usize] {
                let most = room(from).min(water(to));
                if most == 0 {
                    continue;
                }
                let mut relax_line = |extremes, volumes: Range<u64>| {
                    let (number, strides) = numbering.on_face(extremes, levels);
                    let stride = strides[from].wrapping_sub(strides[to]);
                    volumes.into_iter().try_for_each(|volume| {
                        let before = number.wrapping_add(stride.wrapping_mul(volume as u32));
                        frontier.relax(before, cost + price + per_volume * volume, budget)
                    })
                };
                let others = !(1 << from | 1 << to);
                let was_full = u64::from(most == room(from)) << from;
                let was_empty = u64::from(most == water(to)) << to;
                let (either, full) = (either & others, full & others);
                let far_end =
                    Extremes { either: either | was_full | was_empty, full: full | was_full };
                relax_line(far_end, most..most + 1)?;
                if either != 0 {
                    relax_line(Extremes { either, full }, 1..most)?;
                    pace.step(0, most as usize, budget)?;
                }
            }
        }
        Ok(())
    }
}

impl Frontier {
    #[inline(always)]
    fn relax(&mut self, number: u32, cost: u64, budget: &Budget) -> Result<(), Limit> {
        let (word, bit) = (&mut self.is_final[number as usize / 64], 1 << (number % 64));
        if *word & bit != 0 {
            return Ok(());
        }
        let known = &mut self.costs[number as usize];
        if cost >= UNREACHED.into() {
            self.has_overflowed = true;
        } else if cost == self.next_cost {
            // No cost that is yet to be found is lower, so the old one need not be read.
            (*known, *word) = (cost as u32, *word | bit);
            budget.push(&mut self.next, number)?;
        } else if cost < u64::from(*known) {
            *known = cost as u32;
            budget.push(self.queue.entry(cost as u32).or_default(), number)?;
        }
        Ok(())
    }

    fn queue_next(&mut self, budget: &Budget) -> Result<(), Limit> {
        if !self.next.is_empty() {
            let queued = self.queue.entry(self.next_cost as u32).or_default();
            let earlier = std::mem::replace(queued, std::mem::take(&mut self.next));
            budget.reserve(queued, earlier.len())?;
            queued.extend(&earlier);
            budget.free(earlier);
        }
        Ok(())
    }
}
