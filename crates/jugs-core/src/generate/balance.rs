//! Taking one puzzle of each length in rotation.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;

use super::Puzzles;
use crate::{Limit, Puzzle, Solution};

/// The puzzles of each group of lengths in rotation. A group that runs out leaves the rotation.
pub(super) struct Rotation {
    /// A range may have a million lengths, so each group is set up when it is first needed.
    waiting: Box<dyn Iterator<Item = Group> + Send>,
    active: VecDeque<Group>,
    /// How many puzzles each length had, of those that have run out.
    pub(super) ran_out: BTreeMap<u64, u64>,
}

struct Group {
    /// `None` for all the lengths together.
    length: Option<u64>,
    puzzles: Puzzles,
    given: u64,
}

impl Rotation {
    /// With only one group.
    pub(super) fn of_all(puzzles: Puzzles) -> Self {
        Self::new(std::iter::once(Group { length: None, puzzles, given: 0 }))
    }

    pub(super) fn by_length(
        lengths: RangeInclusive<u64>,
        puzzles_of: impl Fn(u64) -> Puzzles + Send + 'static,
    ) -> Self {
        let group =
            move |length| Group { length: Some(length), puzzles: puzzles_of(length), given: 0 };
        Self::new(lengths.map(group))
    }

    fn new(groups: impl Iterator<Item = Group> + Send + 'static) -> Self {
        Self { waiting: Box::new(groups.fuse()), active: VecDeque::new(), ran_out: BTreeMap::new() }
    }
}

impl Iterator for Rotation {
    type Item = Result<(Puzzle, Solution), Limit>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let mut group = self.waiting.next().or_else(|| self.active.pop_front())?;
            if let Some(found) = group.puzzles.next() {
                group.given += 1;
                self.active.push_back(group);
                return Some(found);
            }
            self.ran_out.extend(group.length.map(|length| (length, group.given)));
        }
    }
}
