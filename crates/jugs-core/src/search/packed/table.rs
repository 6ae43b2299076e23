//! A hash set of packed states, built for look-ups in batches.
//!
//! A key belongs to one bucket of eight, and overflows into the next. A batch prefetches its
//! buckets, and compares each whole bucket at once in vector registers.

use std::convert::identity;
use std::ops::Deref;

use multiversion::multiversion;

use super::key::Key;
use crate::Limit;
use crate::budget::Budget;

const SLOTS: usize = 8;
/// The table doubles at this many keys a bucket. More saves memory, and makes overflow, which is
/// a mispredicted branch, common (`bench searches`).
const MOST_PER_BUCKET: usize = 5;
/// Small, so that a tiny search clears little; doubling is cheap.
const FIRST_BUCKETS: usize = 4;

/// By word and then by slot. The slots fill in order, and the first word of a key is never 0.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket<const W: usize>([[u64; SLOTS]; W]);

impl<const W: usize> Bucket<W> {
    const EMPTY: Self = Self([[0; SLOTS]; W]);

    /// Whether it holds the key, and how many slots are in use.
    #[inline(always)]
    fn probe(&self, key: Key<W>) -> (bool, usize) {
        let (mut found, mut used) = (0, 0);
        for slot in 0..SLOTS {
            let difference = (0..W).fold(0, |bits, word| bits | self.0[word][slot] ^ key.0[word]);
            found |= u64::from(difference == 0);
            used += u64::from(self.0[0][slot] != 0);
        }
        (found != 0, used as usize)
    }
}

pub(in crate::search) struct Table<const W: usize> {
    /// A power of two.
    buckets: Vec<Bucket<W>>,
    len: usize,
}

impl<const W: usize> Table<W> {
    pub(super) fn new(budget: &Budget) -> Result<Self, Limit> {
        Self::with_buckets(FIRST_BUCKETS, budget)
    }

    fn with_buckets(count: usize, budget: &Budget) -> Result<Self, Limit> {
        let mut buckets = Vec::new();
        budget.reserve(&mut buckets, count)?;
        buckets.resize(count, Bucket::EMPTY);
        Ok(Self { buckets, len: 0 })
    }

    /// By the top bits of the hash, so that doubling the table writes it from end to end.
    #[inline(always)]
    fn home(&self, key: Key<W>) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64, word: u64| (hash ^ word ^ (hash ^ word) >> 29).wrapping_mul(ODD);
        (key.0.into_iter().fold(0, mix) >> (u64::BITS - self.buckets.len().trailing_zeros()))
            as usize
    }

    #[inline(always)]
    pub(super) fn contains(&self, key: Key<W>) -> bool {
        let mut at = self.home(key);
        loop {
            let (found, used) = self.buckets[at].probe(key);
            if found | (used < SLOTS) {
                return found;
            }
            at = (at + 1) & (self.buckets.len() - 1);
        }
    }

    /// Returns whether the key is new.
    #[inline(always)]
    fn insert(&mut self, key: Key<W>) -> bool {
        let mut at = self.home(key);
        loop {
            let bucket = &mut self.buckets[at];
            let (found, used) = bucket.probe(key);
            if used < SLOTS {
                // Writing 0 into the free slot leaves it free, and saves a branch.
                let if_new = u64::from(!found).wrapping_neg();
                (0..W).for_each(|word| bucket.0[word][used] = key.0[word] & if_new);
                return !found;
            } else if found {
                return false;
            }
            at = (at + 1) & (self.buckets.len() - 1);
        }
    }

    /// See [`Space::insert_new`](crate::search::space::Space::insert_new).
    pub(super) fn insert_new<T: Copy>(
        &mut self,
        items: &mut [T],
        key_of: impl Fn(T) -> Key<W>,
        budget: &Budget,
    ) -> Result<usize, Limit> {
        while self.len + items.len() > self.buckets.len() * MOST_PER_BUCKET {
            self.double(budget)?;
        }
        Ok(insert_all(self, items, key_of))
    }

    /// See [`Space::keep_absent`](crate::search::space::Space::keep_absent).
    pub(super) fn keep_absent<T: Copy>(
        &self,
        items: &mut [T],
        key_of: impl Fn(T) -> Key<W>,
    ) -> usize {
        keep_absent(self, items, key_of)
    }

    /// Starts to read a key's bucket into the cache.
    #[inline(always)]
    fn prefetch(&self, key: Key<W>) {
        self.buckets[self.home(key)].0.iter().for_each(|line| prefetch(&line[0]));
    }

    #[cold]
    fn double(&mut self, budget: &Budget) -> Result<(), Limit> {
        /// Their keys make one batch.
        const BUCKETS_AT_ONCE: usize = 1 << 6;
        let mut larger = Self::with_buckets(2 * self.buckets.len(), budget)?;
        let mut keys = [Key([0; W]); BUCKETS_AT_ONCE * SLOTS];
        for (done, buckets) in self.buckets.chunks(BUCKETS_AT_ONCE).enumerate() {
            let mut count = 0;
            for bucket in buckets {
                for slot in 0..SLOTS {
                    keys[count] = Key(bucket.0.each_ref().map(|words| words[slot]));
                    count += usize::from(bucket.0[0][slot] != 0);
                }
            }
            insert_all(&mut larger, &mut keys[..count], identity);
            if done % 1024 == 1023 {
                budget.tick(0)?;
            }
        }
        budget.free(std::mem::replace(self, larger).buckets);
        Ok(())
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn insert_all<const W: usize, T: Copy, F: Fn(T) -> Key<W>>(
    table: &mut Table<W>,
    items: &mut [T],
    key_of: F,
) -> usize {
    let count = keep_by_key(
        &mut *table,
        items,
        key_of,
        #[inline(always)]
        |table, key| table.insert(key),
    );
    table.len += count;
    count
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn keep_absent<const W: usize, T: Copy, F: Fn(T) -> Key<W>>(
    table: &Table<W>,
    items: &mut [T],
    key_of: F,
) -> usize {
    keep_by_key(
        table,
        items,
        key_of,
        #[inline(always)]
        |table, key| !table.contains(key),
    )
}

/// Like [`keep`](crate::search::space::keep), and fetches each bucket well before it is needed.
#[inline(always)]
fn keep_by_key<const W: usize, T: Copy, R: Deref<Target = Table<W>>>(
    mut table: R,
    items: &mut [T],
    key_of: impl Fn(T) -> Key<W>,
    test: impl Fn(&mut R, Key<W>) -> bool,
) -> usize {
    /// About as many cache misses as a core can have under way.
    const AHEAD: usize = 24;
    items.iter().take(AHEAD).for_each(|&item| table.prefetch(key_of(item)));
    let mut kept = 0;
    for at in 0..items.len() {
        if let Some(&later) = items.get(at + AHEAD) {
            table.prefetch(key_of(later));
        }
        let item = items[at];
        items[kept] = item;
        kept += usize::from(test(&mut table, key_of(item)));
    }
    kept
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
#[expect(unsafe_code, reason = "a plain read makes hashed searches up to a third slower")]
fn prefetch(word: &u64) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: this needs only SSE, which every x86-64 has, and it changes nothing but the cache.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(word).cast()) }
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn prefetch(word: &u64) {
    std::hint::black_box(*word);
}
