//! What a search needs from a way of storing states, and the choice between the two ways.

use super::bit_set::BitSet;
use super::faces::Faces;
use super::hashed::Hashed;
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

/// How to search. Tests force each way, and the parallel sweep on levels of any width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    Best,
    #[cfg(any(test, feature = "testing"))]
    Hashed,
    #[cfg(any(test, feature = "testing"))]
    Merged,
    #[cfg(any(test, feature = "testing"))]
    Guided,
    #[cfg(any(test, feature = "testing"))]
    Faces {
        boxed: bool,
        always_sweep: bool,
    },
}

/// Runs `search` on the space that suits the rules.
pub(super) fn run<S: Search>(
    search: &mut S,
    rules: &Rules,
    strategy: Strategy,
    budget: &Budget,
) -> Result<S::Output, Limit> {
    // Loops over a constant number of jugs unroll, which makes them about twice as fast.
    match rules.capacities.len() {
        2 => run_with::<2, S>(search, rules, strategy, budget),
        3 => run_with::<3, S>(search, rules, strategy, budget),
        4 => run_with::<4, S>(search, rules, strategy, budget),
        5 => run_with::<5, S>(search, rules, strategy, budget),
        6 => run_with::<6, S>(search, rules, strategy, budget),
        _ => run_with::<{ super::faces::MOST_JUGS }, S>(search, rules, strategy, budget),
    }
}

fn run_with<const N: usize, S: Search>(
    search: &mut S,
    rules: &Rules,
    strategy: Strategy,
    budget: &Budget,
) -> Result<S::Output, Limit> {
    /// Clearing this much costs no more than hashing a few dozen states.
    const NEGLIGIBLE_BYTES: usize = 1 << 19;
    /// Touching this many fresh bytes costs about as much as hashing a state and its moves.
    const BYTES_PER_HASHED_STATE: usize = 1 << 10;

    let hashed = |search: &mut S, most_states| {
        budget.scoped(|| search.run(&mut Hashed::new(rules, most_states), budget))
    };
    let Some(mut faces) = Faces::<N>::new(rules, strategy, S::BITS_PER_NUMBER) else {
        return hashed(search, usize::MAX);
    };
    let bytes = faces.len().div_ceil(8).saturating_mul(S::BITS_PER_NUMBER);
    if strategy == Strategy::Best && bytes > NEGLIGIBLE_BYTES {
        // The search may barely touch the faces, so it tries a small hash table first.
        if !budget.could_hold(bytes.saturating_mul(2)) {
            return hashed(search, usize::MAX);
        }
        match hashed(search, bytes / BYTES_PER_HASHED_STATE) {
            Err(Limit::Memory) => budget.expect(faces.len() as u64),
            finished => return finished,
        }
    }
    search.run(&mut faces, budget)
}
