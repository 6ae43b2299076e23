//! Hints and lists of plans, worked out as plainly as possible.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::testing::naive::{self, State};
use crate::{Move, Puzzle, Which};

pub(super) struct Naive {
    /// With the nearest value as its goal. `None` if there is no such value.
    puzzle: Option<Puzzle>,
    /// The least cost from each reachable state that has a plan, whatever the move limit.
    distances: BTreeMap<State, u128>,
}

impl Naive {
    /// Lists every reachable state and move, and runs Dijkstra's algorithm against the moves.
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let goal = match puzzle.nearest {
            None => Some(puzzle.goal.clone()),
            Some(_) => naive::solve(puzzle).and_then(|x| x.1).map(|x| puzzle.goal.with_value(x)),
        };
        let settled = |goal| Puzzle { rules: puzzle.rules.clone(), goal, nearest: None };
        let mut naive = Self { puzzle: goal.clone().map(settled), distances: BTreeMap::new() };
        let Some(goal) = goal else { return naive };

        let mut unvisited = vec![puzzle.rules.start.clone()];
        let mut predecessors = BTreeMap::from([(unvisited[0].clone(), Vec::new())]);
        while let Some(state) = unvisited.pop() {
            for (_, next, price) in naive.successors(&state) {
                let known = predecessors.entry(next).or_insert_with_key(|next| {
                    unvisited.push(next.clone());
                    Vec::new()
                });
                known.push((price, state.clone()));
            }
        }
        let at_goal = predecessors.keys().filter(|state| naive::is_goal(&goal, state));
        let mut queue: BTreeSet<_> = at_goal.map(|state| (0, state)).collect();
        while let Some((cost, state)) = queue.pop_first() {
            if !naive.distances.contains_key(state) {
                naive.distances.insert(state.clone(), cost);
                queue.extend(predecessors[state].iter().map(|(price, from)| (cost + price, from)));
            }
        }
        naive
    }

    pub(super) fn distance(&self, state: &[u64], moves_made: u64) -> Option<u128> {
        let most = self.puzzle.as_ref()?.rules.max_moves;
        let fits =
            |cost: &u128| most.is_none_or(|most| cost + u128::from(moves_made) <= most.into());
        self.distances.get(state).copied().filter(fits)
    }

    fn successors(&self, state: &[u64]) -> Vec<(Move, State, u128)> {
        let rules = &self.puzzle.as_ref().expect("there is a goal").rules;
        let played = naive::every_move(rules).sorted().filter_map(|step| {
            naive::play(rules, state, step).map(|(next, price)| (step, next, price))
        });
        played.filter(|(_, next, _)| next != state).collect()
    }

    pub(super) fn hint(&self, state: &[u64], moves_made: u64) -> Option<(u128, Vec<Move>)> {
        let to_go = self.distance(state, moves_made)?;
        let best = self.successors(state).into_iter().filter(|(_, next, price)| {
            self.distance(next, moves_made + 1).is_some_and(|rest| rest + price == to_go)
        });
        Some((to_go, best.map(|(step, ..)| step).collect()))
    }

    /// Adds every way to finish this path that costs at most `ceiling`. Fails once it has made
    /// `allowance` calls.
    pub(super) fn plans(
        &self,
        path: &mut Vec<(Option<Move>, State, u128)>,
        (which, ceiling): (Which, u128),
        allowance: &mut u32,
        plans: &mut Vec<(u128, Vec<Move>)>,
    ) -> Option<()> {
        *allowance = allowance.checked_sub(1)?;
        let (puzzle, (_, state, cost)) = (self.puzzle.as_ref()?, path.last()?.clone());
        if cost > ceiling || puzzle.rules.max_moves.is_some_and(|most| path.len() as u64 > most + 1)
        {
            return Some(());
        } else if naive::is_goal(&puzzle.goal, &state) {
            plans.push((cost, path.iter().filter_map(|(step, ..)| *step).collect()));
            return Some(());
        }
        let mut closed = path.iter().map(|(_, state, _)| state.clone()).collect_vec();
        for (_, earlier, _) in path.iter().rev().skip(1).filter(|_| which == Which::Direct) {
            closed.extend(self.successors(earlier).into_iter().map(|(_, next, _)| next));
        }
        for (step, next, price) in self.successors(&state) {
            if !closed.contains(&next) {
                path.push((Some(step), next, cost + price));
                self.plans(path, (which, ceiling), allowance, plans)?;
                path.pop();
            }
        }
        Some(())
    }
}
