//! Where some moves have left the jugs, and the one test of whether another move is legal.

use crate::{Illegal, Move, Rules};

/// What a [`Replay`](crate::Replay) and a [`Game`](crate::Game) both keep. Every call must be given
/// the same rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) levels: Vec<u64>,
    pub(crate) length: u64,
    pub(crate) cost: u128,
}

impl Position {
    pub(crate) fn at_start(rules: &Rules) -> Self {
        Self { levels: rules.start.clone(), length: 0, cost: 0 }
    }

    /// Returns how much water the move shifted. An illegal move changes nothing.
    #[inline]
    pub(crate) fn play(&mut self, rules: &Rules, step: Move) -> Result<u64, Illegal> {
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

    /// Takes back the last move, which shifted `volume`.
    pub(crate) fn undo(&mut self, rules: &Rules, step: Move, volume: u64) {
        step.reversed().shift(volume, &mut self.levels);
        self.length -= 1;
        self.cost -= u128::from(rules.cost.of(step, volume));
    }
}
