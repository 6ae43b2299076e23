//! The linear relaxation: the least cost over real values on a slice, by the dual simplex method.
//!
//! Each variable is either *nonbasic*, and is a column of the tableau that sits at a breakpoint of
//! its cost, or *basic*, and is priced by the line through one segment of its cost. By convexity
//! that line never overprices it. The invariant is dual feasibility: moving any nonbasic variable,
//! either way, does not lower the total so priced. The current total is therefore a lower bound on
//! the whole slice, and it is the minimum once every basic variable lies within its segment.

use dashu_int::IBig;
use dashu_int::ops::Abs;

use super::cost::{Cost, Segment, Side};
use super::numbers::round_up;
use super::ratio_test::{DualStep, ratio_test};
use super::tableau::{Row, Tableau};
use crate::formula::work::{Stop, Work};

#[derive(Clone, Copy, Debug)]
pub(super) struct Nonbasic {
    pub(super) variable: usize,
    pub(super) value: i64,
}

#[derive(Clone, Copy, Debug)]
struct Basic {
    variable: usize,
    segment: Segment,
}

/// A basic variable that lies beyond one end of its segment.
struct Violation {
    row: usize,
    side: Side,
    breakpoint: i64,
    /// The numerator of the distance past the breakpoint.
    by: IBig,
}

#[derive(Clone, Debug)]
pub(super) struct LinearProgram<'a> {
    /// By variable.
    pub(super) costs: &'a [Cost],
    pub(super) tableau: Tableau,
    /// By column. One more column may follow: the direction that was fixed last.
    pub(super) nonbasic: Vec<Nonbasic>,
    /// By row of `tableau.basic`.
    basic: Vec<Basic>,
}

impl<'a> LinearProgram<'a> {
    /// Starts from a new tableau, with every variable priced at the minimum of its cost.
    pub(super) fn new(costs: &'a [Cost], mut tableau: Tableau) -> Self {
        let columns = costs.len() - tableau.basic.len();
        let nonbasic = (0..columns).map(|variable| {
            let [low, high] = costs[variable].minimum();
            let value = if low.abs() <= high.abs() { low } else { high };
            if value != 0 {
                tableau.shift(variable, &value.into());
            }
            Nonbasic { variable, value }
        });
        let nonbasic = nonbasic.collect();
        let basic = (columns..costs.len()).map(|variable| {
            let [low, high] = costs[variable].minimum().map(Some);
            Basic { variable, segment: Segment { slope: 0, low, high } }
        });
        tableau.cost.value =
            &tableau.denominator * costs.iter().map(|cost| cost.least).sum::<i64>();
        Self { costs, tableau, nonbasic, basic: basic.collect() }
    }

    pub(super) fn last_direction(&self) -> &Row {
        self.tableau.directions.last().expect("the slice is more than a point")
    }

    /// The variables of the columns, and then of the rows.
    pub(super) fn variables(&self) -> impl Iterator<Item = usize> {
        let columns = self.nonbasic.iter().map(|column| column.variable);
        columns.chain(self.basic.iter().map(|row| row.variable))
    }

    /// A copy with only this direction.
    pub(super) fn with_direction(&self, direction: Row) -> Self {
        let Tableau { denominator, cost, basic, .. } = &self.tableau;
        let (denominator, cost, basic) = (denominator.clone(), cost.clone(), basic.clone());
        let tableau = Tableau { denominator, cost, basic, directions: vec![direction] };
        Self {
            costs: self.costs,
            tableau,
            nonbasic: self.nonbasic.clone(),
            basic: self.basic.clone(),
        }
    }

    /// No lattice point of the slice costs less.
    pub(super) fn bound(&self) -> u64 {
        round_up(&self.tableau.cost.value, &self.tableau.denominator)
    }

    /// The value of each variable, if all are integers.
    pub(super) fn integer_values(&self) -> Option<Vec<i64>> {
        let Tableau { denominator, basic: rows, .. } = &self.tableau;
        if !rows.iter().all(|row| (&row.value % denominator).is_zero()) {
            return None;
        }
        let mut values = vec![0; self.costs.len()];
        self.nonbasic.iter().for_each(|column| values[column.variable] = column.value);
        for (basic, row) in self.basic.iter().zip(rows) {
            values[basic.variable] = i64::try_from(&row.value / denominator).ok()?;
        }
        Some(values)
    }

