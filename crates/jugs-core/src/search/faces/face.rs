//! The numbering of the states where one jug is empty or full.

/// Every number is below this, which lets [`Radix`] divide with one 32-bit product.
pub(super) const MOST_NUMBERS: u32 = i32::MAX as u32;

/// The levels of several states, by jug and then by lane, so that loops over lanes vectorise.
pub(super) type Lanes<const N: usize, const LANES: usize> = [[u32; LANES]; N];

#[derive(Clone, Copy)]
pub(super) struct Face<const N: usize> {
    pub(super) first: u32,
    /// What each jug's level is worth; nothing, for this jug and the implied one.
    pub(super) strides: [u32; N],
    /// What this jug's being full is worth.
    pub(super) full: u32,
    /// The base of each jug's digit; 1 if it has none.
    pub(super) digits: [Radix; N],
    /// This jug's capacity in its own place, and 0 in the others.
    pub(super) own_capacity: [u32; N],
    /// All ones in the place of the jug whose level follows from the total.
    pub(super) implied: [u32; N],
}

impl<const N: usize> Face<N> {
    pub(super) const BLANK: Self = Self {
        first: 0,
        strides: [0; N],
        full: 0,
        digits: [Radix::new(1); N],
        own_capacity: [0; N],
        implied: [0; N],
    };

    /// The numbers must all be this face's.
    #[inline(always)]
    pub(super) fn decode<const LANES: usize>(
        &self,
        numbers: &[u32; LANES],
        jugs: usize,
        water: u32,
    ) -> Lanes<N, LANES> {
        let mut levels = [[0; LANES]; N];
        for (lane, number) in numbers.iter().enumerate() {
            let (mut rest, mut unplaced) = (number - self.first, water);
            let mut digits = [0; N];
            for (digit, radix) in digits[..jugs].iter_mut().zip(&self.digits) {
                (rest, *digit) = radix.div_rem(rest);
            }
            // What is left is 1 on the full face, and 0 on the empty one or in the grid.
            for (digit, own) in digits[..jugs].iter_mut().zip(&self.own_capacity) {
                *digit += rest.wrapping_neg() & own;
                unplaced = unplaced.wrapping_sub(*digit);
            }
            for jug in 0..jugs {
                levels[jug][lane] = digits[jug] + (unplaced & self.implied[jug]);
            }
        }
        levels
    }
}

/// A divisor with a reciprocal that is exact below [`MOST_NUMBERS`].
#[derive(Clone, Copy)]
pub(super) struct Radix {
    pub(super) base: u32,
    reciprocal: u32,
    shift: u32,
}

impl Radix {
    pub(super) const fn new(base: u32) -> Self {
        let shift = 31 + base.next_power_of_two().ilog2();
        Self { base, reciprocal: (1_u64 << shift).div_ceil(base as u64) as u32, shift }
    }

    #[inline(always)]
    fn div_rem(self, number: u32) -> (u32, u32) {
        let quotient = ((u64::from(number) * u64::from(self.reciprocal)) >> self.shift) as u32;
        (quotient, number - quotient * self.base)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn division_is_exact_at_the_edges() {
        for base in (1..2000).chain([65_535, 65_537, 1 << 30, (1 << 30) + 1, MOST_NUMBERS]) {
            let last_multiple = MOST_NUMBERS / base * base;
            for number in [0, base - 1, base, last_multiple - 1, last_multiple, MOST_NUMBERS] {
                assert_eq!(Radix::new(base).div_rem(number), (number / base, number % base));
            }
        }
    }
}
