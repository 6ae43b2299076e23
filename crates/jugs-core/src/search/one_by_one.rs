//! Expanding states one at a time, for the spaces that have no quicker way.

use super::pruning::MoveId;
use super::space::{BATCH, Space, VisitedIn};
use super::visited::{Entry, Halt, Target};
use crate::Limit;
use crate::budget::Budget;

pub(super) trait OneByOne: Space {
    /// Calls `visit` with each allowed move that shifts water, its volume and the state after it,
    /// avoided or not. It may leave out those that are [pruned](super::pruning) after `last`.
    fn each_successor(
        &mut self,
        state: Self::State,
        last: MoveId,
        budget: &Budget,
        visit: impl FnMut(MoveId, u64, Self::State),
    ) -> Result<(), Limit>;

    /// For [`Space::expand`].
    fn expand_each(
        &mut self,
        visited: &mut VisitedIn<Self>,
        target: Target<Self::Set>,
        budget: &Budget,
    ) -> Result<(), Halt<Self::State>> {
        let work = self.work_per_state() as usize;
        for at in visited.open_layer(budget)? {
            visited.pace.step(1, work, budget)?;
            let add = |_, _, next| visited.batch.push(next);
            self.each_successor(visited.states[at], MoveId::NONE, budget, add)?;
            if visited.batch.len() >= BATCH {
                self.admit_batch(visited, target, budget)?;
            }
        }
        self.admit_batch(visited, target, budget)
    }

    /// For [`Space::unsettled_successors`].
    #[inline]
    fn unsettled_successors_of_each(
        &mut self,
        entries: &[Entry<Self::State>],
        settled: &Self::Set,
        successors: &mut [(u64, Entry<Self::State>)],
        budget: &Budget,
    ) -> Result<usize, Limit> {
        let mut count = 0;
        for &Entry { state, length, last } in entries {
            self.each_successor(
                state,
                last,
                budget,
                #[inline(always)]
                |last, volume, state| {
                    successors[count] = (volume, Entry { state, length: length + 1, last });
                    count += 1;
                },
            )?;
        }
        Ok(Self::keep_absent(settled, &mut successors[..count], |(_, entry)| entry.state))
    }
}
