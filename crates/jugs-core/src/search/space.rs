//! What a search needs from a way of storing states.

use std::convert::identity;
use std::ops::Range;

use super::pruning::Pruning;
use super::visited::{Entry, Halt, Target, Visited};
use crate::budget::Budget;
use crate::{Limit, Move, Rules};

/// States enter a set in batches of about this many, so that their cache misses overlap. More
/// would not stay in the fastest cache (`bench searches`).
pub(super) const BATCH: usize = 512;

pub(super) type VisitedIn<S> = Visited<<S as Space>::State, <S as Space>::Set>;

/// A compact encoding of one puzzle's states, and a set for them.
pub(super) trait Space: Sized {
    type State: Copy + Default;
    type Set;

    /// Whether one encoding stands for all the states that differ by swapping equal jugs.
    const IS_CANONICAL: bool = false;

    fn rules(&self) -> &Rules;

    /// About how many nanoseconds it takes to expand one state.
    fn work_per_state(&self) -> u64;

    /// The same for each state that [`Space::undo`] gives, until it is in a set.
    fn work_per_predecessor(&self) -> u64;

    /// How many states there can be, if that is known.
    fn most_states(&self) -> Option<u64> {
        None
    }

    /// The levels must be the start's, or have a jug empty or full.
    fn encode(&mut self, levels: &[u64], budget: &Budget) -> Result<Self::State, Limit>;

    fn decode(&self, state: Self::State, levels: &mut [u64]);

    fn new_set(&self, budget: &Budget) -> Result<Self::Set, Limit>;

    fn contains(set: &Self::Set, state: Self::State) -> bool;

    /// Moves the items whose states are not in the set to the front, and returns how many they are.
    #[inline(always)]
    fn keep_absent<T: Copy>(
        set: &Self::Set,
        items: &mut [T],
        state_of: impl Fn(T) -> Self::State,
    ) -> usize {
        keep(items, |item| !Self::contains(set, state_of(item)))
    }

    /// Like [`Space::keep_absent`], and inserts each state, so that only the first of its items stays.
    fn insert_new<T: Copy>(
        &self,
        set: &mut Self::Set,
        items: &mut [T],
        state_of: impl Fn(T) -> Self::State,
        budget: &Budget,
    ) -> Result<usize, Limit>;

    /// Adds the next layer, or as much of it as leads to the first target state.
    fn expand(
        &mut self,
        visited: &mut VisitedIn<Self>,
        target: Target<Self::Set>,
        budget: &Budget,
    ) -> Result<(), Halt<Self::State>>;

    /// Writes the successors of `entries` that are neither pruned nor settled, each after its move's
    /// volume, and counts them. There is room for every move of every entry.
    fn unsettled_successors(
        &mut self,
        entries: &[Entry<Self::State>],
        pruning: &Pruning,
        settled: &Self::Set,
        successors: &mut [(u64, Entry<Self::State>)],
        budget: &Budget,
    ) -> Result<usize, Limit>;

    /// Appends the states from which `step` leads to `state` by shifting one of `volumes`.
    fn undo(
        &mut self,
        state: Self::State,
        step: Move,
        volumes: Range<u64>,
        before: &mut Vec<Self::State>,
        budget: &Budget,
    ) -> Result<(), Limit> {
        undo_by_levels(self, state, step, volumes, before, budget)
    }

    /// The cheapest move from one decoded state to another, if there is one.
    #[inline(always)]
    fn move_between(&self, before: &[u64], after: &[u64]) -> Option<Move> {
        self.rules().move_between(before, after)
    }

    /// Turns the moves between decoded states into moves from the real start.
    fn restore_plan(&self, _moves: &mut [Move]) {}

    /// Empties `visited.batch` into the frontier, less the states that are known or avoided.
    fn admit_batch(
        &self,
        visited: &mut VisitedIn<Self>,
        target: Target<Self::Set>,
        budget: &Budget,
    ) -> Result<(), Halt<Self::State>> {
        let count = self.insert_new(&mut visited.set, &mut visited.batch, identity, budget)?;
        let new = visited.batch[..count].iter().copied();
        let added = self.add_to_frontier(new, &mut visited.states, target, budget);
        visited.batch.clear();
        added
    }

    /// Appends those of the `new` states that are not avoided, and stops at a target.
    #[inline(always)]
    fn add_to_frontier(
        &self,
        new: impl ExactSizeIterator<Item = Self::State>,
        states: &mut Vec<Self::State>,
        target: Target<Self::Set>,
        budget: &Budget,
    ) -> Result<(), Halt<Self::State>> {
        let (rules, known) = (self.rules(), states.len());
        budget.reserve(states, new.len())?;
        if rules.avoid.is_empty() && !matches!(target, Target::Goal(_)) {
            states.extend(new);
        } else {
            for state in new {
                let (is_avoided, is_goal) = self.with_levels(state, |levels| {
                    (
                        rules.avoids(levels),
                        matches!(target, Target::Goal(goal) if goal.is_met(levels)),
                    )
                });
                if !is_avoided {
                    states.push(state);
                    if is_goal {
                        return Err(Halt::Found(state));
                    }
                }
            }
        }
        let Target::Set(other) = target else { return Ok(()) };
        let met = states[known..].iter().find(|&&state| Self::contains(other, state));
        met.map_or(Ok(()), |&state| Err(Halt::Found(state)))
    }

    /// Decodes into a buffer of the space's choice.
    #[inline]
    fn with_levels<T>(&self, state: Self::State, read: impl FnOnce(&[u64]) -> T) -> T {
        let mut levels = Levels::from_elem(0, self.rules().capacities.len());
        self.decode(state, &mut levels);
        read(&levels)
    }

    /// The first layer of a search from the start.
    fn visit_start(&mut self, budget: &Budget) -> Result<VisitedIn<Self>, Limit> {
        budget.expect(self.most_states().unwrap_or(0));
        let start = self.encode(&Levels::from_slice(&self.rules().start), budget)?;
        let mut visited = Visited::new(self.new_set(budget)?);
        self.insert_new(&mut visited.set, &mut [start], identity, budget)?;
        visited.open_layer(budget)?;
        budget.push(&mut visited.states, start)?;
        Ok(visited)
    }
}

/// Moves the items that pass the test to the front, without a branch, and counts them.
#[inline(always)]
pub(super) fn keep<T: Copy>(items: &mut [T], mut test: impl FnMut(T) -> bool) -> usize {
    let mut kept = 0;
    for at in 0..items.len() {
        let item = items[at];
        items[kept] = item;
        kept += usize::from(test(item));
    }
    kept
}

/// The levels of one state, on the stack unless there are many jugs.
pub(super) type Levels = smallvec::SmallVec<[u64; 16]>;

/// [`Space::undo`] for an encoding that is not linear in the levels.
#[inline(never)]
pub(super) fn undo_by_levels<S: Space>(
    space: &mut S,
    state: S::State,
    step: Move,
    volumes: Range<u64>,
    before: &mut Vec<S::State>,
    budget: &Budget,
) -> Result<(), Limit> {
    let mut levels = space.with_levels(state, Levels::from_slice);
    step.reversed().shift(volumes.start - 1, &mut levels);
    for _ in volumes {
        step.reversed().shift(1, &mut levels);
        before.push(space.encode(&levels, budget)?);
    }
    Ok(())
}
