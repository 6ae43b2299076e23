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
        /// A tiny search is over before a second wave could pay. The backward wave also knows
        /// only states on faces, so the start must have had its move.
        const HEAD_START: usize = 16;

        let mut waves = Waves { forward: Wave::from_start(space, budget)?, backward: None };
        let mut may_turn_back = self.rank.is_none() && !S::MERGES_STATES;
        loop {
            self.at_least = self.at_least.max(waves.at_least());
            if let Some(reason) = waves.dead_end(space) {
                return Ok(self.settle(&waves.forward, space, budget)?.ok_or(reason));
            }
            if may_turn_back && waves.forward.states.len() >= HEAD_START {
                (waves.backward, may_turn_back) = (Backward::new(space, self.goal), false);
            }
            match waves.advance_the_cheaper(space, self.goal, budget) {
                Ok(()) => {}
                Err(Stop::Limit(limit)) => return Err(limit),
                Err(Stop::Found(state)) => return waves.path_through(state, space, budget).map(Ok),
            }
        }
    }
}

struct Waves {
    forward: Wave,
    backward: Option<Backward>,
}

impl Waves {
    fn behind(&self) -> Option<&Wave> {
        self.backward.as_ref()?.wave.as_ref()
    }

    fn at_least(&self) -> u64 {
        (self.forward.depth() + self.behind().map_or(0, Wave::depth) + 1) as u64
    }

    fn dead_end<'s, S: Space<'s>>(&self, space: &S) -> Option<Impossible> {
        let count_if_over =
            |wave: &Wave| wave.front().is_empty().then_some(wave.states.len() as u64);
        match (count_if_over(&self.forward), self.behind().and_then(count_if_over)) {
            (Some(states), _) if S::MERGES_STATES => {
                Some(Impossible::ExhaustedUpToSwaps { states })
            }
            (Some(states), _) => Some(Impossible::Exhausted { states }),
            (None, Some(states)) => Some(Impossible::NoWayIn { states }),
            (None, None) => Impossible::within_move_limit(space.rules(), self.at_least()).err(),
        }
    }

    fn advance_the_cheaper<'s>(
        &mut self,
        space: &mut impl Space<'s>,
        goal: &Goal,
        budget: &Budget,
    ) -> Result<(), Stop> {
        // Listing the goal states is paid for once, so it is set against all the work so far.
        let states =
            if self.behind().is_some() { self.forward.front() } else { &self.forward.states };
        // Three moves tried forwards take about as long as two states tried backwards.
        let forward_cost =
            states.len() as u64 * space.rules().capacities.len().pow(2) as u64 * 2 / 3;
        match &mut self.backward {
            Some(backward) if backward.next_cost < forward_cost => {
                backward.advance(space, Sought::Seen(&self.forward.seen), budget)
            }
            Some(Backward { wave: Some(behind), .. }) => {
                space.advance(&mut self.forward, Sought::Seen(&behind.seen), budget)
            }
            _ => space.advance(&mut self.forward, Sought::Goal(goal), budget),
        }
    }

    /// `state` lies on both fronts.
    fn path_through<'s>(
        &self,
        state: u32,
        space: &impl Space<'s>,
        budget: &Budget,
    ) -> Result<Vec<Move>, Limit> {
        let mut moves = path_to(state, self.forward.depth(), &self.forward, space, budget)?;
        if let Some(behind) = self.behind() {
            trace(behind, space, (state, behind.depth()), Towards::Goal, &mut moves, budget)?;
        }
        Ok(moves)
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
