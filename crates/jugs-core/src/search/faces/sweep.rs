//! Advancing a wide wave on all threads, with no test for each move.
//!
//! Each thread sets the bit of every landing in a set of its own. The next level is then the
//! union of those sets less the states already seen, read off in order of number. That order
//! does not depend on the threads, and it keeps the next sweep's accesses close together. The
//! scratch sets are never cleared, since all that they hold has been seen by the next sweep.

use std::array;

use multiversion::multiversion;

use super::Faces;
use super::face::Face;
use super::harvest::{WORDS_PER_TASK, harvest};
use crate::budget::Budget;
use crate::search::bit_set::BitSet;
use crate::search::space::Space;
use crate::search::wave::{Sought, Stop, Wave};
use crate::{Limit, parallel};

pub(super) const LANES: usize = 32;
const STATES_PER_TICK: usize = 1 << 13;

/// The level width at which a sweep saves more than it spends on waking threads and on reading
/// the whole set. Stepping is faster in the box.
pub(super) fn worthwhile_from(numbers: u32, boxed: bool) -> usize {
    (numbers as usize / 1024).max(if boxed { 16_384 } else { 2048 })
}

impl<const N: usize> Faces<'_, N> {
    pub(super) fn sweep(
        &mut self,
        wave: &mut Wave,
        sought: Sought,
        budget: &Budget,
    ) -> Result<(), Stop> {
        while wave.landed.len() < parallel::threads().min(8) {
            match BitSet::new(self.len(), budget) {
                Ok(set) => wave.landed.push(set),
                Err(limit) if wave.landed.is_empty() => return Err(limit.into()),
                Err(_) => break,
            }
        }
        let front = wave.open_level(budget)?;
        let share = front.len().div_ceil(wave.landed.len()).max(1);
        parallel::map(wave.states[front].chunks(share).zip(&mut wave.landed), |(share, landed)| {
            share.chunks(STATES_PER_TICK).try_for_each(|states| {
                // Sorting in place would let the number of threads reorder the level.
                let mut states = states.to_vec();
                states.sort_unstable();
                land_all(self, &states, landed);
                budget.tick(states.len())
            })
        })
        .into_iter()
        .collect::<Result<(), Limit>>()?;

        let stretches = wave.seen.words.chunks_mut(WORDS_PER_TASK).enumerate();
        let harvests = parallel::map(stretches, |(task, seen)| {
            budget.tick(0)?;
            harvest(self, task * WORDS_PER_TASK, seen, &wave.landed, sought, budget)
        });
        let (plain, special): (Vec<_>, Vec<_>) =
            harvests.into_iter().collect::<Result<Vec<_>, Limit>>()?.into_iter().unzip();
        for numbers in plain {
            budget.reserve(&mut wave.states, numbers.len())?;
            wave.states.extend(&numbers);
            budget.free(numbers);
        }
        for numbers in special {
            for &number in &numbers {
                wave.pace.step(0, self.rules.effort_per_state(), budget)?;
                let levels = &self.levels_of(number)[..self.jugs()];
                if self.rules.avoids(levels) {
                    self.mark(levels, &mut wave.seen, budget)?;
                } else {
                    wave.admit(self, levels, sought, budget)?;
                }
            }
            budget.free(numbers);
        }
        Ok(())
    }

    /// Cuts ascending numbers into runs, each with the face that they belong to.
    pub(super) fn runs<'s>(
        &'s self,
        mut numbers: &'s [u32],
    ) -> impl Iterator<Item = (&'s Face<N>, &'s [u32])> {
        std::iter::from_fn(move || {
            let face = self.face_of(*numbers.first()?);
            let run = numbers
                .split_off(..numbers.partition_point(|&number| self.face_of(number) == face))?;
            Some((&self.faces[face], run))
        })
    }
}

/// Sets the bit of every landing from `states`, which are ascending.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn land_all<const N: usize>(faces: &Faces<'_, N>, states: &[u32], landed: &mut BitSet) {
    for (face, run) in faces.runs(states) {
        // Neighbours land in the same words, and would wait for each other's writes, so the
        // lanes are drawn from far apart. Spare lanes repeat the last state.
        let gap = run.len().div_ceil(LANES);
        for block in 0..gap {
            let numbers: [u32; LANES] =
                array::from_fn(|lane| run[(block + lane * gap).min(run.len() - 1)]);
            faces.landings(
                &face.decode(&numbers, faces.jugs(), faces.water),
                #[inline(always)]
                |step, numbers| {
                    if !faces.rules.bans(step) {
                        landed.insert_all(numbers);
                    }
                },
            );
        }
    }
}
