use std::collections::BTreeMap;
use std::time::Duration;

use itertools::{Itertools, iproduct};

use super::*;
use crate::testing::naive;
use crate::{Goal, Jug, Limit, Limits, Outcome, Puzzle, Replay, Rules, Solution, solve};

/// A puzzle up to the order of its jugs: each jug's capacity, start and goal, and the amount.
type Essence = (Vec<(u64, u64, Option<u64>)>, Option<u64>);

fn essence(puzzle: &Puzzle) -> Essence {
    let (levels, amount) = match puzzle.goal() {
        Goal::State(levels) => (levels.clone(), None),
        Goal::Amounts(amounts) => (vec![None; puzzle.rules.start.len()], Some(amounts[0])),
        Goal::Total(_) => unreachable!(),
    };
    let jugs =
        itertools::izip!(puzzle.rules.capacities.clone(), puzzle.rules.start.clone(), levels);
    (jugs.sorted().collect(), amount)
}

fn assert_solves(puzzle: &Puzzle, solution: &Solution) {
    let mut replay = Replay::new(puzzle.rules());
    solution.moves().for_each(|step| assert!(replay.play(step).is_ok()));
    assert!(puzzle.is_goal(replay.levels()) && replay.length() == solution.length());
}

fn generate(pool: &Pool, seed: u64, count: usize) -> Vec<Essence> {
    let generator = Generator::new(pool.clone(), seed, Limits::default()).unwrap();
    let checked = generator.take(count).map(|found| {
        let (puzzle, solution) = found.unwrap();
        assert_solves(&puzzle, &solution);
        assert!(pool.lengths.contains(&solution.length()));
        essence(&puzzle)
    });
    checked.collect()
}

/// Each puzzle with its length, unless it is impossible.
fn select(selection: Selection, seed: u64) -> Vec<(Puzzle, Option<u64>)> {
    let checked = selection.draw(seed, Limits::default()).unwrap().map(|found| {
        let (puzzle, solution) = found.unwrap();
        solution.iter().for_each(|solution| assert_solves(&puzzle, solution));
        (puzzle, solution.map(|solution| solution.length()))
    });
    checked.collect()
}

/// Open and closed, with either kind of goal.
fn every_kind(pool: Pool) -> impl Iterator<Item = Pool> {
    iproduct!([false, true], [GoalKind::Amount, GoalKind::State])
        .map(move |(closed, goal)| pool.clone().closed(closed).goal(goal))
}

/// The number of plans of this length that leave `idle` alone, up to 2.
fn naive_plans(puzzle: &Puzzle, length: u64, idle: Option<Jug>) -> u64 {
    let rules = puzzle.rules();
    let moves = rules.moves().filter(|step| step.jugs().all(|jug| Some(jug) != idle)).collect_vec();
    let mut ways = BTreeMap::from([(rules.start.clone(), 1)]);
    for _ in 0..length {
        for ((state, count), &step) in iproduct!(std::mem::take(&mut ways), &moves) {
            let sum = ways.entry(naive::play(rules, &state, step).unwrap().0).or_insert(0);
            *sum = (*sum + count).min(2);
        }
    }
    ways.iter().filter(|(state, _)| naive::is_goal(&puzzle.goal, state)).map(|way| way.1).sum()
}

/// Every puzzle of the pool, with its length.
fn naive_pool(pool: &Pool) -> BTreeMap<Essence, u64> {
    let mut shortest = BTreeMap::<Essence, (u64, Puzzle)>::new();
    let sets = (1..=pool.max_capacity).combinations_with_replacement(pool.jugs);
    for set in sets.filter(|set| (2..=set[0]).all(|factor| set.iter().any(|x| x % factor > 0))) {
        let rules: Rules = pool.rules(&set);
        let scores = naive::scores(&rules).into_iter().sorted_by_key(|&(_, score)| score);
        for (state, (_, length)) in scores {
            let goals = match pool.goal {
                GoalKind::Amount => state.into_iter().map(Goal::amount).collect(),
                GoalKind::State => vec![Goal::exactly(state)],
            };
            for puzzle in goals.into_iter().map(|goal| Puzzle::new(rules.clone(), goal).unwrap()) {
                shortest.entry(essence(&puzzle)).or_insert((length, puzzle));
            }
        }
    }
    shortest.retain(|_, (length, puzzle)| {
        let is_needed = |jug| naive_plans(puzzle, *length, Some(jug)) == 0;
        pool.lengths.contains(length)
            && (!pool.unique || naive_plans(puzzle, *length, None) == 1)
            && (!pool.all_jugs || puzzle.rules.jugs().all(is_needed))
    });
    shortest.into_iter().map(|(essence, (length, _))| (essence, length)).collect()
}

