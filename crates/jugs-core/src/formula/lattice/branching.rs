//! Branching on one slice: its hyperplanes, cheapest first.
//!
//! A slice is cut into the planes on which its last direction is an integer. The least real cost
//! is convex in that integer, so branching works outwards from the minimum, and each side ends at
//! its first plane above the ceiling.

use dashu_int::IBig;

use super::cost::Side;
use super::metric;
use super::relaxation::LinearProgram;
use super::tableau::Row;
use super::widths::{self, count_hyperplanes, nearest_integers};
use crate::formula::work::{Stop, Work};

pub(super) struct Branching<'a> {
    /// At its real minimum.
    slice: LinearProgram<'a>,
    /// The direction's value on the first plane of each side that is not yet finished.
    values: [IBig; 2],
    planes: [Plane<'a>; 2],
    /// The side that was taken last.
    side: usize,
}

struct Plane<'a> {
    bound: u64,
    /// Absent above the ceiling, and once it has been taken.
    optimum: Option<LinearProgram<'a>>,
}

/// Other directions for a slice, and how they compare with the present ones.
pub(super) struct Alternative {
    /// By variable: the metric that the directions are reduced in.
    pub(super) widths: Vec<f64>,
    pub(super) directions: Vec<Row>,
    /// The planes within the ceiling along the thinnest of them.
    pub(super) planes: f64,
    /// Those not yet finished along the present direction.
    pub(super) planes_left: f64,
}

impl<'a> Branching<'a> {
    /// The slice must be at its minimum, and be more than a point.
    pub(super) fn new(
        mut slice: LinearProgram<'a>,
        ceiling: u64,
        work: &Work,
    ) -> Result<Self, Stop> {
        slice.tableau.truncate_columns(slice.nonbasic.len());
        let values = nearest_integers(slice.last_direction(), &slice.tableau.denominator);
        let planes =
            [plane(&slice, &values[0], ceiling, work)?, plane(&slice, &values[1], ceiling, work)?];
        Ok(Self { slice, values, planes, side: 1 })
    }

    /// No point that is still to be visited costs less.
    pub(super) fn bound(&self) -> u64 {
        self.planes[0].bound.min(self.planes[1].bound)
    }

    /// Takes the next plane, at its minimum. The [bound](Self::bound) must be within the ceiling.
    pub(super) fn take(&mut self) -> LinearProgram<'a> {
        // The sides alternate while they cost the same.
        if self.planes[1 - self.side].bound == self.bound() {
            self.side = 1 - self.side;
        }
        self.planes[self.side].optimum.take().expect("ceilings never rise")
    }

    /// Moves on from the plane that was taken.
    pub(super) fn advance(&mut self, ceiling: u64, work: &Work) -> Result<(), Stop> {
        self.values[self.side] += Side::BOTH[self.side].sign();
        self.planes[self.side] = plane(&self.slice, &self.values[self.side], ceiling, work)?;
        Ok(())
    }

    /// Finds directions that suit the part of the slice within the ceiling. `None` if only one
    /// plane is left, which can look for its own.
    pub(super) fn alternative(
        &self,
        ceiling: u64,
        work: &Work,
    ) -> Result<Option<Alternative>, Stop> {
        let Self { slice, values, .. } = self;
        let planes_left = count_hyperplanes(slice, slice.last_direction(), values, ceiling, work)?;
        if planes_left <= 1.0 {
            return Ok(None);
        }
        let widths = widths::measure(slice, ceiling, work)?;
        let mut tableau = slice.tableau.clone();
        metric::reduce(
            &mut tableau,
            slice.variables().map(|variable| widths[variable]).collect(),
            work,
        )?;
        let directions = tableau.directions;
        let thinnest = &directions[directions.len() - 1];
        let values = nearest_integers(thinnest, &slice.tableau.denominator);
        let planes = count_hyperplanes(slice, thinnest, &values, ceiling, work)?;
        Ok(Some(Alternative { widths, directions, planes, planes_left }))
    }

    /// Starts the slice again along other directions.
    pub(super) fn restart(
        &mut self,
        directions: Vec<Row>,
        ceiling: u64,
        work: &Work,
    ) -> Result<(), Stop> {
        let mut slice = self.slice.clone();
        slice.tableau.directions = directions;
        *self = Self::new(slice, ceiling, work)?;
        Ok(())
    }
}

fn plane<'a>(
    slice: &LinearProgram<'a>,
    value: &IBig,
    ceiling: u64,
    work: &Work,
) -> Result<Plane<'a>, Stop> {
    let step = slice.step_to(slice.last_direction(), value);
    if step.bound > ceiling {
        return Ok(Plane { bound: step.bound, optimum: None });
    }
    work.spend(slice.size())?;
    let mut plane = slice.clone();
    plane.fix(value, &step);
    let bound = plane.optimise(ceiling, work)?;
    Ok(Plane { bound, optimum: (bound <= ceiling).then_some(plane) })
}
