//! The states that a breadth-first search has reached, level by level.

use std::ops::Range;

use super::bit_set::BitSet;
use super::space::Space;
use crate::budget::{Budget, Pace};
use crate::{Goal, Limit};

/// The states at which a wave stops.
#[derive(Clone, Copy)]
pub(super) enum Sought<'a> {
    Nothing,
    Goal(&'a Goal),
    /// Those that the wave from the other end has seen.
    Seen(&'a BitSet),
}

impl Sought<'_> {
    #[inline(always)]
    pub(super) fn includes(self, number: u32, levels: &[u64]) -> bool {
        match self {
            Self::Nothing => false,
            Self::Goal(goal) => goal.is_met(levels),
            Self::Seen(seen) => seen.contains(number),
        }
    }
}

pub(super) struct Wave {
    pub(super) seen: BitSet,
    /// In order of depth.
    pub(super) states: Vec<u32>,
    /// Where each remembered level begins in `states`. The last is the front.
    level_starts: Vec<u32>,
    /// One scratch set for each thread of a sweep.
    pub(super) landed: Vec<BitSet>,
    pub(super) pace: Pace,
}

impl Wave {
    /// A wave whose first level is open and empty.
    pub(super) fn new<'s>(space: &impl Space<'s>, budget: &Budget) -> Result<Self, Limit> {
        let (states, landed, pace) = Default::default();
        let seen = BitSet::new(space.len(), budget)?;
        let mut wave = Self { seen, states, level_starts: Vec::new(), landed, pace };
        wave.open_level(budget)?;
        Ok(wave)
    }

    /// A wave that holds the start.
    pub(super) fn from_start<'s>(
        space: &mut impl Space<'s>,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let mut wave = Self::new(space, budget)?;
        let number = space.mark(&space.rules().start, &mut wave.seen, budget)?;
        budget.reserve(&mut wave.states, 1)?;
        wave.states.extend(number);
        Ok(wave)
    }

    /// Makes a new, empty front, and returns where the old one is in `states`.
    #[inline]
    pub(super) fn open_level(&mut self, budget: &Budget) -> Result<Range<usize>, Limit> {
        let start = self.level_starts.last().map_or(0, |&start| start as usize);
        // The states are distinct `u32`s, and never all of them.
        budget.push(&mut self.level_starts, self.states.len() as u32)?;
        Ok(start..self.states.len())
    }

    /// Adds a state to the front if it is new, and stops if it is also sought.
    #[inline(always)]
    pub(super) fn admit<'s>(
        &mut self,
        space: &mut impl Space<'s>,
        levels: &[u64],
        sought: Sought,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let Some(number) = space.mark(levels, &mut self.seen, budget)? else { return Ok(()) };
        self.push(number, sought.includes(number, levels), budget)
    }

    /// Like [`Wave::push`] for several states, where it is not by their levels that they are sought.
    #[inline(always)]
    pub(super) fn push_all(
        &mut self,
        numbers: &[u32],
        sought: Sought,
        budget: &Budget,
    ) -> Result<(), Stop> {
        budget.reserve(&mut self.states, numbers.len())?;
        self.states.extend_from_slice(numbers);
        let Sought::Seen(other) = sought else { return Ok(()) };
        numbers
            .iter()
            .find(|&&number| other.contains(number))
            .map_or(Ok(()), |&number| Err(Stop::Found(number)))
    }

    /// Adds a newly marked state to the front, and stops if it is sought.
    #[inline(always)]
    pub(super) fn push(
        &mut self,
        number: u32,
        is_sought: bool,
        budget: &Budget,
    ) -> Result<(), Stop> {
        budget.push(&mut self.states, number)?;
        if is_sought { Err(Stop::Found(number)) } else { Ok(()) }
    }

    /// The number of remembered levels before the front.
    pub(super) fn depth(&self) -> usize {
        self.level_starts.len() - 1
    }

    pub(super) fn level(&self, depth: usize) -> &[u32] {
        let end = self.level_starts.get(depth + 1).map_or(self.states.len(), |&end| end as usize);
        &self.states[self.level_starts[depth] as usize..end]
    }

    pub(super) fn front(&self) -> &[u32] {
        self.level(self.depth())
    }

    /// May drop every level but the front, for a search that needs no path.
    #[inline]
    pub(super) fn forget_behind(&mut self) {
        const TOO_FEW_TO_MATTER: usize = 1 << 10;
        if self.states.len() > TOO_FEW_TO_MATTER {
            self.states.drain(..self.states.len() - self.front().len());
            self.level_starts.truncate(1);
        }
    }
}

/// Why a wave stopped short of a whole level.
pub(super) enum Stop {
    /// It came to a sought state.
    Found(u32),
    Limit(Limit),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}
