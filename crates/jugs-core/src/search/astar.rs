//! A* search, which goes almost straight to the goal where its [heuristic](super::heuristic) is
//! close to the truth, and is far slower than the other searches where it is not.
//!
//! The heuristic never overestimates, but may drop by more than a move costs. So a state is opened
//! again whenever a better way to it turns up.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Add;

use super::heuristic::Heuristic;
use super::interned::Interned;
use super::space::Space;
use super::{Found, Search};
use crate::budget::{Budget, Pace, Stop};
use crate::problem::Problem;
use crate::{Impossible, Jug, Limit, Move};

/// A cost and then a length, in one number that compares in that order.
///
/// A path has fewer than 2^32 moves, of less than 2^60 each, so its cost and length fit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score(u128);

impl Score {
    const LENGTH_BITS: u32 = 34;

    fn new(cost: u128, length: u64) -> Self {
        Self(cost << Self::LENGTH_BITS | u128::from(length))
    }

    fn cost(self) -> u128 {
        self.0 >> Self::LENGTH_BITS
    }

    fn length(self) -> u64 {
        self.0 as u64 % (1 << Self::LENGTH_BITS)
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// The best known way to one state, under the state's number.
#[derive(Clone, Copy)]
struct Node {
    so_far: Score,
    to_come: Score,
    parent: u32,
    unmet: u32,
    step: Move,
    /// Whether an expansion has been cut short, so that the next must be whole.
    was_partly_expanded: bool,
}

/// The greatest comes first: the least score, then the state that seems nearest the goal, then the
/// newest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    score: Reverse<Score>,
    unmet: Reverse<u32>,
    length: u32,
    state: u32,
}

impl Node {
    fn entry(&self, state: u32) -> Entry {
        let (score, length) = (Reverse(self.so_far + self.to_come), self.so_far.length() as u32);
        Entry { score, unmet: Reverse(self.unmet), length, state }
    }
}

pub(super) struct AStar<'a> {
    problem: Problem<'a>,
    heuristic: Heuristic<'a>,
    states: Interned<'a>,
    nodes: Vec<Node>,
    open: BinaryHeap<Entry>,
    pace: Pace,
    /// The estimated nanoseconds so far.
    work: u64,
    at_least: u128,
}

impl Search for AStar<'_> {
    fn resume(&mut self, allowance: u64, budget: &Budget) -> Result<Found, Stop> {
        let Problem { rules, goal, ranking } = self.problem;
        let mut levels = rules.start.clone();
        while self.work <= allowance {
            let Some(entry) = self.open.pop() else { return Ok(self.second_best(budget)?) };
            let node = self.nodes[entry.state as usize];
            if node.entry(entry.state) != entry {
                continue;
            }
            self.at_least = self.at_least.max(entry.score.0.cost());
            if let Some(max_moves) = rules.max_moves
                && ranking.is_none()
                && entry.score.0.length() > max_moves
            {
                return Ok(Err(Impossible::OverMoveLimit { max_moves, at_least: max_moves + 1 }));
            }
            self.states.decode(entry.state, &mut levels);
            if goal.is_met(&levels) {
                return Ok(Ok(self.path_to(entry.state, budget)?));
            }
            if rules.max_moves != Some(node.so_far.length()) {
                self.expand(entry.state, &mut levels, budget)?;
            }
        }
        Err(Stop::Spent)
    }

    fn at_least(&self) -> u128 {
        self.at_least
    }
}

impl<'a> AStar<'a> {
    pub(super) fn new(
        problem: Problem<'a>,
        heuristic: Heuristic<'a>,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let (nodes, open, pace) = Default::default();
        let states = Interned::new(problem.rules);
        let mut search =
            Self { problem, heuristic, states, nodes, open, pace, work: 0, at_least: 0 };
        search.reach(&problem.rules.start, Score::default(), 0, Move::Fill(Jug(0)), budget)?;
        Ok(search)
    }

    /// The first time, this stops at a successor that looks no worse and is nearer the goal, and
    /// puts the rest off. Among hundreds of jugs, most successors are then never made.
    fn expand(&mut self, state: u32, levels: &mut [u64], budget: &Budget) -> Result<(), Limit> {
        let (rules, parent) = (self.problem.rules, self.nodes[state as usize]);
        let before = parent.entry(state);
        let is_progress = |next: Entry| {
            next.score >= before.score && (next.unmet > before.unmet || next.unmet.0 == 0)
        };
        let stopped = rules.try_each_successor(levels, |step, volume, next| {
            let so_far = parent.so_far + Score::new(rules.cost.of(step, volume).into(), 1);
            match self.reach(next, so_far, state, step, budget) {
                Ok(Some(next)) if !parent.was_partly_expanded && is_progress(next) => Err(None),
                reached => reached.map(drop).map_err(Some),
            }
        });
        match stopped {
            Ok(()) => Ok(()),
            Err(Some(limit)) => Err(limit),
            Err(None) => {
                self.nodes[state as usize].was_partly_expanded = true;
                self.push(before, budget)
            }
        }
    }

    /// Records a way to a state, and opens the state if that is the best way so far.
    fn reach(
        &mut self,
        levels: &[u64],
        so_far: Score,
        parent: u32,
        step: Move,
        budget: &Budget,
    ) -> Result<Option<Entry>, Limit> {
        /// The nanoseconds to store a node and queue it.
        const WORK_TO_OPEN: u64 = 100;
        self.work += self.states.work_per_predecessor();
        let state = self.states.encode(levels, budget)?;
        match self.nodes.get_mut(state as usize) {
            Some(known) if known.so_far <= so_far => return Ok(None),
            Some(known) => *known = Node { so_far, parent, step, ..*known },
            None => {
                let work = self.heuristic.work() + WORK_TO_OPEN;
                self.work += work;
                self.pace.step(1, work as usize, budget)?;
                let estimate = self.heuristic.estimate(levels);
                let (to_come, unmet) = (Score::new(estimate.cost, estimate.moves), estimate.unmet);
                let node =
                    Node { so_far, to_come, parent, unmet, step, was_partly_expanded: false };
                budget.push(&mut self.nodes, node)?;
            }
        }
        let entry = self.nodes[state as usize].entry(state);
        self.push(entry, budget).map(|()| Some(entry))
    }

    fn push(&mut self, entry: Entry, budget: &Budget) -> Result<(), Limit> {
        if self.open.len() == self.open.capacity() {
            let mut entries = std::mem::take(&mut self.open).into_vec();
            budget.reserve(&mut entries, 1)?;
            self.open = entries.into();
        }
        self.open.push(entry);
        Ok(())
    }

    /// Once no state is open, every node has its best way.
    fn second_best(&self, budget: &Budget) -> Result<Found, Limit> {
        let ranked = (0..).zip(&self.nodes).filter_map(|(state, node)| {
            let rank = self.states.with_levels(state, |levels| self.problem.rank(levels))?;
            Some((rank, node.so_far, state))
        });
        Ok(match ranked.min() {
            Some((_, _, state)) => Ok(self.path_to(state, budget)?),
            None => Err(Impossible::Exhausted { states: self.nodes.len() as u64 }),
        })
    }

    fn path_to(&self, mut state: u32, budget: &Budget) -> Result<Vec<Move>, Limit> {
        let mut moves = Vec::new();
        while state != 0 {
            let Node { step, parent, .. } = self.nodes[state as usize];
            budget.push(&mut moves, step)?;
            state = parent;
        }
        moves.reverse();
        Ok(moves)
    }
}
