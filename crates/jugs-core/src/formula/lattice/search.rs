//! Branch and bound over the planes of a lattice.
//!
//! A slice is cut into the planes on which one direction is an integer. The least real cost is
//! convex in that integer, so the search works outwards from the minimum, and a side ends at its
//! first plane above the ceiling.
//!
//! A slice that takes long looks for a thinner direction. That bounds the work even where the cost
//! is flat: a convex body that is wide in every direction holds a lattice point, which lowers the
//! ceiling, and any other is crossed by only a few planes.

use std::ops::RangeInclusive;

use dashu_int::IBig;

use super::group::Side;
use super::relaxation::Relaxation;
use super::shape::{count_levels, nearest_levels, thin_directions};
use super::tableau::Row;

use crate::formula::work::{Stop, Work};

/// A slice looks for a thinner direction after this many pivots a group: soon while that pays, as
/// it does on skewed jugs, and ever later while it doesn't.
const PATIENCE: RangeInclusive<u64> = 4..=256;

pub(super) struct Search<'a> {
    work: &'a Work<'a>,
    /// No point is known to be cheaper, so one that costs this ends the search.
    floor: u64,
    /// Only points that cost at most this are wanted. Each one found lowers it.
    ceiling: u64,
    /// The loads of the groups at the cheapest point so far.
    best: Option<Vec<i64>>,
    /// The least bound of any plane that was left out.
    beyond: u64,
    patience: u64,
}

pub(super) enum Finding {
    /// The loads of the groups at a cheapest point, and its cost.
    Cheapest(Vec<i64>, u64),
    /// Every point costs at least this, which is above the ceiling.
    AtLeast(u64),
}

/// A plane within the ceiling, at its real minimum.
struct Plane<'a> {
    bound: u64,
    optimum: Relaxation<'a>,
}

impl<'a> Search<'a> {
    /// Looks for the cheapest point up to `ceiling`, given that none is below `floor`, which is
    /// positive.
    pub(super) fn run(
        mut root: Relaxation,
        floor: u64,
        ceiling: u64,
        work: &'a Work<'a>,
    ) -> Result<Finding, Stop> {
        let mut search = Self {
            work,
            floor,
            ceiling,
            best: None,
            beyond: u64::MAX,
            patience: *PATIENCE.start(),
        };
        let bound = root.optimise(ceiling, work)?;
        if search.admits(bound) {
            search.visit(Plane { bound, optimum: root })?;
        }
        Ok(match search.best {
            Some(loads) => Finding::Cheapest(loads, search.ceiling + 1),
            None => Finding::AtLeast(search.beyond),
        })
    }

    fn admits(&mut self, bound: u64) -> bool {
        if bound > self.ceiling {
            self.beyond = self.beyond.min(bound);
        }
        bound.max(self.floor) <= self.ceiling
    }

    fn visit(&mut self, Plane { bound, mut optimum }: Plane) -> Result<(), Stop> {
        if let Some(loads) = optimum.integer_loads() {
            self.best = Some(loads);
            self.ceiling = bound - 1;
            return Ok(());
        }
        let bytes = 3 * optimum.size() * size_of::<IBig>();
        self.work.budget.charge(bytes)?;
        optimum.tableau.truncate_columns(optimum.pinned.len());
        let mut interval = (optimum.groups.len() * optimum.size()) as u64;
        while let Some(directions) = self.sweep(&optimum, &mut interval)? {
            optimum.tableau.directions = directions;
        }
        self.work.budget.refund(bytes);
        Ok(())
    }

    /// Visits the planes of the last direction, unless it finds better directions to start again.
    fn sweep(&mut self, slice: &Relaxation, interval: &mut u64) -> Result<Option<Vec<Row>>, Stop> {
        let denominator = &slice.tableau.denominator;
        let direction = slice.tableau.directions.last().expect("a single point is an integer");
        let mut levels = nearest_levels(direction, denominator);
        let mut planes = [self.plane(slice, &levels[0])?, self.plane(slice, &levels[1])?];
        let mut since = self.work.done();
        let mut side = 0;
        loop {
            // The sides take turns while they cost the same.
            let open = [1 - side, side]
                .into_iter()
                .filter_map(|side| Some((side, planes[side].as_ref()?.bound)));
            match open.min_by_key(|&(_, bound)| bound) {
                Some((cheaper, bound)) if self.admits(bound) => side = cheaper,
                _ => return Ok(None),
            }
            if (self.work.done() - since) / self.patience > *interval {
                *interval *= 2;
                if let Some(directions) = self.thinner(slice, direction, &levels)? {
                    return Ok(Some(directions));
                }
                since = self.work.done();
            }
            self.visit(planes[side].take().expect("the side is open"))?;
            levels[side] += Side::BOTH[side].sign();
            planes[side] = self.plane(slice, &levels[side])?;
        }
    }

    /// New directions, if the last has fewer planes than `current` has left from `levels` outwards.
    fn thinner(
        &mut self,
        slice: &Relaxation,
        current: &Row,
        levels: &[IBig; 2],
    ) -> Result<Option<Vec<Row>>, Stop> {
        let count = |row: &Row, levels: &[IBig; 2]| {
            count_levels(slice, row, levels, self.ceiling, self.work)
        };
        let directions = thin_directions(slice, self.ceiling, self.work)?;
        let thinnest = &directions[directions.len() - 1];
        let new = count(thinnest, &nearest_levels(thinnest, &slice.tableau.denominator))?;
        let old = count(current, levels)?;
        let patience = if old > 2.0 * new { self.patience / 4 } else { self.patience * 2 };
        self.patience = patience.clamp(*PATIENCE.start(), *PATIENCE.end());
        Ok((new < old).then_some(directions))
    }

    /// The plane on which the last direction is `level`, if it reaches down to the ceiling.
    fn plane<'g>(
        &mut self,
        slice: &Relaxation<'g>,
        level: &IBig,
    ) -> Result<Option<Plane<'g>>, Stop> {
        let route = slice.route_to(&slice.tableau.directions[slice.pinned.len() - 1], level);
        if !self.admits(route.bound) {
            return Ok(None);
        }
        self.work.spend(slice.size())?;
        let mut optimum = slice.clone();
        optimum.fix(level, &route);
        let bound = optimum.optimise(self.ceiling, self.work)?;
        Ok(self.admits(bound).then_some(Plane { bound, optimum }))
    }
}
