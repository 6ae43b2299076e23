//! Dijkstra's algorithm from the goal, against the moves. It goes only as far as each query needs,
//! and the next query resumes it.
//!
//! A move into a state can have shifted any volume up to what the reverse move would, so the
//! state's predecessors by that move lie on a line. Its far end is on a face. The rest of it is on
//! a face only if a jug that the move leaves alone is empty or full.

use std::collections::BTreeMap;

use super::numbering::Numbering;
use crate::budget::{Budget, Pace};
use crate::{Cost, Goal, Limit, Move, Rules};

const UNREACHED: u32 = u32::MAX;

pub(super) struct BackwardSearch {
    rules: Rules,
    numbering: Numbering,
    /// For each jug, the moves that can leave it empty and those that can leave it full, each
    /// with its price.
    moves_into: Vec<[Vec<(Move, u64)>; 2]>,
    frontier: Frontier,
    pace: Pace,
}

struct Frontier {
    /// The least cost found so far, by number.
    costs: Vec<u32>,
    /// The states to expand, by the cost that they had when they were queued.
    queue: BTreeMap<u32, Vec<u32>>,
    /// Whether a state went unreached because its cost did not fit.
    has_overflowed: bool,
}

impl BackwardSearch {
    /// Roughly how long it takes to reach every state. `None` if they are too many to number.
    pub(super) fn nanos(rules: &Rules) -> Option<u64> {
        const NANOS_TO_START: u64 = 2000;
        let for_each_jug = if rules.cost.is_length() { 12 } else { 30 };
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
            for (side, jug) in step.ends().into_iter().enumerate() {
                jug.inspect(|jug| {
                    moves_into[jug.index()][side].push((step, rules.cost.of(step, 0)))
                });
            }
        }
        let frontier = Frontier { costs, queue: [(0, goals)].into(), has_overflowed: false };
        Ok(Self { rules: rules.clone(), numbering, moves_into, frontier, pace })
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
        let mut levels = self.rules.start.clone();
        for &state in states {
            if self.frontier.costs[state as usize] == cost {
                self.numbering.decode(state, &mut levels);
                self.pace.step(1, 8 * levels.len(), budget)?;
                // A plan may start in an avoided state, but no move leads into one.
                if !self.rules.avoids(&levels) {
                    self.expand(&mut levels, cost.into(), budget)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn expand(&mut self, levels: &mut [u64], cost: u64, budget: &Budget) -> Result<(), Limit> {
        let Self { rules, numbering, moves_into, frontier, pace } = self;
        let per_volume = u64::from(rules.cost == Cost::Volume);
        for (jug, moves) in moves_into.iter().enumerate() {
            let moves = match levels[jug] {
                0 => &moves[0],
                level if level == rules.capacities[jug] => &moves[1],
                _ => continue,
            };
            for &(step, price) in moves {
                let back = step.reversed();
                let most = back.volume(&rules.capacities, levels);
                if most == 0 {
                    continue;
                }
                let cost_after = |volume| cost + price + per_volume * volume;
                back.shift(most, levels);
                frontier.relax(numbering.number(levels), cost_after(most), budget)?;

                step.shift(1, levels);
                if most > 1 && rules.is_on_a_face(levels) {
                    let strides = numbering.strides(levels);
                    let [from, to] =
                        step.ends().map(|end| end.map_or(0, |jug| strides[jug.index()]));
                    let mut number = numbering.number(levels);
                    for volume in (1..most).rev() {
                        frontier.relax(number, cost_after(volume), budget)?;
                        number = number.wrapping_add(to).wrapping_sub(from);
                    }
                    pace.step(0, most as usize, budget)?;
                }
                step.shift(most - 1, levels);
            }
        }
        Ok(())
    }
}

impl Frontier {
    #[inline(always)]
    fn relax(&mut self, number: u32, cost: u64, budget: &Budget) -> Result<(), Limit> {
        let known = &mut self.costs[number as usize];
        if cost < u64::from(*known) {
            *known = cost as u32;
            budget.push(self.queue.entry(cost as u32).or_default(), number)?;
        } else if *known == UNREACHED {
            self.has_overflowed = true;
        }
        Ok(())
    }
}
