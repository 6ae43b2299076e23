//! A space that keeps one state for all that differ by swapping [equal jugs](super::symmetry):
//! the canonical one, whose levels ascend within each group.

use std::convert::Infallible;

use itertools::Itertools;

use super::one_by_one::OneByOne;
use super::pruning::{MoveId, Pruning};
use super::space::{Levels, Space, VisitedIn};
use super::symmetry::Symmetry;
use super::visited::{Entry, Halt, Target};
use crate::budget::Budget;
use crate::{Jug, Limit, Move, Rules};

pub(super) struct Canonical<'a, S> {
    moves: DistinctMoves<'a>,
    inner: S,
}

struct DistinctMoves<'a> {
    rules: &'a Rules,
    symmetry: Symmetry,
    /// For each jug, the one before it in its group.
    previous: Vec<Option<usize>>,
}

impl<'a, S> Canonical<'a, S> {
    pub(super) fn new(rules: &'a Rules, symmetry: Symmetry, inner: S) -> Self {
        let mut previous = vec![None; rules.capacities.len()];
        for (&before, &jug) in symmetry.groups.iter().flat_map(|group| group.iter().tuple_windows())
        {
            previous[jug] = Some(before);
        }
        Self { moves: DistinctMoves { rules, symmetry, previous }, inner }
    }
}

impl DistinctMoves<'_> {
    /// Visits each move with its volume and the canonical state after it. Of equal jugs at equal
    /// levels only the first is used, since the others lead to the same states.
    #[inline]
    fn try_each<E>(
        &self,
        levels: &[u64],
        mut visit: impl FnMut(Move, u64, &[u64]) -> Result<(), E>,
    ) -> Result<(), E> {
        let rules = self.rules;
        let mut next = Levels::from_slice(levels);
        let mut try_move = |step: Move| {
            let volume = step.volume(&rules.capacities, levels);
            if volume == 0 || rules.bans(step) {
                return Ok(());
            }
            next.copy_from_slice(levels);
            step.shift(volume, &mut next);
            self.symmetry.sort(&mut next);
            visit(step, volume, &next)
        };
        let repeated = |jug: Jug| {
            self.previous[jug.index()].filter(|&before| levels[before] == levels[jug.index()])
        };
        for jug in rules.jugs().filter(|&jug| repeated(jug).is_none()) {
            if rules.tap {
                try_move(Move::Fill(jug))?;
            }
            if levels[jug.index()] == 0 {
                continue;
            }
            if rules.drain {
                try_move(Move::Empty(jug))?;
            }
            let is_distinct =
                |&to: &Jug| to != jug && repeated(to).is_none_or(|before| before == jug.index());
            rules.jugs().filter(is_distinct).try_for_each(|to| try_move(Move::Pour(jug, to)))?;
        }
        Ok(())
    }

    /// Whether two canonical states differ in at most two jugs, once equal jugs are matched up.
    fn are_near(&self, first: &[u64], second: &[u64]) -> bool {
        let mut differing = (0..first.len()).filter(|&jug| first[jug] != second[jug]).count();
        for group in &self.symmetry.groups {
            let [firsts, seconds] =
                [first, second].map(|levels| group.iter().map(|&jug| levels[jug]));
            differing -= firsts.clone().zip(seconds.clone()).filter(|(a, b)| a != b).count();
            differing +=
                firsts.merge_join_by(seconds, u64::cmp).filter(|pair| pair.is_left()).count();
        }
        differing <= 2
    }
}

impl<S: Space> Space for Canonical<'_, S> {
    type State = S::State;
    type Set = S::Set;

    const IS_CANONICAL: bool = true;

    fn rules(&self) -> &Rules {
        self.moves.rules
    }

    fn work_per_state(&self) -> u64 {
        let jugs = self.moves.previous.len() as u64;
        let distinct = jugs - self.moves.previous.iter().flatten().count() as u64 / 2;
        distinct.pow(2) * self.work_per_predecessor() / 2
    }

    fn work_per_predecessor(&self) -> u64 {
        self.inner.work_per_predecessor() + 4 * self.moves.previous.len() as u64
    }

    fn encode(&mut self, levels: &[u64], budget: &Budget) -> Result<S::State, Limit> {
        let mut levels = Levels::from_slice(levels);
        self.moves.symmetry.sort(&mut levels);
        self.inner.encode(&levels, budget)
    }

    #[inline]
    fn decode(&self, state: S::State, levels: &mut [u64]) {
        self.inner.decode(state, levels);
    }

    fn new_set(&self, budget: &Budget) -> Result<S::Set, Limit> {
        self.inner.new_set(budget)
    }

    #[inline]
    fn contains(set: &S::Set, state: S::State) -> bool {
        S::contains(set, state)
    }

    fn insert_new<T: Copy>(
        &self,
        set: &mut S::Set,
        items: &mut [T],
        state_of: impl Fn(T) -> S::State,
        budget: &Budget,
    ) -> Result<usize, Limit> {
        self.inner.insert_new(set, items, state_of, budget)
    }

    #[inline]
    fn keep_absent<T: Copy>(
        set: &S::Set,
        items: &mut [T],
        state_of: impl Fn(T) -> S::State,
    ) -> usize {
        S::keep_absent(set, items, state_of)
    }

    fn expand(
        &mut self,
        visited: &mut VisitedIn<Self>,
        target: Target<Self::Set>,
        budget: &Budget,
    ) -> Result<(), Halt<Self::State>> {
        self.expand_each(visited, target, budget)
    }

    fn unsettled_successors(
        &mut self,
        entries: &[Entry<Self::State>],
        _: &Pruning,
        settled: &Self::Set,
        successors: &mut [(u64, Entry<Self::State>)],
        budget: &Budget,
    ) -> Result<usize, Limit> {
        self.unsettled_successors_of_each(entries, settled, successors, budget)
    }

    fn move_between(&self, before: &[u64], after: &[u64]) -> Option<Move> {
        if !self.moves.are_near(before, after) {
            return None;
        }
        // Pouring A into B and B into A may lead to the same canonical state.
        let mut cheapest = None;
        let Ok(()) = self.moves.try_each(before, |step, volume, next| {
            if next == after && cheapest.is_none_or(|(least, _)| volume < least) {
                cheapest = Some((volume, step));
            }
            Ok::<(), Infallible>(())
        });
        cheapest.map(|(_, step)| step)
    }

    /// Each move names places in a canonical state, so this follows which jug is in which place.
    fn restore_plan(&self, moves: &mut [Move]) {
        let rules = self.moves.rules;
        let mut levels = rules.start.clone();
        let mut places = levels.iter().copied().zip(rules.jugs()).collect_vec();
        for step in moves {
            self.moves.symmetry.sort(&mut places);
            *step = step.map(|place| places[place.index()].1);
            step.apply(&rules.capacities, &mut levels);
            places.iter_mut().for_each(|(level, jug)| *level = levels[jug.index()]);
        }
    }
}

impl<S: Space> OneByOne for Canonical<'_, S> {
    /// Sorting renames the jugs of the last move, so nothing is pruned by it.
    #[inline]
    fn each_successor(
        &mut self,
        state: S::State,
        _: MoveId,
        budget: &Budget,
        mut visit: impl FnMut(MoveId, u64, S::State),
    ) -> Result<(), Limit> {
        let levels = self.with_levels(state, Levels::from_slice);
        self.moves.try_each(&levels, |step, volume, next| {
            let id = MoveId::of(step, next.len());
            self.inner.encode(next, budget).map(|next| visit(id, volume, next))
        })
    }
}
