//! The moves on packed states, with the number of jugs known to the compiler.

use std::hash::Hash;

use arrayvec::ArrayVec;
use num_traits::PrimInt;
use rustc_hash::FxHashSet;

use crate::puzzle::{Cost, Puzzle, spell};

/// `u64` where the levels fit in it, and otherwise `u128`.
pub(crate) trait Key: PrimInt + Hash + From<u64> {
    fn low_bits(self) -> u64;
}

impl Key for u64 {
    fn low_bits(self) -> u64 {
        self
    }
}

impl Key for u128 {
    fn low_bits(self) -> u64 {
        self as u64
    }
}

pub(crate) struct Jugs<K, const N: usize> {
    capacities: [u64; N],
    tap: bool,
    drain: bool,
    /// All the water, if that never changes. The last level is then not stored.
    water: Option<u64>,
    /// Bits for each jug: as few as will do, which the crate's hash likes best.
    width: usize,
    prices: Option<Box<Prices<N>>>,
    avoided: FxHashSet<K>,
    pub(crate) start: K,
}

/// 0 is a ban.
struct Prices<const N: usize> {
    /// By source and destination.
    pours: [[u64; N]; N],
    fills_and_empties: [[u64; 2]; N],
}

pub(crate) fn width(capacities: &[u64]) -> usize {
    capacities.iter().fold(1, |all, capacity| all | capacity).ilog2() as usize + 1
}

impl<K: Key, const N: usize> Jugs<K, N> {
    pub(crate) fn closed(capacities: [u64; N]) -> Self {
        let (water, width) = (Some(capacities[N - 1]), width(&capacities));
        let (prices, avoided, start) = (None, FxHashSet::default(), K::zero());
        Self { capacities, tap: false, drain: false, water, width, prices, avoided, start }
    }

    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let capacities: [u64; N] = std::array::from_fn(|jug| puzzle.capacities[jug]);
        let start: [u64; N] = std::array::from_fn(|jug| match &puzzle.start {
            Some(start) => start[jug],
            None if !puzzle.tap && jug == N - 1 => capacities[jug],
            None => 0,
        });
        let price = |from, to| {
            let name = String::from_utf8_lossy(&spell(from, to)).into_owned();
            match &puzzle.cost {
                _ if puzzle.ban.contains(&name) => 0,
                Some(Cost::Prices(prices)) => prices.get(&name).copied().unwrap_or(1),
                _ => 1,
            }
        };
        let has_prices = !puzzle.ban.is_empty() || matches!(puzzle.cost, Some(Cost::Prices(_)));
        let prices = has_prices.then(|| {
            let pours =
                std::array::from_fn(|from| std::array::from_fn(|to| price(Some(from), Some(to))));
            let fills_and_empties =
                std::array::from_fn(|jug| [price(None, Some(jug)), price(Some(jug), None)]);
            Box::new(Prices { pours, fills_and_empties })
        });
        let (tap, drain) = (puzzle.tap, puzzle.drain);
        let water = (!tap && !drain).then(|| start.iter().sum());
        let mut jugs = Self { tap, drain, water, prices, ..Self::closed(capacities) };
        jugs.start = jugs.pack(start);
        jugs.avoided =
            puzzle.avoid.iter().map(|levels| jugs.pack(levels.iter().copied())).collect();
        jugs
    }

    /// What this much water in a jug adds to a state.
    #[inline(always)]
    fn worth(&self, volume: u64, jug: usize) -> K {
        let is_stored = jug + 1 < N || self.water.is_none();
        if is_stored { <K as From<u64>>::from(volume) << (self.width * jug) } else { K::zero() }
    }

    pub(crate) fn pack(&self, levels: impl IntoIterator<Item = u64>) -> K {
        levels
            .into_iter()
            .enumerate()
            .fold(K::zero(), |key, (jug, level)| key + self.worth(level, jug))
    }

    #[inline(always)]
    pub(crate) fn unpack(&self, state: K) -> [u64; N] {
        let level = |jug: usize| (state >> (self.width * jug)).low_bits() & ((1 << self.width) - 1);
        let mut levels = std::array::from_fn(|jug| if jug + 1 < N { level(jug) } else { 0 });
        levels[N - 1] =
            self.water.map_or_else(|| level(N - 1), |water| water - levels.iter().sum::<u64>());
        levels
    }

    /// Each allowed move that shifts water, as `entry(next state, volume, price)`.
    #[inline(always)]
    pub(crate) fn successors<T, const MOST: usize>(
        &self,
        state: K,
        entry: impl Fn(K, u64, u64) -> T,
    ) -> ArrayVec<T, MOST> {
        let (levels, mut entries) = (self.unpack(state), ArrayVec::new());
        let mut shift = |volume: u64, from: Option<usize>, to: Option<usize>, price: u64| {
            if volume > 0 && price > 0 {
                let [lost, gained] =
                    [from, to].map(|jug| jug.map_or(K::zero(), |jug| self.worth(volume, jug)));
                let next = state - lost + gained;
                if self.avoided.is_empty() || !self.avoided.contains(&next) {
                    entries.push(entry(next, volume, price));
                }
            }
        };
        let prices = self.prices.as_deref();
        for from in 0..N {
            let [to_fill, to_empty] =
                prices.map_or([1, 1], |prices| prices.fills_and_empties[from]);
            if self.tap {
                shift(self.capacities[from] - levels[from], None, Some(from), to_fill);
            }
            if self.drain {
                shift(levels[from], Some(from), None, to_empty);
            }
            for to in (0..N).filter(|&to| to != from) {
                let volume = levels[from].min(self.capacities[to] - levels[to]);
                shift(
                    volume,
                    Some(from),
                    Some(to),
                    prices.map_or(1, |prices| prices.pours[from][to]),
                );
            }
        }
        entries
    }
}
