//! Finds the directions in which the cheap part of a slice is thin.
//!
//! The real loads that cost at most some ceiling form a convex body, which on skewed jugs is a
//! sliver. The cost is a sum over groups, so measuring each load in units of its own range across
//! the body makes the body round, up to a factor that depends only on the number of groups. Short
//! directions in that metric cross few lattice planes. Nothing here decides what is pruned.

use dashu_int::IBig;
use dashu_int::ops::DivEuclid;

use super::group::Side;
use super::lll::{self, approximate, dot};
use super::relaxation::Relaxation;
use super::tableau::{Row, Tableau};
use super::work::Work;
use crate::Limit;

/// The two integers next to the value of `row`, the lower of which may equal it.
pub(super) fn nearest_levels(row: &Row, denominator: &IBig) -> [IBig; 2] {
    let below = (&row.value).div_euclid(denominator);
    [below.clone(), below + 1]
}

/// How many integer values `row` takes within the ceiling, from `levels` outwards.
pub(super) fn count_levels(
    optimum: &Relaxation,
    row: &Row,
    levels: &[IBig; 2],
    ceiling: u64,
    work: &Work,
) -> Result<f64, Limit> {
    let mut count = IBig::ZERO;
    for (level, side) in levels.iter().zip(Side::BOTH) {
        let route = optimum.route_to(row, level);
        if route.bound > ceiling {
            continue;
        }
        let mut probe = optimum.with_direction(row.clone());
        probe.fix(level, &route);
        if probe.optimise(ceiling, work)? > ceiling {
            continue;
        }
        // Newton's method. The least cost is convex in the level, so no step ends short of the
        // last level within the ceiling, and the first to come back from beyond it ends there.
        count += 1;
        let column = probe.pinned.len();
        let mut overshot = false;
        loop {
            let Tableau { cost, denominator, .. } = &probe.tableau;
            let slope = &cost.rates[column] * side.sign();
            let room = denominator * ceiling - &cost.value;
            let step = if slope > IBig::ZERO { room.div_euclid(slope) } else { &count * ceiling * 2 };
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

/// Directions that suit the part of the slice within the ceiling, the thinnest last.
pub(super) fn thin_directions(
    optimum: &Relaxation,
    ceiling: u64,
    work: &Work,
) -> Result<Vec<Row>, Limit> {
    let Tableau { denominator, loads, .. } = &optimum.tableau;
    let width = |row: &Row| {
        if row.rates.iter().all(IBig::is_zero) {
            return Ok(1.0);
        }
        let count = count_levels(optimum, row, &nearest_levels(row, denominator), ceiling, work)?;
        Ok(count.max(1.0) - 0.75)
    };
    let columns = optimum.pinned.iter().enumerate().map(|(column, pinned)| {
        let mut row = Row::zero(optimum.pinned.len());
        row.rates[column] = denominator.clone();
        row.value = denominator * pinned.load;
        width(&row)
    });
    let columns = columns.collect::<Result<_, _>>()?;
    let loads = loads.iter().map(width).collect::<Result<_, _>>()?;
    reduced_directions(optimum.tableau.clone(), Widths { columns, loads }, work)
}

/// The unit in which each load is measured, by its place in the tableau.
pub(super) struct Widths {
    pub(super) columns: Vec<f64>,
    pub(super) loads: Vec<f64>,
}

impl Widths {
    /// The rate of a load along a column, each in its own unit.
    fn rate(&self, tableau: &Tableau, load: usize, column: usize) -> f64 {
        approximate(&tableau.loads[load].rates[column]) / approximate(&tableau.denominator)
            * (self.columns[column] / self.loads[load])
    }

    /// Swaps a load with a column, without moving the current point or touching its values.
    fn exchange(&mut self, tableau: &mut Tableau, load: usize, column: usize) {
        let row = tableau.loads.remove(load);
        let row = tableau.exchange(row, column);
        tableau.loads.insert(load, row);
        std::mem::swap(&mut self.loads[load], &mut self.columns[column]);
    }
}

/// The directions, reduced in the metric of `widths`, the thinnest last.
pub(super) fn reduced_directions(
    mut tableau: Tableau,
    mut widths: Widths,
    work: &Work,
) -> Result<Vec<Row>, Limit> {
    let (loads, columns) = (widths.loads.len(), widths.columns.len());
    // With no steep rate left, the metric is well enough conditioned for floating point.
    let mut exchanges = Vec::new();
    while let Some((load, column)) = itertools::iproduct!(0..loads, 0..columns)
        .find(|&(load, column)| widths.rate(&tableau, load, column).abs() > 256.0)
    {
        work.spend((loads + columns) * columns)?;
        widths.exchange(&mut tableau, load, column);
        exchanges.push((load, column));
    }

    // Projects a function of all loads away from the equations that tie the loads together.
    let mut normals: Vec<Vec<f64>> = Vec::new();
    for load in 0..loads {
        let mut normal = vec![0.0; columns + loads];
        (0..columns).for_each(|column| normal[column] = widths.rate(&tableau, load, column));
        normal[columns + load] = -1.0;
        project(&mut normal, &normals);
        let length = dot(&normal, &normal).sqrt();
        normals.push(normal.iter().map(|entry| entry / length).collect());
        work.spend(loads * normal.len() / 16)?;
    }
    let denominator = approximate(&tableau.denominator);
    let embed = |row: &Row, image: &mut Vec<f64>| {
        let scale = |(rate, width)| approximate(rate) / denominator * width;
        image.clear();
        image.extend(row.rates.iter().zip(&widths.columns).map(scale));
        image.resize(columns + loads, 0.0);
        project(image, &normals);
    };
    tableau.directions.reverse();
    lll::reduce(&mut tableau.directions, embed, work)?;
    tableau.directions.reverse();

    for (load, column) in exchanges.into_iter().rev() {
        widths.exchange(&mut tableau, load, column);
    }
    for direction in &mut tableau.directions {
        direction.value %= &tableau.denominator;
    }
    Ok(tableau.directions)
}

fn project(vector: &mut [f64], normals: &[Vec<f64>]) {
    for normal in normals {
        let component = dot(vector, normal);
        vector.iter_mut().zip(normal).for_each(|(entry, normal)| *entry -= component * normal);
    }
}
