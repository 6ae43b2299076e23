//! States numbered by where they lie in the grid of all levels, so that nothing is hashed and a
//! set of states is a bit set.
//!
//! A move leaves some jug empty or full, so every state but perhaps the start lies on a *face* of
//! the grid. The states on jug `f`'s two faces are numbered by the other jugs' levels in mixed
//! radix, less one jug if the puzzle is closed, since the total gives its level.
//!
//! **Invariant:** a state with several jugs empty or full has a number on each of those faces,
//! and a set holds all of them or none. So a successor may be tested on whichever face its move
//! ends on, where its number takes one multiplication to find.
//!
//! With many small jugs the whole grid is hardly larger than its faces. Then all faces share the
//! grid's own numbering, which obeys the same formulas and gives each state one number.

mod collect;
mod face;
mod layout;
mod narrow;
mod successors;
mod weighted;
mod wide;

use std::ops::Range;

use face::Face;
pub(super) use layout::numbers;

use super::bit_set::BitSet;
use super::pruning::Pruning;
use super::space::{Space, keep, undo_by_levels};
use super::visited::{Entry, Halt, Target, Visited};
use crate::budget::Budget;
use crate::{Jug, Limit, Move, Rules};

/// `Faces<MOST_JUGS>` takes any number of jugs up to this; any other `Faces<N>` takes just `N`.
pub(super) const MOST_JUGS: usize = 16;

pub(super) struct Faces<'a, const N: usize> {
    rules: &'a Rules,
    capacities: [u32; N],
    faces: [Face<N>; N],
    /// By source, one bit for each destination; 0 is the tap or the drain, and jugs count from 1.
    banned: [u32; MOST_JUGS + 1],
    /// Whether all faces share the grid's numbering.
    is_grid: bool,
    /// All the water at the start.
    water: u32,
    /// The last number, kept for a start that lies on no face.
    interior_start: u32,
    /// Layers of this many states are expanded the [wide] way, and others the [narrow] way.
    wide_from: usize,
    /// The most threads to use.
    threads: usize,
    /// One scratch set for each thread that expands a wide layer.
    reached: Vec<BitSet>,
}

impl<const N: usize> Faces<'_, N> {
    #[inline(always)]
    fn jugs(&self) -> usize {
        if N == MOST_JUGS { self.rules.capacities.len().min(N) } else { N }
    }

    #[inline(always)]
    fn bans(&self, step: Move) -> bool {
        let [from, to] = step.ends().map(|jug| jug.map_or(0, |jug| jug.index() + 1));
        self.banned[from] >> to & 1 == 1
    }

    /// One bit for each jug that is empty or full.
    #[inline(always)]
    fn faces_containing(&self, levels: &[u64]) -> u32 {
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
        let Some(face) = self.faces.get(jug) else { return self.interior_start };
        let others = levels.iter().zip(&face.strides).map(|(&level, stride)| level as u32 * stride);
        face.first + u32::from(levels[jug] > 0) * face.full + others.sum::<u32>()
    }

    /// The face whose number this is.
    #[inline(always)]
    fn face_of(&self, number: u32) -> usize {
        let later = self.faces[1..self.jugs()].iter();
        if self.is_grid { 0 } else { later.map(|face| usize::from(face.first <= number)).sum() }
    }

    #[inline(always)]
    fn lane_of(&self, number: u32) -> face::Lanes<N, 1> {
        if number == self.interior_start {
            return std::array::from_fn(|jug| [self.rules.start.get(jug).map_or(0, |&x| x as u32)]);
        }
        self.faces[self.face_of(number)].decode(&[number], self.jugs(), self.water)
    }

    #[inline(always)]
    fn levels_of(&self, number: u32) -> [u64; N] {
        let lane = self.lane_of(number);
        std::array::from_fn(|jug| lane[jug][0].into())
    }

    /// Inserts the numbers that a state has on faces other than this number's.
    #[inline(always)]
    fn insert_other_numbers(&self, number: u32, set: &mut BitSet) {
        let levels = &self.levels_of(number)[..self.jugs()];
        let mut faces = self.faces_containing(levels) & !(1 << self.face_of(number));
        while faces != 0 {
            set.insert(self.number_on(faces, levels));
            faces &= faces - 1;
        }
    }
}

