//! Measures the cheap part of a slice, to find the directions in which it is thin.
//!
//! The real points that cost at most some ceiling form a convex body, which on skewed jugs is a
//! sliver. The cost is a sum over variables, so measuring each in units of its own range across
//! the body makes the body round, up to a factor that depends only on the dimension. Short
//! directions in that metric cross few hyperplanes. Nothing here decides what is pruned.

use dashu_int::IBig;
use dashu_int::ops::DivEuclid;

use super::cost::Side;
use super::numbers::approximate;
use super::relaxation::LinearProgram;
use super::tableau::{Row, Tableau};
use crate::formula::work::{Stop, Work};

/// The two integers next to the value of `row`, the lower of which may equal it.
pub(super) fn nearest_integers(row: &Row, denominator: &IBig) -> [IBig; 2] {
    let below = (&row.value).div_euclid(denominator);
    [below.clone(), below + 1]
}

/// How many integer values `row` takes within the ceiling, from `nearest` outwards.
pub(super) fn count_hyperplanes(
    optimum: &LinearProgram,
    row: &Row,
    nearest: &[IBig; 2],
    ceiling: u64,
    work: &Work,
) -> Result<f64, Stop> {
    let mut count = IBig::ZERO;
    for (value, side) in nearest.iter().zip(Side::BOTH) {
        let first = optimum.step_to(row, value);
        if first.bound > ceiling {
            continue;
        }
        let mut probe = optimum.with_direction(row.clone());
        probe.fix(value, &first);
        if probe.optimise(ceiling, work)? > ceiling {
            continue;
        }
        // Newton's method. The least cost is convex in the value, so no step ends short of the
        // last value within the ceiling, and the first to come back from beyond it ends there.
        count += 1;
        let column = probe.nonbasic.len();
        let mut overshot = false;
        loop {
            let Tableau { cost, denominator, .. } = &probe.tableau;
            let slope = &cost.rates[column] * side.sign();
            let room = denominator * ceiling - &cost.value;
            let step =
                if slope > IBig::ZERO { room.div_euclid(slope) } else { &count * ceiling * 2 };
            if step.is_zero() || (overshot && step > IBig::ZERO) {
                break;
            }
            overshot = step < IBig::ZERO;
            probe.tableau.shift(column, &(&step * side.sign()));
            count += step;
            probe.optimise(u64::MAX, work)?;
        }
    }
    Ok(approximate(&count))
}

/// By variable, how far it ranges within the ceiling.
pub(super) fn measure(
    optimum: &LinearProgram,
    ceiling: u64,
    work: &Work,
) -> Result<Vec<f64>, Stop> {
    let Tableau { denominator, basic, .. } = &optimum.tableau;
    let columns = optimum.nonbasic.iter().enumerate().map(|(column, nonbasic)| {
        let mut row = Row::zero(optimum.nonbasic.len());
        row.rates[column] = denominator.clone();
        row.value = denominator * nonbasic.value;
        row
    });
    let mut widths = vec![1.0; optimum.costs.len()];
    for (row, variable) in columns.chain(basic.iter().cloned()).zip(optimum.variables()) {
        if !row.rates.iter().all(IBig::is_zero) {
            let nearest = nearest_integers(&row, denominator);
            // A variable that takes one integer value or none is far narrower than one with two.
            widths[variable] =
                count_hyperplanes(optimum, &row, &nearest, ceiling, work)?.max(1.0) - 0.75;
        }
    }
    Ok(widths)
}
