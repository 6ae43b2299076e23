//! States numbered in the order in which they are added.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::Limit;
use crate::budget::Budget;

pub(crate) struct States {
    jugs: usize,
    /// Each state's levels, one after another.
    levels: Vec<u64>,
    numbers: HashTable<u32>,
}

impl States {
    /// What the hash table may take for a state, just after it has doubled beside its old self.
    const TABLE_BYTES: usize = 18;

    pub(crate) fn new(jugs: usize) -> Self {
        Self { jugs, levels: Vec::new(), numbers: HashTable::new() }
    }

    pub(crate) fn get(&self, number: usize) -> &[u64] {
        &self.levels[number * self.jugs..][..self.jugs]
    }

    pub(crate) fn find(&self, levels: &[u64]) -> Option<usize> {
        let is_it = |&number: &u32| self.get(number as usize) == levels;
        self.numbers.find(FxBuildHasher.hash_one(levels), is_it).map(|&number| number as usize)
    }

    /// Adds a state that is not here yet, and returns its number.
    pub(crate) fn add(&mut self, levels: &[u64], budget: &Budget) -> Result<usize, Limit> {
        let Self { jugs, levels: all, numbers } = self;
        let number = u32::try_from(numbers.len()).map_err(|_| Limit::Size)?;
        budget.charge(Self::TABLE_BYTES)?;
        budget.reserve(all, *jugs)?;
        all.extend_from_slice(levels);
        let hash = |&number: &u32| FxBuildHasher.hash_one(&all[number as usize * *jugs..][..*jugs]);
        numbers.try_reserve(1, hash).map_err(|_| Limit::Memory)?;
        numbers.insert_unique(hash(&number), number, hash);
        Ok(number as usize)
    }

    /// What it has charged to the budget.
    pub(crate) fn bytes(&self) -> usize {
        self.numbers.len() * Self::TABLE_BYTES + self.levels.capacity() * size_of::<u64>()
    }
}
