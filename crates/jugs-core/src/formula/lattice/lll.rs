//! LLL reduction of exact rows, steered by floating point.
//!
//! The rows only ever change by swaps and by adding integer multiples of one to another, so they
//! remain a basis whatever the rounding does. Only the basic operations of IEEE 754 are used, which
//! give the same result on every platform.

use dashu_int::IBig;

use super::tableau::Row;
use crate::formula::work::{Stop, Work};

/// A row moves forward if that shrinks the squared length there to this share (Lovász's δ).
/// Nearer 1 takes longer, and leaves the search fewer hyperplanes.
const IMPROVEMENT: f64 = 0.98;
/// A component with less than this share of a vector's squared length may be rounding error.
const NOISE: f64 = 1e-20;

/// Reduces `rows`, shortest first, in the Euclidean norm of their images under `embed`.
pub(super) fn reduce(
    rows: &mut [Row],
    embed: impl Fn(&Row, &mut Vec<f64>),
    work: &Work,
) -> Result<(), Stop> {
    let size = rows.len();
    let mut basis = GramSchmidt::new(size);
    // Deep insertion, which moves rows far forward, gives a better basis, but is only quick on one
    // that is reduced.
    for reach in [1, size] {
        let mut index = 0;
        // Far more than exact arithmetic would need: rounding can't make this loop endless.
        for _ in 0..1000 * (size as u64).pow(2) {
            if index == size {
                break;
            }
            embed(&rows[index], &mut basis.vectors[index]);
            basis.orthogonalise(index);
            work.spend(size + size * index / 8)?;
            if basis.size_reduce(rows, index, work)? {
                continue;
            }
            match basis.better_place(index, reach) {
                Some(place) => {
                    rows[place..=index].rotate_right(1);
                    index = place;
                }
                None => index += 1,
            }
        }
    }
    Ok(())
}

struct GramSchmidt {
    /// Each row, less its components along the earlier ones.
    vectors: Vec<Vec<f64>>,
    squares: Vec<f64>,
    /// Those components, as multiples of `vectors`.
    components: Vec<Vec<f64>>,
}

impl GramSchmidt {
    fn new(size: usize) -> Self {
        let rows = vec![Vec::new(); size];
        Self { vectors: rows.clone(), squares: vec![0.0; size], components: rows }
    }

    fn orthogonalise(&mut self, index: usize) {
        let (earlier, rest) = self.vectors.split_at_mut(index);
        let vector = &mut rest[0];
        self.components[index].resize(index + 1, 1.0);
        for (other, along) in earlier.iter().enumerate() {
            let component = dot(vector, along) / self.squares[other];
            vector.iter_mut().zip(along).for_each(|(entry, along)| *entry -= component * along);
            self.components[index][other] = component;
        }

        self.squares[index] = dot(vector, vector);
    }

    /// The squared length of a row's component along one of `vectors`.
    fn share(&self, index: usize, along: usize) -> f64 {
        let component = self.components[index][along];
        component * component * self.squares[along]
    }

    /// Size reduction: subtracts earlier rows from this one. Returns whether so much cancelled
    /// that its floating-point image must be made afresh.
    fn size_reduce(&mut self, rows: &mut [Row], index: usize, work: &Work) -> Result<bool, Stop> {
        let before: f64 = (0..=index).map(|along| self.share(index, along)).sum();
        let (earlier, rest) = rows.split_at_mut(index);
        for (other, row) in earlier.iter().enumerate().rev() {
            let component = self.components[index][other];
            if component.abs() > 0.51 && self.share(index, other) > NOISE * before {
                let multiple = component.round();
                rest[0].add_multiple(&IBig::from(-multiple as i128), row);
                for along in 0..=other {
                    self.components[index][along] -= multiple * self.components[other][along];
                }
                work.spend(row.rates.len() / 2)?;
            }
        }
        let after: f64 = (0..=index).map(|along| self.share(index, along)).sum();
        Ok(after < before * 1e-4)
    }

    /// The first place, at most `reach` forward, where this row would be clearly shorter.
    fn better_place(&self, index: usize, reach: usize) -> Option<usize> {
        let mut square = self.squares[index];
        let shorter_at = |&place: &usize| {
            square += self.share(index, place);
            square < IMPROVEMENT * self.squares[place]
        };
        (index.saturating_sub(reach)..index).rev().filter(shorter_at).last()
    }
}

pub(super) fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(first, second)| first * second).sum()
}
