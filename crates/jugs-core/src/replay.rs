//! Playing moves by the rules. No engine is used here, so a replay can judge them all.

use crate::position::Position;
use crate::{Jug, Move, Puzzle, Rules};

/// Why a move may not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message describes its variant")]
pub enum Illegal {
    #[error("there is no jug {0}")]
    NoSuchJug(Jug),
    #[error("jug {0} cannot be poured into itself")]
    PourIntoItself(Jug),
    #[error("there is no tap to fill jug {0} from")]
    NoTap(Jug),
    #[error("there is no drain to empty jug {0} into")]
    NoDrain(Jug),
    #[error("`{0}` is banned")]
    Banned(Move),
    #[error("`{0}` leads to an avoided state")]
    Avoided(Move),
    #[error("the plan goes past the move limit of {0}")]
    OverMoveLimit(u64),
}

/// The jugs, as a plan is played on them one move at a time. It borrows its rules and keeps no
/// history; a [`Game`](crate::Game) owns its puzzle and can take moves back.
///
/// ```
/// use jugs_core::{Illegal, Jug, Move, Replay, Rules};
///
/// let rules = Rules::new([3, 5])?;
/// let mut replay = Replay::new(&rules);
/// replay.play("fill B".parse()?)?;
/// replay.play("pour B A".parse()?)?;
/// assert_eq!(replay.levels(), [3, 2]);
/// assert_eq!(replay.play(Move::Fill(Jug(2))), Err(Illegal::NoSuchJug(Jug(2))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Replay<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) position: Position,
}

impl<'a> Replay<'a> {
    /// The jugs at the start.
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, position: Position::at_start(rules) }
    }

    /// Makes a move, and returns how much water it shifted. A move that shifts none is legal and
    /// wasted; an illegal move changes nothing.
    #[inline]
    pub fn play(&mut self, step: Move) -> Result<u64, Illegal> {
        self.position.play(self.rules, step)
    }

    /// The rules that are played by.
    pub fn rules(&self) -> &'a Rules {
        self.rules
    }

    /// What each jug holds now.
    pub fn levels(&self) -> &[u64] {
        &self.position.levels
    }

    /// The number of moves so far.
    pub fn length(&self) -> u64 {
        self.position.length
    }

    /// The [cost](crate::Cost) of the moves so far.
    pub fn cost(&self) -> u128 {
        self.position.cost
    }

    /// The rules for going on: the jugs start as they are now, the moves so far count against
    /// the move limit, and all else stays.
    pub fn remaining(&self) -> Rules {
        self.rules.resumed(self.levels(), self.length())
    }
}

impl Puzzle {
    /// The puzzle that is left after these moves. It starts where they leave the jugs, they count
    /// against the move limit, and all else stays.
    ///
    /// ```
    /// use jugs_core::{Goal, Puzzle, Rules, solve};
    ///
    /// let puzzle = Puzzle::new(Rules::builder([3, 5]).max_moves(6).build()?, Goal::amount(4))?;
    /// let on_course = puzzle.after(["fill B".parse()?])?;
    /// assert_eq!(solve(&on_course).solution().map(|rest| rest.length()), Some(5));
    /// let astray = puzzle.after(["fill A".parse()?])?;
    /// assert!(solve(&astray).solution().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn after(&self, moves: impl IntoIterator<Item = Move>) -> Result<Self, Illegal> {
        let mut replay = Replay::new(&self.rules);
        moves.into_iter().try_for_each(|step| replay.play(step).map(drop))?;
        Ok(self.with_rules(replay.remaining()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_is_enforced_and_leaves_the_jugs_alone() {
        let rules = Rules::builder([5, 3, 2]).closed().avoid([None, Some(3), None]);
        let rules = rules.ban("pour B _".parse().unwrap()).max_moves(1).build().unwrap();
        let mut replay = Replay::new(&rules);
        let mut play =
            |text: &str| replay.play(text.parse().unwrap()).map_err(|why| why.to_string());
        assert_eq!(play("pour A D").unwrap_err(), "there is no jug D");
        assert_eq!(play("pour A A").unwrap_err(), "jug A cannot be poured into itself");
        assert_eq!(play("fill B").unwrap_err(), "there is no tap to fill jug B from");
        assert_eq!(play("empty A").unwrap_err(), "there is no drain to empty jug A into");
        assert_eq!(play("pour B C").unwrap_err(), "`pour B C` is banned");
        assert_eq!(play("pour A B").unwrap_err(), "`pour A B` leads to an avoided state");
        assert_eq!(play("pour A C"), Ok(2));
        assert_eq!(play("pour C A").unwrap_err(), "the plan goes past the move limit of 1");
        assert_eq!((replay.levels(), replay.length()), (&[3, 0, 2][..], 1));
    }
}
