//! Which search runs, and on which space.

use super::bfs::Bfs;
use super::dijkstra::Dijkstra;
use super::faces::{Faces, MOST_JUGS};
use super::hashed::Hashed;
use super::merged::Merged;
use super::space::{Search, Space};
use super::twins::Twins;
use super::{Answer, Rank};
use crate::budget::Budget;
use crate::{GaveUp, Goal, Impossible, Limit, Rules};

/// How to search. Tests force each way, and the parallel sweep on levels of any width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(any(test, feature = "testing")), expect(dead_code))]
pub(crate) enum Strategy {
    Best,
    Hashed,
    Merged,
    Guided,
    Faces { boxed: bool, always_sweep: bool },
}

pub(super) fn find(
    rules: &Rules,
    goal: &Goal,
    rank: Option<Rank>,
    strategy: Strategy,
    budget: &Budget,
) -> Result<Answer, GaveUp> {
    let mut dijkstra = Dijkstra { goal, rank, at_least: 1 };
    let mut bfs = Bfs { goal, rank, at_least: 1 };
    let answer = if !rules.cost.is_length() {
        run(&mut dijkstra, rules, strategy, budget)
    } else if let Some(answer) = try_guided(&mut dijkstra, rules, strategy, budget) {
        answer
    } else if let Some(twins) = twins_to_merge(rules, goal, strategy) {
        bfs.run(&mut Merged::new(rules, twins), budget)
    } else {
        run(&mut bfs, rules, strategy, budget)
    };
    let at_least = dijkstra.at_least.max(bfs.at_least.into());
    answer.map_err(|limit| GaveUp { limit, at_least })
}

/// Among many jugs, A* goes almost straight to a state that is a few moves away, where each
/// level of a wave is dozens of times the last. Elsewhere it is far slower, so it gets one short try.
fn try_guided(
    search: &mut Dijkstra,
    rules: &Rules,
    strategy: Strategy,
    budget: &Budget,
) -> Option<Result<Answer, Limit>> {
    const TRIAL_BYTES: usize = 16 << 20;
    let jugs = rules.capacities.len();
    let has_many_jugs = match strategy {
        Strategy::Best => jugs >= 10,
        forced => forced == Strategy::Guided,
    };
    if !has_many_jugs || !matches!(search.goal, Goal::State(_)) {
        return None;
    }
    let most_states = TRIAL_BYTES / (100 + 8 * jugs);
    let mut space = Hashed::new(rules, most_states);
    match budget.scoped(|| search.run(&mut space, budget)) {
        Err(Limit::Memory) if space.len() == most_states => None,
        finished => Some(finished.map(|answer| {
            answer.and_then(|moves| {
                Impossible::within_move_limit(rules, moves.len() as u64).map(|()| moves)
            })
        })),
    }
}

/// Merging means hashing and no wave from the goal, so it must save a good deal to pay.
fn twins_to_merge(rules: &Rules, goal: &Goal, strategy: Strategy) -> Option<Twins> {
    let least_symmetry = match strategy {
        Strategy::Best => 100,
        Strategy::Merged => 2,
        _ => return None,
    };
    Some(Twins::of(rules, goal)).filter(|twins| twins.symmetry() >= least_symmetry)
}

/// Runs `search` on the space that suits the rules.
pub(super) fn run<S: Search>(
    search: &mut S,
    rules: &Rules,
    strategy: Strategy,
    budget: &Budget,
) -> Result<S::Output, Limit> {
    // Loops over a constant number of jugs unroll, which makes them about twice as fast.
    match rules.capacities.len() {
        2 => run_with::<2, S>(search, rules, strategy, budget),
        3 => run_with::<3, S>(search, rules, strategy, budget),
        4 => run_with::<4, S>(search, rules, strategy, budget),
        5 => run_with::<5, S>(search, rules, strategy, budget),
        6 => run_with::<6, S>(search, rules, strategy, budget),
        _ => run_with::<MOST_JUGS, S>(search, rules, strategy, budget),
    }
}

fn run_with<const N: usize, S: Search>(
    search: &mut S,
    rules: &Rules,
    strategy: Strategy,
    budget: &Budget,
) -> Result<S::Output, Limit> {
    /// Clearing this much costs no more than hashing a few dozen states.
    const NEGLIGIBLE_BYTES: usize = 1 << 19;
    /// Touching this many fresh bytes costs about as much as hashing a state and its moves.
    const BYTES_PER_HASHED_STATE: usize = 1 << 10;

    let hashed = |search: &mut S, most_states| {
        budget.scoped(|| search.run(&mut Hashed::new(rules, most_states), budget))
    };
    let Some(mut faces) = Faces::<N>::new(rules, strategy, S::BITS_PER_NUMBER) else {
        return hashed(search, usize::MAX);
    };
    let bytes = faces.len().div_ceil(8).saturating_mul(S::BITS_PER_NUMBER);
    if strategy == Strategy::Best && bytes > NEGLIGIBLE_BYTES {
        // The search may barely touch the faces, so it tries a small hash table first.
        if !budget.could_hold(bytes.saturating_mul(2)) {
            return hashed(search, usize::MAX);
        }
        match hashed(search, bytes / BYTES_PER_HASHED_STATE) {
            Err(Limit::Memory) => budget.expect(faces.len() as u64),
            finished => return finished,
        }
    }
    search.run(&mut faces, budget)
}