#[test]
fn shards_of_any_seeds_make_up_the_pool_exactly() {
    let mut puzzles = 0;
    let shapes = [(1, 4), (2, 12), (3, 7), (4, 4)];
    for ((jugs, most), lengths, closed, goal) in iproduct!(
        shapes,
        [1..=1, 3..=3, 4..=99],
        [false, true],
        [GoalKind::Amount, GoalKind::State]
    ) {
        let pool = Pool::new(jugs, most, lengths).closed(closed).goal(goal);
        let shards =
            (1..=3).flat_map(|part| generate(&pool.clone().shard(part, 3), part, usize::MAX));
        let found = shards.sorted().collect_vec();
        assert_eq!(found, naive_pool(&pool).into_keys().collect_vec(), "{pool:?}");
        let ranges = [1..=2, 3..=3].map(|kept| pool.clone().shards(kept, 3).shuffle(true));
        let shuffled = ranges.iter().flat_map(|pool| generate(pool, 0, usize::MAX));
        assert_eq!(shuffled.sorted().collect_vec(), found, "{pool:?}");
        puzzles += found.len();
    }
    assert!(puzzles > 1000);
}

#[test]
#[cfg(feature = "threads")]
fn the_seed_alone_sets_the_order() {
    let pool = Pool::new(4, 50, 12..=12);
    let on_threads = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| generate(&pool, 1, 300))
    };
    let first = on_threads(1);
    assert_eq!(first, on_threads(3));
    assert!(first.iter().map(|(jugs, _)| jugs).all_unique());
    assert!(generate(&pool, 2, 300).iter().filter(|puzzle| first.contains(puzzle)).count() < 5);
}

#[test]
fn huge_capacities_give_puzzles_of_every_kind() {
    for (jugs, closed, goal) in
        iproduct!([3, 4], [false, true], [GoalKind::Amount, GoalKind::State])
    {
        let found =
            generate(&Pool::new(jugs, crate::MAX_AMOUNT, 6..=7).closed(closed).goal(goal), 0, 5);
        assert_eq!(found.iter().unique().count(), 5);
    }
}

#[test]
fn a_hopeless_walk_ends_at_the_time_limit() {
    let limits = Limits::default().time(Duration::from_millis(20));
    let mut generator = Generator::new(Pool::new(20, 100, 199..=199), 0, limits).unwrap();
    assert!(matches!(generator.next(), Some(Err(Limit::Time))));
    assert!(generator.next().is_none());
}

#[test]
fn filters_keep_what_the_naive_search_keeps() {
    let filters = [(true, false), (false, true), (true, true)];
    for ((jugs, most), (unique, all_jugs)) in iproduct!([(2, 8), (3, 5), (4, 2)], filters) {
        for pool in every_kind(Pool::new(jugs, most, 1..=99).unique(unique).all_jugs(all_jugs)) {
            let found = match pool.clone().validated() {
                Err(InvalidPool::UniqueWithAllJugs) => Vec::new(),
                _ => generate(&pool, 5, usize::MAX).into_iter().sorted().collect(),
            };
            assert_eq!(found, naive_pool(&pool).into_keys().collect_vec(), "{pool:?}");
        }
    }
}

#[test]
fn the_hardest_are_the_top_of_the_naive_pool() {
    let small = [(1, 3), (2, 14), (3, 7), (4, 4)].map(|(jugs, most)| Pool::new(jugs, most, 1..=99));
    let filtered = [Pool::new(3, 6, 1..=99).all_jugs(true), Pool::new(3, 6, 1..=99).unique(true)];
    let pools = small.into_iter().chain(filtered).flat_map(every_kind);
    for pool in pools.chain([Pool::new(3, 12, 1..=99), Pool::new(5, 4, 1..=99)]) {
        let all = naive_pool(&pool);
        let hardest = |count| select(Selection::new(pool.clone(), count).order(Order::Hardest), 3);
        let found = hardest(40);
        let lengths = found.iter().map(|(puzzle, _)| all[&essence(puzzle)]).collect_vec();
        assert_eq!(lengths, all.into_values().sorted().rev().take(40).collect_vec(), "{pool:?}");
        assert!(found.iter().map(|(puzzle, _)| essence(puzzle)).all_unique());
        assert!(found.starts_with(&hardest(3)), "{pool:?}");
    }
}

#[test]
fn no_amount_is_longer_than_the_bound_that_prunes() {
    let (limits, mut all_amounts) = (Limits::default(), crate::formula::AllAmounts::default());
    for (jugs, most) in [(2, 60), (3, 36), (4, 16)] {
        let pool = Pool::new(jugs, most, 1..=1);
        for set in (1..=most).combinations_with_replacement(jugs).filter(|set| pool.has_set(set)) {
            let lengths = all_amounts.lengths(&set, &crate::budget::Budget::new(&limits)).unwrap();
            let at_most = pool.longest_with(set[jugs - 1], set[0]);
            assert!(lengths.iter().all(|&length| u64::from(length) <= at_most), "{set:?}");
        }
    }
}

