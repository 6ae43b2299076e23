//! The least cost, by Dijkstra's algorithm over the same states and the same rules.
//!
//! A goal that names jugs' levels makes it A*: each score includes what is surely still to come.
//! No move takes more off that than it costs, so scores never fall along a path.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::space::{Search, Space};
use super::{Answer, Rank};
use crate::budget::{Budget, Pace};
use crate::{Cost, Goal, Impossible, Jug, Limit, Move};

pub(super) struct Dijkstra<'a> {
    pub(super) goal: &'a Goal,
    pub(super) rank: Option<Rank<'a>>,
    /// No plan costs less.
    pub(super) at_least: u128,
}

/// A cost, then a length, in one number that compares in that order.
///
/// A path has fewer than 2^32 moves, of less than 2^60 each, so its cost and length fit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score(u128);

impl Score {
    fn after(self, price: u64) -> Self {
        Self(self.0 + (u128::from(price) << 32) + 1)
    }

    fn cost(self) -> u128 {
        self.0 >> 32
    }
}

/// The best known way to one state.
#[derive(Clone, Copy)]
struct Node {
    score: Score,
    state: u32,
    parent: u32,
    step: Move,
}

impl Search for Dijkstra<'_> {
    type Output = Answer;

    const BITS_PER_NUMBER: usize = 32;

    fn run<'s, S: Space<'s>>(&mut self, space: &mut S, budget: &Budget) -> Result<Answer, Limit> {
        let rules = space.rules();
        let (mut levels, effort) = (rules.start.clone(), rules.effort_per_state());
        let state = space.number(&levels, budget)?;
        // For each state number, one more than the place of its node; 0 if it has none yet.
        let mut places: Vec<u32> = budget.zeroed(space.len())?;
        places[state as usize] = 1;
        let mut nodes = Vec::new();
        let to_come = |levels: &[u64]| still_to_come(self.goal, &rules.cost, levels).0;
        let score = Score(to_come(&levels));
        budget.push(&mut nodes, Node { score, state, parent: 0, step: Move::Fill(Jug(0)) })?;
        let mut queue = Queue::default();
        queue.push(score, 0, budget)?;

        let mut pace = Pace::default();
        while let Some((Reverse(score), parent)) = queue.0.pop() {
            let node = nodes[parent as usize];
            if node.score != score {
                continue;
            }
            self.at_least = self.at_least.max(score.cost());
            space.decode(node.state, &mut levels);
            if self.goal.is_met(&levels) {
                return path_to(parent, &nodes, budget).map(Ok);
            }

            let so_far = Score(score.0 - to_come(&levels));
            pace.step(1, effort * levels.len(), budget)?;
            rules.try_each_successor(&mut levels, |step, volume, next| {
                pace.step(0, effort, budget)?;
                let state = space.number(next, budget)?;
                if places.len() == state as usize {
                    budget.push(&mut places, 0)?;
                }
                let score = Score(so_far.after(rules.cost.of(step, volume)).0 + to_come(next));
                let node = Node { score, state, parent, step };
                let place = &mut places[state as usize];
                match place.checked_sub(1).map(|at| &mut nodes[at as usize]) {
                    Some(known) if known.score <= node.score => return Ok(()),
                    Some(known) => *known = node,
                    None => {
                        budget.push(&mut nodes, node)?;
                        *place = nodes.len() as u32;
                    }
                }
                queue.push(node.score, *place - 1, budget)
            })?;
        }
        let exhausted = Impossible::Exhausted { states: nodes.len() as u64 };
        let Some(rank) = self.rank else { return Ok(Err(exhausted)) };
        let ranked = nodes.iter().zip(0..).filter_map(|(node, place)| {
            space.decode(node.state, &mut levels);
            Some((rank(&levels)?, node.score, place))
        });
        match ranked.min() {
            Some((_, _, place)) => path_to(place, &nodes, budget).map(Ok),
            None => Ok(Err(exhausted)),
        }
    }
}

/// A move raises at most one jug and lowers at most one, each by its volume.
#[inline]
fn still_to_come(goal: &Goal, cost: &Cost, levels: &[u64]) -> Score {
    let Goal::State(pattern) = goal else { return Score(0) };
    let (mut jugs, mut water) = ([0; 2], [0; 2]);
    for (wanted, &level) in
        pattern.iter().zip(levels).filter_map(|(wanted, level)| wanted.zip(Some(level)))
    {
        let side = usize::from(wanted < level);
        jugs[side] += u128::from(wanted != level);
        water[side] += u128::from(wanted.abs_diff(level));
    }
    let moves = jugs[0].max(jugs[1]);
    let least = if *cost == Cost::Volume { water[0].max(water[1]) } else { moves };
    Score(least << 32 | moves)
}

/// Of nodes with equal scores the newest comes first, being likely nearest the goal.
#[derive(Default)]
struct Queue(BinaryHeap<(Reverse<Score>, u32)>);

impl Queue {
    #[inline]
    fn push(&mut self, score: Score, place: u32, budget: &Budget) -> Result<(), Limit> {
        if self.0.len() == self.0.capacity() {
            let mut entries = std::mem::take(&mut self.0).into_vec();
            budget.reserve(&mut entries, 1)?;
            self.0 = entries.into();
        }
        self.0.push((Reverse(score), place));
        Ok(())
    }
}

fn path_to(mut place: u32, nodes: &[Node], budget: &Budget) -> Result<Vec<Move>, Limit> {
    let mut moves = Vec::new();
    while place != 0 {
        budget.push(&mut moves, nodes[place as usize].step)?;
        place = nodes[place as usize].parent;
    }
    moves.reverse();
    Ok(moves)
}
