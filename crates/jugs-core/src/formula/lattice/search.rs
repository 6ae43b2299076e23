//! Branch and bound over the hyperplanes of a lattice, depth first.
//!
//! A slice that takes long looks for a thinner direction. That bounds the work even where the cost
//! is flat: a convex body that is wide in every direction holds a lattice point, which lowers the
//! ceiling, and any other is crossed by only a few planes.

use std::ops::RangeInclusive;

use dashu_int::IBig;

use super::branching::{Alternative, Branching};
use super::cost::Cost;
use super::metric;
use super::relaxation::LinearProgram;
use super::tableau::Tableau;
use crate::formula::work::{Stop, Work};

/// A slice looks for a thinner direction after this many pivots a variable: soon while that pays,
/// as it does on skewed jugs, and ever later while it doesn't, as on random ones. The `formula`
/// part of `cargo xtask bench` sets both ends.
const PIVOTS_BEFORE_REDUCTION: RangeInclusive<u64> = 4..=256;

pub(super) enum Finding {
    /// The variables at a cheapest point, and its cost.
    Cheapest(Vec<i64>, u64),
    /// Every point costs at least this, which is above the ceiling.
    AtLeast(u64),
}

/// A lattice to search again and again, and what each search has learnt for the next.
pub(super) struct Lattice {
    /// With its columns and rows in the order of the variables.
    tableau: Tableau,
    /// By variable: a metric in which the directions are yet to be reduced.
    widths: Option<Vec<f64>>,
    pivots_before_reduction: u64,
}

impl Lattice {
    /// `widths` is a guess at how far each variable ranges.
    pub(super) fn new(tableau: Tableau, widths: Vec<f64>) -> Self {
        Self {
            tableau,
            widths: Some(widths),
            pivots_before_reduction: *PIVOTS_BEFORE_REDUCTION.start(),
        }
    }

    /// Looks for the cheapest point up to `ceiling`, given that none is below `floor`, which is
    /// positive.
    pub(super) fn search(
        &mut self,
        costs: &[Cost],
        floor: u64,
        ceiling: u64,
        work: &Work,
    ) -> Result<Finding, Stop> {
        if let Some(widths) = self.widths.take() {
            metric::reduce(&mut self.tableau, widths, work)?;
        }
        let mut root = LinearProgram::new(costs, self.tableau.clone());
        let bound = root.optimise(ceiling, work)?;
        if bound > ceiling {
            return Ok(Finding::AtLeast(bound));
        }
        let mut search = Search { lattice: self, work, ceiling, best: None, path: Vec::new() };
        let mut least_pruned = u64::MAX;
        work.budget.scoped(|| {
            search.enter(root)?;
            while search.ceiling >= floor
                && let Some(Frame { branching, .. }) = search.path.last_mut()
            {
                if branching.bound() > search.ceiling {
                    least_pruned = least_pruned.min(branching.bound());
                    search.truncate(search.path.len() - 1);
                    search.advance()?;
                } else if !search.rechoose_directions()? {
                    let last = search.path.len() - 1;
                    let plane = search.path[last].branching.take();
                    search.enter(plane)?;
                }
            }
            Ok(match search.best {
                Some(values) => Finding::Cheapest(values, search.ceiling + 1),
                None => Finding::AtLeast(least_pruned),
            })
        })
    }
}

struct Search<'a> {
    lattice: &'a mut Lattice,
    work: &'a Work<'a>,
    /// Only points that cost at most this are wanted. Each one found lowers it.
    ceiling: u64,
    /// The variables at the cheapest point so far.
    best: Option<Vec<i64>>,
    /// Each slice is a plane of the one before.
    path: Vec<Frame<'a>>,
}

struct Frame<'a> {
    branching: Branching<'a>,
    bytes: usize,
    /// The work done when the slice last looked at its directions.
    since: u64,
    /// The work of one pivot a variable, doubled each time that it has looked.
    interval: u64,
}

impl<'a> Search<'a> {
    /// Starts on a slice whose minimum is within the ceiling.
    fn enter(&mut self, slice: LinearProgram<'a>) -> Result<(), Stop> {
        if let Some(values) = slice.integer_values() {
            self.best = Some(values);
            self.ceiling = slice.bound() - 1;
            return self.advance();
        }
        // Branching holds the slice and a plane on each side.
        let bytes = slice.size().saturating_mul(3 * size_of::<IBig>());
        self.work.budget.charge(bytes)?;
        let interval = slice.costs.len() as u64 * slice.size() as u64;
        let branching = Branching::new(slice, self.ceiling, self.work)?;
        self.path.push(Frame { branching, bytes, since: self.work.done(), interval });
        Ok(())
    }

    /// Moves on from a plane that is finished.
    fn advance(&mut self) -> Result<(), Stop> {
        self.path
            .last_mut()
            .map_or(Ok(()), |frame| frame.branching.advance(self.ceiling, self.work))
    }

    fn truncate(&mut self, depth: usize) {
        self.path.drain(depth..).for_each(|frame| self.work.budget.refund(frame.bytes));
    }

    /// Lets the outermost slice that is due look for thinner directions, since all within it gain
    /// by them. Returns whether one was due.
    fn rechoose_directions(&mut self) -> Result<bool, Stop> {
        let (now, pivots_before_reduction) =
            (self.work.done(), self.lattice.pivots_before_reduction);
        let due = |frame: &Frame| {
            now - frame.since > frame.interval.saturating_mul(pivots_before_reduction)
        };
        let Some(depth) = self.path.iter().position(due) else { return Ok(false) };
        let frame = &mut self.path[depth];
        let alternative = frame.branching.alternative(self.ceiling, self.work)?;
        frame.interval = frame.interval.saturating_mul(2);
        frame.since = self.work.done();
        let Some(Alternative { widths, directions, planes, planes_left }) = alternative else {
            return Ok(true);
        };
        let pivots_before_reduction = if planes_left > 2.0 * planes {
            pivots_before_reduction / 4
        } else {
            pivots_before_reduction * 2
        };
        self.lattice.pivots_before_reduction = pivots_before_reduction
            .clamp(*PIVOTS_BEFORE_REDUCTION.start(), *PIVOTS_BEFORE_REDUCTION.end());
        if planes < planes_left {
            frame.branching.restart(directions, self.ceiling, self.work)?;
            self.truncate(depth + 1);
            if depth == 0 {
                self.lattice.widths = Some(widths);
            }
        }
        Ok(true)
    }
}