impl<const N: usize> Space for Faces<'_, N> {
    type State = u32;
    type Set = BitSet;

    fn rules(&self) -> &Rules {
        self.rules
    }

    fn work_per_state(&self) -> u64 {
        (self.jugs().pow(2) * 2 / 3) as u64
    }

    fn work_per_predecessor(&self) -> u64 {
        if self.is_grid && self.rules.avoid.is_empty() { 1 } else { 2 }
    }

    fn most_states(&self) -> Option<u64> {
        Some(u64::from(self.interior_start) + 1)
    }

    #[inline(always)]
    fn encode(&mut self, levels: &[u64], _: &Budget) -> Result<u32, Limit> {
        Ok(self.number_on(self.faces_containing(levels), levels))
    }

    #[inline(always)]
    fn decode(&self, number: u32, levels: &mut [u64]) {
        levels[..self.jugs()].copy_from_slice(&self.levels_of(number)[..self.jugs()]);
    }

    #[inline(always)]
    fn with_levels<T>(&self, number: u32, read: impl FnOnce(&[u64]) -> T) -> T {
        read(&self.levels_of(number)[..self.jugs()])
    }

    fn new_set(&self, budget: &Budget) -> Result<BitSet, Limit> {
        BitSet::new(self.interior_start as usize + 1, budget)
    }

    #[inline(always)]
    fn contains(set: &BitSet, number: u32) -> bool {
        set.contains(number)
    }

    #[inline(always)]
    fn insert_new<T: Copy>(
        &self,
        set: &mut BitSet,
        items: &mut [T],
        state_of: impl Fn(T) -> u32,
        _: &Budget,
    ) -> Result<usize, Limit> {
        if self.is_grid {
            return Ok(set.insert_new(items, state_of));
        }
        Ok(keep(items, |item| {
            let (number, is_new) = (state_of(item), !set.contains(state_of(item)));
            if is_new {
                set.insert(number);
                self.insert_other_numbers(number, set);
            }
            is_new
        }))
    }

    fn unsettled_successors(
        &mut self,
        entries: &[Entry<u32>],
        pruning: &Pruning,
        settled: &BitSet,
        successors: &mut [(u64, Entry<u32>)],
        _: &Budget,
    ) -> Result<usize, Limit> {
        Ok(weighted::unsettled_successors(self, entries, pruning, settled, successors))
    }

    #[inline(always)]
    fn undo(
        &mut self,
        number: u32,
        step: Move,
        volumes: Range<u64>,
        before: &mut Vec<u32>,
        budget: &Budget,
    ) -> Result<(), Limit> {
        if !self.is_grid {
            return undo_by_levels(self, number, step, volumes, before, budget);
        }
        // A jug's own face leaves its stride out, so any other face is asked.
        let stride = |jug: Jug| self.faces[usize::from(jug.index() == 0)].strides[jug.index()];
        let [from, to] = step.ends().map(|jug| jug.map_or(0, stride));
        let change = from.wrapping_sub(to);
        let volumes = volumes.start as u32..volumes.end as u32;
        // Most ranges are too short for `extend`'s vector loop to pay.
        for volume in volumes {
            before.push(number.wrapping_add(volume.wrapping_mul(change)));
        }
        Ok(())
    }

    #[inline]
    fn expand(
        &mut self,
        visited: &mut Visited<u32, BitSet>,
        target: Target<BitSet>,
        budget: &Budget,
    ) -> Result<(), Halt<u32>> {
        let frontier = visited.frontier();
        // The wide way decodes by face, so it can't take a start that lies on none.
        if frontier.len() < self.wide_from || frontier.first() == Some(&self.interior_start) {
            self.expand_narrow(visited, target, budget)
        } else {
            self.expand_wide(visited, target, budget)
        }
    }
}
