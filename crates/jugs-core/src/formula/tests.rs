use std::ops::ControlFlow;

use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::families::FAMILIES;
use super::*;
use crate::{GaveUp, Limits, MAX_AMOUNT, MAX_JUGS, Progress};

/// Follows the schedule, unless a `method` is given.
fn cheapest(
    capacities: &[u64],
    keeper: Option<usize>,
    amount: u64,
    method: Option<Method>,
    budget: &Budget,
) -> Result<Combination, GaveUp> {
    let (instance, mut at_least) = (Instance::new(capacities.to_vec(), keeper, amount), 1);
    let forced = method.map(|method| (method, u64::MAX));
    for (method, allowance) in forced.into_iter().chain(instance.schedule()) {
        match instance.minimise(method, allowance, &mut at_least, budget) {
            Ok(found) => return Ok(found),
            Err(Stop::Limit(limit)) => return Err(GaveUp { limit, at_least: at_least.into() }),
            Err(Stop::Spent) => {}
        }
    }
    panic!("the last method has no allowance to spend")
}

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

/// A puzzle that meets the preconditions.
#[derive(Clone, Debug)]
struct Case {
    capacities: Vec<u64>,
    keeper: Option<usize>,
    amount: u64,
}

impl Case {
    fn length(&self, method: Option<Method>) -> u64 {
        solve(&self.capacities, self.keeper, self.amount, method)
    }
}

/// `count` cases for each family and each number of jugs.
fn cases(jugs: &[usize], max_capacity: u64, count: usize) -> impl Iterator<Item = Case> {
    let mut rng = ChaCha8Rng::seed_from_u64(max_capacity);
    itertools::iproduct!(FAMILIES, jugs, 0..count).map(move |((_, family), &jugs, _)| {
        let capacities = family(&mut rng, jugs, max_capacity);
        let keeper = rng.random_ratio(1, 3).then(|| rng.random_range(0..jugs));
        let divisor = divisor(&capacities);
        let most = capacities[keeper.unwrap_or(jugs - 1)] / divisor;
        let units = match rng.random_range(0..4) {
            0 => rng.random_range(1..=most.min(20)),
            1 => most.div_ceil(2),
            _ => rng.random_range(1..=most),
        };
        Case { capacities, keeper, amount: units * divisor }
    })
}

#[test]
fn every_method_matches_brute_force_on_all_small_jugs() {
    let limits = Limits::default();
    let mut all_amounts = AllAmounts::default();
    let sets = |(jugs, largest)| (1..=largest).combinations_with_replacement(jugs);
    for capacities in [(1, 5), (2, 20), (3, 11), (4, 6), (5, 3)].into_iter().flat_map(sets) {
        let least = brute_force(&capacities);
        let lengths = all_amounts.lengths(&capacities, &Budget::new(&limits)).unwrap();
        assert_eq!(lengths.len() as u64, capacities.last().unwrap() + 1);
        for (amount, &length) in lengths.iter().enumerate() {
            let named = |jug: usize| least[jug].get(amount).copied().flatten();
            let any = (0..capacities.len()).filter_map(named).min();
            assert_eq!(length, any.map_or(u32::MAX, |any| any as u32), "{capacities:?}, {amount}");
            let goals = (0..capacities.len()).map(|jug| (Some(jug), named(jug)));
            for (keeper, expected) in goals.chain([(None, any)]) {
                let Some(expected) = expected.filter(|_| amount > 0) else { continue };
                for method in [
                    None,
                    Some(Method::Table),
                    Some(Method::Lattice),
                    Some(Method::MeetInTheMiddle),
                ] {
                    let found = solve(&capacities, keeper, amount as u64, method);
                    assert_eq!(found, expected, "{capacities:?}, {keeper:?}, {amount}, {method:?}");
                }
            }
        }
    }
}

#[test]
fn the_searches_match_the_table_on_mid_sized_jugs() {
    for case in cases(&[3, 4, 6, 9, 14], 5000, 5) {
        let expected = case.length(Some(Method::Table));
        assert_eq!(case.length(Some(Method::Lattice)), expected, "{case:?}");
        assert_eq!(case.length(Some(Method::MeetInTheMiddle)), expected, "{case:?}");
    }
}

