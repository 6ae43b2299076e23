//! Which engine answers which puzzle, and the paths that only large puzzles take.

use itertools::{Itertools, iproduct};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::testing::forced::{Forced, solve_by};
use crate::testing::{check_explore, check_solve, naive};
use crate::{
    Answer, Cost, Engine, Goal, Impossible, Limit, Limits, MAX_AMOUNT, Nearest, Outcome, Puzzle,
    Rules, RulesBuilder, Storage, answer, explore,
};

fn jugs(capacities: impl IntoIterator<Item = u64>) -> RulesBuilder {
    Rules::builder(capacities.into_iter().collect_vec())
}

fn puzzle(rules: RulesBuilder, goal: Goal) -> Puzzle {
    Puzzle::new(rules.build().unwrap(), goal).unwrap()
}

/// The engine and the cost. The memory is too little for a search that goes astray.
fn solved(puzzle: &Puzzle) -> (Engine, u128) {
    let Answer { outcome, engine } = answer(puzzle, &Limits::default().memory(64 << 20));
    (engine, outcome.clone().solution().unwrap_or_else(|| panic!("{outcome}")).cost())
}

#[test]
fn what_a_person_solves_at_sight_takes_no_long_search() {
    let primes = || jugs([3, 5, 7, 11, 13, 17, 19, 23, 29]);
    let by_volume = jugs([11, 13, 17, 19, 1000]).cost(Cost::Volume);
    for (puzzle, cost) in [
        (puzzle(by_volume, Goal::amount(1000)), 1000),
        (puzzle(primes(), Goal::Total(127)), 9),
        (puzzle(primes(), Goal::Total(500)).or_nearest(Nearest::Below).unwrap(), 9),
        (puzzle(jugs(1..=12).cost(Cost::Volume), Goal::Amounts((1..=12).collect())), 78),
        (puzzle(jugs(10..=1009), Goal::Total(3024)), 3),
    ] {
        assert_eq!(solved(&puzzle), (Engine::AStar, cost), "{puzzle:?}");
    }
    let all_full = puzzle(jugs([8; 300]), Goal::exactly([8; 300]));
    assert!(matches!(solved(&all_full), (Engine::Formula(_), 300)));
}

#[test]
fn the_formula_answers_or_guides_beyond_its_own_rules() {
    let large = || jugs([918_529, 336_784, 318_763]);
    let beside = puzzle(large().avoid([Some(1), Some(0), Some(1)]), Goal::amount(497_857));
    assert_eq!(solved(&beside), (Engine::RelaxedFormula, 1003));
    let huge = |avoided: [u64; 3]| {
        let rules = jugs([MAX_AMOUNT, 999_999_937, 31_415_926_535]).avoid(avoided.map(Some));
        solved(&puzzle(rules, Goal::amount(1)))
    };
    assert_eq!(huge([0, 5, 0]), (Engine::RelaxedFormula, 1_868_659_866));
    assert!(matches!(huge([1, 1, 1]), (Engine::Formula(_), 1_868_659_866)));
    let total = puzzle(jugs([65_978, 41_257, 39_440]), Goal::Total(23_102));
    assert_eq!(solved(&total), (Engine::AStar, 229));

    let two_amounts = || Goal::Amounts(vec![497_857, 5]);
    let limited = answer(&puzzle(large().max_moves(900), two_amounts()), &Limits::default());
    assert_eq!(limited.engine, Engine::RelaxedFormula);
    assert!(matches!(limited.outcome, Outcome::Impossible(Impossible::OverMoveLimit { .. })));
    let starved = answer(&puzzle(large(), two_amounts()), &Limits::default().memory(1 << 20));
    assert!(matches!(starved.outcome, Outcome::GaveUp(why) if why.at_least >= 1003));
}

#[test]
fn the_formula_s_proof_that_there_is_no_plan_is_used() {
    let huge = [1, 3, 7].map(|x| MAX_AMOUNT / 10 + 10 * x * x * x);
    let rules = jugs(huge).start([1, 0, 0]).ban("fill A".parse().unwrap());
    let Answer { outcome, engine } = answer(&puzzle(rules, Goal::amount(3)), &Limits::default());
    assert!(matches!((outcome, engine), (Outcome::Impossible(_), Engine::RelaxedFormula)));

    let mut random = ChaCha8Rng::seed_from_u64(0);
    let rules =
        jugs((0..200).map(|_| random.random_range(MAX_AMOUNT / 2..MAX_AMOUNT))).max_moves(2);
    let nearest = puzzle(rules, Goal::amount(MAX_AMOUNT / 7)).or_nearest(Nearest::Below).unwrap();
    let found = answer(&nearest, &Limits::default());
    assert_eq!(found.outcome.solution().map(|found| found.length()), Some(2));
}

