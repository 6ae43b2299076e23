//! States numbered by where they lie in the box of capacities, so that nothing is hashed.
//!
//! A move leaves some jug empty or full, so every state but perhaps the start lies on a face of
//! the box. The states on jug `f`'s two faces are numbered by the other jugs' levels in mixed
//! radix, less one jug if the puzzle is closed, since the total gives its level.
//!
//! **Invariant:** a state with several jugs empty or full has a number on each of those faces,
//! and a `seen` set holds all of them or none. So a move may be tested on whichever face it
//! lands on, and its number there is the parent's plus one product.
//!
//! With many small jugs the box is hardly larger than its faces. Then all faces share the box's
//! own numbering, which obeys the same formulas and gives each state one number.

mod landings;
mod sweep;

use super::bit_set::BitSet;
use super::space::{Space, Storage};
use super::wave::{Sought, Stop, Wave};
use crate::budget::Budget;
use crate::model::total;
use crate::{Limit, Rules};

/// `Faces<MOST_JUGS>` takes any number of jugs up to this; any other `Faces<N>` takes just `N`.
pub(super) const MOST_JUGS: usize = 16;

pub(super) struct Faces<'a, const N: usize> {
    rules: &'a Rules,
    capacities: [u32; N],
    faces: [Face<N>; N],
    /// Whether all faces share one numbering.
    boxed: bool,
    /// All the water, if that never changes.
    water: Option<u64>,
    /// The last number, kept for a start that lies on no face.
    inner_start: u32,
    /// Levels of this many states are swept rather than stepped through.
    sweep_from: usize,
}

/// The numbering of the states where one jug is empty or full.
#[derive(Clone, Copy)]
struct Face<const N: usize> {
    first: u32,
    /// What each jug's level is worth; nothing, for this jug and the implied one.
    strides: [u32; N],
    /// What this jug's being full is worth.
    full: u32,
    /// The jug whose level follows from the total.
    implied: usize,
    digits: [Radix; N],
}

/// A divisor with its reciprocal, exact for dividends below 2^32.
#[derive(Clone, Copy)]
struct Radix {
    base: u32,
    reciprocal: u64,
}

impl Radix {
    const ONE: Self = Self { base: 1, reciprocal: 1 << 63 };

    #[inline(always)]
    fn div_rem(self, number: u32) -> (u32, u32) {
        let quotient =
            ((u128::from(2 * u64::from(number)) * u128::from(self.reciprocal)) >> 64) as u32;
        (quotient, number - quotient * self.base)
    }
}

impl<'a, const N: usize> Faces<'a, N> {
    /// `None` if the numbers would not fit in 32 bits.
    pub(super) fn new(rules: &'a Rules, storage: Storage) -> Option<Self> {
        let jugs = rules.capacities.len();
        if !(2..=N).contains(&jugs) {
            return None;
        }
        let (mut capacities, mut radices) = ([0; N], [Radix::ONE; N]);
        for (jug, &capacity) in rules.capacities.iter().enumerate() {
            let base = i32::try_from(capacity + 1).ok()?.unsigned_abs();
            capacities[jug] = base - 1;
            radices[jug] = Radix { base, reciprocal: (1_u64 << 63).div_ceil(base.into()) };
        }
        // The box is worth its extra bits when a fifth or more of the states lie on two faces.
        let share_on_faces = radices[..jugs].iter().map(|radix| 2.0 / f64::from(radix.base));
        let (prefer_box, always_sweep) = match storage {
            Storage::Best => (share_on_faces.sum::<f64>() > 0.3, false),
            #[cfg(any(test, feature = "testing"))]
            Storage::Faces { boxed, always_sweep } => (boxed, always_sweep),
            #[cfg(any(test, feature = "testing"))]
            Storage::Hashed => return None,
        };

        let water = rules.is_closed().then(|| total(&rules.start) as u64);
        let number_with = |boxed: bool| {
            let blank =
                Face { first: 0, strides: [0; N], full: 0, implied: N, digits: [Radix::ONE; N] };
            let (mut faces, mut numbers) = ([blank; N], 0_u32);
            for (own, face) in faces[..jugs].iter_mut().enumerate() {
                let has_digit = |jug: &usize| boxed || *jug != own;
                let largest = (0..jugs).filter(has_digit).max_by_key(|&jug| capacities[jug]);
                face.implied = water.and(largest).unwrap_or(N);
                let mut size = 1_u32;
                for jug in (0..jugs).filter(has_digit).filter(|&jug| jug != face.implied) {
                    (face.strides[jug], face.digits[jug]) = (size, radices[jug]);
                    size = size.checked_mul(radices[jug].base)?;
                }
                if boxed {
                    face.full = std::mem::take(&mut face.strides[own]) * capacities[own];
                    numbers = size;
                } else {
                    (face.first, face.full) = (numbers, size);
                    numbers = numbers.checked_add(size.checked_mul(2)?)?;
                }
            }
            (numbers < u32::MAX).then_some((boxed, faces, numbers))
        };
        let (boxed, faces, inner_start) =
            number_with(prefer_box).or_else(|| number_with(!prefer_box))?;
        let sweep_from = if always_sweep { 0 } else { sweep::worthwhile_from(inner_start) };
        Some(Self { rules, capacities, faces, boxed, water, inner_start, sweep_from })
    }

