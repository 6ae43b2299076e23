//! The least cost over real loads on a slice of the lattice, by the dual simplex method.
//!
//! Each group is either *pinned* at a corner of its cost, and is a column of the tableau, or
//! *free*, and priced by the line through one segment of its cost. By convexity that line never
//! overprices it. The invariant is that moving any pinned group off its corner, either way, does
//! not lower the total so priced. The current total is therefore a lower bound on the whole slice,
//! and it is the minimum once every free group lies within its segment.

use dashu_int::IBig;
use dashu_int::ops::Abs;

use super::group::{Group, Segment, Side};
use super::numbers::round_up;
use super::route::Route;
use super::tableau::{Row, Tableau};
use crate::formula::work::{Stop, Work};

#[derive(Clone, Copy, Debug)]
pub(super) struct Pinned {
    pub(super) group: usize,
    pub(super) load: i64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Free {
    pub(super) group: usize,
    segment: Segment,
}

#[derive(Clone, Debug)]
pub(super) struct Relaxation<'a> {
    pub(super) groups: &'a [Group],
    pub(super) tableau: Tableau,
    /// By column. One more column may follow: the direction that was fixed last.
    pub(super) pinned: Vec<Pinned>,
    /// By row of `tableau.loads`.
    pub(super) free: Vec<Free>,
}

impl<'a> Relaxation<'a> {
    /// Starts from a new tableau, with the last group priced at nothing.
    pub(super) fn new(groups: &'a [Group], tableau: Tableau) -> Self {
        let last = groups.len() - 1;
        let pinned = (0..last).map(|group| Pinned { group, load: 0 }).collect();
        let segment = Segment { slope: 0, low: Some(0), high: Some(0) };
        Self { groups, tableau, pinned, free: vec![Free { group: last, segment }] }
    }

    pub(super) fn last_direction(&self) -> &Row {
        self.tableau.directions.last().expect("the slice is more than a point")
    }

    /// A copy with only this direction.
    pub(super) fn with_direction(&self, direction: Row) -> Self {
        let Tableau { denominator, cost, loads, .. } = &self.tableau;
        let (denominator, cost, loads) = (denominator.clone(), cost.clone(), loads.clone());
        let tableau = Tableau { denominator, cost, loads, directions: vec![direction] };
        Self { groups: self.groups, tableau, pinned: self.pinned.clone(), free: self.free.clone() }
    }

    /// No lattice point of the slice costs less.
    pub(super) fn bound(&self) -> u64 {
        round_up(&self.tableau.cost.value, &self.tableau.denominator)
    }

    /// The load of each group, if all are integers.
    pub(super) fn integer_loads(&self) -> Option<Vec<i64>> {
        let Tableau { denominator, loads: rows, .. } = &self.tableau;
        if !rows.iter().all(|row| (&row.value % denominator).is_zero()) {
            return None;
        }
        let mut loads = vec![0; self.groups.len()];
        self.pinned.iter().for_each(|pinned| loads[pinned.group] = pinned.load);
        for (free, row) in self.free.iter().zip(rows) {
            loads[free.group] = i64::try_from(&row.value / denominator).ok()?;
        }
        Some(loads)
    }

    /// Raises the bound to the minimum, or just past `ceiling`, and returns it. In the second case
    /// the relaxation is of no further use.
    pub(super) fn optimise(&mut self, ceiling: u64, work: &Work) -> Result<u64, Stop> {
        for step in 0.. {
            // Bland's rule is slower, but can't cycle.
            let careful = step > 4 * self.groups.len();
            let strays = (0..self.free.len()).filter_map(|index| self.stray(index));
            let stray = if careful {
                strays.min_by_key(|stray| self.free[stray.index].group)
            } else {
                strays.max_by(|first, second| first.by.cmp(&second.by))
            };
            let Some(stray) = stray else { break };
            work.spend(self.size())?;

            let Free { group, segment } = self.free[stray.index];
            let beyond = self.groups[group].segment(stray.corner, stray.side);
            let surcharge = beyond.slope - segment.slope;
            let rates = &self.tableau.loads[stray.index].rates;
            let instead = Some((group, surcharge.abs()));
            let route = Route::new(self, rates, stray.side.opposite(), stray.by, instead, careful);
            if route.bound > ceiling {
                return Ok(route.bound);
            }
            self.follow(&route);
            let mut excess = self.tableau.loads[stray.index].clone();
            excess.value -= &self.tableau.denominator * stray.corner;
            if let Some((column, onto)) = route.released {
                self.tableau.loads.swap_remove(stray.index);
                self.free.swap_remove(stray.index);
                self.release(column, onto, excess);
                self.pinned[column] = Pinned { group, load: stray.corner };
                self.charge(column, -segment.slope);
            } else {
                self.tableau.cost.add_multiple(&surcharge.into(), &excess);
                self.free[stray.index].segment = beyond;
            }
        }
        Ok(self.bound())
    }

    /// The cheapest way, as now priced, to bring a function that is not constant to `level`.
    pub(super) fn route_to(&self, row: &Row, level: &IBig) -> Route {
        let shortfall = level * &self.tableau.denominator - &row.value;
        let side = if shortfall < IBig::ZERO { Side::Down } else { Side::Up };
        Route::new(self, &row.rates, side, shortfall.abs(), None, false)
    }

    /// Fixes the last direction at `level` by its `route`, and makes it the last column.
    pub(super) fn fix(&mut self, level: &IBig, route: &Route) {
        self.follow(route);
        let mut excess = self.tableau.directions.pop().expect("a direction has the route");
        excess.value -= level * &self.tableau.denominator;
        let (column, onto) = route.released.expect("a direction has no price to raise");
        self.release(column, onto, excess);
        self.pinned.swap_remove(column);
        self.tableau.swap_columns(column, self.pinned.len());
    }

    /// About the number of entries in the tableau.
    pub(super) fn size(&self) -> usize {
        (self.groups.len() + 1) * (self.pinned.len() + 2)
    }

    /// How the free group at `index` lies outside its segment, if it does.
    fn stray(&self, index: usize) -> Option<Stray> {
        Side::BOTH.into_iter().find_map(|side| {
            let corner = self.free[index].segment.end(side)?;
            let excess = &self.tableau.loads[index].value - &self.tableau.denominator * corner;
            let by = if side == Side::Up { excess } else { -excess };
            (by > IBig::ZERO).then_some(Stray { index, side, corner, by })
        })
    }

    /// Takes pinned groups across whole segments.
    fn follow(&mut self, route: &Route) {
        for &(column, slope, corner) in &route.crossings {
            let distance = corner - std::mem::replace(&mut self.pinned[column].load, corner);
            self.tableau.shift(column, &distance.into());
            self.tableau.cost.value += &self.tableau.denominator * (slope * distance);
        }
    }

    /// Frees a pinned group onto `segment` to cancel `excess`, which takes over its column.
    fn release(&mut self, column: usize, segment: Segment, excess: Row) {
        let Pinned { group, load } = self.pinned[column];
        self.charge(column, segment.slope);
        let mut row = self.tableau.pivot(excess, column);
        row.value += &self.tableau.denominator * load;
        self.tableau.loads.push(row);
        self.free.push(Free { group, segment });
    }

    /// Adds to the cost of moving along a column. The cost row omits the pinned groups' own slopes.
    fn charge(&mut self, column: usize, slope: i64) {
        self.tableau.cost.rates[column] += &self.tableau.denominator * slope;
    }
}

struct Stray {
    index: usize,
    side: Side,
    corner: i64,
    /// The numerator of the distance past the corner.
    by: IBig,
}