#[test]
fn a_goal_that_is_avoided_is_seen_at_once() {
    let rules = || jugs([1_000_003, 2_000_029, 3_000_073]).avoid([None, None, Some(2_500_000)]);
    for goal in [Goal::amount(2_500_000), Goal::State(vec![Some(0), None, Some(2_500_000)])] {
        let Answer { outcome, engine } = answer(&puzzle(rules(), goal), &Limits::default());
        assert_eq!(
            (outcome, engine),
            (Outcome::Impossible(Impossible::GoalAvoided), Engine::Inspection)
        );
    }
}

/// Each of these outlasts the side searches, and the first its hashed trial too.
#[test]
fn each_storage_serves_its_kind_of_puzzle() {
    let depth_limited = |rules: RulesBuilder, depth| {
        let rules = rules.max_moves(depth).build().unwrap();
        let space = explore(&rules, &Limits::default()).unwrap();
        let (state, moves) = space.hardest_state();
        (Puzzle::new(rules, Goal::exactly(state.to_vec())).unwrap(), u128::from(moves))
    };
    let huge = [999_999_999_999_999_989, 765_432_109_876_543_211, 123_456_789_012_345_679];
    for ((puzzle, moves), storage) in [
        (depth_limited(jugs([1009, 1201, 1409]), 200), Storage::Faces),
        (depth_limited(jugs([9, 10, 11, 13, 14]), 99), Storage::Grid),
        (depth_limited(jugs(huge).start([huge[0], 0, 0]), 60), Storage::Packed),
    ] {
        assert_eq!(solved(&puzzle), (Engine::BreadthFirst(storage), moves));
    }
    let equal = puzzle(jugs([17, 17, 17, 17, 17, 23]), Goal::Amounts(vec![1, 2, 3]));
    assert_eq!(solved(&equal).0, Engine::BreadthFirst(Storage::Canonical));
    let by_volume = puzzle(jugs([13, 17, 19, 23]).cost(Cost::Volume), Goal::exactly([0, 7, 9, 11]));
    assert_eq!(solved(&by_volume).0, Engine::Dijkstra(Storage::Grid));
}

#[test]
fn costs_past_64_bits_fall_to_astar() {
    let rules = Rules::new([11, 12, 24]).unwrap();
    let prices = rules.moves().zip(0..).map(|(step, rank)| (step, MAX_AMOUNT - rank)).collect();
    let puzzle = puzzle(jugs([11, 12, 24]).cost(Cost::Prices(prices)), Goal::Amounts(vec![5, 6]));
    let ((cost, _), _) = naive::solve(&puzzle).unwrap();
    assert!(cost > u64::MAX.into());
    assert_eq!(solved(&puzzle), (Engine::AStar, cost));
}

#[test]
fn the_least_volume_among_too_many_jugs_for_dijkstra_falls_to_astar() {
    let puzzle = puzzle(jugs(101..=170).cost(Cost::Volume), Goal::Amounts(vec![101, 102]));
    assert_eq!(solved(&puzzle), (Engine::AStar, 203));
}

#[test]
fn more_memory_never_loses_a_guided_answer() {
    let total = puzzle(jugs([6597, 4127, 3944]), Goal::Total(2310));
    let expected = solved(&total).1;
    let answers = (4..=11).map(|power| answer(&total, &Limits::default().memory(1024 << power)));
    let costs = answers.map(|Answer { outcome, .. }| match outcome {
        Outcome::GaveUp(why) if why.limit == Limit::Memory && why.at_least <= expected => None,
        other => Some(other.solution().unwrap().cost()),
    });
    assert_eq!(costs.dedup().collect_vec(), [None, Some(expected)]);
}

/// Keys of two to six words, more than 64 moves, and more jugs than the bit sets take.
#[test]
fn large_and_many_jugs_match_the_naive_solver_within_a_few_moves() {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let shapes = [(3, 1 << 30, 9), (3, MAX_AMOUNT, 9), (6, MAX_AMOUNT, 4), (9, 3, 4), (18, 2, 3)];
    for ((count, most, depth), _) in iproduct!(shapes, 0..4) {
        let capacities = (0..count).map(|_| random.random_range(most / 2..=most)).collect_vec();
        let start = capacities.iter().map(|&most| random.random_range(0..=1) * (most / 2));
        let rules = jugs(capacities.clone()).start(start.collect_vec()).max_moves(depth - 1);
        let is_open = random.random();
        let rules = rules.tap(is_open).drain(is_open).build().unwrap();
        check_explore(&rules);
        let scores = naive::scores(&rules);
        let (state, _) = scores.iter().max_by_key(|&(_, score)| score).unwrap();
        for goal in [Goal::exactly(state.clone()), Goal::Amounts(state.clone())] {
            check_solve(&Puzzle::new(rules.clone(), goal).unwrap());
        }
    }
}

