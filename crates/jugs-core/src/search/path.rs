//! Recovering moves from the levels of a wave.
//!
//! No parents are stored. A move loses information, so neither does the last move give the
//! parent: instead the level before is scanned for a state one move away.

use super::space::Space;
use super::wave::Wave;
use crate::budget::{Budget, Pace};
use crate::{Limit, Move};

#[derive(Clone, Copy)]
pub(super) enum Towards {
    Start,
    Goal,
}

/// Appends the moves between `state`, which lies at `depth`, and the wave's first level, in the
/// order in which they are met.
pub(super) fn trace<'s>(
    wave: &Wave,
    space: &impl Space<'s>,
    (state, depth): (u32, usize),
    towards: Towards,
    moves: &mut Vec<Move>,
    budget: &Budget,
) -> Result<(), Limit> {
    let rules = space.rules();
    let (mut here, mut there) = (rules.start.clone(), rules.start.clone());
    let mut pace = Pace::default();
    space.decode(state, &mut here);
    budget.reserve(moves, depth)?;
    for depth in (0..depth).rev() {
        let mut rest = wave.level(depth);
        while let Some((&state, later)) = rest[space.first_near(rest, &here)..].split_first() {
            pace.step(0, (rest.len() - later.len()) * here.len(), budget)?;
            rest = later;
            space.decode(state, &mut there);
            let step = match towards {
                Towards::Start => rules.move_between(&there, &here),
                Towards::Goal => rules.move_between(&here, &there),
            };
            if let Some(step) = step {
                moves.push(step);
                break;
            }
        }
        std::mem::swap(&mut here, &mut there);
    }
    Ok(())
}
