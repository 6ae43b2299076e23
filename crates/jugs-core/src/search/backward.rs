//! The wave that spreads from the goal against the direction of the moves.
//!
//! Moves lose information, so a state with two jugs empty or full has as many predecessors as
//! there are levels, while any other has only a few. This wave therefore keeps an estimate of
//! what its next level will cost, and the search advances it only when that is cheaper.

use itertools::Itertools;

use super::space::Space;
use super::wave::{Sought, Stop, Wave};
use crate::budget::Budget;
use crate::model::total;
use crate::{Goal, Limit, Move, Rules};

type Pattern = Vec<Option<u64>>;

/// The cost of every state in this file is counted in moves tried.
pub(super) struct Backward {
    patterns: Vec<Pattern>,
    moves: Vec<Move>,
    /// `None` until the goal states have been listed.
    pub(super) wave: Option<Wave>,
    pub(super) next_cost: u64,
}

impl Backward {
    /// `None` if the goal's states are not worth listing.
    pub(super) fn new(rules: &Rules, goal: &Goal) -> Option<Self> {
        const MOST_JUGS: usize = 32;
        const MOST_PATTERNS: usize = 5040;

        let jugs = Some(rules.capacities.len()).filter(|&jugs| jugs <= MOST_JUGS)?;
        let patterns = match goal {
            Goal::State(pattern) => vec![pattern.clone()],
            Goal::Amounts(amounts) if amounts.len() > 1 && amounts.len() + 2 >= jugs => {
                let mut choices = (0..amounts.len()).map(|taken| jugs - taken);
                choices.try_fold(1, |ways, choice| {
                    Some(ways * choice).filter(|&n| n <= MOST_PATTERNS)
                })?;
                let placed = (0..jugs).permutations(amounts.len()).filter_map(|places| {
                    let mut pattern = vec![None; jugs];
                    for (jug, &amount) in places.into_iter().zip(amounts) {
                        pattern[jug] = Some(Some(amount).filter(|&x| x <= rules.capacities[jug])?);
                    }
                    Some(pattern)
                });
                placed.sorted_unstable().dedup().collect()
            }
            _ => return None,
        };
        let count = |pattern: &Pattern| {
            let free = free_jugs(rules, pattern).0.into_iter();
            free.fold(1, |count: u64, jug| count.saturating_mul(rules.capacities[jug] + 1))
        };
        let next_cost = patterns.iter().map(count).fold(0, u64::saturating_add);
        Some(Self { patterns, moves: rules.moves().collect(), wave: None, next_cost })
    }

    /// Lists the goal states, or adds the states that lead to the front in one move.
    pub(super) fn advance<'s>(
        &mut self,
        space: &mut impl Space<'s>,
        sought: Sought,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let rules = space.rules();
        let mut levels = rules.start.clone();
        let effort = rules.effort_per_state();
        let admit = |space: &mut _, wave: &mut Wave, levels: &[u64]| {
            wave.pace.step(0, effort, budget)?;
            if rules.avoids(levels) { Ok(()) } else { wave.admit(space, levels, sought, budget) }
        };
        let wave = if let Some(wave) = &mut self.wave {
            for at in wave.open_level(budget)? {
                wave.pace.step(1, self.moves.len(), budget)?;
                space.decode(wave.states[at], &mut levels);
                for &step in &self.moves {
                    let undo = step.reversed();
                    for volume in volumes_before(rules, step, &levels) {
                        undo.shift(volume, &mut levels);
                        admit(space, wave, &levels)?;
                        step.shift(volume, &mut levels);
                    }
                }
            }
            wave
        } else {
            let wave = self.wave.insert(Wave::new(space, budget)?);
            for pattern in &self.patterns {
                each_match(rules, pattern, &mut levels, |levels| match levels {
                    Some(levels) => admit(space, wave, levels),
                    None => Ok(wave.pace.step(0, effort, budget)?),
                })?;
            }
            wave
        };
        self.next_cost = cost_of_front(wave, space, &self.moves, budget)?;
        Ok(())
    }
}

fn cost_of_front<'s>(
    wave: &Wave,
    space: &impl Space<'s>,
    moves: &[Move],
    budget: &Budget,
) -> Result<u64, Limit> {
    let rules = space.rules();
    let mut levels = rules.start.clone();
    let mut cost = 0_u64;
    for (at, &state) in wave.front().iter().enumerate() {
        space.decode(state, &mut levels);
        let volumes = moves.iter().map(|&step| volumes_before(rules, step, &levels));
        cost = volumes.map(|volumes| volumes.end - volumes.start).fold(cost, u64::saturating_add);
        if at % 1024 == 1023 {
            budget.tick(0)?;
        }
    }
    Ok(cost)
}

/// How much `step` may have shifted, if it led to `levels` from a state on a face.
#[inline(always)]
fn volumes_before(rules: &Rules, step: Move, levels: &[u64]) -> std::ops::Range<u64> {
    if step.volume(&rules.capacities, levels) > 0 {
        return 0..0;
    }
    let most = step.reversed().volume(&rules.capacities, levels);
    let mut bystanders = rules.jugs().filter(|&jug| !step.ends().contains(&Some(jug)));
    let stays_on_a_face =
        bystanders.any(|jug| [0, rules.capacities[jug.index()]].contains(&levels[jug.index()]));
    if stays_on_a_face { 1..most + 1 } else { most.max(1)..most + 1 }
}

/// The jugs that a pattern leaves free, and apart from them one that a fixed total settles.
fn free_jugs(rules: &Rules, pattern: &Pattern) -> (Vec<usize>, Option<usize>) {
    let free = pattern.iter().positions(Option::is_none);
    let mut free: Vec<usize> = free.sorted_by_key(|&jug| rules.capacities[jug]).collect();
    let implied = free.pop_if(|_| rules.is_closed());
    (free, implied)
}

/// Visits each way to complete `pattern`; as `None` if no move could lead there.
fn each_match(
    rules: &Rules,
    pattern: &Pattern,
    levels: &mut [u64],
    mut visit: impl FnMut(Option<&[u64]>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let (free, implied) = free_jugs(rules, pattern);
    let water = total(&rules.start);
    levels.iter_mut().zip(pattern).for_each(|(level, wanted)| *level = wanted.unwrap_or(0));
    loop {
        if let Some(jug) = implied {
            let others = total(levels) - u128::from(levels[jug]);
            levels[jug] = water.saturating_sub(others).min(rules.capacities[jug].into()) as u64;
        }
        let has_the_water = !rules.is_closed() || total(levels) == water;
        visit((has_the_water && rules.is_on_a_face(levels)).then_some(levels))?;

        let Some(at) = free.iter().position(|&jug| levels[jug] < rules.capacities[jug]) else {
            return Ok(());
        };
        levels[free[at]] += 1;
        free[..at].iter().for_each(|&jug| levels[jug] = 0);
    }
}
