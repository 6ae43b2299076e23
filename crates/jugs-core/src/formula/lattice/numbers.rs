//! The inner loops on big integers, with short cuts for those that fit a word, as most do.

use std::cmp::Ordering;

use dashu_int::IBig;
use dashu_int::ops::DivEuclid;

#[inline]
fn small(number: &IBig) -> Option<i64> {
    i64::try_from(number).ok()
}

#[inline]
fn small_product(first: &IBig, second: &IBig) -> Option<i128> {
    Some(i128::from(small(first)?) * i128::from(small(second)?))
}

pub(super) fn approximate(number: &IBig) -> f64 {
    small(number).map_or_else(|| number.to_f64().value(), |small| small as f64)
}

/// A fraction that is not negative, rounded up and capped.
pub(super) fn round_up(numerator: &IBig, denominator: &IBig) -> u64 {
    u64::try_from(-(-numerator).div_euclid(denominator)).unwrap_or(u64::MAX)
}

#[inline]
pub(super) fn add_product(sum: &mut IBig, first: &IBig, second: &IBig) {
    match (small(sum), small_product(first, second)) {
        (Some(start), Some(product)) => *sum = (i128::from(start) + product).into(),
        _ => *sum += first * second,
    }
}

#[inline]
pub(super) fn compare_products([a, b]: [&IBig; 2], [c, d]: [&IBig; 2]) -> Ordering {
    match (small_product(a, b), small_product(c, d)) {
        (Some(left), Some(right)) => left.cmp(&right),
        _ => (a * b).cmp(&(c * d)),
    }
}

/// The step of a pivot from one positive denominator to the next.
pub(super) struct Rescale {
    old: IBig,
    new: IBig,
    small: Option<(ExactDivisor, i64)>,
}

impl Rescale {
    pub(super) fn new(old: IBig, new: IBig) -> Self {
        Self { small: small(&old).map(ExactDivisor::new).zip(small(&new)), old, new }
    }

    /// Sets `entry` to `(entry·new + first·second) / old`, which must be an integer.
    #[inline]
    pub(super) fn apply(&self, entry: &mut IBig, first: &IBig, second: &IBig) {
        *entry = match (&self.small, small(entry), small_product(first, second)) {
            (Some((old, new)), Some(entry), Some(product)) => {
                old.divide(i128::from(entry) * i128::from(*new) + product).into()
            }
            _ => (&*entry * &self.new + first * second) / &self.old,
        };
    }
}

/// Divides its own multiples by multiplying with an inverse modulo 2^128.
struct ExactDivisor {
    twos: u32,
    inverse: i128,
}

impl ExactDivisor {
    fn new(divisor: i64) -> Self {
        let twos = divisor.trailing_zeros();
        let odd = i128::from(divisor >> twos);
        // An odd number is its own inverse to three bits, and each of Newton's steps doubles them.
        let refine =
            |inverse: i128, _| inverse.wrapping_mul(2i128.wrapping_sub(odd.wrapping_mul(inverse)));
        Self { twos, inverse: (0..6).fold(odd, refine) }
    }

    fn divide(&self, multiple: i128) -> i128 {
        (multiple >> self.twos).wrapping_mul(self.inverse)
    }
}
