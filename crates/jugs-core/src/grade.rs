//! How good an answer to a puzzle is: a legal plan, or the claim that there is none.

use crate::{GaveUp, Limits, Outcome, Puzzle, Replay, Rules, nearest, solve_within};

/// What was asked. [`grade`] makes one from a `&Puzzle` or from `&Rules`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task<'a> {
    /// To reach a goal at the least cost.
    Puzzle(&'a Puzzle),
    /// Only to keep to the rules.
    Rules(&'a Rules),
}

impl<'a> Task<'a> {
    /// The jugs, and what may be done with them.
    pub fn rules(self) -> &'a Rules {
        match self {
            Self::Puzzle(puzzle) => puzzle.rules(),
            Self::Rules(rules) => rules,
        }
    }
}

impl<'a> From<&'a Puzzle> for Task<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        Self::Puzzle(puzzle)
    }
}

impl<'a> From<&'a Rules> for Task<'a> {
    fn from(rules: &'a Rules) -> Self {
        Self::Rules(rules)
    }
}

/// What was answered. [`grade`] makes one from a `&Replay`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Submission<'a> {
    /// These moves.
    Plan(&'a Replay<'a>),
    /// That there is no plan.
    NoPlan,
}

impl<'a> From<&'a Replay<'_>> for Submission<'a> {
    fn from(replay: &'a Replay<'_>) -> Self {
        Self::Plan(replay)
    }
}

/// The worth of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grade {
    /// The plan ends at the goal, at the least cost; or there is indeed no plan.
    Optimal,
    /// The plan ends at the goal.
    Valid {
        /// The least cost, or why that is not known.
        best: Result<u128, GaveUp>,
    },
    /// The plan does not end at the goal, even if it passed through.
    Missed,
    /// The plan keeps to the rules, and there is no goal.
    Legal,
    /// The answer is that there is no plan, and there is one.
    Refuted {
        /// The least cost.
        best: u128,
    },
}

/// Why an answer has no [`Grade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ungraded {
    /// A limit came before it was known whether there is a plan, or which value is the nearest.
    #[error(transparent)]
    GaveUp(GaveUp),
    /// The replay was not made from the task's rules.
    #[error("the plan was played by other rules than the puzzle's")]
    OtherRules,
    /// The answer is that there is no plan, and nothing was to be reached.
    #[error("the answer is that there is no plan, but there is no goal either")]
    NoGoal,
}

/// Grades an answer, and solves the puzzle only if that is needed.
///
/// ```
/// use jugs_core::{Goal, Grade, Limits, Puzzle, Replay, Rules, Submission, grade};
///
/// let puzzle = Puzzle::new(Rules::new([3, 5])?, Goal::amount(2))?;
/// let mut replay = Replay::new(puzzle.rules());
/// for step in ["fill A", "empty A", "fill B", "pour B A"] {
///     replay.play(step.parse()?)?;
/// }
/// assert_eq!(grade(&puzzle, &replay, &Limits::default())?, Grade::Valid { best: Ok(2) });
///
/// let limits = Limits::default();
/// assert_eq!(grade(puzzle.rules(), &replay, &limits)?, Grade::Legal);
/// assert_eq!(grade(&puzzle, Submission::NoPlan, &limits)?, Grade::Refuted { best: 2 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade<'a>(
    task: impl Into<Task<'a>>,
    submission: impl Into<Submission<'a>>,
    limits: &Limits,
) -> Result<Grade, Ungraded> {
    grade_with(task, submission, |puzzle| solve_within(puzzle, limits))
}

/// Like [`grade`], for a caller that has the puzzle's outcome already, or its own way to get it.
///
/// # Panics
///
/// If the plan does better than the outcome allows. Only a wrong outcome can cause that.
pub fn grade_with<'a>(
    task: impl Into<Task<'a>>,
    submission: impl Into<Submission<'a>>,
    solve: impl FnOnce(&Puzzle) -> Outcome,
) -> Result<Grade, Ungraded> {
    let same = |a: &Rules, b: &Rules| std::ptr::eq(a, b) || a == b;
    match (task.into(), submission.into()) {
        (task, Submission::Plan(replay)) if !same(task.rules(), replay.rules()) => {
            Err(Ungraded::OtherRules)
        }
        (Task::Rules(_), Submission::Plan(_)) => Ok(Grade::Legal),
        (Task::Rules(_), Submission::NoPlan) => Err(Ungraded::NoGoal),
        (Task::Puzzle(puzzle), Submission::Plan(replay)) => grade_plan(puzzle, replay, solve),
        (Task::Puzzle(puzzle), Submission::NoPlan) => match solve(puzzle) {
            Outcome::Solved(best) => Ok(Grade::Refuted { best: best.cost() }),
            Outcome::Impossible(_) => Ok(Grade::Optimal),
            Outcome::GaveUp(gave_up) => Err(Ungraded::GaveUp(gave_up)),
        },
    }
}

