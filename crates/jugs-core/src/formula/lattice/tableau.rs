//! Linear functions on an affine lattice, in exact arithmetic.
//!
//! The columns are coordinates on the lattice's affine span. A row is a linear function: its value
//! at the current point, and its rate of change along each column. All are integers over one
//! denominator, which is the determinant of the columns with respect to a basis of the lattice.
//! By Cramer's rule it clears every fraction, so the divisions in a pivot are exact.
//!
//! The `directions` are a basis of the dual lattice: a point of the span is on the lattice just if
//! all of them are integers there. Fixing one at an integer leaves a lattice of one dimension less,
//! of which the same holds.

use dashu_int::IBig;
use dashu_int::ops::Abs;

use super::numbers::{Rescale, add_product};
use crate::formula::work::{Stop, Work};

/// A linear function, in numerators.
#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) value: IBig,
    pub(super) rates: Vec<IBig>,
}

#[derive(Clone, Debug)]
pub(super) struct Tableau {
    /// Positive.
    pub(super) denominator: IBig,
    pub(super) cost: Row,
    /// The variables that are not columns.
    pub(super) basic: Vec<Row>,
    pub(super) directions: Vec<Row>,
}

impl Row {
    pub(super) fn zero(columns: usize) -> Self {
        Self { value: IBig::ZERO, rates: vec![IBig::ZERO; columns] }
    }

    pub(super) fn add_multiple(&mut self, factor: &IBig, other: &Self) {
        add_product(&mut self.value, factor, &other.value);
        self.rates
            .iter_mut()
            .zip(&other.rates)
            .for_each(|(rate, other)| add_product(rate, factor, other));
    }
}

impl Tableau {
    /// The integer solutions of `x·weights = amount`, for coprime weights. The columns are all of
    /// `x` but the last, and the current point has them at zero. The basic rows are that last
    /// variable, and then each of `sums`, which list their terms.
    pub(super) fn new(
        weights: &[u64],
        amount: u64,
        sums: impl Iterator<Item = impl Iterator<Item = usize>>,
        work: &Work,
    ) -> Result<Self, Stop> {
        let (&last, others) = weights.split_last().expect("there is a jug");
        let rates = others.iter().map(|&weight| -IBig::from(weight)).collect();
        let mut basic = vec![Row { value: amount.into(), rates }];
        for terms in sums {
            let mut row = Row::zero(others.len());
            for variable in terms {
                match row.rates.get_mut(variable) {
                    Some(rate) => *rate += last,
                    None => row.add_multiple(&IBig::ONE, &basic[0]),
                }
            }
            basic.push(row);
        }

        // Euclid's algorithm keeps `weight·sum + next_weight·next` the same function while it
        // takes one weight to zero. That row is then a direction. In the end, `sum` is the
        // constant `amount`.
        let (mut sum, mut weight) = (basic[0].clone(), last);
        let mut directions = Vec::with_capacity(others.len());
        for (column, &own_weight) in others.iter().enumerate() {
            let (mut next, mut next_weight) = (Row::zero(others.len()), own_weight);
            next.rates[column] = last.into();
            while next_weight != 0 {
                next.add_multiple(&(weight / next_weight).into(), &sum);
                (weight, next_weight) = (next_weight, weight % next_weight);
                std::mem::swap(&mut sum, &mut next);
                work.spend(others.len())?;
            }
            directions.push(next);
        }
        let cost = Row::zero(others.len());
        Ok(Self { denominator: last.into(), cost, basic, directions })
    }

    fn rows(&mut self) -> impl Iterator<Item = &mut Row> {
        self.basic.iter_mut().chain(&mut self.directions).chain([&mut self.cost])
    }

    /// Moves the current point along one column.
    pub(super) fn shift(&mut self, column: usize, distance: &IBig) {
        self.rows().for_each(|row| add_product(&mut row.value, &row.rates[column], distance));
    }

    /// Moves the point along `column` until `row`, which is not in the tableau, is zero, and then
    /// [exchanges](Self::exchange) the two. The row returned is valued by how far the point moved.
    pub(super) fn pivot(&mut self, mut row: Row, column: usize) -> Row {
        let rate = &row.rates[column];
        row.value = if *rate < IBig::ZERO { row.value } else { -row.value };
        let rescale = Rescale::new(self.denominator.clone(), rate.abs());
        for other in self.rows() {
            rescale.apply(&mut other.value, &other.rates[column], &row.value);
        }
        self.exchange(row, column)
    }

    /// Makes `row`, which is not in the tableau, a column, and returns the row of the column that
    /// it replaces. The values stay as they are, over the old denominator.
    pub(super) fn exchange(&mut self, mut row: Row, column: usize) -> Row {
        let new = (&row.rates[column]).abs();
        let old = std::mem::replace(&mut self.denominator, new.clone());
        if row.rates[column] < IBig::ZERO {
            row.rates[column] = -&old;
        } else {
            row.rates.iter_mut().for_each(|rate| *rate = -std::mem::take(rate));
            row.rates[column] = old.clone();
        }
        let rescale = Rescale::new(old, new);
        for other in self.rows() {
            let factor = std::mem::take(&mut other.rates[column]);
            for (rate, own) in other.rates.iter_mut().zip(&row.rates) {
                rescale.apply(rate, &factor, own);
            }
        }
        row
    }

    pub(super) fn swap_columns(&mut self, first: usize, second: usize) {
        self.rows().for_each(|row| row.rates.swap(first, second));
    }

    pub(super) fn truncate_columns(&mut self, columns: usize) {
        self.rows().for_each(|row| row.rates.truncate(columns));
    }
}
