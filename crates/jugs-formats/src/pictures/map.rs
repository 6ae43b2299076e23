//! What the billiard diagram and the state graph are drawn from.

use std::io;
use std::ops::ControlFlow;

use jugs_core::{Limit, Limits, Outcome, Puzzle, Rules, each_state, solve_within};

use crate::plan;

/// The reachable states, and the answer to the goal if there is one.
#[derive(Debug)]
pub struct Map<'a> {
    pub(super) rules: &'a Rules,
    /// With their distances, nearest first.
    pub(super) states: Vec<(Vec<u64>, u64)>,
    pub(super) solved: Option<(&'a Puzzle, Outcome)>,
}

impl<'a> Map<'a> {
    /// Visits the states of the rules, and solves their puzzle if there is one. It stops at one
    /// state more than `most_states`, which is enough for a picture to refuse.
    pub fn new(
        rules: &'a Rules,
        puzzle: Option<&'a Puzzle>,
        most_states: usize,
        limits: &Limits,
    ) -> Result<Self, Limit> {
        let mut states = Vec::new();
        each_state(rules, limits, |levels, distance| {
            states.push((levels.to_vec(), distance));
            if states.len() > most_states {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        let puzzle = puzzle.filter(|_| states.len() <= most_states);
        match puzzle.map(|puzzle| (puzzle, solve_within(puzzle, limits))) {
            Some((_, Outcome::GaveUp(gave_up))) => Err(gave_up.limit),
            solved => Ok(Self { rules, states, solved }),
        }
    }

    /// The states along the plan, from the start; none without a plan.
    pub(super) fn path(&self) -> io::Result<Vec<Vec<u64>>> {
        let Some((_, Outcome::Solved(solution))) = &self.solved else { return Ok(Vec::new()) };
        let frames = plan::frames(self.rules, solution.moves())?;
        Ok(frames.into_iter().map(|(_, levels)| levels).collect())
    }

    /// Whether a state meets the goal, or holds the nearest value where the puzzle settles for it.
    pub(super) fn is_goal(&self, levels: &[u64]) -> bool {
        let Some((puzzle, Outcome::Solved(solution))) = &self.solved else { return false };
        solution.goal(puzzle).is_met(levels)
    }

    pub(super) fn caption(&self) -> Vec<String> {
        super::caption(self.rules, self.solved.as_ref().map(|(puzzle, outcome)| (*puzzle, outcome)))
    }
}