    #[inline(always)]
    fn jugs(&self) -> usize {
        if N == MOST_JUGS { self.rules.capacities.len().min(N) } else { N }
    }

    /// One bit for each jug that is empty or full.
    #[inline(always)]
    fn faces_under(&self, levels: &[u64]) -> u32 {
        let levels = &levels[..self.jugs()];
        (0..self.jugs()).fold(0, |faces, jug| {
            let level = levels[jug] as u32;
            faces | u32::from((level == 0) | (level == self.capacities[jug])) << jug
        })
    }

    /// The state's number on the face of the lowest jug in `faces`.
    #[inline(always)]
    fn number_on(&self, faces: u32, levels: &[u64]) -> u32 {
        let (jug, levels) = (faces.trailing_zeros() as usize, &levels[..self.jugs()]);
        let Some(face) = self.faces.get(jug) else { return self.inner_start };
        let others = levels.iter().zip(face.strides).map(|(&level, stride)| level as u32 * stride);
        face.first + u32::from(levels[jug] > 0) * face.full + others.sum::<u32>()
    }

    #[inline(always)]
    fn levels_of(&self, number: u32) -> [u64; N] {
        let mut levels = [0; N];
        if number == self.inner_start {
            levels[..self.jugs()].copy_from_slice(&self.rules.start);
            return levels;
        }
        let later = self.faces[1..self.jugs()].iter();
        let own = if self.boxed { 0 } else { later.filter(|face| face.first <= number).count() };
        let face = &self.faces[own];
        let mut rest = number - face.first;
        for (level, radix) in levels[..self.jugs()].iter_mut().zip(&face.digits) {
            let digit;
            (rest, digit) = radix.div_rem(rest);
            *level = digit.into();
        }
        // What is left of the number is 1 on the full face, and 0 on the empty one or in the box.
        let own_level = u64::from(rest * self.capacities[own]);
        let sum = own_level + levels.iter().sum::<u64>();
        let implied_level = self.water.map_or(0, |water| water - sum);
        for (jug, level) in levels.iter_mut().enumerate() {
            *level +=
                u64::from(jug == own) * own_level + u64::from(jug == face.implied) * implied_level;
        }
        levels
    }
}

impl<'a, const N: usize> Space<'a> for Faces<'a, N> {
    fn rules(&self) -> &'a Rules {
        self.rules
    }

    fn len(&self) -> usize {
        self.inner_start as usize + 1
    }

    #[inline(always)]
    fn number(&mut self, levels: &[u64], _: &Budget) -> Result<u32, Limit> {
        Ok(self.number_on(self.faces_under(levels), levels))
    }

    #[inline(always)]
    fn decode(&self, number: u32, levels: &mut [u64]) {
        levels[..self.jugs()].copy_from_slice(&self.levels_of(number)[..self.jugs()]);
    }

    #[inline(always)]
    fn mark(
        &mut self,
        levels: &[u64],
        seen: &mut BitSet,
        _: &Budget,
    ) -> Result<Option<u32>, Limit> {
        let mut faces = self.faces_under(levels);
        let number = self.number_on(faces, levels);
        if seen.contains(number) {
            return Ok(None);
        }
        seen.insert(number);
        while !self.boxed && faces & faces.wrapping_sub(1) != 0 {
            faces &= faces - 1;
            seen.insert(self.number_on(faces, levels));
        }
        Ok(Some(number))
    }

    #[inline]
    fn advance(&mut self, wave: &mut Wave, sought: Sought, budget: &Budget) -> Result<(), Stop> {
        if wave.front().len() < self.sweep_from {
            self.step(wave, sought, budget)
        } else {
            self.sweep(wave, sought, budget)
        }
    }
}
