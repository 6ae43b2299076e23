//! What a search needs from a way of storing states.

use super::bit_set::BitSet;
use super::wave::{Sought, Stop, Wave};
use crate::budget::Budget;
use crate::{Limit, Move, Rules};

/// Gives the states of one puzzle small numbers, so that sets of them are bit sets and arrays.
pub(super) trait Space<'a>: Sized + Sync {
    /// Whether one number stands for several states, which only a lone forward wave can use.
    const MERGES_STATES: bool = false;

    fn rules(&self) -> &'a Rules;

    /// The numbers so far are below this.
    fn len(&self) -> usize;

    /// The same state always gets the same number here. It must be the start or lie on a face.
    fn number(&mut self, levels: &[u64], budget: &Budget) -> Result<u32, Limit>;

    fn decode(&self, number: u32, levels: &mut [u64]);

    /// Adds a state to `seen`, and returns its number if it is new there.
    #[inline]
    fn mark(
        &mut self,
        levels: &[u64],
        seen: &mut BitSet,
        budget: &Budget,
    ) -> Result<Option<u32>, Limit> {
        let number = self.number(levels, budget)?;
        if seen.contains(number) {
            return Ok(None);
        }
        seen.make_room_for(number, budget)?;
        seen.insert(number);
        Ok(Some(number))
    }

    /// The place of the first of `states` that may be one move from `levels`, either way. A space
    /// that has no quick way to rule any out says 0.
    fn first_near(&self, _states: &[u32], _levels: &[u64]) -> usize {
        0
    }

    /// What each unit of water that `step` shifts adds to a state's number, if that is constant.
    fn stride(&self, _step: Move) -> Option<i32> {
        None
    }

    /// Adds the next level to `wave`, or as much of it as leads to the first sought state.
    fn advance(&mut self, wave: &mut Wave, sought: Sought, budget: &Budget) -> Result<(), Stop> {
        let rules = self.rules();
        let (mut levels, effort) = (rules.start.clone(), rules.effort_per_state());
        for at in wave.open_level(budget)? {
            self.decode(wave.states[at], &mut levels);
            wave.pace.step(1, effort * levels.len(), budget)?;
            rules.try_each_successor(&mut levels, |_, _, next| {
                wave.pace.step(0, effort, budget)?;
                wave.admit(self, next, sought, budget)
            })?;
        }
        Ok(())
    }
}

/// A search that works on any [`Space`]. It may be run again from the start, on a larger one.
pub(super) trait Search {
    type Output;

    /// How many bits it keeps for each number of the space, whether in use or not.
    const BITS_PER_NUMBER: usize;

    fn run<'s, S: Space<'s>>(
        &mut self,
        space: &mut S,
        budget: &Budget,
    ) -> Result<Self::Output, Limit>;
}
