//! The minimum of a linear function modulo a number, in logarithmic time.

use num_integer::Integer;

/// The least of `(first + i·step) mod modulus` for `i` in `0..count`. There must be a term, and
/// `step` and `first` must be below `modulus`.
///
/// A rising sequence is lowest at its beginning or just after it wraps round, and a falling one
/// at its end or just before. The terms at the wraps are again such a sequence, modulo the size of
/// the step, which is at most half the modulus. So this shrinks as Euclid's algorithm does.
pub(super) fn min_of_linear(
    mut count: u64,
    mut modulus: u64,
    mut step: u64,
    mut first: u64,
) -> u64 {
    let mut least = first;
    loop {
        let unwrapped = u128::from(first) + u128::from(count - 1) * u128::from(step);
        let (laps, last) = unwrapped.div_rem(&u128::from(modulus));
        least = least.min(first).min(last as u64);
        let fall = modulus - step;
        let is_rising = step <= fall;
        count = if is_rising { laps as u64 } else { count - 1 - laps as u64 };
        if count == 0 {
            return least;
        }
        (modulus, step, first) = if is_rising {
            let shift = step - modulus % step;
            (step, shift % step, (first + shift) % step)
        } else {
            (fall, modulus % fall, first % fall)
        };
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    #[test]
    fn it_is_the_least_term() {
        for modulus in 1..=30 {
            for (count, step, first) in iproduct!(1..=35, 0..modulus, 0..modulus) {
                let least = (0..count).map(|i| (first + i * step) % modulus).min();
                assert_eq!(Some(min_of_linear(count, modulus, step, first)), least);
            }
        }
    }
}