/// Layers here are wide enough for looking ahead, for vector lanes and for a hash set to double.
#[test]
fn searches_of_thousands_of_states_match_the_naive_solver() {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let five = || jugs([23, 31, 37, 43, 59]).max_moves(7);
    for rules in [
        five(),
        five().ban("fill E".parse().unwrap()).ban("pour A _".parse().unwrap()),
        five().avoid([Some(0), None, Some(37), None, None]).avoid([
            None,
            Some(8),
            None,
            None,
            None,
        ]),
        jugs([17, 17, 17, 29, 29, 41]).max_moves(6),
        jugs([11, 13, 19, 23, 29, 80]).closed().max_moves(6),
    ] {
        let rules = rules.build().unwrap();
        let scores = naive::scores(&rules);
        let states = scores.keys().collect_vec();
        for size in (1..=4).cycle().take(24) {
            let state = states[random.random_range(0..states.len())];
            let amounts = state.iter().map(|&x| x + u64::from(random.random_ratio(1, 8)));
            let goal = Goal::Amounts(amounts.skip(1).take(size).collect());
            let at_goal = scores.iter().filter(|(state, _)| naive::is_goal(&goal, state));
            let expected = at_goal.map(|(_, &(cost, _))| cost).min();
            let puzzle = Puzzle::new(rules.clone(), goal).unwrap();
            for storage in [Storage::Packed, Storage::Faces, Storage::Canonical] {
                let found = solve_by(&puzzle, Forced::Search(storage), &Limits::default()).unwrap();
                assert_eq!(found.solution().map(|found| found.cost()), expected, "{puzzle:?}");
            }
        }
    }
}

/// The first has thousands of distinct costs, and the second more than 64 moves.
#[test]
fn wide_searches_for_the_least_volume_match_the_naive_solver() {
    let closed = jugs([2, 3, 3, 4, 5, 5, 6, 7, 12]).closed();
    for rules in [jugs([131, 173, 199]), closed] {
        let rules = rules.cost(Cost::Volume).build().unwrap();
        let scores = naive::scores(&rules);
        let (state, &(cost, length)) = scores.iter().max_by_key(|&(_, score)| score).unwrap();
        let puzzle = Puzzle::new(rules.clone(), Goal::exactly(state.clone())).unwrap();
        let found = solve_by(&puzzle, Forced::Search(Storage::Packed), &Limits::default());
        let found = found.and_then(Outcome::solution).unwrap();
        assert_eq!((found.cost(), found.length()), (cost, length));
    }
}

#[test]
fn the_least_volume_of_huge_jugs_is_the_same_in_every_search() {
    let (a, b, c) = (MAX_AMOUNT / 7, MAX_AMOUNT / 11 + 1, MAX_AMOUNT / 31);
    let puzzle =
        puzzle(jugs([a, b, c]).cost(Cost::Volume), Goal::Amounts(vec![a - b - c, b - 2 * c]));
    let costs = Forced::SEARCHES.into_iter().filter_map(|engine| {
        solve_by(&puzzle, engine, &Limits::default())?.solution().map(|found| found.cost())
    });
    assert_eq!(costs.dedup_with_count().map(|(count, _)| count).collect_vec(), [4]);
}

/// Whatever one thread and the main search can do in some memory, all threads and engines can.
#[test]
fn optional_work_never_costs_the_answer() {
    let on_threads =
        |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let (one, eight) = (on_threads(1), on_threads(8));
    let rules = Rules::new([37, 41, 43, 47]).unwrap();
    let states =
        |kib: usize| explore(&rules, &Limits::default().memory(kib << 10)).map(|x| x.states());
    let least =
        (1..).map(|step| 128 * step).find(|&kib| one.install(|| states(kib)).is_ok()).unwrap();
    assert_eq!(eight.install(|| states(least)), Ok(38 * 42 * 44 * 48 - 36 * 40 * 42 * 46));

    let rules = jugs([2, 2, 3, 3, 3, 4, 4, 5, 5, 6]).closed().start([2, 2, 3, 3, 3, 4, 0, 0, 0, 0]);
    let puzzle = puzzle(rules, Goal::exactly([1, 1, 1, 1, 1, 1, 1, 1, 3, 6]));
    let found = answer(&puzzle, &Limits::default().memory(8 << 20)).outcome;
    assert_eq!(found, answer(&puzzle, &Limits::default()).outcome);
    let starved = answer(&puzzle, &Limits::default().memory(1 << 10)).outcome;
    assert!(matches!(starved, Outcome::GaveUp(why) if why.limit == Limit::Memory));
}
