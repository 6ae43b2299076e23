//! A whole data set: so many puzzles of a pool, in some order, and a share of them impossible.
//!
//! An impossible puzzle is a solvable one, scaled by a factor, whose goal is then moved off the
//! multiples of that factor. Twice as many solvable puzzles are scaled too, so that a common
//! divisor is no sign of which is which.

use std::collections::BTreeMap;
use std::iter;
use std::sync::Arc;

use super::balance::Rotation;
use super::pool::LONGEST_PLAN;
use super::random::{Share, mix};
use super::source::{Part, Source};
use super::{Generator, GoalKind, InvalidPool, Pool, Puzzles, hardest, variants};
use crate::budget::Budget;
use crate::{Limit, Limits, Puzzle, Solution};

/// Which puzzles to take from a [`Pool`]. A larger count only adds to them.
///
/// ```
/// use jugs_core::{Limits, Order, Pool, Selection};
///
/// let selection = Selection::new(Pool::new(3, 50, 5..=7), 30).order(Order::Balanced);
/// let mut lengths = Vec::new();
/// for found in selection.impossible(0.1).draw(1, Limits::default())? {
///     let (_puzzle, solution) = found?;
///     lengths.push(solution.map(|solution| solution.length()));
/// }
/// let count = |length| lengths.iter().filter(|&&other| other == length).count();
/// assert_eq!([None, Some(5), Some(6), Some(7)].map(count), [3, 9, 9, 9]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Selection {
    pool: Pool,
    count: u64,
    order: Order,
    impossible: f64,
}

/// How a [`Selection`] goes through its pool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// As a [`Generator`] does, which makes short plans the commonest.
    #[default]
    Seeded,
    /// One puzzle of each length in rotation. If a length runs out, the others go on.
    Balanced,
    /// The longest first. The limits are for ranking the whole pool.
    Hardest,
}

impl Selection {
    /// `count` solvable puzzles, in the seeded order.
    pub fn new(pool: Pool, count: u64) -> Self {
        Self { pool, count, order: Order::Seeded, impossible: 0.0 }
    }

    /// How to go through the pool.
    pub fn order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// The share of the puzzles, from 0 to 1, that have no plan.
    pub fn impossible(self, share: f64) -> Self {
        Self { impossible: share, ..self }
    }

    /// Checks the request. The limits are for each puzzle.
    pub fn draw(self, seed: u64, limits: Limits) -> Result<Selected, InvalidPool> {
        let Self { pool, count, order, impossible } = self;
        let is_endless = *pool.lengths.end() > LONGEST_PLAN;
        let (pool, key) = (pool.validated()?, mix(0, [seed]));
        let has_one_level_free = pool.jugs == 2 && pool.closed && pool.goal == GoalKind::State;
        if !(0.0..=1.0).contains(&impossible) {
            return Err(InvalidPool::ImpossibleShare);
        } else if impossible > 0.0 && (pool.max_capacity < 2 || has_one_level_free) {
            return Err(InvalidPool::NoImpossiblePuzzles);
        } else if order == Order::Balanced && is_endless {
            return Err(InvalidPool::BalanceWithoutEnd);
        } else if order == Order::Hardest && impossible > 0.0 {
            return Err(InvalidPool::HardestWithImpossible);
        }

        let draw = Draw { pool, order, key, limits: limits.clone() };
        let (solvable, to_spoil) = if order == Order::Hardest {
            hardest::check_size(&draw.pool)?;
            let source = Source::new(&draw.pool, Part::Whole, key, &limits);
            let count = count.try_into().unwrap_or(usize::MAX);
            (Rotation::of_all(hardest::longest_first(draw.pool, source, count, draw.limits)), None)
        } else if impossible == 0.0 {
            (draw.rotation(draw.source(Part::Whole, key), None), None)
        } else {
            let share = 2.0 * impossible / (1.0 - impossible);
            let scaled = Some((draw.source(Part::Scaled, key), share));
            let solvable = draw.rotation(draw.source(Part::Unscalable, key), scaled);
            (solvable, Some(draw.rotation(draw.source(Part::Scaled, mix(key, [1])), None)))
        };
        let impossible = Share::new(impossible, mix(key, [2]));
        Ok(Selected { solvable, to_spoil, impossible, key, limits, left: count, shortfall: None })
    }
}

