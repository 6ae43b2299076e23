//! Pictures. All their text is made of numbers, jug names and fixed words, so none needs escaping.

pub mod billiard;
mod canvas;
pub mod graph;
pub mod storyboard;

use std::io;

use jugs_core::{Jug, Outcome, Puzzle, Rules};

use crate::{Remedies, plan, words};

/// Why a picture was not drawn.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// See [`storyboard::check_jugs`].
    #[error("a storyboard shows at most {most} jugs, not {0}", most = storyboard::MOST_JUGS)]
    TooManyJugs(usize),
    /// The plan has this many moves.
    #[error("a storyboard shows at most {most} moves, and this plan has {0}", most = storyboard::MOST_MOVES)]
    TooManyMoves(u64),
    /// See [`graph::MOST_STATES`].
    #[error("a state graph shows at most {most} states, and this puzzle has more", most = graph::MOST_STATES)]
    TooManyStates,
    /// The states do not lie in a plane.
    #[error("a billiard diagram shows two jugs, or three that are closed")]
    NotPlanar,
    /// This jug has this capacity.
    #[error("a billiard diagram has sides of at most {most}, and jug {0} holds {1}", most = billiard::LONGEST_SIDE)]
    SideTooLong(Jug, u64),
    /// The picture could not be written.
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// The reachable states, and the answer to the goal if there is one.
pub struct Map<'a> {
    /// What the states follow.
    pub rules: &'a Rules,
    /// With their distances, nearest first.
    pub states: Vec<(Vec<u64>, u64)>,
    /// The puzzle, if there is a goal, and its outcome.
    pub solved: Option<(&'a Puzzle, Outcome)>,
}

impl Map<'_> {
    /// The states along the plan, from the start; none without a plan.
    fn path(&self) -> io::Result<Vec<Vec<u64>>> {
        let Some((_, Outcome::Solved(solution))) = &self.solved else { return Ok(Vec::new()) };
        Ok(plan::frames(self.rules, solution.moves())?
            .into_iter()
            .map(|(_, levels)| levels)
            .collect())
    }

    fn caption(&self) -> Vec<String> {
        let mut lines = words::rules(self.rules);
        if let Some((puzzle, outcome)) = &self.solved {
            lines.push(format!(
                "Goal: {}. {}",
                words::goal(puzzle),
                words::outcome(self.rules, outcome, &Remedies::NONE)
            ));
        }
        lines
    }
}
