use itertools::Itertools;

use super::*;
use crate::Limits;

/// Solves, and checks that the answer is a combination for the amount with the length it claims.
fn solve(capacities: &[u64], keeper: Option<usize>, amount: u64, method: Option<Method>) -> u64 {
    let limits = Limits::default();
    let found = cheapest(capacities, keeper, amount, method, &Budget::new(&limits)).unwrap();
    let case = format!("{capacities:?}, {keeper:?}, {amount}, {method:?}: {found:?}");
    let water = |(&load, &capacity)| i128::from(load) * i128::from(capacity);
    let sum: i128 = found.loads.iter().zip(capacities).map(water).sum();
    assert_eq!(sum, amount.into(), "{case}");
    assert_eq!(found.length, formula(&found.loads, found.keeper), "{case}");
    assert!(capacities[found.keeper] >= amount, "{case}");
    assert_eq!(keeper.unwrap_or(found.keeper), found.keeper, "{case}");
    found.length
}

/// The formula as the manual writes it.
fn formula(loads: &[i64], keeper: usize) -> u64 {
    let moves: i64 = loads.iter().map(|&x| if x < 0 { -2 * x - 1 } else { 2 * x }).sum();
    (moves - loads[keeper].signum()) as u64
}

/// The least length by keeper and amount, over all loads up to the largest capacity.
fn brute_force(capacities: &[u64]) -> Vec<Vec<Option<u64>>> {
    let largest = *capacities.last().unwrap() as i64;
    let mut least: Vec<_> = capacities.iter().map(|&c| vec![None; c as usize + 1]).collect();
    for loads in capacities.iter().map(|_| -largest..=largest).multi_cartesian_product() {
        let sum: i64 = loads.iter().zip(capacities).map(|(&x, &c)| x * c as i64).sum();
        for (keeper, row) in least.iter_mut().enumerate() {
            if let Some(cell) = usize::try_from(sum).ok().and_then(|sum| row.get_mut(sum)) {
                *cell = Some(formula(&loads, keeper).min(cell.unwrap_or(u64::MAX)));
            }
        }
    }
    least
}

#[test]
fn every_method_matches_brute_force_on_all_small_jugs() {
    let limits = Limits::default();
    let mut spectrum = Spectrum::default();
    let sets = |(jugs, largest)| (1..=largest).combinations_with_replacement(jugs);
    for capacities in [(1, 5), (2, 20), (3, 11), (4, 6), (5, 3)].into_iter().flat_map(sets) {
        let least = brute_force(&capacities);
        let lengths = spectrum.lengths(&capacities, &Budget::new(&limits)).unwrap();
        assert_eq!(lengths.len() as u64, capacities.last().unwrap() + 1);
        for (amount, &length) in lengths.iter().enumerate() {
            let named = |jug: usize| least[jug].get(amount).copied().flatten();
            let any = (0..capacities.len()).filter_map(named).min();
            assert_eq!(length, any.map_or(u32::MAX, |any| any as u32), "{capacities:?}, {amount}");
            let goals = (0..capacities.len()).map(|jug| (Some(jug), named(jug)));
            for (keeper, expected) in goals.chain([(None, any)]) {
                let Some(expected) = expected.filter(|_| amount > 0) else { continue };
                for method in
                    [None, Some(Method::Table), Some(Method::Lattice), Some(Method::Meeting)]
                {
                    let found = solve(&capacities, keeper, amount as u64, method);
                    assert_eq!(found, expected, "{capacities:?}, {keeper:?}, {amount}, {method:?}");
                }
            }
        }
    }
}
