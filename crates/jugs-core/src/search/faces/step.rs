//! Advancing a narrow wave on one thread: test every landing, then handle only the fresh ones.

use std::array;

use multiversion::multiversion;

use super::Faces;
use super::face::Lanes;
use crate::budget::Budget;
use crate::search::wave::{Sought, Stop, Wave};

const LANES: usize = 16;

impl<const N: usize> Faces<'_, N> {
    #[inline]
    pub(super) fn step(
        &self,
        wave: &mut Wave,
        sought: Sought,
        budget: &Budget,
    ) -> Result<(), Stop> {
        // Off the box, two parents could find one state under two numbers.
        if self.boxed && wave.front().len() >= LANES / 2 {
            return step_in_lanes(self, wave, sought, budget);
        }
        let mut fresh = [[[0; 2]; N]; N];
        let fresh = fresh.as_flattened_mut().as_flattened_mut();
        wave.open_level(budget)?.try_for_each(|at| {
            self.expand(&self.lane_of(wave.states[at]), fresh, wave, sought, budget)
        })
    }

    /// `fresh` is scratch space, with room for every landing.
    #[inline(always)]
    fn expand<const LANES: usize>(
        &self,
        parents: &Lanes<N, LANES>,
        fresh: &mut [u32],
        wave: &mut Wave,
        sought: Sought,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let (rules, mut count) = (self.rules, 0);
        wave.pace.step(LANES, LANES * rules.effort_per_state(), budget)?;
        self.landings(
            parents,
            #[inline(always)]
            |step, numbers| {
                // A lone state is mostly on a walk, whose few fresh moves a branch predicts.
                if !rules.bans(step) && (LANES > 1 || !wave.seen.contains(numbers[0])) {
                    fresh[count..count + LANES].copy_from_slice(numbers);
                    count += LANES;
                }
            },
        );

        let count = wave.seen.insert_and_keep_new(&mut fresh[..count]);
        if self.needs_no_levels(sought) {
            return wave.push_all(&fresh[..count], sought, budget);
        }
        for &number in &fresh[..count] {
            let levels = &self.levels_of(number)[..self.jugs()];
            if !self.boxed {
                self.mark_on(
                    self.faces_under(levels) & !(1 << self.face_of(number)),
                    levels,
                    &mut wave.seen,
                );
            }
            if !rules.avoids(levels) {
                wave.push(number, sought.includes(number, levels), budget)?;
            }
        }
        Ok(())
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn step_in_lanes<const N: usize>(
    faces: &Faces<'_, N>,
    wave: &mut Wave,
    sought: Sought<'_>,
    budget: &Budget<'_>,
) -> Result<(), Stop> {
    let mut fresh = vec![0; LANES * faces.jugs() * (faces.jugs() + 1)];
    let front = wave.open_level(budget)?;
    for first in front.clone().step_by(LANES) {
        // Spare lanes repeat the last state.
        let numbers: [u32; LANES] =
            array::from_fn(|lane| wave.states[(first + lane).min(front.end - 1)]);
        faces.expand(
            &faces.faces[0].decode(&numbers, faces.jugs(), faces.water),
            &mut fresh,
            wave,
            sought,
            budget,
        )?;
    }
    Ok(())
}
