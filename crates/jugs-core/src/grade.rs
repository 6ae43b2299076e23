//! How good a legal plan is.

use crate::{GaveUp, Limits, Outcome, Puzzle, Replay, nearest, solve_within};

/// The worth of a legal plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// It ends at the goal, at the least cost.
    Optimal,
    /// It ends at the goal.
    Valid {
        /// The least cost, or why that is not known.
        best: Result<u128, GaveUp>,
    },
    /// It does not end at the goal, even if it passed through.
    Missed,
}

/// Grades a replay of the puzzle's rules, and solves the puzzle only if that is needed.
///
/// It fails only where the goal is the nearest value, and a limit came before that was known.
///
/// ```
/// use jugs_core::{Goal, Grade, Limits, Puzzle, Replay, Rules, grade};
///
/// let puzzle = Puzzle::new(Rules::new([3, 5])?, Goal::amount(2))?;
/// let mut replay = Replay::new(puzzle.rules());
/// for step in ["fill A", "empty A", "fill B", "pour B A"] {
///     replay.play(step.parse()?)?;
/// }
/// assert_eq!(grade(&puzzle, &replay, &Limits::default())?, Grade::Valid { best: Ok(2) });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade(puzzle: &Puzzle, replay: &Replay, limits: &Limits) -> Result<Grade, GaveUp> {
    let ends_at = |value| puzzle.goal.with_value(value).is_met(replay.levels());
    let surely_at_goal = match puzzle.nearest {
        None if !puzzle.goal.is_met(replay.levels()) => return Ok(Grade::Missed),
        None => true,
        Some(_) => nearest::best_hope(puzzle, puzzle.rules.unit()).is_some_and(ends_at),
    };
    Ok(match solve_within(puzzle, limits) {
        Outcome::Solved(best) if !best.reached.is_none_or(ends_at) => Grade::Missed,
        Outcome::Solved(best) if best.cost == replay.cost() => Grade::Optimal,
        Outcome::Solved(best) => Grade::Valid { best: Ok(best.cost) },
        Outcome::Impossible(_) => Grade::Missed,
        Outcome::GaveUp(gave_up) if !surely_at_goal => return Err(gave_up),
        Outcome::GaveUp(gave_up) if gave_up.at_least == replay.cost() => Grade::Optimal,
        Outcome::GaveUp(gave_up) => Grade::Valid { best: Err(gave_up) },
    })
}
