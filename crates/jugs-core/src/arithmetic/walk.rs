//! Pouring one jug into another, over and over, in closed form.
//!
//! A walk fills the source when it is dry, empties the sink when it is full, and otherwise pours.
//! With `f` fills and `e` empties the total changes by `f·source − e·sink`, so a modular inverse
//! gives the first time that the walk has a given total. Pours alternate with the other moves,
//! except in a corner, where both jugs are empty or full; [`Walk::between`] overcounts a walk
//! through a corner, which is never the best way.

use num_integer::Integer;

/// The levels of the source and of the sink.
pub(super) type Pair = [u64; 2];

pub(super) struct Walk {
    pub(super) capacities: Pair,
    pub(super) divisor: u64,
    /// Of `source / divisor`, modulo `sink / divisor`.
    inverse: u64,
}

/// What it takes to walk from one state to another.
pub(super) struct Stretch {
    pub(super) fills: u64,
    pub(super) empties: u64,
    pub(super) length: u64,
    pub(super) volume: u128,
}

impl Walk {
    /// From the first jug into the second, and the other way round.
    pub(super) fn both_ways([a, b]: Pair) -> [Self; 2] {
        // Capacities are below 2^60, and Bézout's coefficients are smaller still.
        let bezout = (a as i64).extended_gcd(&(b as i64));
        let divisor = bezout.gcd as u64;
        [([a, b], bezout.x), ([b, a], bezout.y)].map(|(capacities, inverse)| {
            let inverse = inverse.rem_euclid((capacities[1] / divisor) as i64) as u64;
            Self { capacities, divisor, inverse }
        })
    }

    /// The walk from `from` to its first arrival at `to`, which has one jug empty or full.
    pub(super) fn between(&self, from: Pair, to: Pair) -> Option<Stretch> {
        let gain = (to[0] + to[1]) as i64 - (from[0] + from[1]) as i64;
        let (steps, rest) = gain.div_mod_floor(&(self.divisor as i64));
        if rest != 0 || from == to {
            return None;
        }
        let period = self.capacities[1] / self.divisor;
        let steps = steps.rem_euclid(period as i64) as u128;
        let first = (steps * u128::from(self.inverse) % u128::from(period)) as u64;

        let [source, sink] = self.capacities.map(i128::from);
        // Too few fills would mean water running backwards, or a negative number of empties.
        let (fills, filled, poured) =
            (0..3).map(|laps| first + laps * period).find_map(|fills| {
                let filled = i128::from(fills) * source;
                let poured = i128::from(from[0]) + filled - i128::from(to[0]);
                (poured >= 0 && filled >= gain.into()).then_some((fills, filled, poured))
            })?;
        let emptied = filled - i128::from(gain);
        let empties = (emptied as u128 / sink as u128) as u64;

        let opens_with_pour = from[0] > 0 && from[1] < self.capacities[1];
        let closes_with_pour = to[0] == 0 || to[1] == self.capacities[1];
        let pours = (fills + empties + u64::from(opens_with_pour) + u64::from(closes_with_pour))
            .checked_sub(1)?;
        let volume = (filled + poured + emptied) as u128;
        Some(Stretch { fills, empties, length: fills + empties + pours, volume })
    }
}
