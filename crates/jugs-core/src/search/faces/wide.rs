//! Expanding a wide layer on all threads, with no test for each move.
//!
//! Each thread sets the bit of every successor in a set of its own. The next layer is then the
//! union of those sets less the states already visited, [collected](super::collect) in order of
//! number. That order does not depend on the threads, and it keeps the next layer's accesses
//! close together. The threads' sets are never cleared, since all that they hold counts as
//! visited by the next layer.

use std::array;

use multiversion::multiversion;

use super::Faces;
use super::collect::{WORDS_PER_TASK, collect};
use super::face::Face;
use super::successors::Aligned;
use crate::budget::Budget;
use crate::search::bit_set::BitSet;
use crate::search::space::{BATCH, Space};
use crate::search::visited::{Halt, Target, Visited};
use crate::{Limit, parallel};

/// More lanes hide more of the wait for memory, until they outgrow the registers (`bench explore`).
pub(super) const LANES: usize = 32;
/// Each further thread adds a set to hold and to read in every layer.
const MOST_THREADS: usize = 8;
/// States are sorted in runs of this many. Longer runs have better locality, and take longer to sort.
const STATES_PER_TICK: usize = 1 << 13;

/// The width at which this way saves more than it spends on waking threads and on reading whole
/// sets. The narrow way is faster in the grid, where it has lanes (`bench explore batches`).
pub(super) fn worthwhile_from(numbers: u32, is_grid: bool) -> usize {
    (numbers as usize / 1024).max(if is_grid { 16_384 } else { 2048 })
}

impl<const N: usize> Faces<'_, N> {
    pub(super) fn expand_wide(
        &mut self,
        visited: &mut Visited<u32, BitSet>,
        target: Target<BitSet>,
        budget: &Budget,
    ) -> Result<(), Halt<u32>> {
        let frontier = visited.open_layer(budget)?;
        self.mark_successors(&visited.states[frontier], budget)?;

        let tasks = visited.set.words.chunks_mut(WORDS_PER_TASK).enumerate();
        let collected = parallel::map(tasks, |(task, words)| {
            budget.tick(0)?;
            collect(self, task * WORDS_PER_TASK, words, target, budget)
        });
        let (admitted, unchecked): (Vec<_>, Vec<_>) =
            collected.into_iter().collect::<Result<Vec<_>, Limit>>()?.into_iter().unzip();
        for numbers in admitted {
            budget.reserve(&mut visited.states, numbers.len())?;
            visited.states.extend(&numbers);
            budget.free(numbers);
        }
        for numbers in unchecked {
            for batch in numbers.chunks(BATCH) {
                visited.pace.step(0, batch.len() * self.rules.effort_per_state(), budget)?;
                visited.batch.extend(batch);
                self.admit_batch(visited, target, budget)?;
            }
            budget.free(numbers);
        }
        Ok(())
    }

    /// Adds every successor of `states` to one of the `reached` sets.
    fn mark_successors(&mut self, states: &[u32], budget: &Budget) -> Result<(), Limit> {
        let mut reached = std::mem::take(&mut self.reached);
        while reached.len() < self.threads.min(MOST_THREADS).min(parallel::threads()) {
            reached.push(self.new_set(budget)?);
        }
        let share = states.len().div_ceil(reached.len()).max(1);
        let marked = parallel::map(states.chunks(share).zip(&mut reached), |(share, reached)| {
            share.chunks(STATES_PER_TICK).try_for_each(|states| {
                // Sorting in place would let the number of threads reorder the layer.
                let mut states = states.to_vec();
                states.sort_unstable();
                mark_all(self, &states, reached);
                budget.tick(states.len())
            })
        });
        self.reached = reached;
        marked.into_iter().collect()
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

/// Sets the bit of every successor of `states`, which are ascending.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn mark_all<const N: usize>(faces: &Faces<'_, N>, states: &[u32], reached: &mut BitSet) {
    for (face, run) in faces.runs(states) {
        // Neighbours have successors in the same words, and would wait for each other's writes,
        // so the lanes are drawn from far apart. Spare lanes repeat the last state.
        let gap = run.len().div_ceil(LANES);
        for block in 0..gap {
            let numbers: [u32; LANES] =
                array::from_fn(|lane| run[(block + lane * gap).min(run.len() - 1)]);
            faces.successors(
                &Aligned(face.decode(&numbers, faces.jugs(), faces.water)).0,
                #[inline(always)]
                |_, numbers| reached.insert_all(numbers),
            );
        }
    }
}
