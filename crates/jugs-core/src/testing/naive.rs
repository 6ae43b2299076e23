//! The rules stated a second time, as plainly as possible, and Dijkstra's algorithm over them.
//! It shares no logic with the engines or with [`Replay`](crate::Replay).

use std::collections::{BTreeMap, BTreeSet};

use crate::{Cost, Goal, Jug, Move, Nearest, Puzzle, Rules};

pub(crate) type State = Vec<u64>;

/// The least cost, and the fewest moves at that cost.
pub(crate) type Score = (u128, u64);

/// The best score, and the value reached if the puzzle settles for the nearest.
pub(crate) fn solve(puzzle: &Puzzle) -> Option<(Score, Option<u128>)> {
    let scores = scores(&puzzle.rules);
    let Some(nearest) = puzzle.nearest else {
        let at_goal = scores.iter().filter(|(state, _)| is_goal(&puzzle.goal, state));
        return at_goal.map(|(_, &score)| (score, None)).min();
    };
    let mut candidates = Vec::new();
    for (state, &score) in &scores {
        let (wanted, values) = match &puzzle.goal {
            Goal::Total(wanted) => (*wanted, vec![sum(state)]),
            Goal::Amounts(wanted) => (wanted[0].into(), state.iter().map(|&x| x.into()).collect()),
            Goal::State(_) => unreachable!("no such puzzle can be built"),
        };
        let allowed = values.into_iter().filter(|&x| nearest == Nearest::Either || x <= wanted);
        candidates.extend(allowed.map(|value| (value.abs_diff(wanted), value, score)));
    }
    candidates.into_iter().min().map(|(_, value, score)| (score, Some(value)))
}

/// The best score of every reachable state.
pub(crate) fn scores(rules: &Rules) -> BTreeMap<State, Score> {
    let mut scores = BTreeMap::new();
    let mut queue = BTreeSet::from([((0, 0), rules.start.clone())]);
    while let Some(((cost, length), state)) = queue.pop_first() {
        if scores.contains_key(&state) || rules.max_moves.is_some_and(|most| length > most) {
            continue;
        }
        for step in every_move(rules) {
            if let Some((next, price)) =
                play(rules, &state, step).filter(|(next, _)| !scores.contains_key(next))
            {
                queue.insert(((cost + price, length + 1), next));
            }
        }
        scores.insert(state, (cost, length));
    }
    scores
}

pub(crate) fn is_goal(goal: &Goal, state: &[u64]) -> bool {
    match goal {
        Goal::Total(wanted) => sum(state) == *wanted,
        Goal::State(pattern) => fits(pattern, state),
        Goal::Amounts(amounts) => {
            let mut unclaimed = state.to_vec();
            amounts.iter().all(|amount| {
                unclaimed.iter().position(|x| x == amount).map(|at| unclaimed.remove(at)).is_some()
            })
        }
    }
}

/// The next state and the move's price, if the move is allowed.
pub(crate) fn play(rules: &Rules, state: &[u64], step: Move) -> Option<(State, u128)> {
    let mut next = state.to_vec();
    match step {
        Move::Fill(jug) if rules.tap => next[jug.index()] = rules.capacities[jug.index()],
        Move::Empty(jug) if rules.drain => next[jug.index()] = 0,
        Move::Pour(from, to) if from != to => {
            let both = state[from.index()] + state[to.index()];
            next[to.index()] = both.min(rules.capacities[to.index()]);
            next[from.index()] = both - next[to.index()];
        }
        _ => return None,
    }
    let covers = |pattern: Option<Jug>, jug| pattern.is_none_or(|named| named == jug);
    let banned = rules.ban.iter().any(|&pattern| match (pattern, step) {
        (Move::Fill(p), Move::Fill(jug)) | (Move::Empty(p), Move::Empty(jug)) => covers(p, jug),
        (Move::Pour(p, q), Move::Pour(from, to)) => covers(p, from) && covers(q, to),
        _ => false,
    });
    let price = match &rules.cost {
        Cost::Moves => 1,
        Cost::Volume => state.iter().zip(&next).map(|(a, b)| a.abs_diff(*b)).max()?,
        Cost::Prices(prices) => *prices.get(&step).unwrap_or(&1),
    };
    let avoided = rules.avoid.iter().any(|pattern| fits(pattern, &next));
    (!banned && !avoided).then_some((next, price.into()))
}

pub(super) fn every_move(rules: &Rules) -> impl Iterator<Item = Move> {
    rules.jugs().flat_map(|jug| {
        rules.jugs().map(move |to| Move::Pour(jug, to)).chain([Move::Fill(jug), Move::Empty(jug)])
    })
}

fn fits(pattern: &[Option<u64>], state: &[u64]) -> bool {
    (0..state.len()).all(|jug| pattern[jug].is_none() || pattern[jug] == Some(state[jug]))
}

fn sum(state: &[u64]) -> u128 {
    state.iter().map(|&level| u128::from(level)).sum()
}
