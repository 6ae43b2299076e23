//! One bit for each numbered state.

use super::space::keep;
use crate::Limit;
use crate::budget::Budget;

/// A set of state numbers, whose memory a [`Budget`] accounts for.
pub(super) struct BitSet {
    pub(super) words: Vec<u64>,
}

impl BitSet {
    /// Pages that are never touched cost nothing.
    pub(super) fn new(numbers: usize, budget: &Budget) -> Result<Self, Limit> {
        Ok(Self { words: budget.zeroed(numbers.div_ceil(64))? })
    }

    /// Lets the set hold any of the first `numbers` numbers.
    pub(super) fn make_room_for(&mut self, numbers: usize, budget: &Budget) -> Result<(), Limit> {
        while self.words.len() < numbers.div_ceil(64) {
            budget.push(&mut self.words, 0)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn contains(&self, number: u32) -> bool {
        self.words.get(number as usize / 64).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, number: u32) {
        self.words[number as usize / 64] |= 1 << (number % 64);
    }

    /// Inserts the items' numbers, moves the items that were new to the front, and counts them.
    #[inline(always)]
    pub(super) fn insert_new<T: Copy>(
        &mut self,
        items: &mut [T],
        number_of: impl Fn(T) -> u32,
    ) -> usize {
        let words = &mut self.words[..];
        keep(items, |item| {
            let number = number_of(item);
            let (word, bit) = (&mut words[number as usize / 64], 1 << (number % 64));
            std::mem::replace(word, *word | bit) & bit == 0
        })
    }

    #[inline(always)]
    pub(super) fn insert_all(&mut self, numbers: &[u32]) {
        // Through a local slice, the compiler knows that no write moves the words.
        let words = &mut self.words[..];
        numbers.iter().for_each(|&number| words[number as usize / 64] |= 1 << (number % 64));
    }
}