    /// Raises the bound to the minimum, or just past `ceiling`, and returns it. In the second case
    /// the relaxation is of no further use.
    pub(super) fn optimise(&mut self, ceiling: u64, work: &Work) -> Result<u64, Stop> {
        for iteration in 0.. {
            // Bland's rule is slower, but can't cycle.
            let blands_rule = iteration > 4 * self.costs.len();
            let violations = (0..self.basic.len()).filter_map(|row| self.violation(row));
            let leaving = if blands_rule {
                violations.min_by_key(|violation| self.basic[violation.row].variable)
            } else {
                violations.max_by(|first, second| first.by.cmp(&second.by))
            };
            let Some(Violation { row, side, breakpoint, by }) = leaving else { break };
            work.spend(self.size())?;

            let Basic { variable, segment } = self.basic[row];
            let beyond = self.costs[variable].segment(breakpoint, side);
            let surcharge = beyond.slope - segment.slope;
            let (rates, instead) =
                (&self.tableau.basic[row].rates, Some((variable, surcharge.abs())));
            let step = ratio_test(self, rates, side.opposite(), by, instead, blands_rule);
            if step.bound > ceiling {
                return Ok(step.bound);
            }
            self.flip(&step);
            let mut excess = self.tableau.basic[row].clone();
            excess.value -= &self.tableau.denominator * breakpoint;
            if let Some((column, onto)) = step.entering {
                self.tableau.basic.swap_remove(row);
                self.basic.swap_remove(row);
                self.enter(column, onto, excess);
                self.nonbasic[column] = Nonbasic { variable, value: breakpoint };
                self.add_slope(column, -segment.slope);
            } else {
                self.tableau.cost.add_multiple(&surcharge.into(), &excess);
                self.basic[row].segment = beyond;
            }
        }
        Ok(self.bound())
    }

    /// The cheapest way, as now priced, to bring a function that is not constant to `value`.
    pub(super) fn step_to(&self, row: &Row, value: &IBig) -> DualStep {
        let shortfall = value * &self.tableau.denominator - &row.value;
        let side = if shortfall < IBig::ZERO { Side::Down } else { Side::Up };
        ratio_test(self, &row.rates, side, shortfall.abs(), None, false)
    }

    /// Fixes the last direction at `value` by its `step`, and makes it the last column.
    pub(super) fn fix(&mut self, value: &IBig, step: &DualStep) {
        self.flip(step);
        let mut excess = self.tableau.directions.pop().expect("the step is for a direction");
        excess.value -= value * &self.tableau.denominator;
        let (column, onto) = step.entering.expect("a direction has no surcharge");
        self.enter(column, onto, excess);
        self.nonbasic.swap_remove(column);
        self.tableau.swap_columns(column, self.nonbasic.len());
    }

    /// About the number of entries in the tableau.
    pub(super) fn size(&self) -> usize {
        (self.costs.len() + 1) * (self.nonbasic.len() + 2)
    }

    fn violation(&self, row: usize) -> Option<Violation> {
        Side::BOTH.into_iter().find_map(|side| {
            let breakpoint = self.basic[row].segment.end(side)?;
            let excess = &self.tableau.basic[row].value - &self.tableau.denominator * breakpoint;
            let by = if side == Side::Up { excess } else { -excess };
            (by > IBig::ZERO).then_some(Violation { row, side, breakpoint, by })
        })
    }

    /// Takes nonbasic variables across whole segments.
    fn flip(&mut self, step: &DualStep) {
        for &(column, slope, breakpoint) in &step.flips {
            let distance =
                breakpoint - std::mem::replace(&mut self.nonbasic[column].value, breakpoint);
            self.tableau.shift(column, &distance.into());
            self.tableau.cost.value += &self.tableau.denominator * (slope * distance);
        }
    }

    /// Makes a column basic on `segment` to cancel `excess`, which takes over the column.
    fn enter(&mut self, column: usize, segment: Segment, excess: Row) {
        let Nonbasic { variable, value } = self.nonbasic[column];
        self.add_slope(column, segment.slope);
        let mut row = self.tableau.pivot(excess, column);
        row.value += &self.tableau.denominator * value;
        self.tableau.basic.push(row);
        self.basic.push(Basic { variable, segment });
    }

    /// Adds to the cost of moving along a column. The cost row omits the columns' own slopes.
    fn add_slope(&mut self, column: usize, slope: i64) {
        self.tableau.cost.rates[column] += &self.tableau.denominator * slope;
    }
}
