//! The half of a bidirectional search that starts from the goal and undoes moves.
//!
//! A state with two jugs empty or full has as many [predecessors] as a jug
//! has levels, while any other has only a few. So this half keeps an estimate of what its next
//! layer will cost, and is advanced only when it is the cheaper half.

use std::convert::Infallible;

use super::goal_states::GoalStates;
use super::predecessors::{self, Predecessors};
use super::space::{BATCH, Levels, Space, VisitedIn};
use super::visited::{Halt, Target, Visited};
use crate::Goal;
use crate::budget::Budget;

pub(super) struct Backward<S: Space> {
    goal_states: GoalStates,
    predecessors: Predecessors,
    /// `None` until the goal states have been listed.
    pub(super) visited: Option<VisitedIn<S>>,
    /// The estimated nanoseconds for the next layer.
    pub(super) next_work: u64,
}

impl<S: Space> Backward<S> {
    /// `None` if a search from the goal is not worth having.
    pub(super) fn new(space: &S, goal: &Goal) -> Option<Self> {
        let rules = space.rules();
        if rules.capacities.len() > predecessors::MOST_JUGS {
            return None;
        }
        let goal_states = GoalStates::new(rules, goal)?;
        let next_work = goal_states.count(rules).saturating_mul(space.work_per_predecessor());
        Some(Self { goal_states, predecessors: Predecessors::new(rules), visited: None, next_work })
    }

    /// Lists the goal states, or adds the states that lead to the frontier in one move.
    pub(super) fn advance(
        &mut self,
        space: &mut S,
        target: Target<S::Set>,
        budget: &Budget,
    ) -> Result<(), Halt<S::State>> {
        let visited = if let Some(visited) = &mut self.visited {
            add_predecessors(visited, &self.predecessors, space, target, budget)?;
            visited
        } else {
            let visited = self.visited.insert(Visited::new(space.new_set(budget)?));
            add_goal_states(visited, &self.goal_states, space, target, budget)?;
            visited
        };
        space.admit_batch(visited, target, budget)?;
        self.next_work = estimate(visited.frontier(), &self.predecessors, space);
        Ok(())
    }
}

/// May leave some in the batch.
fn add_goal_states<S: Space>(
    visited: &mut VisitedIn<S>,
    goal_states: &GoalStates,
    space: &mut S,
    target: Target<S::Set>,
    budget: &Budget,
) -> Result<(), Halt<S::State>> {
    let rules = space.rules().clone();
    visited.open_layer(budget)?;
    goal_states.try_each(&rules, |levels| {
        visited.pace.step(0, rules.effort_per_state(), budget)?;
        let Some(levels) = levels else { return Ok(()) };
        visited.batch.push(space.encode(levels, budget)?);
        if visited.batch.len() < BATCH {
            Ok(())
        } else {
            space.admit_batch(visited, target, budget)
        }
    })
}

/// May leave some in the batch.
fn add_predecessors<S: Space>(
    visited: &mut VisitedIn<S>,
    predecessors: &Predecessors,
    space: &mut S,
    target: Target<S::Set>,
    budget: &Budget,
) -> Result<(), Halt<S::State>> {
    let capacities = Levels::from_slice(&space.rules().capacities);
    let mut levels = capacities.clone();
    let work = space.work_per_predecessor() as usize;
    for at in visited.open_layer(budget)? {
        let state = visited.states[at];
        space.decode(state, &mut levels);
        visited.pace.step(1, work * levels.len(), budget)?;
        predecessors.try_each(&capacities, &levels, |step, mut volumes| {
            while !volumes.is_empty() {
                let end = volumes.end.min(volumes.start + BATCH as u64);
                space.undo(state, step, volumes.start..end, &mut visited.batch, budget)?;
                volumes.start = end;
                if visited.batch.len() >= BATCH {
                    visited.pace.step(0, work * BATCH, budget)?;
                    space.admit_batch(visited, target, budget)?;
                }
            }
            Ok::<(), Halt<S::State>>(())
        })?;
    }
    Ok(())
}

/// The nanoseconds that it will take to list the predecessors of `frontier`.
fn estimate<S: Space>(frontier: &[S::State], predecessors: &Predecessors, space: &S) -> u64 {
    /// More states give a truer estimate, and slow every small search (`bench batches`).
    const SAMPLE: usize = 8;
    /// Finding a move takes as long as listing this many of its predecessors.
    const OVERHEAD: u64 = 4;
    /// A sample may miss a state with this many predecessors for each move, and do no harm.
    const SMALL_CAPACITY: u64 = 1000;

    let capacities = &space.rules().capacities;
    let can_sample =
        capacities.iter().all(|&capacity| capacity <= SMALL_CAPACITY.max(frontier.len() as u64));
    let every = if can_sample { frontier.len().div_ceil(SAMPLE).max(1) } else { 1 };
    let mut count = 0_u64;
    for &state in frontier.iter().step_by(every) {
        let Ok(()) = space.with_levels(state, |levels| {
            predecessors.try_each(capacities, levels, |_, volumes| {
                count = count.saturating_add(volumes.end - volumes.start + OVERHEAD);
                Ok::<(), Infallible>(())
            })
        });
    }
    count.saturating_mul(every as u64).saturating_mul(space.work_per_predecessor())
}
