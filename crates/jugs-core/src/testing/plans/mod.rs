//! What must hold of hints, traces and lists of plans. Each check panics, with the puzzle, if it
//! does not.

mod reference;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use self::reference::Naive;
use super::naive;
use crate::{
    Game, Hint, Limits, ListedPlan, Move, Oracle, Outcome, PlanCount, Plans, Puzzle, Storage, ToGo,
    Which, has_one_optimal_plan, hint, plans, solve, trace,
};

const STORAGES: [Storage; 5] =
    [Storage::Faces, Storage::Grid, Storage::Packed, Storage::Interned, Storage::Canonical];

fn oracles(puzzle: &Puzzle) -> [Oracle; 3] {
    let forced = |tabulates| Oracle::forced(puzzle.clone(), tabulates);
    [forced(true), forced(false), Oracle::new(puzzle.clone())]
}

fn summary(hint: Hint) -> Option<(u128, Vec<Move>)> {
    match hint {
        Hint::Solved { to_go, best, .. } => Some((to_go, best)),
        Hint::Impossible(_) => None,
        Hint::GaveUp(gave_up) => panic!("gave up: {gave_up:?}"),
    }
}

/// Plays one move for each of `choices`, a hinted one or any other. Every hint on the way, and the
/// trace, agree with the naive solver. Returns whether a table was among the ways of answering.
pub fn check_hints(puzzle: &Puzzle, choices: &[u8]) -> bool {
    let (naive, limits) = (Naive::new(puzzle), Limits::default());
    let (mut kept, mut game) = (oracles(puzzle), Game::new(puzzle.clone()));
    assert_eq!(summary(hint(puzzle, &limits)), naive.hint(game.levels(), 0), "{puzzle:?}");
    for storage in STORAGES {
        let found = Oracle::searching(puzzle.clone(), storage).hint(game.levels(), 0, &limits);
        assert_eq!(found.map(summary), Ok(naive.hint(game.levels(), 0)), "{storage:?} {puzzle:?}");
    }
    let mut distances = vec![naive.distance(game.levels(), 0)];
    for &choice in choices {
        let (levels, made) = (game.levels(), game.length());
        let expected = naive.hint(levels, made);
        for oracle in &mut kept {
            let found = oracle.hint(levels, made, &limits).map(summary);
            assert_eq!(found.as_ref(), Ok(&expected), "{game:?}");
        }
        // With too little memory the answer is the same, or a bound that does not overshoot.
        let mut cramped = Oracle::forced(puzzle.clone(), true);
        match cramped.hint(levels, made, &Limits::default().memory(3000)) {
            Ok(Hint::GaveUp(gave_up)) => {
                assert!(expected.as_ref().is_none_or(|x| gave_up.at_least <= x.0), "{game:?}");
            }
            found => assert_eq!(found.map(summary).as_ref(), Ok(&expected), "{game:?}"),
        }

        let hinted =
            expected.map(|(_, best)| best).filter(|best| choice % 2 == 0 && !best.is_empty());
        let moves = hinted.clone().unwrap_or_else(|| puzzle.rules.moves().collect());
        let step = moves.iter().cycle().nth(usize::from(choice / 2));
        let is_played = step.is_some_and(|&step| game.play(step).is_ok());
        assert!(is_played || hinted.is_none(), "{step:?} is illegal in {game:?}");
        distances.extend(is_played.then(|| naive.distance(game.levels(), game.length())));
    }

    let expected = distances.into_iter().map(|cost| ToGo::from(Ok(cost))).collect_vec();
    for mut oracle in oracles(puzzle) {
        let trace = oracle.trace(game.history().iter().copied(), &limits).expect("it is short");
        let found = [trace.at_start()].into_iter().chain(trace.steps().map(|step| step.to_go));
        assert_eq!(found.collect_vec(), expected, "{game:?}");
    }
    kept[0].has_table()
}

