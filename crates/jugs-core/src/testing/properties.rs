//! The checks, on seeded random puzzles and on every puzzle up to a bound.

use arbitrary::{Arbitrary, Unstructured};
use itertools::{Itertools, iproduct};
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::checks::check_outcome;
use super::forced::{Forced, solve_by};
use super::*;
use crate::Storage;
use crate::{Cost, Goal, Limits, Nearest, Outcome, Puzzle, Rules, explore, solve};

pub(super) fn samples<T: for<'a> Arbitrary<'a>>(count: u64) -> impl Iterator<Item = T> {
    (0..count).map(|seed| {
        let mut bytes = [0; 256];
        ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut bytes);
        T::arbitrary(&mut Unstructured::new(&bytes)).unwrap()
    })
}

/// The naive answer for each goal from one naive search, against the given engines.
fn check_goals(rules: &Rules, goals: impl IntoIterator<Item = Goal>, engines: &[Forced]) {
    let scores = naive::scores(rules);
    for goal in goals {
        let at_goal = scores.iter().filter(|(state, _)| naive::is_goal(&goal, state));
        let expected = at_goal.map(|(_, &score)| (score, None)).min();
        let puzzle = Puzzle::new(rules.clone(), goal).unwrap();
        for &engine in engines {
            check_outcome(
                &puzzle,
                &solve_by(&puzzle, engine, &Limits::default()).unwrap(),
                expected,
            );
        }
    }
}

fn one_amount_goals(capacities: &[u64]) -> impl Iterator<Item = Goal> {
    let jugs = capacities.len();
    iproduct!(0..=*capacities.iter().max().unwrap(), 0..=jugs).map(move |(amount, named)| {
        let pattern = (0..jugs).map(|jug| (jug == named).then_some(amount));
        if named == jugs { Goal::amount(amount) } else { Goal::State(pattern.collect()) }
    })
}

#[test]
fn every_engine_matches_the_naive_solver_on_puzzles_that_are_often_deep() {
    let lengths: Vec<_> = samples(3000).map(|SmallPuzzle(puzzle)| check_solve(&puzzle)).collect();
    let percent = |test: fn(&Option<u64>) -> bool| lengths.iter().filter(|x| test(x)).count() / 30;
    assert!(percent(Option::is_some) >= 70);
    assert!(percent(Option::is_none) >= 5);
    assert!(percent(|length| length.is_some_and(|length| length >= 6)) >= 10);
}

#[test]
fn exploring_matches_the_naive_solver() {
    samples(1000).for_each(|SmallPuzzle(puzzle)| check_explore(puzzle.rules()));
}

#[test]
fn two_empty_jugs_are_explored_by_arithmetic_as_by_search() {
    for (a, b) in iproduct!(1..=12, 1..=12) {
        check_explore(&Rules::new([a, b]).unwrap());
        for spare in [0, 1, 5, 1000] {
            check_explore(&Rules::builder([a, a + b + spare, b]).closed().build().unwrap());
        }
    }
}

#[test]
fn two_jugs_match_from_every_start_to_every_goal() {
    for (a, b, tap, drain, cost) in
        iproduct!(1..=6, [4, 6, 7], [true, false], [true, false], [Cost::Moves, Cost::Volume])
    {
        for (x, y) in iproduct!(0..=a, 0..=b) {
            let rules =
                Rules::builder([a, b]).start([x, y]).tap(tap).drain(drain).cost(cost.clone());
            let states = iproduct!(0..=a, 0..=b)
                .flat_map(|(x, y)| [Goal::exactly([x, y]), Goal::Amounts(vec![x, y])]);
            let totals = (0..=a + b).map(|total| Goal::Total(total.into()));
            let capacities = [a, b];
            check_goals(
                &rules.build().unwrap(),
                states.chain(totals).chain(one_amount_goals(&capacities)),
                &[Forced::Best],
            );
        }
    }
}

#[test]
fn two_jugs_settle_for_the_right_value() {
    let starts = iproduct!([4, 6], [8, 9, 23], 0..=4, [0, 1, 8]);
    let variants = starts.flat_map(|(a, b, x, y)| {
        let two = iproduct!([true, false], [true, false]);
        let two =
            two.map(move |(tap, drain)| Rules::builder([a, b]).start([x, y]).tap(tap).drain(drain));
        two.chain(
            [0, 1, 13].map(|spare| {
                Rules::builder([a, 45, b]).start([x, a + b + spare - x - y, y]).closed()
            }),
        )
    });
    for rules in variants.map(|rules| rules.build().unwrap()) {
        for (wanted, nearest) in iproduct!((0..=46).step_by(3), [Nearest::Below, Nearest::Either]) {
            for goal in [Goal::amount(wanted), Goal::Total(wanted.into())] {
                let puzzle = Puzzle::new(rules.clone(), goal).unwrap().or_nearest(nearest).unwrap();
                check_outcome(&puzzle, &solve(&puzzle), naive::solve(&puzzle));
            }
        }
    }
}

#[test]
fn closed_puzzles_match_whether_or_not_they_reduce() {
    for (jugs, most) in [(2, 8), (3, 6)] {
        for (small, large) in iproduct!((1..=most).combinations_with_replacement(jugs), 5..=24) {
            let capacities = [vec![large], small].concat();
            let rules = Rules::builder(capacities.clone()).closed().build().unwrap();
            check_goals(&rules, one_amount_goals(&capacities), &[Forced::Best]);
        }
    }
}

#[test]
fn wide_searches_give_the_same_answer_on_any_number_of_threads() {
    let rules = Rules::new([23, 29, 37, 41]).unwrap();
    let on_threads = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let space = explore(&rules, &Limits::default()).unwrap();
            assert_eq!(space.states(), 24 * 30 * 38 * 42 - 22 * 28 * 36 * 40);
            let (state, moves) = space.hardest_state();
            let puzzle = Puzzle::new(rules.clone(), Goal::exactly(state.to_vec())).unwrap();
            let sweeping = Forced::Wide(Storage::Faces);
            [Forced::Best, sweeping].map(|engine| {
                let solution =
                    solve_by(&puzzle, engine, &Limits::default()).unwrap().solution().unwrap();
                assert_eq!(solution.length(), moves);
                solution.moves().collect_vec()
            })
        })
    };
    assert!([1, 2, 5].map(on_threads).iter().all_equal());
}

#[test]
#[should_panic(expected = "gave Solved")]
fn a_planted_off_by_one_is_caught() {
    let puzzle = Puzzle::new(Rules::new([3, 5]).unwrap(), Goal::amount(4)).unwrap();
    let mut solution = solve(&puzzle).solution().unwrap();
    solution.plan.push("empty A".parse().unwrap());
    check_outcome(&puzzle, &Outcome::Solved(solution), naive::solve(&puzzle));
}
