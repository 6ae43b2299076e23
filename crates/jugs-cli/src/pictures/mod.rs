//! Pictures. All their text is made of numbers, jug names and fixed words, so none needs escaping.

pub(crate) mod billiard;
mod canvas;
pub(crate) mod graph;
pub(crate) mod storyboard;

use std::io;

use jugs_core::{Outcome, Puzzle, Rules};

use crate::write::{plan, words};

/// The reachable states, and the answer to the goal if there is one.
pub(crate) struct Map<'a> {
    pub(crate) rules: &'a Rules,
    /// With their distances, nearest first.
    pub(crate) states: Vec<(Vec<u64>, u64)>,
    pub(crate) solved: Option<(&'a Puzzle, Outcome)>,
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
                words::outcome(self.rules, outcome)
            ));
        }
        lines
    }
}
