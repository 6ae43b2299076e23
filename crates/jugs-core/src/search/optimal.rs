//! The states of all optimal plans, from the layers of one search.
//!
//! The search runs again, knowing the least cost, and finishes every layer. Those states of its last
//! layer that meet the goal, or the other half of the search, lie on optimal plans. So does each
//! state of an earlier layer that a move joins to them at the right cost, and so on to both ends.

use std::convert::identity;

use super::bfs::Bfs;
use super::dijkstra::Dijkstra;
use super::predecessors::{self, Predecessors};
use super::space::{Levels, Space};
use super::storage::{OnSpace, on_space};
use super::{Storage, Symmetry};
use crate::budget::{Budget, Pace};
use crate::problem::Problem;
use crate::states::States;
use crate::{Limit, Rules};

/// Each state with the least cost from it.
pub(crate) struct OptimalStates {
    symmetry: Symmetry,
    states: States,
    to_go: Vec<u64>,
}

impl OptimalStates {
    /// `best` is the least cost, and not 0. The problem must not settle for the nearest value.
    /// This charges the budget for its search as well, so call it in a [scope](Budget::scoped).
    pub(crate) fn find(
        problem: Problem,
        best: u64,
        storage: Storage,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let job = Job { problem, best, budget };
        on_space(storage, problem.rules, Some(problem.goal), usize::MAX, job)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.states.bytes() + self.to_go.capacity() * size_of::<u64>()
    }

    /// `None` if no optimal plan passes through these levels.
    pub(crate) fn to_go(&self, levels: &[u64]) -> Option<u64> {
        self.states.find(&self.canonical(levels)).map(|number| self.to_go[number])
    }

    fn canonical(&self, levels: &[u64]) -> Levels {
        let mut levels = Levels::from_slice(levels);
        self.symmetry.sort(&mut levels);
        levels
    }

    fn add(&mut self, levels: &[u64], to_go: u64, budget: &Budget) -> Result<(), Limit> {
        if self.to_go(levels).is_none() {
            self.states.add(&self.canonical(levels), budget)?;
            budget.push(&mut self.to_go, to_go)?;
        }
        Ok(())
    }

    /// Whether a move from `levels` leads to one of these states, at a cost of `to_go` in all.
    fn is_joined(&self, rules: &Rules, levels: &mut [u64], to_go: u64) -> bool {
        let joined = rules.try_each_successor(levels, |step, volume, next| {
            let rest = to_go.checked_sub(rules.cost.of(step, volume));
            if rest.is_some() && self.to_go(next) == rest { Err(()) } else { Ok(()) }
        });
        joined.is_err()
    }
}

struct Job<'a> {
    problem: Problem<'a>,
    best: u64,
    budget: &'a Budget<'a>,
}

impl<'a> OnSpace<'a> for Job<'a> {
    type Output = Result<OptimalStates, Limit>;

    fn run<S: Space + 'a>(self, space: S) -> Self::Output {
        let Self { problem: problem @ Problem { rules, goal, .. }, best, budget } = self;
        let symmetry =
            if S::IS_CANONICAL { Symmetry::of(rules, goal) } else { Symmetry::default() };
        let states = States::new(rules.capacities.len());
        let mut found = OptimalStates { symmetry, states, to_go: Vec::new() };
        let is_goal = |space: &S, state| space.with_levels(state, |levels| goal.is_met(levels));

        if rules.cost.is_length() {
            let (mut space, forward, behind) =
                Bfs::new(problem, space, budget)?.meet(best, budget)?;
            let mut middle = Vec::new();
            for &state in forward.frontier() {
                let has_met = behind.as_ref().map(|behind| S::contains(&behind.set, state));
                if has_met.unwrap_or_else(|| is_goal(&space, state)) {
                    budget.push(&mut middle, state)?;
                }
            }
            let mut marker = Marker { space: &mut space, rules, found: &mut found, budget };
            let layers = (0..forward.depth()).rev().map(|at| (best - at as u64, forward.layer(at)));
            let to_go = best - forward.depth() as u64;
            marker.towards_start((to_go, &middle), layers, forward.states.len())?;
            if let Some(behind) = behind {
                let layers = (0..behind.depth()).rev().map(|at| (at as u64, behind.layer(at)));
                marker.towards_goal(middle, layers)?;
            }
        } else {
            let (mut space, settled, scores, mut last) =
                Dijkstra::new(problem, space, budget)?.into_layers(budget)?;
            last.retain(|&state| is_goal(&space, state));
            let layers = scores.iter().enumerate().rev().filter(|(_, score)| score.0 < best);
            let layers = layers.map(|(at, score)| (best - score.0, settled.layer(at)));
            let mut marker = Marker { space: &mut space, rules, found: &mut found, budget };
            marker.towards_start((0, &last), layers, settled.states.len())?;
        }
        Ok(found)
    }
}

