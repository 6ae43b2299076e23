//! The methods against each other and against relations between inputs. The comparisons with the
//! naive solver are in `testing/formula.rs`.

use std::ops::ControlFlow;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::families::FAMILIES;
use super::*;
use crate::model::divisor;
use crate::{Goal, Limit, Limits, MAX_AMOUNT, MAX_JUGS, Progress};

/// One amount, which is a multiple of the capacities' common divisor.
#[derive(Clone, Debug)]
struct Case {
    capacities: Vec<u64>,
    start: Vec<u64>,
    keeper: Option<usize>,
    amount: u64,
}

impl Case {
    fn from_empty(capacities: impl IntoIterator<Item = u64>, amount: u64) -> Self {
        let capacities = Vec::from_iter(capacities);
        Self { start: vec![0; capacities.len()], capacities, keeper: None, amount }
    }

    fn instance(&self) -> Instance {
        let term = |(jug, (&capacity, &start))| {
            let may_keep = self.keeper.map_or(capacity >= self.amount, |keeper| keeper == jug);
            Term { capacity, start, ending: Ending::Any, may_keep }
        };
        let terms = self.capacities.iter().zip(&self.start).enumerate().map(term).collect();
        Instance::new(terms, self.amount, 0, divisor(self.capacities.iter().chain(&self.start)))
    }

    /// Follows the schedule, unless a `method` is given. Fails with the lower bound.
    fn cheapest(&self, method: Option<Method>, limits: &Limits) -> Result<Combination, u64> {
        let (instance, budget, mut at_least) = (self.instance(), Budget::new(limits), 1);
        let forced = method.map(|method| vec![(method, u64::MAX)]);
        for (method, allowance) in forced.unwrap_or_else(|| instance.schedule().collect()) {
            match method.minimise(&instance, allowance, &mut at_least, &budget) {
                Ok(found) => return Ok(found.expect("loads alone make the amount")),
                Err(Stop::Spent | Stop::Limit(Limit::Memory | Limit::Size)) => {}
                Err(Stop::Limit(_)) => break,
            }
        }
        Err(at_least)
    }

    /// Checks that this is a combination with the length that it claims, and returns that.
    fn checked(&self, Combination { contributions, keeper, length }: Combination) -> u64 {
        let (mut water, mut moves) = (0, 0);
        for (jug, Contribution { loads: k, uses_start }) in contributions.into_iter().enumerate() {
            water += i128::from(k) * i128::from(self.capacities[jug]);
            water += if uses_start { self.start[jug].into() } else { 0 };
            // The formula as the manual writes it.
            moves += i64::unsigned_abs(match (uses_start, jug == keeper) {
                (true, true) | (false, false) => 2 * k,
                (true, false) => 2 * k + 1,
                (false, true) => 2 * k - 1,
            });
        }
        assert_eq!((water, moves), (self.amount.into(), length), "{self:?}");
        assert!(self.capacities[keeper] >= self.amount, "{self:?}");
        assert_eq!(self.keeper.unwrap_or(keeper), keeper, "{self:?}");
        length
    }

    fn length_within(&self, method: Option<Method>, limits: &Limits) -> u64 {
        self.checked(self.cheapest(method, limits).unwrap())
    }

    fn length(&self, method: Option<Method>) -> u64 {
        self.length_within(method, &Limits::default())
    }
}

/// `count` cases for each family and each number of jugs. Every second case has water in up to
/// `most_with_water` jugs.
fn cases(
    jugs: &[usize],
    max_capacity: u64,
    most_with_water: usize,
    count: usize,
) -> impl Iterator<Item = Case> {
    let mut rng = ChaCha8Rng::seed_from_u64(max_capacity);
    itertools::iproduct!(FAMILIES, jugs, 0..count).map(move |((_, family), &jugs, index)| {
        let capacities = family(&mut rng, jugs, max_capacity);
        let keeper = rng.random_ratio(1, 3).then(|| rng.random_range(0..jugs));
        let divisor = divisor(&capacities);
        let most = capacities[keeper.unwrap_or(jugs - 1)] / divisor;
        let amount = divisor
            * match rng.random_range(0..4) {
                0 => rng.random_range(1..=most.min(20)),
                1 => most.div_ceil(2),
                _ => rng.random_range(1..=most),
            };
        let mut start = vec![0; jugs];
        for _ in 0..index % 2 * most_with_water {
            let jug = rng.random_range(0..jugs);
            let level = rng.random_range(0..=capacities[jug] / 4 * 5).min(capacities[jug]);
            start[jug] = if level == amount { 0 } else { level };
        }
        Case { capacities, start, keeper, amount }
    })
}

