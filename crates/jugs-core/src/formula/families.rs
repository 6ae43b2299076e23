//! Sets of capacities that are hard in different ways, for tests, fuzzers and benchmarks.

use rand::Rng;
use rand_chacha::ChaCha8Rng;

/// Draws this many capacities, ascending, from 1 to the given maximum, which is at most 10^18.
pub type Family = fn(&mut ChaCha8Rng, usize, u64) -> Vec<u64>;

/// Every family, with its name.
pub const FAMILIES: &[(&str, Family)] = &[
    ("random", |rng, jugs, max| draw(jugs, max, |_| rng.random_range(1..=max))),
    ("log-uniform", |rng, jugs, max| draw(jugs, max, |_| log_uniform(rng, max))),
    ("near-equal", |rng, jugs, max| clusters(rng, jugs, max, 1, 3 * jugs as u64)),
    ("loosely equal", |rng, jugs, max| {
        let spread = log_uniform(rng, max);
        clusters(rng, jugs, max, 1, spread)
    }),
    ("clusters", |rng, jugs, max| {
        let (centres, spread) = (rng.random_range(2..=4), log_uniform(rng, max.isqrt()));
        clusters(rng, jugs, max, centres, spread + 8)
    }),
    ("repeated", |rng, jugs, max| clusters(rng, jugs, max, jugs.div_ceil(2).min(6), 0)),
    ("one huge", |rng, jugs, max| small_and_huge(rng, jugs, max, 1)),
    ("one tiny", |rng, jugs, max| small_and_huge(rng, jugs, max, jugs.saturating_sub(1))),
    ("tiny and huge", |rng, jugs, max| {
        let huge = rng.random_range(0..=jugs);
        small_and_huge(rng, jugs, max, huge)
    }),
    ("near-multiples", |rng, jugs, max| {
        let most = rng.random_range(2..=2 * jugs as u64 + 2);
        let (unit, spread) = (large(rng, max) / most, log_uniform(rng, 1000));
        draw(jugs, max, |_| unit * rng.random_range(1..=most) + rng.random_range(0..=spread))
    }),
    ("powers of 2", |rng, jugs, max| terms(rng, jugs, max, |_, last| 2 * last)),
    ("powers of 3", |rng, jugs, max| terms(rng, jugs, max, |_, last| 3 * last)),
    ("powers of 10", |rng, jugs, max| terms(rng, jugs, max, |_, last| 10 * last)),
    ("near powers", |rng, jugs, max| {
        let powers = terms(rng, jugs, max, |_, last| 2 * last);
        draw(jugs, max, |jug| powers[jug] + rng.random_range(0..3) - 1)
    }),
    ("Fibonacci", |rng, jugs, max| terms(rng, jugs, max, |before, last| before + last)),
    ("progression", |rng, jugs, max| {
        let top = large(rng, max);
        let step = log_uniform(rng, top / (jugs as u64).max(1));
        draw(jugs, max, |jug| top.saturating_sub(step * jug as u64))
    }),
    ("shared factor", |rng, jugs, max| {
        let factor = log_uniform(rng, max);
        let unit = |jug| if jug == 0 { 1 } else { factor };
        draw(jugs, max, |jug| unit(jug) * rng.random_range(1..=max / unit(jug)))
    }),
    ("two units", |rng, jugs, max| {
        let most = log_uniform(rng, 1000) + 2;
        let units = [large(rng, max / most / 2), log_uniform(rng, max / most / 2)];
        draw(jugs, max, |_| units.iter().map(|unit| unit * rng.random_range(0..=most)).sum())
    }),
];

fn draw(jugs: usize, max: u64, capacity: impl FnMut(usize) -> u64) -> Vec<u64> {
    let mut capacities: Vec<_> = (0..jugs).map(capacity).map(|size| size.clamp(1, max)).collect();
    capacities.sort_unstable();
    capacities
}

fn large(rng: &mut ChaCha8Rng, max: u64) -> u64 {
    rng.random_range(max / 4..=max)
}

fn log_uniform(rng: &mut ChaCha8Rng, max: u64) -> u64 {
    let max = max.max(1);
    let top = max >> rng.random_range(0..=max.ilog2());
    rng.random_range(top.div_ceil(2)..=top)
}

fn clusters(rng: &mut ChaCha8Rng, jugs: usize, max: u64, centres: usize, spread: u64) -> Vec<u64> {
    let centres: Vec<_> = (0..centres).map(|_| large(rng, max)).collect();
    let centre = |jug: usize| centres[jug % centres.len()];
    draw(jugs, max, |jug| centre(jug).saturating_sub(rng.random_range(0..=spread)))
}

fn small_and_huge(rng: &mut ChaCha8Rng, jugs: usize, max: u64, huge: usize) -> Vec<u64> {
    let small = log_uniform(rng, max.isqrt().isqrt()) + 2 * jugs as u64;
    draw(jugs, max, |jug| if jug < huge { large(rng, max) } else { rng.random_range(1..=small) })
}

/// Terms of the sequence that `next` grows from 1, 1: consecutive ones, or a random choice.
fn terms(rng: &mut ChaCha8Rng, jugs: usize, max: u64, next: fn(u64, u64) -> u64) -> Vec<u64> {
    let pairs = std::iter::successors(Some((1, 1)), |&(before, last)| {
        Some((last, next(before, last))).filter(|&(_, term)| term <= max)
    });
    let terms: Vec<u64> = pairs.map(|(_, term)| term).collect();
    if rng.random() {
        draw(jugs, max, |jug| terms[terms.len() - 1 - jug % terms.len()])
    } else {
        draw(jugs, max, |_| terms[rng.random_range(0..terms.len())])
    }
}
