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

mod face;
mod harvest;
mod landings;
mod layout;
mod near;
mod step;
mod sweep;

use face::Face;

use super::bit_set::BitSet;
use super::space::Space;
use super::wave::{Sought, Stop, Wave};
use crate::budget::Budget;
use crate::{Jug, Limit, Move, Rules};

/// `Faces<MOST_JUGS>` takes any number of jugs up to this; any other `Faces<N>` takes just `N`.
pub(super) const MOST_JUGS: usize = 16;

pub(super) struct Faces<'a, const N: usize> {
    rules: &'a Rules,
    capacities: [u32; N],
    faces: [Face<N>; N],
    /// Whether all faces share one numbering.
    boxed: bool,
    /// All the water at the start.
    water: u32,
    /// The last number, kept for a start that lies on no face.
    inner_start: u32,
    /// Levels of this many states are swept rather than stepped through.
    sweep_from: usize,
}

impl<const N: usize> Faces<'_, N> {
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
        let others = levels.iter().zip(&face.strides).map(|(&level, stride)| level as u32 * stride);
        face.first + u32::from(levels[jug] > 0) * face.full + others.sum::<u32>()
    }

    /// The face whose number this is.
    #[inline(always)]
    fn face_of(&self, number: u32) -> usize {
        let later = self.faces[1..self.jugs()].iter();
        if self.boxed { 0 } else { later.map(|face| usize::from(face.first <= number)).sum() }
    }

    #[inline(always)]
    fn lane_of(&self, number: u32) -> face::Lanes<N, 1> {
        if number == self.inner_start {
            return std::array::from_fn(|jug| [self.rules.start.get(jug).map_or(0, |&x| x as u32)]);
        }
        self.faces[self.face_of(number)].decode(&[number], self.jugs(), self.water)
    }

    #[inline(always)]
    fn levels_of(&self, number: u32) -> [u64; N] {
        let lane = self.lane_of(number);
        std::array::from_fn(|jug| lane[jug][0].into())
    }

    /// Marks a state on each of the faces in `faces`.
    #[inline(always)]
    fn mark_on(&self, mut faces: u32, levels: &[u64], seen: &mut BitSet) {
        while faces != 0 {
            seen.insert(self.number_on(faces, levels));
            faces &= faces - 1;
        }
    }

    /// Whether a state can be admitted by its number alone.
    fn needs_no_levels(&self, sought: Sought) -> bool {
        self.boxed && self.rules.avoid.is_empty() && !matches!(sought, Sought::Goal(_))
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
        let faces = self.faces_under(levels);
        let number = self.number_on(faces, levels);
        if seen.contains(number) {
            return Ok(None);
        }
        seen.insert(number);
        if !self.boxed {
            self.mark_on(faces & faces.wrapping_sub(1), levels, seen);
        }
        Ok(Some(number))
    }

    #[inline]
    fn first_near(&self, states: &[u32], levels: &[u64]) -> usize {
        if self.boxed && states.len() > near::LANES {
            near::first_near(self, states, levels)
        } else {
            0
        }
    }

    fn stride(&self, step: Move) -> Option<i32> {
        // A jug's own face leaves its stride out, so any other face is asked.
        let worth =
            |jug: Jug| self.faces[usize::from(jug.index() == 0)].strides[jug.index()] as i32;
        let [from, to] = step.ends().map(|jug| jug.map_or(0, worth));
        self.boxed.then_some(to - from)
    }

    #[inline]
    fn advance(&mut self, wave: &mut Wave, sought: Sought, budget: &Budget) -> Result<(), Stop> {
        // A start that lies on no face cannot be swept.
        if wave.front().len() < self.sweep_from || wave.front().first() == Some(&self.inner_start) {
            self.step(wave, sought, budget)
        } else {
            self.sweep(wave, sought, budget)
        }
    }
}
