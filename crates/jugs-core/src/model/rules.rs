//! The jugs, where they start, and what may be done with them.

use std::collections::{BTreeMap, BTreeSet};

use num_integer::Integer;

use super::invalid::check_length;
use super::{Avoided, Jug, Move, MovePattern, RulesBuilder};
use crate::InvalidPuzzle;

/// What a plan minimises. Of two plans that cost the same, the shorter wins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) capacities: Vec<u64>,
    pub(crate) start: Vec<u64>,
    pub(crate) tap: bool,
    pub(crate) drain: bool,
    pub(crate) cost: Cost,
    pub(crate) avoid: Avoided,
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

    /// The same rules from other levels, with the whole move limit.
    pub fn starting_at(&self, levels: &[u64]) -> Result<Self, InvalidPuzzle> {
        self.check_levels(levels)?;
        Ok(self.resumed(levels, 0))
    }

    /// The rules for going on from a state that took `moves_made` moves to reach.
    pub(crate) fn resumed(&self, levels: &[u64], moves_made: u64) -> Self {
        let mut rules = self.clone();
        rules.start.copy_from_slice(levels);
        rules.max_moves = self.max_moves.map(|most| most.saturating_sub(moves_made));
        rules
    }

    /// Fails unless each jug has one level, which fits in it.
    pub(crate) fn check_levels(&self, levels: &[u64]) -> Result<(), InvalidPuzzle> {
        check_length("start", levels.len(), self.capacities.len())?;
        for (jug, (&level, &capacity)) in self.jugs().zip(levels.iter().zip(&self.capacities)) {
            if level > capacity {
                return Err(InvalidPuzzle::Overfull { jug, level, capacity });
            }
        }
        Ok(())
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

    /// The greatest divisor of all capacities and starting levels, or 1 if they are all 0. Every
    /// level is always a multiple of it.
    pub(crate) fn unit(&self) -> u64 {
        divisor(self.capacities.iter().chain(&self.start)).max(1)
    }
}

/// The greatest common divisor, which is 0 if every number is.
pub(crate) fn divisor<'a>(numbers: impl IntoIterator<Item = &'a u64>) -> u64 {
    let shared = |divisor: u64, x| Some(divisor.gcd(x)).filter(|&next| next != 1);
    numbers.into_iter().try_fold(0, shared).unwrap_or(1)
}
