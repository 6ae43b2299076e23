//! A number for each state that a move can lead to, so that their distances fit in an array.
//!
//! Every move leaves a jug empty or full, so these states lie on the faces of the box of
//! capacities. Each face has a block of numbers, in which the other levels are digits. A state on
//! several faces is numbered on that of its first empty or full jug.

use crate::Rules;
use crate::model::total;

pub(super) struct Numbering {
    capacities: Vec<u64>,
    /// Two for each jug, empty and then full. If the whole box is smaller, it is the only block.
    blocks: Vec<Block>,
    /// The water of a closed puzzle.
    water: Option<u64>,
    len: u32,
}

/// A bit for each jug that is empty or full, and one for each that is full.
#[derive(Clone, Copy)]
pub(super) struct Extremes {
    pub(super) either: u64,
    pub(super) full: u64,
}

struct Block {
    first: u32,
    /// The jug that is empty or full, and its level.
    fixed: Option<(usize, u64)>,
    /// In a closed puzzle, the jug that holds the rest of the water.
    implied: Option<usize>,
    /// The jugs that are neither fixed nor implied, least significant first.
    digits: Vec<usize>,
    /// What a unit of water in each jug adds to the number, and then 0 for the tap and the drain.
    strides: Vec<u32>,
}

impl Numbering {
    /// How many numbers these rules need, if 32 bits can count them. No capacity may be 0.
    pub(super) fn len_for(rules: &Rules) -> Option<u32> {
        let [faces, whole_box] = sizes(rules)?;
        u32::try_from(faces.min(whole_box)).ok()
    }

    pub(super) fn new(rules: &Rules) -> Option<Self> {
        let (len, [faces, whole_box]) = (Self::len_for(rules)?, sizes(rules)?);
        let capacities = rules.capacities.clone();
        let sides = |(jug, &capacity)| [Some((jug, 0)), Some((jug, capacity))];
        let fixed: Vec<_> = if faces < whole_box {
            capacities.iter().enumerate().flat_map(sides).collect()
        } else {
            vec![None]
        };
        let mut next = 0;
        let blocks = fixed.into_iter().map(|fixed| {
            let (implied, digits) = split(rules, fixed.map(|(jug, _)| jug));
            let (digits, mut strides, mut size) =
                (digits.collect::<Vec<_>>(), vec![0; capacities.len() + 1], 1);
            for &jug in &digits {
                strides[jug] = size;
                size *= capacities[jug] as u32 + 1;
            }
            next += size;
            Block { first: next - size, fixed, implied, digits, strides }
        });
        let blocks = blocks.collect();
        let water = u64::try_from(total(&rules.start)).ok().filter(|_| rules.is_closed());
        Some(Self { capacities, blocks, water, len })
    }

    pub(super) fn len(&self) -> u32 {
        self.len
    }

    /// Whether these levels have as much water as the numbered states, where that is fixed.
    pub(super) fn covers(&self, levels: &[u64]) -> bool {
        self.water.is_none_or(|water| total(levels) == water.into())
    }

    /// The levels must be covered, and on a face.
    pub(super) fn number(&self, levels: &[u64]) -> u32 {
        self.on_face(self.extremes(levels), levels).0
    }

    #[inline(always)]
    pub(super) fn extremes(&self, levels: &[u64]) -> Extremes {
        let mut extremes = Extremes { either: 0, full: 0 };
        for (jug, (&level, &capacity)) in levels.iter().zip(&self.capacities).enumerate() {
            extremes.full |= u64::from(level == capacity) << jug;
            extremes.either |= u64::from(level == 0) << jug;
        }
        Extremes { either: extremes.either | extremes.full, ..extremes }
    }

    /// The number that these levels would have on the face for these extremes, of which there must
    /// be one, and the strides there. Adding strides to it gives the numbers of other states.
    #[inline(always)]
    pub(super) fn on_face(&self, extremes: Extremes, levels: &[u64]) -> (u32, &[u32]) {
        let jug = extremes.either.trailing_zeros() as usize;
        let face = 2 * jug + (extremes.full >> jug & 1) as usize;
        let Block { first, strides, .. } = &self.blocks[face.min(self.blocks.len() - 1)];
        let digits = levels.iter().zip(strides);
        (digits.fold(*first, |number, (&level, stride)| number + level as u32 * stride), strides)
    }

    #[inline]
    pub(super) fn decode(&self, number: u32, levels: &mut [u64]) {
        let later = self.blocks[1..].iter().filter(|block| block.first <= number).count();
        let block = &self.blocks[later];
        let mut rest = number - block.first;
        for &jug in &block.digits {
            let radix = self.capacities[jug] as u32 + 1;
            (levels[jug], rest) = ((rest % radix).into(), rest / radix);
        }
        self.complete(block, levels);
    }

    /// Visits every number in order, with its levels unless the water does not fit them.
    pub(super) fn try_each<E>(
        &self,
        mut visit: impl FnMut(Option<&[u64]>) -> Result<(), E>,
    ) -> Result<(), E> {
        for block in &self.blocks {
            let mut levels = vec![0; self.capacities.len()];
            'block: loop {
                visit(self.complete(block, &mut levels).then_some(&levels))?;
                for &jug in &block.digits {
                    if levels[jug] < self.capacities[jug] {
                        levels[jug] += 1;
                        continue 'block;
                    }
                    levels[jug] = 0;
                }
                break;
            }
        }
        Ok(())
    }

    /// Sets the levels that are not digits, and tells whether the implied one fits its jug.
    #[inline]
    fn complete(&self, block: &Block, levels: &mut [u64]) -> bool {
        if let Some((jug, level)) = block.fixed {
            levels[jug] = level;
        }
        let Some((jug, water)) = block.implied.zip(self.water) else { return true };
        levels[jug] = 0;
        levels[jug] = water.wrapping_sub(levels.iter().sum());
        levels[jug] <= self.capacities[jug]
    }
}

/// The numbers that the faces need, and that the whole box does.
fn sizes(rules: &Rules) -> Option<[u64; 2]> {
    // Each digit at least doubles a block.
    let jugs = Some(rules.capacities.len()).filter(|jugs| (1..=34).contains(jugs))?;
    let size = |fixed| {
        let radices = split(rules, fixed).1.map(|jug| rules.capacities[jug] + 1);
        radices.fold(1, u64::saturating_mul)
    };
    let faces = (0..jugs).map(|jug| size(Some(jug)).saturating_mul(2));
    Some([faces.fold(0, u64::saturating_add), size(None)])
}

/// The implied jug and the digits, of the jugs besides the fixed one.
fn split(rules: &Rules, fixed: Option<usize>) -> (Option<usize>, impl Iterator<Item = usize>) {
    let others = (0..rules.capacities.len()).filter(move |&jug| Some(jug) != fixed);
    let largest = others.clone().max_by_key(|&jug| rules.capacities[jug]);
    let implied = largest.filter(|_| rules.is_closed());
    (implied, others.filter(move |&jug| Some(jug) != implied))
}
