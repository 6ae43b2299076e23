//! Measures directions with each variable in a unit of its own, and reduces them in that metric.

use super::lll::{self, dot};
use super::numbers::approximate;
use super::tableau::{Row, Tableau};
use crate::formula::work::{Stop, Work};

/// With no steeper rate than this, the metric is well enough conditioned for floating point.
const STEEP: f64 = 256.0;

/// The unit in which each variable is measured, by its place in the tableau.
struct Widths {
    columns: Vec<f64>,
    basic: Vec<f64>,
}

impl Widths {
    /// The rate of a basic variable along a column, each in its own unit.
    fn rate(&self, tableau: &Tableau, row: usize, column: usize) -> f64 {
        approximate(&tableau.basic[row].rates[column]) / approximate(&tableau.denominator)
            * (self.columns[column] / self.basic[row])
    }

    /// Swaps a basic variable with a column, without moving the current point or touching its
    /// values.
    fn exchange(&mut self, tableau: &mut Tableau, row: usize, column: usize) {
        let leaving = tableau.basic.remove(row);
        let entering = tableau.exchange(leaving, column);
        tableau.basic.insert(row, entering);
        std::mem::swap(&mut self.basic[row], &mut self.columns[column]);
    }
}

/// Reduces the directions, and puts the thinnest last. `widths` are the units of the columns, and
/// then of the rows.
pub(super) fn reduce(tableau: &mut Tableau, mut widths: Vec<f64>, work: &Work) -> Result<(), Stop> {
    let basic = widths.split_off(widths.len() - tableau.basic.len());
    let mut widths = Widths { columns: widths, basic };
    let (rows, columns) = (widths.basic.len(), widths.columns.len());
    // Exchanges that tame the steep rates. They are undone after the reduction.
    let mut exchanges = Vec::new();
    while let Some((row, column)) = itertools::iproduct!(0..rows, 0..columns)
        .find(|&(row, column)| widths.rate(tableau, row, column).abs() > STEEP)
    {
        work.spend((rows + columns) * columns)?;
        widths.exchange(tableau, row, column);
        exchanges.push((row, column));
    }

    // Projects a function of all variables away from the equations that tie them together.
    let mut normals: Vec<Vec<f64>> = Vec::new();
    for row in 0..rows {
        let mut normal = vec![0.0; columns + rows];
        (0..columns).for_each(|column| normal[column] = widths.rate(tableau, row, column));
        normal[columns + row] = -1.0;
        project(&mut normal, &normals);
        let length = dot(&normal, &normal).sqrt();
        normals.push(normal.iter().map(|entry| entry / length).collect());
        work.spend(rows * normal.len() / 16)?;
    }
    let denominator = approximate(&tableau.denominator);
    let embed = |row: &Row, image: &mut Vec<f64>| {
        let scale = |(rate, width)| approximate(rate) / denominator * width;
        image.clear();
        image.extend(row.rates.iter().zip(&widths.columns).map(scale));
        image.resize(columns + rows, 0.0);
        project(image, &normals);
    };
    tableau.directions.reverse();
    lll::reduce(&mut tableau.directions, embed, work)?;
    tableau.directions.reverse();

    for (row, column) in exchanges.into_iter().rev() {
        widths.exchange(tableau, row, column);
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
