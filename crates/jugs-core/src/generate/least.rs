//! The first few goals in a seeded order, out of any number.

use std::collections::BinaryHeap;

use crate::Limit;
use crate::budget::Budget;

/// A goal's place in the order: a tier, then a hash.
pub(super) type Key = (u64, u64);

/// Keeps the entries with the least keys above `after`.
pub(super) struct Least {
    after: Option<Key>,
    room: usize,
    kept: BinaryHeap<(Key, Vec<u64>)>,
}

impl Least {
    pub(super) fn new(room: usize, after: Option<Key>) -> Self {
        Self { after, room, kept: BinaryHeap::new() }
    }

    #[inline]
    pub(super) fn add(&mut self, key: Key, entry: &[u64], budget: &Budget) -> Result<(), Limit> {
        if Some(key) <= self.after {
            return Ok(());
        }
        if self.kept.len() < self.room {
            budget.charge(2 * size_of::<(Key, Vec<u64>)>() + size_of_val(entry))?;
            self.kept.push((key, entry.to_vec()));
        } else if let Some(mut greatest) = self.kept.peek_mut().filter(|kept| key < kept.0) {
            greatest.0 = key;
            entry.clone_into(&mut greatest.1);
        }
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    /// Once there is no more room, the key that a new entry must be below.
    pub(super) fn cutoff(&self) -> Option<Key> {
        self.kept.peek().filter(|_| self.kept.len() == self.room).map(|&(key, _)| key)
    }

    pub(super) fn into_sorted(self) -> Vec<(Key, Vec<u64>)> {
        self.kept.into_sorted_vec()
    }
}
