//! Stating rules, and checking them once.

use std::collections::BTreeSet;

use super::invalid::{check_amounts, check_length};
use super::{Avoided, Cost, InvalidPuzzle, Jug, MAX_AMOUNT, MAX_JUGS, Move, MovePattern, Rules};

/// Rules that are being stated; see [`Rules::builder`].
///
/// ```
/// use jugs_core::{Cost, Rules};
///
/// let rules = Rules::builder([3, 5])
///     .start([3, 0])
///     .avoid([Some(0), Some(5)])
///     .ban("empty A".parse()?)
///     .cost(Cost::Volume)
///     .build()?;
/// assert_eq!(rules.moves().count(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder {
    rules: Rules,
    start: Option<Vec<u64>>,
    avoid: Vec<Vec<Option<u64>>>,
}

impl RulesBuilder {
    pub(super) fn new(capacities: Vec<u64>) -> Self {
        let rules = Rules {
            capacities,
            start: Vec::new(),
            tap: true,
            drain: true,
            cost: Cost::Moves,
            avoid: Avoided::default(),
            ban: BTreeSet::new(),
            max_moves: None,
        };
        Self { rules, start: None, avoid: Vec::new() }
    }

    /// Whether jugs can be filled.
    pub fn tap(mut self, tap: bool) -> Self {
        self.rules.tap = tap;
        self
    }

    /// Whether jugs can be emptied.
    pub fn drain(mut self, drain: bool) -> Self {
        self.rules.drain = drain;
        self
    }

    /// Neither tap nor drain.
    pub fn closed(self) -> Self {
        self.tap(false).drain(false)
    }

    /// The levels at first. Otherwise the jugs start empty, except that without a tap the first
    /// largest jug starts full.
    pub fn start(mut self, levels: impl Into<Vec<u64>>) -> Self {
        self.start = Some(levels.into());
        self
    }

    /// What to minimise.
    pub fn cost(mut self, cost: Cost) -> Self {
        self.rules.cost = cost;
        self
    }

    /// Adds a state that no move may lead to; `None` is any level.
    pub fn avoid(mut self, state: impl Into<Vec<Option<u64>>>) -> Self {
        self.avoid.push(state.into());
        self
    }

    /// Adds moves that are never made.
    pub fn ban(mut self, moves: MovePattern) -> Self {
        self.rules.ban.insert(moves);
        self
    }

    /// Longer plans do not count. This goes only with [`Cost::Moves`].
    pub fn max_moves(mut self, moves: u64) -> Self {
        self.rules.max_moves = Some(moves);
        self
    }

    /// Checks the rules.
    pub fn build(self) -> Result<Rules, InvalidPuzzle> {
        let Self { mut rules, start, avoid } = self;
        let jugs = rules.capacities.len();
        if jugs > MAX_JUGS {
            return Err(InvalidPuzzle::TooManyJugs(jugs));
        }
        check_amounts("capacities", &rules.capacities)?;

        rules.start = start.unwrap_or_else(|| default_start(&rules));
        rules.check_levels(&rules.start)?;

        for pattern in &avoid {
            check_length("avoid", pattern.len(), jugs)?;
            check_amounts("avoid", pattern.iter().flatten())?;
        }
        rules.avoid = avoid.into_iter().collect();
        for &moves in &rules.ban {
            check_moves("ban", moves, jugs)?;
        }
        if let Cost::Prices(prices) = &rules.cost {
            for (&step, &price) in prices {
                check_moves("cost", step.into(), jugs)?;
                if !(1..=MAX_AMOUNT).contains(&price) {
                    return Err(InvalidPuzzle::BadPrice { step, price });
                }
            }
        }
        if rules.max_moves.is_some() && rules.cost != Cost::Moves {
            return Err(InvalidPuzzle::MoveLimitWithCost);
        }
        Ok(rules)
    }
}

fn default_start(rules: &Rules) -> Vec<u64> {
    let mut levels = vec![0; rules.capacities.len()];
    let first_largest = rules.capacities.iter().enumerate().rev().max_by_key(|jug| jug.1);
    if let Some((index, &capacity)) = first_largest.filter(|_| !rules.tap) {
        levels[index] = capacity;
    }
    levels
}

fn check_moves(field: &'static str, moves: MovePattern, jugs: usize) -> Result<(), InvalidPuzzle> {
    if let Some(jug) = moves.jugs().flatten().find(|&jug| Jug::index(jug) >= jugs) {
        return Err(InvalidPuzzle::NoSuchJug { field, jug, jugs });
    }
    match moves {
        Move::Pour(Some(jug), to) if to == Some(jug) => {
            Err(InvalidPuzzle::PourIntoItself { field, jug })
        }
        _ => Ok(()),
    }
}