/// Cancels after so much work.
fn work_limit(most: u64) -> Limits {
    Limits::default().on_progress(move |Progress { visited, .. }| {
        if visited > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}

#[test]
fn the_searches_match_the_table_on_mid_sized_jugs() {
    for method in [Method::Lattice, Method::MeetInTheMiddle, Method::BestFirst] {
        let (limits, mut finished, mut all) = (work_limit(1 << 20), 0, 0);
        for case in cases(&[3, 4, 6, 9, 14], 2000, 8, 4) {
            let expected = case.length(Some(Method::Table));
            match case.cheapest(Some(method), &limits) {
                Ok(found) => {
                    assert_eq!(case.checked(found), expected, "{case:?} {method:?}");
                    finished += 1;
                }
                Err(at_least) => assert!(at_least <= expected, "{case:?} {method:?}"),
            }
            all += 1;
        }
        assert!(5 * finished > 4 * all, "{method:?} finished {finished} of {all}");
    }
}

#[test]
fn the_schedule_matches_the_table_on_many_jugs() {
    for case in cases(&[25, 60], 3000, 40, 2) {
        assert_eq!(case.length(None), case.length(Some(Method::Table)), "{case:?}");
    }
}

#[test]
fn all_amounts_match_single_amounts() {
    let limits = Limits::default();
    let mut all = AllAmounts::default();
    for Case { capacities, .. } in cases(&[1, 2, 3, 5], 40, 0, 3).chain(cases(&[4, 10], 300, 0, 1))
    {
        let lengths = all.lengths(&capacities, &Budget::new(&limits)).unwrap();
        assert_eq!((lengths[0], lengths.len() as u64), (0, capacities.last().unwrap() + 1));
        for (amount, &length) in (0..).zip(lengths).skip(1) {
            let expected = match amount % divisor(&capacities) {
                0 => Case::from_empty(capacities.clone(), amount).length(Some(Method::Table)),
                _ => u32::MAX.into(),
            };
            assert_eq!(u64::from(length), expected, "{capacities:?}, {amount}");
        }
    }
}

#[test]
fn distances_match_single_solves() {
    let limits = Limits::default();
    for case in cases(&[2, 3, 5], 3000, 5, 2) {
        let level = |jug| (Some(jug) == case.keeper).then_some(case.amount);
        let named = Goal::State((0..case.capacities.len()).map(level).collect());
        let goal = if case.keeper.is_some() { named } else { Goal::amount(case.amount) };
        let table = Distances::new(&case.capacities, &goal, &Budget::new(&limits)).unwrap();
        assert_eq!(table.to_go(&case.start), Some(case.length(Some(Method::Lattice))), "{case:?}");
    }
}

#[test]
fn any_jug_is_the_best_named_jug() {
    for case in cases(&[1, 2, 3, 5, 7], MAX_AMOUNT, 6, 2) {
        let keepers = (0..case.capacities.len()).filter(|&jug| case.capacities[jug] >= case.amount);
        let length = |keeper| Case { keeper, ..case.clone() }.length(None);
        assert_eq!(Some(length(None)), keepers.map(Some).map(length).min(), "{case:?}");
    }
}

#[test]
fn only_a_jug_in_use_shortens_the_plan() {
    for case in cases(&[3, 6, 10], MAX_AMOUNT, 0, 1).map(|case| Case { keeper: None, ..case }) {
        let all = case.cheapest(None, &Limits::default()).unwrap();
        for jug in (0..case.capacities.len()).filter(|&jug| jug != all.keeper) {
            let mut fewer = case.capacities.clone();
            fewer.remove(jug);
            if case.amount % divisor(&fewer) == 0 {
                let length = Case::from_empty(fewer, case.amount).length(None);
                assert!(length >= all.length, "{case:?}, {jug}");
                assert!(length == all.length || all.contributions[jug].loads != 0, "{case:?}");
            }
        }
    }
}

#[test]
fn large_puzzles_have_their_known_lengths() {
    let giga = 1_000_000_000;
    let length =
        |capacities: &[u64], amount| Case::from_empty(capacities.to_vec(), amount).length(None);
    assert_eq!(length(&[1, 2, MAX_AMOUNT], MAX_AMOUNT / 2), MAX_AMOUNT / 2);
    assert_eq!(length(&[giga, giga + 1, giga + 2], giga / 2), giga - 2);
    assert_eq!(length(&[22, 22, 22, 23, 23, 23, 23], 11), 40);
}

#[test]
fn powers_and_dense_jugs_beside_a_huge_one_take_little_work() {
    let limits = work_limit(1 << 24);
    // In base 5 the amount is 21 twos, which take 4 moves each.
    let powers = Case::from_empty((0..=21).map(|power| 5_u64.pow(power)), 5_u64.pow(21) / 2);
    assert!(powers.length_within(None, &limits) <= 84);
    // No load moves more than 300, and the last of these is 7.
    let dense = Case::from_empty((1..=300).chain([MAX_AMOUNT]), 300 * 10_u64.pow(15) + 7);
    assert_eq!(dense.length_within(None, &limits), 2 * 10_u64.pow(15) + 2);
}

#[test]
fn thousands_of_huge_jugs_show_a_difference() {
    let capacities = FAMILIES[0].1(&mut ChaCha8Rng::seed_from_u64(1), MAX_JUGS, MAX_AMOUNT);
    let length = |amount| Case::from_empty(capacities.clone(), amount).length(None);
    assert_eq!(length(capacities[3000]), 1);
    assert_eq!(length(capacities[3000] - capacities[77]), 2);
}

#[test]
fn a_table_that_does_not_fit_in_memory_costs_no_answer() {
    let case = Case::from_empty((0..25).map(|jug| 20_000 + 7 * jug * jug), 11_111);
    assert!(case.instance().schedule().any(|(method, _)| method == Method::Table));
    let little = Limits::default().memory(1 << 20);
    assert!(case.cheapest(Some(Method::Table), &little).is_err());
    assert_eq!(case.length_within(None, &little), case.length(Some(Method::Table)));
}

#[test]
fn giving_up_never_overstates_the_length() {
    let all_limits = [work_limit(0), work_limit(50_000), Limits::default().memory(20_000)];
    let mut useful_bounds = 0;
    for case in cases(&[11], MAX_AMOUNT, 3, 2).chain(cases(&[24], 100_000, 5, 2)) {
        let length = case.length(None);
        for limits in &all_limits {
            match case.cheapest(None, limits) {
                Ok(found) => assert_eq!(found.length, length, "{case:?}"),
                Err(at_least) => {
                    assert!(at_least <= length, "{case:?}");
                    useful_bounds += usize::from(2 * at_least > length);
                }
            }
        }
    }
    assert!(useful_bounds >= 10, "{useful_bounds}");
}
