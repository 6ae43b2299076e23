//! What must hold of every answer. Each check panics, with the puzzle, if it does not.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::forced::{Forced, solve_by};
use super::naive::{self, Score};
use crate::budget::Budget;
use crate::search::{Layer, Survey};
use crate::{
    Cost, GaveUp, Grade, Limit, Limits, Outcome, Puzzle, Replay, Rules, Solution, Storage,
    each_state, explore, grade,
};

/// Every engine agrees with the naive solver, and its plan replays. Returns the plan's length.
pub fn check_solve(puzzle: &Puzzle) -> Option<u64> {
    let expected = naive::solve(puzzle);
    let engines = [Forced::TwoJugs, Forced::Relaxation, Forced::Best];
    for engine in Forced::SEARCHES.into_iter().chain(engines) {
        for limits in [Limits::default(), Limits::default().memory(2500)] {
            match solve_by(puzzle, engine, &limits) {
                None => {}
                // Dijkstra's algorithm leaves costs past 64 bits to A*.
                Some(Outcome::GaveUp(GaveUp { limit, at_least }))
                    if limit == Limit::Memory && limits.memory_bytes() == 2500
                        || limit == Limit::Size && matches!(engine, Forced::Search(_)) =>
                {
                    let is_a_bound = expected.is_none_or(|((cost, _), _)| at_least <= cost);
                    assert!(is_a_bound, "{engine:?} overshoots with {at_least} on {puzzle:?}");
                }
                Some(outcome) => check_outcome(puzzle, &outcome, expected),
            }
        }
    }
    expected.map(|((_, length), _)| length)
}

/// Every way of exploring finds the naive solver's states at its distances.
pub fn check_explore(rules: &Rules) {
    let scores = naive::scores(&Rules { cost: Cost::Moves, ..rules.clone() });
    let distances: BTreeMap<_, _> =
        scores.into_iter().map(|(state, score)| (state, score.1)).collect();
    let (mut levels, mut amounts) = (Vec::new(), BTreeMap::new());
    for (state, &distance) in &distances {
        levels.resize(levels.len().max(distance as usize + 1), 0);
        levels[distance as usize] += 1;
        for &amount in state {
            amounts
                .entry(amount)
                .and_modify(|least| *least = distance.min(*least))
                .or_insert(distance);
        }
    }
    let furthest = levels.len() as u64 - 1;
    let hardest =
        distances.iter().find(|&(_, &distance)| distance == furthest).map(|(state, _)| &state[..]);

    let found = explore(rules, &Limits::default()).expect("the space is small");
    assert_eq!(found.levels().collect::<Vec<_>>(), levels, "{rules:?}");
    assert_eq!(found.amount_count(), amounts.len() as u64, "{rules:?}");
    let edges = amounts.keys().copied().chain(rules.capacities.iter().max().map(|most| most + 1));
    let after_each = [0].into_iter().chain(amounts.keys().map(|amount| amount + 1));
    let gaps = after_each.zip(edges).filter(|(first, end)| first < end);
    assert!(found.missing_amounts().eq(gaps.map(|(first, end)| first..=end - 1)), "{rules:?}");
    let at_least = crate::explore::size::states_at_least(&crate::reduce::Reduced::of(rules).rules);
    assert!(at_least <= found.states(), "{rules:?}");
    assert!(found.amounts().eq(amounts), "{rules:?}");
    assert_eq!(Some(found.hardest_state()), hardest.zip(Some(furthest)), "{rules:?}");
    check_surveys(rules, &distances);
    let mut unlisted = distances;
    each_state(rules, &Limits::default(), |state, distance| {
        assert_eq!(unlisted.remove(state), Some(distance), "{rules:?}");
        ControlFlow::Continue(())
    })
    .expect("the space is small");
    assert!(unlisted.is_empty(), "{rules:?}");
}

/// Every storage shows each state once, at its distance.
fn check_surveys(rules: &Rules, distances: &BTreeMap<Vec<u64>, u64>) {
    let storages = [Storage::Faces, Storage::Grid, Storage::Packed, Storage::Interned];
    let is_reduced = !rules.capacities.contains(&0);
    for storage in storages.into_iter().filter(|storage| is_reduced && storage.takes(rules)) {
        let (limits, mut unlisted) = (Limits::default(), distances.clone());
        let mut visit = |mut layer: Layer| {
            let distance = Some(layer.distance);
            layer.try_for_each(|state| {
                assert_eq!(unlisted.remove(state), distance, "{storage:?} {rules:?}");
                Ok(())
            })?;
            Ok(ControlFlow::Continue(()))
        };
        let ended = Survey::new(rules, &Budget::new(&limits), &mut visit).run(storage, 1, u64::MAX);
        assert!(ended == Ok(Ok(())) && unlisted.is_empty(), "{storage:?} {rules:?}");
    }
}

type Summary = Option<(Score, Option<u128>)>;

pub(super) fn summary(outcome: &Outcome) -> Summary {
    match outcome {
        Outcome::Solved(found) => Some(((found.cost(), found.length()), found.reached())),
        Outcome::Impossible(_) => None,
        Outcome::GaveUp(gave_up) => panic!("gave up: {gave_up:?}"),
    }
}

pub(super) fn check_outcome(puzzle: &Puzzle, outcome: &Outcome, expected: Summary) {
    assert_eq!(summary(outcome), expected, "{puzzle:?} gave {outcome:?}");
    if let Outcome::Solved(solution) = outcome {
        check_plan(puzzle, solution);
    }
}

fn check_plan(puzzle: &Puzzle, solution: &Solution) {
    const LONGEST_REPLAY: usize = 20_000;

    let goal =
        solution.reached().map_or_else(|| puzzle.goal.clone(), |x| puzzle.goal.with_value(x));
    assert!(naive::is_goal(&goal, solution.end()), "{puzzle:?} ends short in {solution:?}");
    let (mut state, mut cost) = (puzzle.rules.start.clone(), 0);
    let mut replay = Replay::new(&puzzle.rules);
    for step in solution.moves().take(LONGEST_REPLAY) {
        let played = naive::play(&puzzle.rules, &state, step);
        let (next, price) = played.unwrap_or_else(|| panic!("{puzzle:?} forbids {step}"));
        (state, cost) = (next, cost + price);
        assert!(replay.play(step).is_ok_and(|volume| volume > 0), "{puzzle:?} wastes {step}");
    }
    assert_eq!((replay.levels(), replay.cost()), (&state[..], cost), "{puzzle:?}");
    assert_eq!(replay.length(), solution.length().min(LONGEST_REPLAY as u64), "{puzzle:?}");
    if replay.length() == solution.length() {
        assert_eq!((&state[..], cost), (solution.end(), solution.cost()), "{puzzle:?}");
        assert_eq!(solution.states().last(), Some(state), "{puzzle:?}");
        assert_eq!(solution.plan.distinct_moves(), solution.moves().collect(), "{puzzle:?}");
        assert_eq!(grade(puzzle, &replay, &Limits::default()), Ok(Grade::Optimal), "{puzzle:?}");
    }
}
