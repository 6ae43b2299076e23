//! A state as bit fields in a few words.

use std::array;

use crate::model::total;
use crate::{Move, Rules};

/// Set in the first word of every key, so that the table can use 0 for a free slot.
const PRESENT: u64 = 1;

#[derive(Clone, Copy)]
pub(in crate::search) struct Key<const W: usize>(pub(super) [u64; W]);

impl<const W: usize> Default for Key<W> {
    fn default() -> Self {
        Self([0; W])
    }
}

impl<const W: usize> Key<W> {
    /// Modulo 2^64 in each word, so `change` may be negative.
    #[inline(always)]
    pub(super) fn plus(self, times: u64, change: Self) -> Self {
        Self(array::from_fn(|word| self.0[word].wrapping_add(times.wrapping_mul(change.0[word]))))
    }
}

/// Where a jug's level lies in a key. No field spans two words.
#[derive(Clone, Copy)]
struct Field {
    word: usize,
    shift: u32,
    /// 0 for the jug whose level is implied.
    mask: u64,
}

/// The fields of one puzzle's jugs.
pub(super) struct Layout {
    fields: Vec<Field>,
    /// In a closed puzzle the total gives one jug's level, which then needs no bits.
    implied: Option<usize>,
    /// All the water, modulo 2^64. Only differences from it are used, and those fit.
    water: u64,
}

impl Layout {
    pub(super) fn new(rules: &Rules) -> Self {
        let jugs = rules.capacities.iter().copied().enumerate();
        let largest = jugs.clone().max_by_key(|&(_, capacity)| capacity).map(|(jug, _)| jug);
        let implied = largest.filter(|_| rules.is_closed());
        let (mut word, mut used) = (0, PRESENT.count_ones());
        let fields = jugs.map(|(jug, capacity)| {
            if Some(jug) == implied {
                return Field { word, shift: 0, mask: 0 };
            }
            let width = u64::BITS - capacity.leading_zeros();
            if used + width > u64::BITS {
                (word, used) = (word + 1, 0);
            }
            used += width;
            Field { word, shift: used - width, mask: (1 << width) - 1 }
        });
        Self { fields: fields.collect(), implied, water: total(&rules.start) as u64 }
    }

    pub(super) fn words(&self) -> usize {
        self.fields.last().map_or(1, |field| field.word + 1)
    }

    /// What each unit of a move's volume adds to a key.
    #[inline(always)]
    pub(super) fn change<const W: usize>(&self, step: Move) -> Key<W> {
        let [from, to] =
            step.ends().map(|jug| jug.map_or(Key::default(), |jug| self.unit(jug.index())));
        to.plus(1_u64.wrapping_neg(), from)
    }

    /// What one unit of water in a jug adds to a key.
    #[inline(always)]
    fn unit<const W: usize>(&self, jug: usize) -> Key<W> {
        let Field { word, shift, mask } = self.fields[jug];
        Key(array::from_fn(|at| u64::from(at == word && mask != 0) << shift))
    }

    #[inline(always)]
    pub(super) fn pack<const W: usize>(&self, levels: &[u64]) -> Key<W> {
        let mut key = Key::default();
        key.0[0] = PRESENT;
        for (field, level) in self.fields.iter().zip(levels) {
            key.0[field.word % W] |= (level & field.mask) << field.shift;
        }
        key
    }

    #[inline(always)]
    pub(super) fn unpack<const W: usize>(&self, key: Key<W>, levels: &mut [u64]) {
        let mut rest = self.water;
        for (field, level) in self.fields.iter().zip(&mut *levels) {
            *level = key.0[field.word % W] >> field.shift & field.mask;
            rest = rest.wrapping_sub(*level);
        }
        if let Some(jug) = self.implied {
            levels[jug] = rest;
        }
    }
}
