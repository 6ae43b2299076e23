//! Playing moves by the rules. No engine is used here, so a replay can judge them all.

use crate::{Jug, Move, Rules};

/// Why a move may not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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

/// The jugs, as a plan is played on them one move at a time.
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
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    rules: &'a Rules,
    levels: Vec<u64>,
    length: u64,
    cost: u128,
}

impl<'a> Replay<'a> {
    /// The jugs at the start.
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, levels: rules.start.clone(), length: 0, cost: 0 }
    }

    /// Makes a move, and returns how much water it shifted. A move that shifts none is legal and
    /// wasted; an illegal move changes nothing.
    #[inline]
    pub fn play(&mut self, step: Move) -> Result<u64, Illegal> {
        let rules = self.rules;
        if let Some(jug) = step.jugs().find(|jug| jug.index() >= self.levels.len()) {
            return Err(Illegal::NoSuchJug(jug));
        }
        match step {
            Move::Pour(from, to) if from == to => return Err(Illegal::PourIntoItself(from)),
            Move::Fill(jug) if !rules.tap => return Err(Illegal::NoTap(jug)),
            Move::Empty(jug) if !rules.drain => return Err(Illegal::NoDrain(jug)),
            _ if rules.bans(step) => return Err(Illegal::Banned(step)),
            _ if rules.max_moves == Some(self.length) => {
                return Err(Illegal::OverMoveLimit(self.length));
            }
            _ => {}
        }
        let volume = step.apply(&rules.capacities, &mut self.levels);
        if rules.avoids(&self.levels) {
            step.reversed().shift(volume, &mut self.levels);
            return Err(Illegal::Avoided(step));
        }
        self.length += 1;
        self.cost += u128::from(rules.cost.of(step, volume));
        Ok(volume)
    }

    /// What each jug holds now.
    pub fn levels(&self) -> &[u64] {
        &self.levels
    }

    /// The number of moves so far.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// The [cost](crate::Cost) of the moves so far.
    pub fn cost(&self) -> u128 {
        self.cost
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
