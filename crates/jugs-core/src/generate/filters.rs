//! Which of the candidate puzzles a pool keeps.

use itertools::Itertools;

use super::pool::Pool;
use super::sampled::has_plan;
use crate::{
    Goal, Limit, Limits, Move, Outcome, Puzzle, Rules, Solution, has_one_optimal_plan, solve_within,
};

/// The puzzle's solution, if the pool keeps the puzzle.
pub(super) fn solve_if_kept(
    pool: &Pool,
    puzzle: &Puzzle,
    limits: &Limits,
) -> Result<Option<Solution>, Limit> {
    let solution = match solve_within(puzzle, limits) {
        Outcome::Solved(solution) if pool.lengths.contains(&solution.length()) => solution,
        Outcome::GaveUp(gave_up) => return Err(gave_up.limit),
        _ => return Ok(None),
    };
    let is_dropped = pool.unique && can_be_reordered(pool, &solution)
        || pool.all_jugs && !needs_all_jugs(puzzle, &solution, limits)?
        || pool.unique && !has_one_optimal_plan(puzzle, limits)?;
    Ok((!is_dropped).then_some(solution))
}

/// Most plans that are not unique show it at a glance. Two moves in a row that share no jug can be
/// swapped, and so can any two of the formula's sources, or of the jugs that it pours into.
fn can_be_reordered(pool: &Pool, solution: &Solution) -> bool {
    if pool.is_by_formula() {
        return !solution.moves().filter(|step| matches!(step, Move::Pour(..))).all_equal();
    }
    let share_a_jug = |(a, b): (Move, Move)| a.jugs().any(|jug| b.jugs().contains(&jug));
    !solution.moves().tuple_windows().all(share_a_jug)
}

fn needs_all_jugs(puzzle: &Puzzle, solution: &Solution, limits: &Limits) -> Result<bool, Limit> {
    let rules = &puzzle.rules;
    if !rules.jugs().all(|jug| solution.moves().flat_map(Move::jugs).contains(&jug)) {
        return Ok(false);
    }
    // A jug that has water at the start, or must have some at the end, is plainly needed.
    let may_stay_empty = |&jug: &usize| match &puzzle.goal {
        Goal::State(levels) => rules.start[jug] == 0 && levels[jug] == Some(0),
        _ => rules.start[jug] == 0,
    };
    for jug in (0..rules.capacities.len()).filter(may_stay_empty) {
        let mut without = Rules { max_moves: Some(solution.length()), ..rules.clone() };
        without.capacities[jug] = 0;
        if has_plan(&puzzle.with_rules(without), limits)? {
            return Ok(false);
        }
    }
    Ok(true)
}
