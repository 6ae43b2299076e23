//! The spaces by name, and the one step from a name to code that is compiled for that space.

use std::fmt;

use super::canonical::Canonical;
use super::faces::{self, Faces, MOST_JUGS};
use super::interned::Interned;
use super::packed::{self, Packed};
use super::space::Space;
use super::symmetry::Symmetry;
use crate::{Goal, Rules};

/// How a search stores its states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Storage {
    /// A bit for each state that has a jug empty or full.
    Faces,
    /// A bit for every combination of levels.
    Grid,
    /// A hash set of states of up to four words.
    Packed,
    /// A hash table of states of any size.
    Interned,
    /// A hash set with one state for all that differ by swapping equal jugs.
    Canonical,
}

impl fmt::Display for Storage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Faces => "a bit set of the faces",
            Self::Grid => "a bit set of the grid",
            Self::Packed => "a hash set of packed states",
            Self::Interned => "a hash table of interned states",
            Self::Canonical => "a hash set of canonical states",
        })
    }
}

impl Storage {
    /// The bits in one set of states, if this is a bit set and they are not too many.
    pub(crate) fn bits(self, rules: &Rules) -> Option<usize> {
        match self {
            Self::Faces | Self::Grid => faces::numbers(rules, self == Self::Grid),
            _ => None,
        }
    }

    /// Whether it can hold the states of these rules.
    pub(crate) fn takes(self, rules: &Rules) -> bool {
        match self {
            Self::Faces | Self::Grid => self.bits(rules).is_some(),
            Self::Packed => packed::words(rules).is_some_and(|words| words <= 4),
            Self::Interned | Self::Canonical => true,
        }
    }
}

/// Code that works on any space.
pub(super) trait OnSpace<'a> {
    type Output;

    fn run<S: Space + 'a>(self, space: S) -> Self::Output;
}

/// The storage must [take](Storage::takes) the rules. Only a canonical one looks at the goal.
/// Each thread of a bit set needs a set of its own, so `threads` bounds them.
pub(super) fn on_space<'a, J: OnSpace<'a>>(
    storage: Storage,
    rules: &'a Rules,
    goal: Option<&Goal>,
    threads: usize,
    job: J,
) -> J::Output {
    let is_grid = storage == Storage::Grid;
    match storage {
        // Loops over a constant number of jugs unroll, which makes them about twice as fast.
        Storage::Faces | Storage::Grid => match rules.capacities.len() {
            2 => job.run(Faces::<2>::new(rules, is_grid, threads)),
            3 => job.run(Faces::<3>::new(rules, is_grid, threads)),
            4 => job.run(Faces::<4>::new(rules, is_grid, threads)),
            5 => job.run(Faces::<5>::new(rules, is_grid, threads)),
            6 => job.run(Faces::<6>::new(rules, is_grid, threads)),
            _ => job.run(Faces::<MOST_JUGS>::new(rules, is_grid, threads)),
        },
        Storage::Packed => match packed::words(rules) {
            Some(1) => job.run(Packed::<1>::new(rules)),
            Some(2) => job.run(Packed::<2>::new(rules)),
            _ => job.run(Packed::<4>::new(rules)),
        },
        Storage::Interned => job.run(Interned::new(rules)),
        Storage::Canonical => {
            let symmetry = goal.map(|goal| Symmetry::of(rules, goal)).unwrap_or_default();
            match packed::words(rules) {
                Some(1) => job.run(Canonical::new(rules, symmetry, Packed::<1>::new(rules))),
                _ => job.run(Canonical::new(rules, symmetry, Interned::new(rules))),
            }
        }
    }
}