/// What the generators of one selection have in common.
#[derive(Clone)]
struct Draw {
    pool: Pool,
    order: Order,
    key: u64,
    limits: Limits,
}

impl Draw {
    fn source(&self, part: Part, key: u64) -> Arc<Source> {
        let source = Source::new(&self.pool, part, key, &self.limits);
        Arc::new(if self.order == Order::Balanced { source.shared(&self.limits) } else { source })
    }

    /// Each length's puzzles come from `source`, but for a share from `other`.
    fn rotation(&self, source: Arc<Source>, other: Option<(Arc<Source>, f64)>) -> Rotation {
        let Self { pool, order, key, limits } = self.clone();
        let all_lengths = pool.lengths.clone();
        let puzzles = move |lengths, position| -> Puzzles {
            let pool = Pool { lengths, ..pool.clone() };
            let over = |source| {
                Generator::over(Arc::clone(source), pool.clone(), position, limits.clone())
            };
            let mut usual = over(&source);
            let Some((other, share)) = &other else { return Box::new(usual) };
            let (mut other, mut share) = (over(other), Share::new(*share, mix(key, [3, position])));
            Box::new(iter::from_fn(move || match share.picks_next() {
                true => other.next().or_else(|| usual.next()),
                false => usual.next().or_else(|| other.next()),
            }))
        };
        if order == Order::Balanced {
            Rotation::by_length(all_lengths, move |n| puzzles(n..=n, mix(key, [4, n])))
        } else {
            Rotation::of_all(puzzles(all_lengths, 0))
        }
    }
}

/// The puzzles of a [`Selection`], each with an optimal plan unless it is impossible.
pub struct Selected {
    solvable: Rotation,
    to_spoil: Option<Rotation>,
    impossible: Share,
    key: u64,
    limits: Limits,
    left: u64,
    shortfall: Option<Shortfall>,
}

/// Why [`Selected`] puzzles ended before their count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shortfall {
    /// The pool has no more.
    Solvable,
    /// The pool has no more to make impossible ones of.
    Impossible,
    /// The last item was this error.
    Limit(Limit),
}

impl Selected {
    /// Why the puzzles ended early, if they have.
    pub fn shortfall(&self) -> Option<Shortfall> {
        self.shortfall
    }

    /// In a balanced selection, the lengths that have run out so far, and how many each had.
    pub fn lengths_run_out(&self) -> &BTreeMap<u64, u64> {
        &self.solvable.ran_out
    }

    fn next_solvable(&mut self) -> Result<(Puzzle, Option<Solution>), Shortfall> {
        let found = self.solvable.next().ok_or(Shortfall::Solvable)?;
        found.map(|(puzzle, solution)| (puzzle, Some(solution))).map_err(Shortfall::Limit)
    }

    fn next_impossible(&mut self) -> Result<(Puzzle, Option<Solution>), Shortfall> {
        let budget = Budget::new(&self.limits);
        for found in self.to_spoil.iter_mut().flatten() {
            if let Some(puzzle) = variants::spoil(found.map_err(Shortfall::Limit)?.0, self.key) {
                return Ok((puzzle, None));
            }
            budget.tick(1).map_err(Shortfall::Limit)?;
        }
        Err(Shortfall::Impossible)
    }
}

impl Iterator for Selected {
    type Item = Result<(Puzzle, Option<Solution>), Limit>;

    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1).filter(|_| self.shortfall.is_none())?;
        let is_impossible = self.impossible.picks_next();
        let found = if is_impossible { self.next_impossible() } else { self.next_solvable() };
        self.shortfall = found.as_ref().err().copied();
        match found {
            Err(Shortfall::Limit(limit)) => Some(Err(limit)),
            found => found.ok().map(Ok),
        }
    }
}
