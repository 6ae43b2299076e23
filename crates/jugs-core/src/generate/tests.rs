use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};

use super::*;
use crate::testing::naive;
use crate::{Goal, Replay};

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

fn generate(pool: &Pool, seed: u64, count: usize) -> Vec<Essence> {
    let generator = Generator::new(pool.clone(), seed, Limits::default()).unwrap();
    let checked = generator.take(count).map(|found| {
        let (puzzle, solution) = found.unwrap();
        let mut replay = Replay::new(puzzle.rules());
        solution.moves().for_each(|step| assert!(replay.play(step).is_ok()));
        assert!(puzzle.goal().is_met(replay.levels()) && pool.lengths.contains(&replay.length()));
        essence(&puzzle)
    });
    checked.collect()
}

fn naive_pool(pool: &Pool) -> Vec<Essence> {
    let mut all = BTreeSet::new();
    let sets = (1..=pool.max_capacity).combinations_with_replacement(pool.jugs);
    for set in sets.filter(|set| (2..=set[0]).all(|factor| set.iter().any(|x| x % factor > 0))) {
        let mut lengths = BTreeMap::new();
        for (state, (_, length)) in naive::scores(&pool.rules(&set)) {
            let goals = match pool.goal {
                GoalKind::Amount => state.into_iter().map(Goal::amount).collect(),
                GoalKind::State => vec![Goal::exactly(state)],
            };
            for goal in goals {
                let least = lengths.entry(essence(&Puzzle::new(pool.rules(&set), goal).unwrap()));
                least.and_modify(|least| *least = length.min(*least)).or_insert(length);
            }
        }
        all.extend(
            lengths
                .into_iter()
                .filter(|(_, length)| pool.lengths.contains(length))
                .map(|(key, _)| key),
        );
    }
    all.into_iter().collect()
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
        assert_eq!(found, naive_pool(&pool), "{pool:?}");
        puzzles += found.len();
    }
    assert!(puzzles > 1000);
}

#[test]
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
    let mut generator = Generator::new(Pool::new(20, 100, 399..=399), 0, limits).unwrap();
    assert!(matches!(generator.next(), Some(Err(Limit::Time))));
    assert!(generator.next().is_none());
}
