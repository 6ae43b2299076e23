//! Expanding a narrow layer on one thread: test every successor, then handle only the new ones.

use std::array;
use std::convert::identity;

use multiversion::multiversion;

use super::Faces;
use super::face::Lanes;
use crate::budget::Budget;
use crate::search::bit_set::BitSet;
use crate::search::space::Space;
use crate::search::visited::{Halt, Target, Visited};

/// More lanes waste more on the last block of a layer, and were no faster (`bench batches`).
const LANES: usize = 16;

impl<const N: usize> Faces<'_, N> {
    #[inline]
    pub(super) fn expand_narrow(
        &self,
        visited: &mut Visited<u32, BitSet>,
        target: Target<BitSet>,
        budget: &Budget,
    ) -> Result<(), Halt<u32>> {
        // A block is decoded as one, so its states must share a numbering.
        if self.is_grid && visited.frontier().len() >= LANES / 2 {
            return expand_in_lanes(self, visited, target, budget);
        }
        let mut buffer = [[[0; 2]; N]; N];
        let buffer = buffer.as_flattened_mut().as_flattened_mut();
        visited.open_layer(budget)?.try_for_each(|at| {
            self.expand_block(&self.lane_of(visited.states[at]), buffer, visited, target, budget)
        })
    }

    /// `buffer` has room for every successor.
    #[inline(always)]
    fn expand_block<const LANES: usize>(
        &self,
        block: &Lanes<N, LANES>,
        buffer: &mut [u32],
        visited: &mut Visited<u32, BitSet>,
        target: Target<BitSet>,
        budget: &Budget,
    ) -> Result<(), Halt<u32>> {
        let mut count = 0;
        visited.pace.step(LANES, LANES * self.rules.effort_per_state(), budget)?;
        self.successors(
            block,
            #[inline(always)]
            |_, numbers| {
                // A lone state is mostly on a long chain, whose few new successors a branch predicts.
                if LANES > 1 || !visited.set.contains(numbers[0]) {
                    buffer[count..count + LANES].copy_from_slice(numbers);
                    count += LANES;
                }
            },
        );
        let count = self.insert_new(&mut visited.set, &mut buffer[..count], identity, budget)?;
        self.add_to_frontier(buffer[..count].iter().copied(), &mut visited.states, target, budget)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn expand_in_lanes<const N: usize>(
    faces: &Faces<'_, N>,
    visited: &mut Visited<u32, BitSet>,
    target: Target<'_, BitSet>,
    budget: &Budget<'_>,
) -> Result<(), Halt<u32>> {
    let mut buffer = vec![0; LANES * faces.jugs() * (faces.jugs() + 1)];
    let frontier = visited.open_layer(budget)?;
    for first in frontier.clone().step_by(LANES) {
        // Spare lanes repeat the last state.
        let numbers: [u32; LANES] =
            array::from_fn(|lane| visited.states[(first + lane).min(frontier.end - 1)]);
        let block = faces.faces[0].decode(&numbers, faces.jugs(), faces.water);
        faces.expand_block(&block, &mut buffer, visited, target, budget)?;
    }
    Ok(())
}
