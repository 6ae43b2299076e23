//! A monotone priority queue: a short list at first, then a radix heap whose digits have six bits.
//!
//! An item waits in the bucket for the highest digit in which its cost differs from the cost last
//! popped. When that bucket is next, its items are spread over the lower ones. Items in the
//! lowest buckets all have the same cost, so they do not store it.

use arrayvec::ArrayVec;

use crate::Limit;
use crate::budget::Budget;

/// A digit's buckets then have one word of occupancy bits. Wider digits would move items less often.
const DIGIT_BITS: u32 = 6;
const BUCKETS: usize = 1 << DIGIT_BITS;

/// A higher bucket grows in blocks of this many items. Freed blocks are then all alike and are used
/// again, while a growing vector would leave holes in the heap (`bench searches`).
const BLOCK: usize = 1 << 9;

/// Until it holds this many items, the queue is a plain list. A tiny search would take longer to set
/// up the buckets than to scan that (`bench batches`).
const FEW: usize = 24;

pub(super) struct BucketQueue<T> {
    few: ArrayVec<(u64, T), FEW>,
    /// Once there is a heap, it has all the items.
    heap: Option<Box<RadixHeap<T>>>,
}

impl<T: Copy + Default> BucketQueue<T> {
    pub(super) fn new() -> Self {
        Self { few: ArrayVec::new(), heap: None }
    }

    /// The cost must be above the last that was popped.
    #[inline(always)]
    pub(super) fn push(&mut self, cost: u64, item: T, budget: &Budget) -> Result<(), Limit> {
        match &mut self.heap {
            Some(heap) => heap.push(cost, item, budget),
            None => self.push_among_few(cost, item, budget),
        }
    }

    #[inline(never)]
    fn push_among_few(&mut self, cost: u64, item: T, budget: &Budget) -> Result<(), Limit> {
        self.few.push((cost, item));
        if !self.few.is_full() {
            return Ok(());
        }
        let heap = self.heap.insert(Box::new(RadixHeap::new()));
        self.few.drain(..).try_for_each(|(cost, item)| heap.push(cost, item, budget))
    }

    /// Takes all the items of the least cost, and returns that. `items` must be empty.
    pub(super) fn pop(
        &mut self,
        items: &mut Vec<T>,
        budget: &Budget,
    ) -> Result<Option<u64>, Limit> {
        if let Some(heap) = &mut self.heap {
            return heap.pop(items, budget);
        }
        let least = self.few.iter().map(|&(cost, _)| cost).min();
        for at in (0..self.few.len()).rev() {
            if Some(self.few[at].0) == least {
                budget.push(items, self.few.swap_remove(at).1)?;
            }
        }
        Ok(least)
    }
}

struct RadixHeap<T> {
    /// No item costs less.
    last: u64,
    lowest: Digit<Vec<T>>,
    higher: Vec<Digit<Blocks<(u64, T)>>>,
}

struct Digit<B> {
    buckets: [B; BUCKETS],
    /// One bit for each bucket that is not empty.
    occupied: u64,
}

impl<B: Default> Digit<B> {
    fn new() -> Self {
        Self { buckets: std::array::from_fn(|_| B::default()), occupied: 0 }
    }

    /// A bucket, to which the caller must add an item.
    #[inline(always)]
    fn occupy(&mut self, digit: u64) -> &mut B {
        let bucket = digit as usize % BUCKETS;
        self.occupied |= 1 << bucket;
        &mut self.buckets[bucket]
    }

    /// The first bucket that is not empty, which the caller must empty.
    fn first(&mut self) -> Option<(u64, &mut B)> {
        let digit = self.occupied.trailing_zeros();
        let bucket = self.buckets.get_mut(digit as usize)?;
        self.occupied &= self.occupied - 1;
        Some((digit.into(), bucket))
    }
}

#[derive(Default)]
struct Blocks<T> {
    full: Vec<Vec<T>>,
    last: Vec<T>,
}

impl<T> Blocks<T> {
    #[inline(always)]
    fn push(&mut self, item: T, budget: &Budget) -> Result<(), Limit> {
        if self.last.len() >= BLOCK {
            self.full.push(std::mem::take(&mut self.last));
            budget.reserve(&mut self.last, BLOCK)?;
        }
        budget.push(&mut self.last, item)
    }
}

impl<T: Copy + Default> RadixHeap<T> {
    fn new() -> Self {
        Self { last: 0, lowest: Digit::new(), higher: Vec::new() }
    }

    #[inline(always)]
    fn push(&mut self, cost: u64, item: T, budget: &Budget) -> Result<(), Limit> {
        let differing = cost ^ self.last;
        if differing < BUCKETS as u64 {
            return budget.push(self.lowest.occupy(cost), item);
        }
        let place = differing.ilog2() / DIGIT_BITS;
        if self.higher.len() < place as usize {
            self.higher.resize_with(place as usize, Digit::new);
        }
        let bucket = self.higher[place as usize - 1].occupy(cost >> (place * DIGIT_BITS));
        bucket.push((cost, item), budget)
    }

    fn pop(&mut self, items: &mut Vec<T>, budget: &Budget) -> Result<Option<u64>, Limit> {
        loop {
            if let Some((digit, bucket)) = self.lowest.first() {
                std::mem::swap(items, bucket);
                release_if_large(bucket, budget);
                self.last = self.last & !(BUCKETS as u64 - 1) | digit;
                return Ok(Some(self.last));
            }
            let Some(place) = self.higher.iter().position(|digit| digit.occupied != 0) else {
                return Ok(None);
            };
            let Some((digit, bucket)) = self.higher[place].first() else { continue };
            let Blocks { full, mut last } = std::mem::take(bucket);
            let costs = full.iter().flatten().chain(&last).map(|&(cost, _)| cost);
            self.last = costs.min().unwrap_or(self.last);
            for block in full {
                block.iter().try_for_each(|&(cost, item)| self.push(cost, item, budget))?;
                budget.free(block);
            }
            last.drain(..).try_for_each(|(cost, item)| self.push(cost, item, budget))?;
            self.higher[place].buckets[digit as usize].last = last;
        }
    }
}

/// An empty bucket keeps a small buffer, since most are used again soon.
fn release_if_large<T>(bucket: &mut Vec<T>, budget: &Budget) {
    const SMALL: usize = 1 << 10;
    if bucket.capacity() > SMALL {
        budget.free(std::mem::take(bucket));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::Limits;

    #[test]
    fn items_come_out_as_from_a_sorted_map() {
        let (mut random, limits) = (ChaCha8Rng::seed_from_u64(0), Limits::default());
        let budget = Budget::new(&limits);
        for most in [3, 70, 5000, 1 << 52] {
            let (mut queue, mut expected) = (BucketQueue::new(), BTreeMap::<u64, Vec<u32>>::new());
            let mut last = 0;
            for item in 0..10 * BLOCK as u32 {
                let cost = last + random.random_range(1..=most);
                queue.push(cost, item, &budget).unwrap();
                expected.entry(cost).or_default().push(item);
                // The pause lets buckets outgrow a block.
                if item % 3 == 0 && !(100..4 * BLOCK as u32).contains(&item) {
                    let mut items = Vec::new();
                    last = queue.pop(&mut items, &budget).unwrap().unwrap();
                    items.sort_unstable();
                    assert_eq!(Some((last, items)), expected.pop_first());
                }
            }
        }
    }
}
