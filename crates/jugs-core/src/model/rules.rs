//! The jugs, where they start, and what may be done with them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Jug, Move, MovePattern, RulesBuilder, matches};
use crate::InvalidPuzzle;

/// What a plan minimises. Of two plans that cost the same, the shorter wins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Cost {
    /// The number of moves.
    #[default]
    Moves,
    /// The water shifted, by fills and empties as well as pours.
    Volume,
    /// The sum of the moves' prices. A move that is not listed costs 1.
    Prices(BTreeMap<Move, u64>),
}

impl Cost {
    /// What `step` costs when it shifts `volume`.
    #[inline]
    pub(crate) fn of(&self, step: Move, volume: u64) -> u64 {
        match self {
            Self::Moves => 1,
            Self::Volume => volume,
            Self::Prices(prices) => prices.get(&step).copied().unwrap_or(1),
        }
    }

    /// Whether every move costs 1.
    pub(crate) fn is_length(&self) -> bool {
        match self {
            Self::Moves => true,
            Self::Volume => false,
            Self::Prices(prices) => prices.values().all(|&price| price == 1),
        }
    }
}

/// A puzzle without its goal. Rules cannot be built invalid.
///
/// ```
/// use jugs_core::Rules;
///
/// let oil = Rules::builder([10, 7, 3]).closed().build()?;
/// assert_eq!(oil.start(), [10, 0, 0]);
/// # Ok::<(), jugs_core::InvalidPuzzle>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) capacities: Vec<u64>,
    pub(crate) start: Vec<u64>,
    pub(crate) tap: bool,
    pub(crate) drain: bool,
    pub(crate) cost: Cost,
    pub(crate) avoid: Vec<Vec<Option<u64>>>,
    pub(crate) ban: BTreeSet<MovePattern>,
    pub(crate) max_moves: Option<u64>,
}

impl Rules {
    /// The usual rules: empty jugs, a tap and a drain, and the fewest moves.
    pub fn new(capacities: impl Into<Vec<u64>>) -> Result<Self, InvalidPuzzle> {
        Self::builder(capacities).build()
    }

    /// Starts from the usual rules, to change some.
    pub fn builder(capacities: impl Into<Vec<u64>>) -> RulesBuilder {
        RulesBuilder::new(capacities.into())
    }

    /// How much each jug can hold.
    pub fn capacities(&self) -> &[u64] {
        &self.capacities
    }

    /// How much each jug holds at first.
    pub fn start(&self) -> &[u64] {
        &self.start
    }

    /// Whether jugs can be filled.
    pub fn has_tap(&self) -> bool {
        self.tap
    }

    /// Whether jugs can be emptied.
    pub fn has_drain(&self) -> bool {
        self.drain
    }

    /// Whether there is neither tap nor drain.
    pub fn is_closed(&self) -> bool {
        !self.tap && !self.drain
    }

    /// What a plan minimises.
    pub fn cost(&self) -> &Cost {
        &self.cost
    }

    /// The states that no move may lead to.
    pub fn avoided(&self) -> &[Vec<Option<u64>>] {
        &self.avoid
    }

    /// The moves that are never made.
    pub fn banned(&self) -> impl ExactSizeIterator<Item = MovePattern> {
        self.ban.iter().copied()
    }

    /// The most moves that a plan may have.
    pub fn max_moves(&self) -> Option<u64> {
        self.max_moves
    }

    /// The jugs, in order.
    pub fn jugs(&self) -> impl ExactSizeIterator<Item = Jug> + Clone + use<> {
        (0..self.capacities.len()).map(Jug::at)
    }

    /// Every move that the rules allow: the fills, then the empties, then the pours.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let fills = self.jugs().map(Move::Fill).filter(|_| self.tap);
        let empties = self.jugs().map(Move::Empty).filter(|_| self.drain);
        let pours = self.jugs().flat_map(|from| {
            self.jugs().filter(move |&to| to != from).map(move |to| Move::Pour(from, to))
        });
        fills.chain(empties).chain(pours).filter(|&step| !self.bans(step))
    }

    #[inline]
    pub(crate) fn bans(&self, step: Move) -> bool {
        let listed = |pattern| self.ban.contains(&pattern);
        !self.ban.is_empty()
            && (listed(step.into())
                || listed(step.map(|_| None))
                || matches!(step, Move::Pour(from, to)
                    if listed(Move::Pour(Some(from), None)) || listed(Move::Pour(None, Some(to)))))
    }

    #[inline]
    pub(crate) fn avoids(&self, levels: &[u64]) -> bool {
        self.avoid.iter().any(|pattern| matches(pattern, levels))
    }

    /// Whether the jugs are all at a level that a move can leave them: one is empty or full.
    #[inline]
    pub(crate) fn is_on_a_face(&self, levels: &[u64]) -> bool {
        let mut jugs = levels.iter().zip(&self.capacities);
        jugs.any(|(&level, &capacity)| capacity > 0 && (level == 0 || level == capacity))
    }
}
