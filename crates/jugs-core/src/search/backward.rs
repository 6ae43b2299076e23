//! The wave that spreads from the goal, against the direction of the moves.
//!
//! Moves lose information, so a state with two jugs empty or full has as many predecessors as
//! there are levels, while any other has only a few. This wave therefore keeps an estimate of
//! what its next level will cost, and the search advances it only when that is the cheaper side.

use std::convert::Infallible;

use arrayvec::ArrayVec;

use super::goal_states::GoalStates;
use super::lines::{self, Lines};
use super::space::Space;
use super::wave::{Sought, Stop, Wave};
use crate::Goal;
use crate::budget::Budget;

pub(super) struct Backward {
    goal_states: GoalStates,
    lines: Lines,
    /// `None` until the goal states have been listed.
    pub(super) wave: Option<Wave>,
    /// In states to be tried.
    pub(super) next_cost: u64,
}

impl Backward {
    /// `None` if a search from the goal is not worth having.
    pub(super) fn new<'s>(space: &impl Space<'s>, goal: &Goal) -> Option<Self> {
        let rules =
            Some(space.rules()).filter(|rules| rules.capacities.len() <= lines::MOST_JUGS)?;
        let goal_states = GoalStates::new(rules, goal)?;
        Some(Self {
            next_cost: goal_states.count(rules),
            goal_states,
            lines: Lines::new(space),
            wave: None,
        })
    }

    /// Lists the goal states, or adds the states that lead to the front in one move.
    pub(super) fn advance<'s>(
        &mut self,
        space: &mut impl Space<'s>,
        sought: Sought,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let rules = space.rules();
        let wave = if let Some(wave) = &mut self.wave {
            step_back(wave, &self.lines, space, sought, budget)?;
            wave
        } else {
            let wave = self.wave.insert(Wave::new(space, budget)?);
            self.goal_states.try_each(rules, |levels| match levels {
                Some(levels) => admit(wave, space, levels, sought, budget),
                None => Ok(wave.pace.step(0, rules.effort_per_state(), budget)?),
            })?;
            wave
        };
        self.next_cost = estimate(wave.front(), &self.lines, space);
        Ok(())
    }
}

fn step_back<'s>(
    wave: &mut Wave,
    lines: &Lines,
    space: &mut impl Space<'s>,
    sought: Sought,
    budget: &Budget,
) -> Result<(), Stop> {
    let rules = space.rules();
    let (mut levels, mut before) = (rules.start.clone(), rules.start.clone());
    let mut numbers = ArrayVec::<u32, 256>::new();
    let admit_all = |wave: &mut Wave, numbers: &mut ArrayVec<u32, 256>| {
        wave.pace.step(0, numbers.len(), budget)?;
        let fresh = wave.seen.insert_and_keep_new(numbers);
        wave.push_all(&numbers[..fresh], sought, budget).map(|()| numbers.clear())
    };
    for at in wave.open_level(budget)? {
        let state = wave.states[at];
        space.decode(state, &mut levels);
        wave.pace.step(1, rules.effort_per_state() * levels.len(), budget)?;
        lines.try_each(&rules.capacities, &levels, |line, mut volumes| {
            let Some(stride) = line.stride else {
                return volumes.try_for_each(|volume| {
                    before.copy_from_slice(&levels);
                    line.step.reversed().shift(volume, &mut before);
                    admit(wave, space, &before, sought, budget)
                });
            };
            volumes.try_for_each(|volume| {
                numbers.push(state.wrapping_add_signed(-stride * volume as i32));
                if numbers.is_full() { admit_all(wave, &mut numbers) } else { Ok(()) }
            })
        })?;
    }
    admit_all(wave, &mut numbers)
}

#[inline(always)]
fn admit<'s>(
    wave: &mut Wave,
    space: &mut impl Space<'s>,
    levels: &[u64],
    sought: Sought,
    budget: &Budget,
) -> Result<(), Stop> {
    wave.pace.step(0, space.rules().effort_per_state(), budget)?;
    if space.rules().avoids(levels) { Ok(()) } else { wave.admit(space, levels, sought, budget) }
}

/// How many states stepping back from `front` will try.
fn estimate<'s>(front: &[u32], lines: &Lines, space: &impl Space<'s>) -> u64 {
    const FEW: usize = 8;
    /// A state tried by its levels takes as long as this many tried by number.
    const BY_LEVELS: u64 = 2;
    const SHORT_LINE: u64 = 1000;

    let capacities = &space.rules().capacities;
    // A sample will do, unless one line that it misses could outweigh all the rest.
    let can_sample =
        capacities.iter().all(|&capacity| capacity <= SHORT_LINE.max(front.len() as u64));
    let every = if can_sample { front.len().div_ceil(FEW).max(1) } else { 1 };
    let (mut levels, mut tries) = (space.rules().start.clone(), 0_u64);
    for &state in front.iter().step_by(every) {
        space.decode(state, &mut levels);
        let Ok(()) = lines.try_each(capacities, &levels, |line, volumes| {
            // Finding a line takes as long as trying a few states on it.
            let each = if line.stride.is_some() { 1 } else { BY_LEVELS };
            tries = tries.saturating_add((volumes.end - volumes.start + 4).saturating_mul(each));
            Ok::<(), Infallible>(())
        });
    }
    tries.saturating_mul(every as u64)
}
