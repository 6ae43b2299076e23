//! States of any size, stored once and then known by their number in order of discovery.
//!
//! This is the slowest space, and the only one that takes every puzzle.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::bit_set::BitSet;
use super::one_by_one::OneByOne;
use super::pruning::{MoveId, Pruning};
use super::space::{Space, VisitedIn};
use super::visited::{Entry, Halt, Target};
use crate::budget::{Budget, Pace};
use crate::{Limit, Rules};

pub(super) struct Interned<'a> {
    rules: &'a Rules,
    fields: Vec<Field>,
    /// The state being looked up, packed.
    key: Vec<u64>,
    /// Every numbered state, packed, one after another.
    keys: Vec<u64>,
    table: HashTable<u32>,
    pace: Pace,
}

/// Where a jug's level lies in a packed state. No field spans two words.
struct Field {
    word: usize,
    shift: u32,
    mask: u64,
}

impl<'a> Interned<'a> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        let (mut word, mut used) = (0, 0);
        let fields = rules.capacities.iter().map(|&capacity| {
            let width = u64::BITS - capacity.leading_zeros();
            if used + width > u64::BITS {
                (word, used) = (word + 1, 0);
            }
            used += width;
            Field { word, shift: used - width, mask: (1 << width) - 1 }
        });
        let fields = fields.collect();
        let (keys, table, pace) = Default::default();
        Self { rules, fields, key: vec![0; word + 1], keys, table, pace }
    }

    #[cold]
    fn grow_table(&mut self, budget: &Budget) -> Result<(), Limit> {
        // The old table and one of twice its size exist together for a moment.
        let old = self.table.allocation_size();
        budget.charge(2 * old)?;
        let mut table = HashTable::new();
        table.try_reserve(self.table.len() + 64, |_| 0).map_err(|_| Limit::Memory)?;
        // In order of number, the keys are read straight through, and the clock can be watched.
        for (key, number) in self.keys.chunks_exact(self.key.len()).zip(0_u32..) {
            table.insert_unique(FxBuildHasher.hash_one(key), number, |_| unreachable!("reserved"));
            if number % (1 << 16) == 1 << 15 {
                budget.tick(0)?;
            }
        }
        self.table = table;
        budget.refund(old);
        Ok(())
    }
}

impl Space for Interned<'_> {
    type State = u32;
    type Set = BitSet;

    fn rules(&self) -> &Rules {
        self.rules
    }

    fn work_per_state(&self) -> u64 {
        (self.fields.len() as u64).pow(2) * self.work_per_predecessor() / 2 + 10
    }

    fn work_per_predecessor(&self) -> u64 {
        40 + self.fields.len() as u64
    }

    fn new_set(&self, budget: &Budget) -> Result<BitSet, Limit> {
        BitSet::new(0, budget)
    }

    #[inline]
    fn contains(set: &BitSet, number: u32) -> bool {
        set.contains(number)
    }

    fn insert_new<T: Copy>(
        &self,
        set: &mut BitSet,
        items: &mut [T],
        state_of: impl Fn(T) -> u32,
        budget: &Budget,
    ) -> Result<usize, Limit> {
        set.make_room_for(self.table.len(), budget)?;
        Ok(set.insert_new(items, state_of))
    }

    fn expand(
        &mut self,
        visited: &mut VisitedIn<Self>,
        target: Target<Self::Set>,
        budget: &Budget,
    ) -> Result<(), Halt<Self::State>> {
        self.expand_each(visited, target, budget)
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
    fn encode(&mut self, levels: &[u64], budget: &Budget) -> Result<u32, Limit> {
        self.pace.step(0, self.rules.effort_per_state(), budget)?;
        let mut word = 0;
        for (field, level) in self.fields.iter().zip(levels) {
            word = if field.shift == 0 { 0 } else { word } | level << field.shift;
            self.key[field.word] = word;
        }
        let hash = FxBuildHasher.hash_one(&self.key[..]);
        let stored = |number: u32| self.keys[number as usize * self.key.len()..].iter();
        let is_key = |&number: &u32| self.key.iter().zip(stored(number)).all(|(a, b)| a == b);
        if let Some(&number) = self.table.find(hash, is_key) {
            return Ok(number);
        }

        let number = self.table.len();
        if number >= u32::MAX as usize {
            return Err(Limit::Size);
        }
        if number == self.table.capacity() {
            self.grow_table(budget)?;
        }
        budget.reserve(&mut self.keys, self.key.len())?;
        self.keys.extend_from_slice(&self.key);
        self.table.insert_unique(hash, number as u32, |_| unreachable!("reserved"));
        Ok(number as u32)
    }

    #[inline]
    fn decode(&self, number: u32, levels: &mut [u64]) {
        let key = &self.keys[number as usize * self.key.len()..];
        for (field, level) in self.fields.iter().zip(levels) {
            *level = key[field.word] >> field.shift & field.mask;
        }
    }
}

impl OneByOne for Interned<'_> {
    fn each_successor(
        &mut self,
        number: u32,
        _: MoveId,
        budget: &Budget,
        mut visit: impl FnMut(MoveId, u64, u32),
    ) -> Result<(), Limit> {
        let (rules, mut levels) = (self.rules, self.with_levels(number, <[u64]>::to_vec));
        rules.try_each_successor(&mut levels, |step, volume, next| {
            let id = MoveId::of(step, next.len());
            self.encode(next, budget).map(|next| visit(id, volume, next))
        })
    }
}
