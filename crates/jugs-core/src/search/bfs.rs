//! The fewest moves, by breadth-first search from the start and, where it pays, from the goal.
//!
//! **Invariant:** after each whole level the two waves share no state, so every plan is longer
//! than their depths together. The first state that they come to share is then on a shortest one.

use super::backward::Backward;
use super::path::{Towards, trace};
use super::space::{Search, Space};
use super::wave::{Sought, Stop, Wave};
use super::{Answer, Rank};
use crate::budget::{Budget, Pace};
use crate::{Goal, Impossible, Limit, Move};

pub(super) struct Bfs<'a> {
    pub(super) goal: &'a Goal,
    pub(super) rank: Option<Rank<'a>>,
    /// No plan is shorter.
    pub(super) at_least: u64,
}

impl Search for Bfs<'_> {
    type Output = Answer;

    const BITS_PER_NUMBER: usize = 1;

    fn run<'s, S: Space<'s>>(&mut self, space: &mut S, budget: &Budget) -> Result<Answer, Limit> {
        let rules = space.rules();
        let moves_per_state = rules.capacities.len().pow(2) as u64;
        let mut forward = Wave::from_start(space, budget)?;
        let mut backward: Option<Backward> = None;
        let mut has_considered_backward = self.rank.is_some() || S::MERGES_STATES;
        loop {
            let behind = backward.as_ref().and_then(|backward| backward.wave.as_ref());
            let at_least = (forward.depth() + behind.map_or(0, Wave::depth) + 1) as u64;
            self.at_least = self.at_least.max(at_least);
            let dead_end = if forward.front().is_empty() {
                let states = forward.states.len() as u64;
                Some(if S::MERGES_STATES {
                    Impossible::ExhaustedUpToSwaps { states }
                } else {
                    Impossible::Exhausted { states }
                })
            } else if let Some(behind) = behind.filter(|behind| behind.front().is_empty()) {
                Some(Impossible::NoWayIn { states: behind.states.len() as u64 })
            } else {
                let too_long = rules.max_moves.filter(|&max_moves| at_least > max_moves);
                too_long.map(|max_moves| Impossible::OverMoveLimit { max_moves, at_least })
            };
            if let Some(reason) = dead_end {
                return Ok(self.settle(&forward, space, budget)?.ok_or(reason));
            }

            // The backward wave knows only states on faces, so the start must have had its move.
            if !has_considered_backward && forward.states.len() >= 16 {
                (backward, has_considered_backward) = (Backward::new(space, self.goal), true);
                continue;
            }
            // Listing the goal states is paid for once, so it is set against all the work so far.
            // Three moves tried forwards take about as long as two states tried backwards.
            let states = if behind.is_some() { forward.front() } else { &forward.states };
            let forward_cost = states.len() as u64 * moves_per_state * 2 / 3;
            let sought =
                behind.map_or(Sought::Goal(self.goal), |behind| Sought::Seen(&behind.seen));
            let advanced = if backward.as_ref().is_none_or(|other| other.next_cost >= forward_cost)
            {
                space.advance(&mut forward, sought, budget)
            } else {
                let sought = Sought::Seen(&forward.seen);
                backward.as_mut().map_or(Ok(()), |other| other.advance(space, sought, budget))
            };

            match advanced {
                Ok(()) => {}
                Err(Stop::Limit(limit)) => return Err(limit),
                Err(Stop::Found(state)) => {
                    let mut moves = path_to(state, forward.depth(), &forward, space, budget)?;
                    if let Some(behind) = backward.and_then(|backward| backward.wave) {
                        trace(
                            &behind,
                            space,
                            (state, behind.depth()),
                            Towards::Goal,
                            &mut moves,
                            budget,
                        )?;
                    }
                    return Ok(Ok(moves));
                }
            }
        }
    }
}

impl Bfs<'_> {
    /// The way to the best state seen, if the goal allows for second best.
    fn settle<'s>(
        &self,
        wave: &Wave,
        space: &impl Space<'s>,
        budget: &Budget,
    ) -> Result<Option<Vec<Move>>, Limit> {
        let Some(rank) = self.rank else { return Ok(None) };
        let (mut levels, mut pace) = (space.rules().start.clone(), Pace::default());
        let mut best = None;
        for depth in 0..=wave.depth() {
            for &state in wave.level(depth) {
                pace.step(0, 4 * levels.len(), budget)?;
                space.decode(state, &mut levels);
                let rank =
                    rank(&levels).filter(|&rank| best.is_none_or(|(least, _, _)| rank < least));
                best = rank.map(|rank| (rank, state, depth)).or(best);
            }
        }
        best.map(|(_, state, depth)| path_to(state, depth, wave, space, budget)).transpose()
    }
}

fn path_to<'s>(
    state: u32,
    depth: usize,
    wave: &Wave,
    space: &impl Space<'s>,
    budget: &Budget,
) -> Result<Vec<Move>, Limit> {
    let mut moves = Vec::new();
    trace(wave, space, (state, depth), Towards::Start, &mut moves, budget)?;
    moves.reverse();
    Ok(moves)
}