fn grade_plan(
    puzzle: &Puzzle,
    replay: &Replay,
    solve: impl FnOnce(&Puzzle) -> Outcome,
) -> Result<Grade, Ungraded> {
    let ends_at = |value| puzzle.goal.with_value(value).is_met(replay.levels());
    let surely_at_goal = match puzzle.nearest {
        None if !puzzle.goal.is_met(replay.levels()) => return Ok(Grade::Missed),
        None => true,
        Some(_) => nearest::best_hope(puzzle, puzzle.rules.unit()).is_some_and(ends_at),
    };
    let (least, best) = match solve(puzzle) {
        Outcome::Solved(best) if best.reached().is_none_or(ends_at) => {
            (best.cost(), Ok(best.cost()))
        }
        Outcome::GaveUp(gave_up) if surely_at_goal => (gave_up.at_least, Err(gave_up)),
        Outcome::GaveUp(gave_up) => return Err(Ungraded::GaveUp(gave_up)),
        _ if surely_at_goal => internal_error!("a legal plan reaches a goal found impossible"),
        _ => return Ok(Grade::Missed),
    };
    let cost = replay.cost();
    if cost < least {
        internal_error!("a legal plan costs {cost}, and none was found to cost less than {least}");
    }
    Ok(if cost == least { Grade::Optimal } else { Grade::Valid { best } })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Goal, Limit, Nearest, solve};

    fn puzzle(capacities: [u64; 2], amount: u64) -> Puzzle {
        Puzzle::new(Rules::new(capacities).unwrap(), Goal::amount(amount)).unwrap()
    }

    fn fill_a(rules: &Rules) -> Replay<'_> {
        let mut replay = Replay::new(rules);
        replay.play("fill A".parse().unwrap()).unwrap();
        replay
    }

    #[test]
    fn a_replay_must_be_of_equal_rules() {
        let (asked, limits) = (puzzle([3, 5], 4), Limits::default());
        let (other, equal) = (Rules::new([4, 5]).unwrap(), asked.rules().clone());
        assert_eq!(grade(&asked, &fill_a(&other), &limits), Err(Ungraded::OtherRules));
        assert_eq!(grade(&equal, &fill_a(&other), &limits), Err(Ungraded::OtherRules));
        assert_eq!(grade(&asked, &fill_a(&equal), &limits), Ok(Grade::Missed));
    }

    #[test]
    fn a_claim_needs_a_goal_and_an_outcome() {
        let (odd, limits) = (puzzle([4, 6], 3), Limits::default());
        assert_eq!(grade(&odd, Submission::NoPlan, &limits), Ok(Grade::Optimal));
        assert_eq!(grade(odd.rules(), Submission::NoPlan, &limits), Err(Ungraded::NoGoal));
        let gave_up = GaveUp { limit: Limit::Time, at_least: 1 };
        let graded = grade_with(&odd, Submission::NoPlan, |_| Outcome::GaveUp(gave_up));
        assert_eq!(graded, Err(Ungraded::GaveUp(gave_up)));
    }

    #[test]
    #[should_panic = "internal error: a legal plan costs 1"]
    fn a_plan_that_beats_the_optimum_is_a_bug() {
        let asked = puzzle([3, 5], 3);
        let _ = grade_with(&asked, &fill_a(asked.rules()), |_| solve(&puzzle([3, 5], 4)));
    }

    #[test]
    #[should_panic = "internal error: a legal plan reaches a goal found impossible"]
    fn a_plan_for_an_impossible_puzzle_is_a_bug() {
        let asked = puzzle([3, 5], 3);
        let _ = grade_with(&asked, &fill_a(asked.rules()), |_| solve(&puzzle([4, 6], 3)));
    }

    #[test]
    #[should_panic = "internal error: a legal plan reaches a goal found impossible"]
    fn a_plan_that_beats_the_nearest_value_is_a_bug() {
        let nearest = |capacities| puzzle(capacities, 3).or_nearest(Nearest::Below).unwrap();
        let asked = nearest([3, 5]);
        let _ = grade_with(&asked, &fill_a(asked.rules()), |_| solve(&nearest([4, 6])));
    }
}
