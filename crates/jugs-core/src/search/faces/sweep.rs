//! Advancing a wide wave on all threads, with no test for each move.
//!
//! Each thread sets the bit of every landing in a set of its own. The next level is then the
//! union of those sets less the states already seen, read off in order of number. That order
//! does not depend on the threads, and it keeps the next sweep's accesses close together. The
//! scratch sets are never cleared, since all that they hold has been seen by the next sweep.

use multiversion::multiversion;
use rayon::prelude::*;

use super::Faces;
use crate::Limit;
use crate::budget::Budget;
use crate::search::bit_set::BitSet;
use crate::search::space::Space;
use crate::search::wave::{Sought, Stop, Wave};

const LANES: usize = 32;
const STATES_PER_TICK: usize = 1 << 13;
const WORDS_PER_TASK: usize = 1 << 11;

/// The level width at which a sweep saves more than it spends on reading the whole set.
pub(super) fn worthwhile_from(numbers: u32) -> usize {
    (numbers as usize / 1024).max(2048)
}

/// The new states in one stretch of numbers.
#[derive(Default)]
struct Harvest {
    /// Already marked as seen.
    plain: Vec<u32>,
    /// Those on several faces, avoided or sought, which go through [`Wave::admit`] one by one.
    special: Vec<u32>,
}

impl<const N: usize> Faces<'_, N> {
    pub(super) fn sweep(
        &mut self,
        wave: &mut Wave,
        sought: Sought,
        budget: &Budget,
    ) -> Result<(), Stop> {
        while wave.landed.len() < rayon::current_num_threads().min(8) {
            match BitSet::new(self.len(), budget) {
                Ok(set) => wave.landed.push(set),
                Err(limit) if wave.landed.is_empty() => return Err(limit.into()),
                Err(_) => break,
            }
        }
        let front = wave.open_level(budget)?;
        let shares =
            wave.states[front.clone()].par_chunks(front.len().div_ceil(wave.landed.len()).max(1));
        shares.zip(&mut wave.landed).try_for_each(|(share, landed)| {
            share.chunks(STATES_PER_TICK).try_for_each(|states| {
                land_all(self, states, landed);
                budget.tick(states.len())
            })
        })?;

        let stretches = wave.seen.words.par_chunks_mut(WORDS_PER_TASK).enumerate();
        let harvests = stretches.map(|(task, seen)| {
            budget.tick(0)?;
            self.harvest(task * WORDS_PER_TASK, seen, &wave.landed, sought, budget)
        });
        let harvests: Vec<Harvest> = harvests.collect::<Result<_, Limit>>()?;
        for Harvest { plain, special } in harvests {
            budget.tick(0)?;
            budget.reserve(&mut wave.states, plain.len())?;
            wave.states.extend(&plain);
            for &number in &special {
                let levels = &self.levels_of(number)[..self.jugs()];
                if self.rules.avoids(levels) {
                    wave.seen.insert(number);
                } else {
                    wave.admit(self, levels, sought, budget)?;
                }
            }
            budget.free(plain);
            budget.free(special);
        }
        Ok(())
    }

    fn harvest(
        &self,
        first_word: usize,
        seen: &mut [u64],
        landed: &[BitSet],
        sought: Sought,
        budget: &Budget,
    ) -> Result<Harvest, Limit> {
        let mut fresh = [0; WORDS_PER_TASK];
        for set in landed {
            let words = set.words[first_word..].iter().zip(&*seen);
            fresh
                .iter_mut()
                .zip(words)
                .for_each(|(fresh, (landed, seen))| *fresh |= landed & !seen);
        }
        let all_plain =
            self.boxed && matches!(sought, Sought::Nothing) && self.rules.avoid.is_empty();
        let is_special = |number| {
            let levels = &self.levels_of(number)[..self.jugs()];
            let faces = self.faces_under(levels);
            !self.boxed && !faces.is_power_of_two()
                || self.rules.avoids(levels)
                || sought.includes(number, levels)
        };

        let mut harvest = Harvest::default();
        budget.reserve(
            &mut harvest.plain,
            fresh.iter().map(|word| word.count_ones() as usize).sum(),
        )?;
        for ((mut fresh, seen), word) in fresh.into_iter().zip(seen).zip(first_word as u32..) {
            while fresh != 0 {
                let bit = fresh.trailing_zeros();
                fresh &= fresh - 1;
                if !all_plain && is_special(word * 64 + bit) {
                    budget.push(&mut harvest.special, word * 64 + bit)?;
                } else {
                    *seen |= 1 << bit;
                    harvest.plain.push(word * 64 + bit);
                }
            }
        }
        Ok(harvest)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn land_all<const N: usize>(faces: &Faces<'_, N>, states: &[u32], landed: &mut BitSet) {
    let mut lanes = [[0; LANES]; N];
    for block in states.chunks(LANES) {
        for lane in 0..LANES {
            // A short block repeats its last state.
            let levels = faces.levels_of(block[lane.min(block.len() - 1)]);
            lanes.iter_mut().zip(levels).for_each(|(jug, level)| jug[lane] = level as u32);
        }
        faces.landings(
            &lanes,
            #[inline(always)]
            |step, numbers| {
                if !faces.rules.bans(step) {
                    numbers.iter().for_each(|&number| landed.insert(number));
                }
            },
        );
    }
}