#[test]
fn taking_turns_matches_the_table_on_many_jugs() {
    for case in cases(&[25, 60], 3000, 2) {
        assert_eq!(case.length(None), case.length(Some(Method::Table)), "{case:?}");
    }
}

#[test]
fn the_spectrum_matches_single_amounts() {
    let limits = Limits::default();
    let mut all_amounts = AllAmounts::default();
    for Case { capacities, amount, .. } in cases(&[3, 5, 10], 1000, 5) {
        let lengths = all_amounts.lengths(&capacities, &Budget::new(&limits)).unwrap();
        let expected = solve(&capacities, None, amount, Some(Method::Lattice));
        assert_eq!(u64::from(lengths[amount as usize]), expected, "{capacities:?}, {amount}");
    }
}

#[test]
fn any_jug_is_the_best_named_jug() {
    for Case { capacities, amount, .. } in cases(&[1, 2, 3, 5, 8], MAX_AMOUNT, 2) {
        let keepers = (0..capacities.len()).filter(|&jug| capacities[jug] >= amount);
        let named = keepers.map(|jug| solve(&capacities, Some(jug), amount, None)).min();
        assert_eq!(Some(solve(&capacities, None, amount, None)), named, "{capacities:?}, {amount}");
    }
}

#[test]
fn scaling_keeps_the_length() {
    for case in cases(&[2, 4, 7], MAX_AMOUNT / 997, 2) {
        let capacities = case.capacities.iter().map(|capacity| capacity * 997).collect();
        let scaled = Case { capacities, amount: case.amount * 997, ..case };
        assert_eq!(scaled.length(None), case.length(None), "{case:?}");
    }
}

#[test]
fn only_a_jug_in_use_shortens_the_plan() {
    let limits = Limits::default();
    for Case { capacities, amount, .. } in cases(&[3, 6, 10], MAX_AMOUNT, 1) {
        let all = cheapest(&capacities, None, amount, None, &Budget::new(&limits)).unwrap();
        for jug in (0..capacities.len()).filter(|&jug| jug != all.keeper) {
            let mut fewer = capacities.clone();
            fewer.remove(jug);
            if amount % divisor(&fewer) == 0 {
                let length = solve(&fewer, None, amount, None);
                assert!(length >= all.length, "{capacities:?}, {amount}, {jug}");
                assert!(length == all.length || all.loads[jug] != 0, "{capacities:?}, {amount}");
            }
        }
    }
}

#[test]
fn large_puzzles_have_their_known_lengths() {
    let giga = 1_000_000_000;
    assert_eq!(solve(&[1, 2, MAX_AMOUNT], None, MAX_AMOUNT / 2, None), MAX_AMOUNT / 2);
    assert_eq!(solve(&[giga, giga + 1, giga + 2], None, giga / 2, None), giga - 2);
    assert_eq!(solve(&[22, 22, 22, 23, 23, 23, 23], None, 11, None), 40);
}

#[test]
fn thousands_of_huge_jugs_show_a_difference() {
    let capacities = FAMILIES[0].1(&mut ChaCha8Rng::seed_from_u64(1), MAX_JUGS, MAX_AMOUNT);
    assert_eq!(solve(&capacities, None, capacities[3000], None), 1);
    assert_eq!(solve(&capacities, None, capacities[3000] - capacities[77], None), 2);
}

#[test]
fn giving_up_never_overstates_the_length() {
    let cancel_after = |most| {
        Limits::default().on_progress(move |Progress { visited, .. }| {
            if visited > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    };
    let all_limits = [cancel_after(0), cancel_after(50_000), Limits::default().memory(20_000)];
    let mut useful_bounds = 0;
    for case in cases(&[13], MAX_AMOUNT, 2).chain(cases(&[24], 100_000, 2)) {
        let length = u128::from(case.length(None));
        for limits in &all_limits {
            match cheapest(&case.capacities, case.keeper, case.amount, None, &Budget::new(limits)) {
                Ok(found) => assert_eq!(u128::from(found.length), length, "{case:?}"),
                Err(GaveUp { at_least, .. }) => {
                    assert!(at_least <= length, "{case:?}");
                    useful_bounds += usize::from(2 * at_least > length);
                }
            }
        }
    }
    assert!(useful_bounds >= 10, "{useful_bounds}");
}