/// Some states, after the cost that an optimal plan has left in them.
type Layer<'v, S> = (u64, &'v [<S as Space>::State]);

struct Marker<'m, S> {
    space: &'m mut S,
    rules: &'m Rules,
    found: &'m mut OptimalStates,
    budget: &'m Budget<'m>,
}

impl<S: Space> Marker<'_, S> {
    /// Adds `last`, and those of the earlier `layers` that lead to it. They end with the start.
    ///
    /// Only the predecessors of the states found so far are tried, unless those are so many more
    /// than the `visited` states that trying all of these is quicker.
    fn towards_start<'v>(
        &mut self,
        last: Layer<'v, S>,
        layers: impl Iterator<Item = Layer<'v, S>>,
        visited: usize,
    ) -> Result<(), Limit>
    where
        S::State: 'v,
    {
        const PREDECESSORS_PER_STATE: u64 = 4;

        let Self { space, rules, found, budget } = self;
        let has_few_jugs = rules.capacities.len() <= predecessors::MOST_JUGS;
        let mut filter = has_few_jugs.then(|| Predecessors::new(rules));
        let (mut candidates, mut batch) = (space.new_set(budget)?, Vec::new());
        let (mut allowance, mut pace) = (PREDECESSORS_PER_STATE * visited as u64, Pace::default());
        let mut levels = rules.start.clone();
        let mut layers = [last].into_iter().chain(layers).enumerate().peekable();
        while let Some((place, (to_go, layer))) = layers.next() {
            // The start may have no jug empty or full, and is then not among the predecessors.
            let is_sure = place == 0 || layers.peek().is_none();
            pace.step(layer.len(), layer.len(), budget)?;
            for &state in layer {
                if !is_sure && filter.is_some() && !S::contains(&candidates, state) {
                    continue;
                }
                pace.step(0, rules.effort_per_state() * levels.len(), budget)?;
                space.decode(state, &mut levels);
                if !is_sure && !found.is_joined(rules, &mut levels, to_go) {
                    continue;
                }
                space.decode(state, &mut levels);
                found.add(&levels, to_go, budget)?;
                let Some(predecessors) = filter.as_ref().filter(|_| layers.peek().is_some()) else {
                    continue;
                };
                let listed = predecessors.try_each(&rules.capacities, &levels, |step, volumes| {
                    let count = volumes.end - volumes.start;
                    allowance = allowance.checked_sub(count).ok_or(Limit::Size)?;
                    pace.step(0, count as usize, budget)?;
                    batch.clear();
                    budget.reserve(&mut batch, count as usize)?;
                    space.undo(state, step, volumes, &mut batch, budget)?;
                    space.insert_new(&mut candidates, &mut batch, identity, budget).map(drop)
                });
                match listed {
                    Err(Limit::Size) => filter = None,
                    listed => listed?,
                }
            }
        }
        Ok(())
    }

    /// Adds those of the later `layers`, each one move on, that `last` leads to.
    fn towards_goal<'v>(
        &mut self,
        mut last: Vec<S::State>,
        layers: impl Iterator<Item = Layer<'v, S>>,
    ) -> Result<(), Limit>
    where
        S::State: 'v,
    {
        let Self { space, rules, found, budget } = self;
        let (mut successors, mut pace) = (space.new_set(budget)?, Pace::default());
        let mut levels = rules.start.clone();
        for (to_go, layer) in layers {
            pace.step(layer.len(), layer.len(), budget)?;
            for state in last.drain(..) {
                pace.step(0, rules.effort_per_state() * levels.len(), budget)?;
                space.decode(state, &mut levels);
                rules.try_each_successor(&mut levels, |_, _, next| {
                    let next = &mut [space.encode(next, budget)?];
                    space.insert_new(&mut successors, next, identity, budget).map(drop)
                })?;
            }
            for &state in layer.iter().filter(|&&state| S::contains(&successors, state)) {
                space.decode(state, &mut levels);
                found.add(&levels, to_go, budget)?;
                budget.push(&mut last, state)?;
            }
        }
        Ok(())
    }
}