#[test]
fn balance_gives_equal_shares_until_each_length_runs_out() {
    for pool in every_kind(Pool::new(3, 7, 2..=13)) {
        let selection = |count| Selection::new(pool.clone(), count).order(Order::Balanced);
        let mut all = selection(u64::MAX).draw(1, Limits::default()).unwrap();
        let found = all.by_ref().map(|found| essence(&found.unwrap().0)).sorted().collect_vec();
        let naive = naive_pool(&pool);
        let had =
            (2..=13).map(|n| (n, naive.values().filter(|&&length| length == n).count() as u64));
        assert_eq!(all.lengths_run_out(), &had.collect(), "{pool:?}");
        assert_eq!(all.shortfall(), Some(Shortfall::Solvable));
        assert_eq!(found, naive.into_keys().collect_vec());

        let shares = select(selection(60), 1).into_iter().counts_by(|(_, length)| length.unwrap());
        let largest = *shares.values().max().unwrap() as u64;
        for (length, &had) in all.lengths_run_out() {
            let share = shares.get(length).map_or(0, |&share| share as u64);
            assert!(share == had || share + 1 >= largest, "{pool:?}");
        }
    }
}

#[test]
fn impossible_puzzles_are_an_exact_share_that_the_jugs_do_not_give_away() {
    for pool in every_kind(Pool::new(3, 20, 4..=6).shuffle(true)) {
        let found = select(Selection::new(pool, 240).order(Order::Balanced).impossible(0.15), 2);
        assert!(found.iter().map(|(puzzle, _)| essence(puzzle)).all_unique());
        for (puzzle, length) in &found {
            let rules = puzzle.rules();
            assert_eq!(naive::solve(puzzle).map(|((_, length), _)| length), *length);
            assert!(rules.capacities.iter().all(|&capacity| capacity <= 20));
            let usual = Rules::builder(rules.capacities()).tap(rules.tap).drain(rules.drain);
            assert_eq!(rules, &usual.build().unwrap());
            if let Outcome::Impossible(reason) = solve(puzzle) {
                assert!(matches!(reason, crate::Impossible::NotAMultiple { .. }), "{reason}");
            }
        }
        let lengths = found.iter().counts_by(|&(_, length)| length);
        assert_eq!([None, Some(4), Some(5), Some(6)].map(|n| lengths[&n]), [36, 68, 68, 68]);
        let with_divisor = found.iter().filter(|(puzzle, _)| puzzle.rules.unit() > 1).count();
        assert!(with_divisor > 2 * 36, "{with_divisor}");
        let largest = |is_solvable: bool| {
            let puzzles = found.iter().filter(|(_, length)| length.is_some() == is_solvable);
            let sizes = puzzles.map(|(puzzle, _)| puzzle.rules.capacities.iter().max().unwrap());
            sizes.clone().sum::<u64>() as f64 / sizes.count() as f64
        };
        assert!((largest(true) - largest(false)).abs() < 2.0);
    }
}

#[test]
fn scaling_neither_repeats_a_puzzle_nor_crosses_shards() {
    let sets_of = |part| {
        let pool = Pool::new(3, 16, 3..=99).shard(part, 2);
        let found = select(Selection::new(pool, u64::MAX).impossible(0.05), part);
        let reduced = found.iter().filter(|(_, length)| length.is_some()).map(|(puzzle, _)| {
            let unit = puzzle.rules.unit();
            let set = puzzle.rules.capacities.iter().map(|capacity| capacity / unit).collect_vec();
            (set, puzzle.goal.value().unwrap() / u128::from(unit))
        });
        assert!(found.len() > 500 && reduced.clone().all_unique());
        reduced.map(|(set, _)| set).unique().collect_vec()
    };
    assert!([1, 2].into_iter().flat_map(sets_of).all_unique());
}

#[test]
fn a_walk_ends_as_far_from_the_start_as_it_is_long() {
    let rules = Rules::new([5, 7, 9, 11]).unwrap();
    let scores = naive::scores(&rules);
    let walk = |seed| sampled::state(&rules, 7, seed, &Limits::default()).unwrap();
    let ends = (0..20).filter_map(walk).unique().collect_vec();
    assert!(ends.len() > 10 && ends.iter().all(|end| scores[end].1 == 7));
}

#[test]
fn only_a_search_past_the_time_limit_is_forecast_to_be_too_slow() {
    let pool = Pool::new(8, 30, 10..=10).goal(GoalKind::State);
    let first_too_slow = |set: [u64; 8], layers: &[usize], seconds| {
        let mut forecast = sampled::Forecast::new(&pool, &set, Duration::from_secs(seconds));
        layers.iter().position(|&layer| forecast.is_too_slow(layer))
    };
    let small = [1, 8, 74, 558, 3620, 19927, 93168, 372576, 1270212, 3691472, 9091858];
    assert_eq!(first_too_slow([1, 3, 13, 13, 14, 14, 25, 30], &small, 1), None);
    let large = [1, 8, 84, 742, 5604, 36010, 207641, 1048505, 4703684, 18413263, 62897467];
    assert_eq!(first_too_slow([9, 13, 17, 20, 23, 26, 28, 29], &large, 10), Some(4));
    assert_eq!(first_too_slow([9, 13, 17, 20, 23, 26, 28, 29], &large, 600), None);
}
