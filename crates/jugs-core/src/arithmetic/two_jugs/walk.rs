//! Pouring one jug into the other, over and over, in closed form.
//!
//! A walk alternates a pour with a *reset*, which fills the source if it is dry and otherwise
//! empties the sink, which is full. Modulo the sum of the capacities, either reset adds the
//! source's capacity to the total. Each total has two states on the walk: with the water as far as
//! possible in the source, before the pour, and as far as possible in the sink, after it. So a
//! multiplication gives the state after any number of moves, and a modular inverse gives the
//! number of moves to any state.
//!
//! This holds until a pour leaves the source dry and the sink full at once. The walk ends there.

use num_integer::Integer;

use super::modular::min_of_linear;

/// A number for each of the two jugs, in the puzzle's order.
pub(crate) type Pair = [u64; 2];

/// What all the walks of two jugs share.
#[derive(Clone, Copy)]
pub(super) struct Rotation {
    pub(super) capacities: Pair,
    /// The capacities' greatest common divisor.
    pub(super) divisor: u64,
    /// After this many resets the total is as it was.
    period: u64,
    /// The number of resets that adds `divisor` to the total, when the first jug is the source.
    inverse: u64,
}

impl Rotation {
    pub(super) fn new([a, b]: Pair) -> Self {
        // Capacities are below 2^60, and Bézout's coefficients are smaller still.
        let bezout = (a as i64).extended_gcd(&(b as i64));
        let divisor = bezout.gcd as u64;
        let period = (a + b) / divisor;
        let inverse = (bezout.x - bezout.y).rem_euclid(period as i64) as u64;
        Self { capacities: [a, b], divisor, period, inverse }
    }

    /// The moves after which a walk that meets no corner repeats.
    pub(super) fn lap(&self) -> u64 {
        2 * self.period
    }

    /// The state with this total that has the water as far as possible in jug `side`.
    pub(super) fn state_with(&self, total: u64, side: usize) -> Pair {
        let level = total.min(self.capacities[side]);
        if side == 0 { [level, total - level] } else { [total - level, level] }
    }
}

/// The walk that begins at `from` and pours out of jug `source`, which is 0 or 1.
#[derive(Clone, Copy)]
pub(super) struct Walk<'a> {
    pub(super) rotation: &'a Rotation,
    pub(super) from: Pair,
    pub(super) source: usize,
}

/// The three moves of a walk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Fill,
    Empty,
    Pour,
}

/// What some moves of a walk come to.
pub(super) struct Tally {
    pub(super) fills: u64,
    pub(super) empties: u64,
    pub(super) pours: u64,
    pub(super) volume: u128,
    pub(super) end: Pair,
}

impl Walk<'_> {
    pub(super) fn sink(&self) -> usize {
        1 - self.source
    }

    /// The move that the walk makes in `state`.
    pub(super) fn step_at(&self, state: Pair) -> Step {
        if state[self.source] == 0 {
            Step::Fill
        } else if state[self.sink()] == self.rotation.capacities[self.sink()] {
            Step::Empty
        } else {
            Step::Pour
        }
    }

    /// The most moves that reach no corner, and go round at most once.
    pub(super) fn length(&self) -> u64 {
        let [_, sink] = self.capacities();
        let corner = self.rotation.state_with(sink, self.sink());
        self.moves_to(corner).map_or(self.rotation.lap(), |moves| moves - 1)
    }

    /// The fewest moves, but at least one, that lead to `state`, which has a jug empty or full.
    pub(super) fn moves_to(&self, state: Pair) -> Option<u64> {
        let Rotation { divisor, period, inverse, .. } = *self.rotation;
        let gain = (state[0] + state[1]) as i64 - self.first_total() as i64;
        // With the second jug as the source, the total goes round the other way.
        let gain = if self.source == 0 { gain } else { -gain };
        if gain % divisor as i64 != 0 {
            return None;
        }
        let gain = gain / divisor as i64;
        let gain = if gain < 0 { gain + period as i64 } else { gain };
        let resets = (gain as u128 * u128::from(inverse) % u128::from(period)) as u64;
        let (here, there) = (self.phase(self.from), 2 * resets + self.phase(state));
        Some(if there > here { there - here } else { there + self.rotation.lap() - here })
    }

    #[inline]
    pub(super) fn tally(&self, moves: u64) -> Tally {
        if moves == 0 {
            return Tally { fills: 0, empties: 0, pours: 0, volume: 0, end: self.from };
        }
        let (resets, phase) = (moves + self.phase(self.from)).div_rem(&2);
        let (empties, total) = self.after_resets(resets);
        let end = self.rotation.state_with(total, self.source ^ phase as usize);
        let fills = resets - empties;
        let [source, sink] = self.capacities().map(u128::from);
        let (filled, emptied) = (u128::from(fills) * source, u128::from(empties) * sink);
        let poured = u128::from(self.from[self.source]) + filled - u128::from(end[self.source]);
        Tally { fills, empties, pours: moves - resets, volume: filled + poured + emptied, end }
    }

    /// Numbers of moves, among which is the first arrival at each edge of the rectangle.
    pub(super) fn first_arrivals(&self) -> [u64; 5] {
        let ([source, sink], phase) = (self.capacities(), self.phase(self.from));
        // Count from the first pour, so that the edge on which the walk begins is met again.
        let (_, total) = self.after_resets(phase);
        let empties_before_a_fill = total / sink;
        let fills_before_an_empty = sink.checked_sub(total).map_or(0, |room| room / source + 1);
        // The source is dry before a fill and full after it; likewise for the sink.
        let [dry, full] =
            [empties_before_a_fill, fills_before_an_empty].map(|resets| phase + 2 * resets + 1);
        [1, dry, dry + 1, full, full + 1]
    }

    /// Of the states within `moves` that have the water as far as possible in jug `side`, the two
    /// whose totals are next below `cut` and next from `cut` up, wrapping round if need be.
    pub(super) fn states_around(&self, moves: u64, side: usize, cut: u64) -> Option<[Pair; 2]> {
        let (phase, first_phase) = (u64::from(side != self.source), self.phase(self.from));
        let first = (first_phase + 1 - phase).div_ceil(2);
        let count = (first_phase + moves + 2 - phase) / 2 - first;
        if count == 0 {
            return None;
        }
        let ([source, sink], (_, total)) = (self.capacities(), self.after_resets(first));
        let modulus = source + sink;
        let above = min_of_linear(count, modulus, source, (total + modulus - cut) % modulus);
        let below = min_of_linear(count, modulus, sink, (cut + modulus - 1 - total) % modulus);
        let totals = [cut + modulus - 1 - below, cut + above];
        Some(totals.map(|total| self.rotation.state_with(total % modulus, side)))
    }

    /// How many of the first `resets` are empties, and the total after them.
    fn after_resets(&self, resets: u64) -> (u64, u64) {
        let [source, sink] = self.capacities();
        let if_all_filled =
            u128::from(self.first_total()) + u128::from(resets) * u128::from(source);
        let (empties, total) = if_all_filled.div_rem(&u128::from(source + sink));
        (empties as u64, total as u64)
    }

    /// 0 before a pour, and 1 before a reset.
    fn phase(&self, state: Pair) -> u64 {
        u64::from(self.step_at(state) != Step::Pour)
    }

    fn first_total(&self) -> u64 {
        self.from[0] + self.from[1]
    }

    /// Of the source and of the sink.
    fn capacities(&self) -> [u64; 2] {
        [self.source, self.sink()].map(|side| self.rotation.capacities[side])
    }
}
