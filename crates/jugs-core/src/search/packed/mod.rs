//! States packed into one to four words and kept in a hash set, for spaces whose faces are too
//! large or barely touched.
//!
//! Each jug's level is a bit field, so a move adds its volume times a constant to the key.

mod key;
mod moves;
mod table;

use std::ops::Range;

use key::{Key, Layout};
use moves::{ENDS, Moves};
use table::Table;

use super::one_by_one::OneByOne;
use super::pruning::{MoveId, Pruning};
use super::space::{BATCH, Space, VisitedIn, keep};
use super::visited::{Entry, Halt, Target};
use crate::budget::Budget;
use crate::{Limit, Move, Rules};

/// How many words a key needs, unless there are too many jugs.
pub(super) fn words(rules: &Rules) -> Option<usize> {
    (rules.capacities.len() < ENDS).then(|| Layout::new(rules).words())
}

pub(super) struct Packed<'a, const W: usize> {
    rules: &'a Rules,
    layout: Layout,
    moves: Moves<W>,
    /// The move that led to each state of the forward frontier; empty at the start.
    last_moves: Vec<MoveId>,
    /// Scratch space for successors with their moves.
    successors: Vec<(Key<W>, MoveId)>,
}

impl<'a, const W: usize> Packed<'a, W> {
    /// The keys must need no more than `W` [`words`].
    pub(super) fn new(rules: &'a Rules) -> Self {
        let layout = Layout::new(rules);
        let moves = Moves::new(rules, &layout);
        Self { rules, layout, moves, last_moves: Vec::new(), successors: Vec::new() }
    }
}

impl<const W: usize> Space for Packed<'_, W> {
    type State = Key<W>;
    type Set = Table<W>;

    fn rules(&self) -> &Rules {
        self.rules
    }

    fn work_per_state(&self) -> u64 {
        self.moves.len() as u64 * (2 + W as u64) + 20
    }

    fn work_per_predecessor(&self) -> u64 {
        8 * W as u64
    }

    #[inline]
    fn encode(&mut self, levels: &[u64], _: &Budget) -> Result<Key<W>, Limit> {
        Ok(self.layout.pack(levels))
    }

    #[inline(always)]
    fn decode(&self, key: Key<W>, levels: &mut [u64]) {
        self.layout.unpack(key, levels);
    }

    #[inline(always)]
    fn with_levels<T>(&self, key: Key<W>, read: impl FnOnce(&[u64]) -> T) -> T {
        // Clearing room for every jug would take longer than decoding a few.
        let (jugs, mut few, mut many) = (self.rules.capacities.len(), [0; 12], None);
        let levels =
            if jugs <= few.len() { &mut few[..jugs] } else { &mut many.insert([0; ENDS])[..jugs] };
        self.decode(key, levels);
        read(levels)
    }

    fn new_set(&self, budget: &Budget) -> Result<Table<W>, Limit> {
        Table::new(budget)
    }

    #[inline(always)]
    fn contains(set: &Table<W>, key: Key<W>) -> bool {
        set.contains(key)
    }

    #[inline]
    fn keep_absent<T: Copy>(
        set: &Table<W>,
        items: &mut [T],
        key_of: impl Fn(T) -> Key<W>,
    ) -> usize {
        set.keep_absent(items, key_of)
    }

    #[inline]
    fn insert_new<T: Copy>(
        &self,
        set: &mut Table<W>,
        items: &mut [T],
        key_of: impl Fn(T) -> Key<W>,
        budget: &Budget,
    ) -> Result<usize, Limit> {
        set.insert_new(items, key_of, budget)
    }

    fn unsettled_successors(
        &mut self,
        entries: &[Entry<Self::State>],
        _: &Pruning,
        settled: &Self::Set,
        successors: &mut [(u64, Entry<Self::State>)],
        budget: &Budget,
    ) -> Result<usize, Limit> {
        self.unsettled_successors_of_each(entries, settled, successors, budget)
    }

    #[inline]
    fn undo(
        &mut self,
        key: Key<W>,
        step: Move,
        volumes: Range<u64>,
        before: &mut Vec<Key<W>>,
        _: &Budget,
    ) -> Result<(), Limit> {
        let change = self.layout.change(step.reversed());
        before.extend(volumes.map(|volume| key.plus(volume, change)));
        Ok(())
    }

    /// A look-up is most of the work, so this way remembers the last moves, to prune by them.
    fn expand(
        &mut self,
        visited: &mut VisitedIn<Self>,
        target: Target<Table<W>>,
        budget: &Budget,
    ) -> Result<(), Halt<Key<W>>> {
        let (mut buffer, last_moves) =
            (std::mem::take(&mut self.successors), std::mem::take(&mut self.last_moves));
        let mut frontier = visited.open_layer(budget)?.enumerate();
        buffer.resize(
            buffer.len().max((frontier.len() * self.moves.len()).min(BATCH) + self.moves.len()),
            Default::default(),
        );
        while frontier.len() > 0 {
            let (buffer, mut count) = (&mut buffer[..], 0);
            while count < BATCH
                && let Some((nth, at)) = frontier.next()
            {
                visited.pace.step(1, self.moves.len(), budget)?;
                let last = last_moves.get(nth).copied().unwrap_or(MoveId::NONE);
                self.each_successor(
                    visited.states[at],
                    last,
                    budget,
                    #[inline(always)]
                    |id, _, next| {
                        buffer[count] = (next, id);
                        count += 1;
                    },
                )?;
            }
            let mut count = visited.set.insert_new(&mut buffer[..count], |(key, _)| key, budget)?;
            if !self.rules.avoid.is_empty() {
                count = keep(&mut buffer[..count], |(key, _)| {
                    !self.with_levels(key, |x| self.rules.avoids(x))
                });
            }
            budget.reserve(&mut self.last_moves, count)?;
            self.last_moves.extend(buffer[..count].iter().map(|&(_, id)| id));
            self.add_to_frontier(
                buffer[..count].iter().map(|&(key, _)| key),
                &mut visited.states,
                target,
                budget,
            )?;
        }
        budget.free(last_moves);
        self.successors = buffer;
        Ok(())
    }
}

impl<const W: usize> OneByOne for Packed<'_, W> {
    #[inline(always)]
    fn each_successor(
        &mut self,
        key: Key<W>,
        last: MoveId,
        budget: &Budget,
        visit: impl FnMut(MoveId, u64, Key<W>),
    ) -> Result<(), Limit> {
        self.moves.each((&self.layout, &self.rules.capacities), (key, last), budget, visit)
    }
}