/// Every list and count agrees with a naive enumeration where that is quick, and in any case the
/// first plans replay. Returns how many plans there are of each kind that was enumerated.
pub fn check_plans(puzzle: &Puzzle) -> [Option<usize>; 3] {
    const ALLOWANCE: u32 = 400;

    let (naive, limits) = (Naive::new(puzzle), Limits::default());
    let least = naive.distance(&puzzle.rules.start, 0);
    [Which::Optimal, Which::Direct, Which::All].map(|which| {
        let mut expected = Vec::new();
        let ceiling = least.filter(|_| which == Which::Optimal).unwrap_or(u128::MAX);
        let start = &mut vec![(None, puzzle.rules.start.clone(), 0)];
        let is_whole = least.is_none()
            || naive.plans(start, (which, ceiling), &mut { ALLOWANCE }, &mut expected).is_some();
        if !is_whole {
            // There may be no second plan, and no quick way to prove that.
            let most = if which == Which::Optimal { 20 } else { 1 };
            replayed(puzzle, plans(puzzle, which, &limits).take(most).map(Result::unwrap));
            return None;
        }
        expected.sort();

        let mut orders = Vec::new();
        for (listing, counting) in oracles(puzzle).into_iter().zip(oracles(puzzle)) {
            orders.push(replayed(puzzle, Plans::new(listing, which, &limits).map(Result::unwrap)));
            match Plans::new(counting, which, &limits).into_count() {
                PlanCount::Impossible(_) => assert!(expected.is_empty(), "{puzzle:?}"),
                count => {
                    let expected = PlanCount::Exactly((expected.len() as u128).into());
                    assert_eq!(count, expected, "{which:?} {puzzle:?}");
                }
            }
        }
        for storage in STORAGES.into_iter().filter(|_| which == Which::Optimal) {
            let searching = Plans::new(Oracle::searching(puzzle.clone(), storage), which, &limits);
            let listed = replayed(puzzle, searching.map(Result::unwrap));
            assert_eq!(listed, expected, "{storage:?} {puzzle:?}");
        }
        assert!(orders.iter().all_equal(), "{which:?} {puzzle:?}");
        assert!(orders[0].iter().sorted().eq(&expected), "{which:?} {puzzle:?} {orders:?}");
        if which == Which::Optimal {
            assert_eq!(
                has_one_optimal_plan(puzzle, &limits),
                Ok(expected.len() == 1),
                "{puzzle:?}"
            );
            if let Some(count) = plans(puzzle, which, &limits).count_by_heuristic() {
                assert_eq!(count, Ok((expected.len() as u128).into()), "{puzzle:?}");
            }
            let deviations = plans(puzzle, which, &limits).by_deviations().map(Result::unwrap);
            assert!(replayed(puzzle, deviations).iter().sorted().eq(&expected), "{puzzle:?}");
        }
        Some(expected.len())
    })
}

/// Far beyond search, each hinted move lowers the solver's cost by its own, and the first optimal
/// plans cost what the solver's does, and replay if they are short.
pub fn check_huge_plans(puzzle: &Puzzle) {
    const LONGEST_REPLAY: u64 = 2000;

    let limits = Limits::default();
    let cost = |puzzle: &Puzzle| solve(puzzle).solution().map(|solution| solution.cost());
    let Outcome::Solved(solution) = solve(puzzle) else {
        return assert_eq!(summary(hint(puzzle, &limits)), None, "{puzzle:?}");
    };
    let is_best = |&step: &Move| {
        let mut game = Game::new(puzzle.clone());
        let rest = game.play(step).ok().and_then(|_| cost(&game.remaining()));
        rest.is_some_and(|rest| game.cost() + rest == solution.cost())
    };
    let best = Game::new(puzzle.clone()).legal_moves().into_iter().filter(is_best).collect_vec();
    let ways = best.len().max(1);
    assert_eq!(summary(hint(puzzle, &limits)), Some((solution.cost(), best)), "{puzzle:?}");

    let listed =
        plans(puzzle, Which::Optimal, &limits).take(ways).map(Result::unwrap).collect_vec();
    assert_eq!(listed.len(), ways, "{puzzle:?}");
    assert!(listed.iter().all(|plan| plan.cost() == solution.cost()), "{puzzle:?}");
    for plan in &listed {
        let opening = plan.moves().take(LONGEST_REPLAY as usize);
        let trace = trace(puzzle, opening, &limits).expect("it is short");
        assert_eq!(trace.steps().len() as u64, plan.length().min(LONGEST_REPLAY), "{puzzle:?}");
        assert!(trace.steps().all(|step| step.to_go.cost().is_some() && !step.lost_ground));
    }
    replayed(puzzle, listed.into_iter().filter(|plan| plan.length() <= LONGEST_REPLAY));
}

/// The costs and moves of plans that replay to the goal, differ, and come cheapest first.
fn replayed(puzzle: &Puzzle, plans: impl Iterator<Item = ListedPlan>) -> Vec<(u128, Vec<Move>)> {
    let reached = solve(puzzle).solution().and_then(|solution| solution.reached());
    let goal = reached.map_or_else(|| puzzle.goal.clone(), |value| puzzle.goal.with_value(value));
    let replay = |plan: ListedPlan| {
        let mut game = Game::new(puzzle.clone());
        for step in plan.moves() {
            assert!(!naive::is_goal(&goal, game.levels()), "{plan} passes the goal of {puzzle:?}");
            assert!(game.play(step).is_ok_and(|volume| volume > 0), "{plan} in {puzzle:?}");
        }
        assert!(naive::is_goal(&goal, game.levels()), "{plan} ends short in {puzzle:?}");
        assert_eq!((game.cost(), game.length()), (plan.cost(), plan.length()), "{puzzle:?}");
        (game.cost(), game.history().to_vec())
    };
    let plans = plans.map(replay).collect_vec();
    assert!(plans.is_sorted_by_key(|plan| plan.0) && plans.iter().all_unique(), "{puzzle:?}");
    plans
}
