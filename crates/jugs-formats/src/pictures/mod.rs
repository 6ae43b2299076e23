//! Pictures. All their text is made of numbers, jug names and fixed words, so none needs escaping.

pub mod billiard;
mod canvas;
pub mod graph;
mod map;
pub mod storyboard;

use std::io;

use jugs_core::{Jug, Outcome, Puzzle, Rules};
pub use map::Map;

use crate::{Remedies, words};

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

fn caption(rules: &Rules, solved: Option<(&Puzzle, &Outcome)>) -> Vec<String> {
    let mut lines = words::rules(rules);
    lines.extend(solved.map(|(puzzle, outcome)| {
        let outcome = words::outcome(rules, outcome, &Remedies::NONE);
        format!("Goal: {}. {outcome}", words::goal(puzzle))
    }));
    lines
}

/// How high to draw a jug and its water. They are to scale, except that a tiny jug beside a huge
/// one must still be seen, and so must a little water in the huge one.
pub(crate) fn heights(rules: &Rules, jug: Jug, level: u64, tallest: f64) -> (f64, f64) {
    let capacity = rules.capacities()[jug.index()].max(1) as f64;
    let largest = rules.capacities().iter().fold(1, |largest, &other| other.max(largest)) as f64;
    let height = (tallest * capacity / largest).max(6.0);
    (height, if level == 0 { 0.0 } else { (height * level as f64 / capacity).max(2.0) })
}
