//! The three moves, and what they do to the water.

use std::fmt;

use super::Jug;

/// One move of a plan.
///
/// It prints as `fill A`, `empty A` or `pour A B`, and parses from those and their common
/// spellings, in any letter case:
///
/// ```
/// use jugs_core::{Jug, Move};
///
/// for text in ["pour A B", "Pour a->b", "pour jug A into jug B.", "POUR(1,2)"] {
///     assert_eq!(text.parse(), Ok(Move::Pour(Jug(0), Jug(1))));
/// }
/// assert_eq!(format!("{:<8}|", Move::Fill(Jug(0))), "fill A  |");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move<J = Jug> {
    /// Fills a jug from the tap.
    Fill(J),
    /// Empties a jug down the drain.
    Empty(J),
    /// Pours the first jug into the second, until the first is empty or the second is full.
    Pour(J, J),
}

/// A set of moves, such as `pour D _`, where `None` stands for any jug.
pub type MovePattern = Move<Option<Jug>>;

impl<J: Copy> Move<J> {
    /// The same move on other jugs.
    pub(crate) fn map<K>(self, mut rename: impl FnMut(J) -> K) -> Move<K> {
        match self {
            Self::Fill(jug) => Move::Fill(rename(jug)),
            Self::Empty(jug) => Move::Empty(rename(jug)),
            Self::Pour(from, to) => Move::Pour(rename(from), rename(to)),
        }
    }

    /// The jug that gives water and the jug that takes it; `None` is the tap or the drain.
    #[inline(always)]
    pub fn ends(self) -> [Option<J>; 2] {
        match self {
            Self::Fill(jug) => [None, Some(jug)],
            Self::Empty(jug) => [Some(jug), None],
            Self::Pour(from, to) => [Some(from), Some(to)],
        }
    }

    pub(crate) fn jugs(self) -> impl Iterator<Item = J> {
        self.ends().into_iter().flatten()
    }
}

impl Move {
    /// How much water this move would shift.
    #[inline(always)]
    pub(crate) fn volume(self, capacities: &[u64], levels: &[u64]) -> u64 {
        let room = |jug: Jug| capacities[jug.index()] - levels[jug.index()];
        match self {
            Self::Fill(jug) => room(jug),
            Self::Empty(jug) => levels[jug.index()],
            Self::Pour(from, to) => levels[from.index()].min(room(to)),
        }
    }

    /// Makes this move, and returns how much water it shifted.
    #[inline(always)]
    pub(crate) fn apply(self, capacities: &[u64], levels: &mut [u64]) -> u64 {
        let volume = self.volume(capacities, levels);
        self.shift(volume, levels);
        volume
    }

    #[inline(always)]
    pub(crate) fn shift(self, volume: u64, levels: &mut [u64]) {
        let [from, to] = self.ends();
        from.inspect(|from| levels[from.index()] -= volume);
        to.inspect(|to| levels[to.index()] += volume);
    }

    /// The move that sends water the opposite way.
    #[inline(always)]
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Fill(jug) => Self::Empty(jug),
            Self::Empty(jug) => Self::Fill(jug),
            Self::Pour(from, to) => Self::Pour(to, from),
        }
    }
}

impl<J: fmt::Display> Move<J> {
    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let padded = f.width().is_some();
        let mut write = |text: fmt::Arguments| {
            if padded { f.pad(&text.to_string()) } else { f.write_fmt(text) }
        };
        match self {
            Self::Fill(jug) => write(format_args!("fill {jug}")),
            Self::Empty(jug) => write(format_args!("empty {jug}")),
            Self::Pour(from, to) => write(format_args!("pour {from} {to}")),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}

impl fmt::Display for MovePattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.map(|jug| jug.map_or_else(|| "_".to_owned(), |jug| jug.to_string())).write(f)
    }
}

impl From<Move> for MovePattern {
    fn from(step: Move) -> Self {
        step.map(Some)
    }
}
