//! Measures directions with each load in a unit of its own, and reduces them in that metric.

use super::lll::{self, dot};
use super::numbers::approximate;
use super::tableau::{Row, Tableau};
use crate::formula::work::{Stop, Work};

/// With no steeper rate than this, the metric is well enough conditioned for floating point.
const STEEP: f64 = 256.0;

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

/// Reduces the directions in the metric of `widths`, and puts the thinnest last.
pub(super) fn reduce(tableau: &mut Tableau, mut widths: Widths, work: &Work) -> Result<(), Stop> {
    let (loads, columns) = (widths.loads.len(), widths.columns.len());
    let mut exchanges = Vec::new();
    while let Some((load, column)) = itertools::iproduct!(0..loads, 0..columns)
        .find(|&(load, column)| widths.rate(tableau, load, column).abs() > STEEP)
    {
        work.spend((loads + columns) * columns)?;
        widths.exchange(tableau, load, column);
        exchanges.push((load, column));
    }

    // Projects a function of all loads away from the equations that tie the loads together.
    let mut normals: Vec<Vec<f64>> = Vec::new();
    for load in 0..loads {
        let mut normal = vec![0.0; columns + loads];
        (0..columns).for_each(|column| normal[column] = widths.rate(tableau, load, column));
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
        widths.exchange(tableau, load, column);
    }
    for direction in &mut tableau.directions {
        direction.value %= &tableau.denominator;
    }
    Ok(())
}

fn project(vector: &mut [f64], normals: &[Vec<f64>]) {
    for normal in normals {
        let component = dot(vector, normal);
        vector.iter_mut().zip(normal).for_each(|(entry, normal)| *entry -= component * normal);
    }
}
