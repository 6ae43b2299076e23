//! Plans by depth-first search, and in order of cost by iterative deepening.
//!
//! The distance to the goal is the heuristic. It ignores the states that a plan has used up, so
//! only the search for optimal plans never meets a dead end.

use std::ops::Range;

use super::graph::Graph;
use super::{ListedPlan, Which};
use crate::budget::{Budget, Pace};
use crate::{Limit, Move, Oracle, Solution};

/// The search holds every state of its path, at some hundred bytes each.
const LONGEST_PLAN: u64 = 10_000_000;

/// Finds the plans up to some cost, in the order of their moves.
///
/// A node's mark is 0, or else the depth at which the path used it up: by entering it, or, for
/// direct plans, by passing within one move of it.
pub(super) struct DepthFirst {
    which: Which,
    graph: Graph,
    path: Vec<Frame>,
    /// The last move of the plan that was just found.
    last: Option<Move>,
    /// The least that a plan may cost which was passed over as too dear.
    least_pruned: Option<u128>,
    pace: Pace,
}

struct Frame {
    node: usize,
    /// The move that led here, and the cost so far.
    step: Option<Move>,
    cost: u128,
    edges: Range<usize>,
    untried: Range<usize>,
}

impl DepthFirst {
    /// The start must not meet the goal.
    pub(super) fn new(
        which: Which,
        best: &Solution,
        oracle: &mut Oracle,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        if best.length() > LONGEST_PLAN {
            return Err(Limit::Size);
        }
        if which != Which::Optimal {
            oracle.expect_queries(best.length() * best.end().len() as u64, budget)?;
        }
        let start = &oracle.puzzle.rules.start;
        let graph = Graph::new(start, best.cost(), which == Which::Optimal, budget)?;
        let (path, last, least_pruned, pace) = Default::default();
        let mut search = Self { which, graph, path, last, least_pruned, pace };
        search.restart(oracle, budget).map(|()| search)
    }

    fn restart(&mut self, oracle: &mut Oracle, budget: &Budget) -> Result<(), Limit> {
        while !self.path.is_empty() {
            self.leave();
        }
        self.least_pruned = None;
        self.graph.nodes[0].mark = usize::MAX;
        self.enter(0, None, 0, oracle, budget)
    }

    /// Goes on to the next plan that costs at most `ceiling`, and returns its cost. It looks at no
    /// more than `allowance` moves, which it counts down, and past that fails with `Limit::Size`.
    pub(super) fn next(
        &mut self,
        ceiling: u128,
        allowance: &mut u64,
        oracle: &mut Oracle,
        budget: &Budget,
    ) -> Result<Option<u128>, Limit> {
        let move_limit = oracle.ceiling(0);
        loop {
            let depth = self.path.len();
            let Some(frame) = self.path.last_mut() else { return Ok(None) };
            let Some(edge) = frame.untried.next().map(|at| self.graph.edges[at]) else {
                self.leave();
                continue;
            };
            *allowance = allowance.checked_sub(1).ok_or(Limit::Size)?;
            self.pace.step(0, 2, budget)?;
            let mark = self.graph.nodes[edge.to].mark;
            let is_free = mark == 0 || self.which == Which::Direct && mark == depth;
            let cost = frame.cost + u128::from(edge.price);
            let at_least = cost + edge.to_go;
            if !is_free || at_least > move_limit {
                continue;
            } else if at_least > ceiling {
                self.least_pruned = Some(self.least_pruned.map_or(at_least, |x| x.min(at_least)));
            } else if edge.to_go == 0 {
                self.last = Some(edge.step);
                return Ok(Some(cost));
            } else {
                self.enter(edge.to, Some(edge.step), cost, oracle, budget)?;
            }
        }
    }

    fn enter(
        &mut self,
        node: usize,
        step: Option<Move>,
        cost: u128,
        oracle: &mut Oracle,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let edges = self.graph.edges_of(node, oracle, budget)?;
        self.pace.step(1, edges.len(), budget)?;
        budget.push(&mut self.path, Frame { node, step, cost, untried: edges.clone(), edges })?;
        self.change_marks(0, self.path.len());
        Ok(())
    }

    fn leave(&mut self) {
        self.change_marks(self.path.len(), 0);
        self.path.pop();
    }

    /// Among the nodes that the end of the path uses up.
    fn change_marks(&mut self, from: usize, to: usize) {
        let (Graph { nodes, edges, .. }, Some(frame)) = (&mut self.graph, self.path.last()) else {
            return;
        };
        let mut change = |node: usize| {
            if nodes[node].mark == from {
                nodes[node].mark = to;
            }
        };
        if self.which == Which::Direct {
            edges[frame.edges.clone()].iter().for_each(|edge| change(edge.to));
        } else {
            change(frame.node);
        }
    }
}

/// Lists the plans of one cost after another.
pub(super) struct CheapestFirst {
    search: DepthFirst,
    cost: u128,
}

impl CheapestFirst {
    pub(super) fn new(
        which: Which,
        best: &Solution,
        oracle: &mut Oracle,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        Ok(Self { search: DepthFirst::new(which, best, oracle, budget)?, cost: best.cost() })
    }

    pub(super) fn next(
        &mut self,
        oracle: &mut Oracle,
        budget: &Budget,
    ) -> Result<Option<ListedPlan>, Limit> {
        loop {
            match self.search.next(self.cost, &mut { u64::MAX }, oracle, budget)? {
                Some(cost) if cost < self.cost => {}
                Some(cost) => {
                    let DepthFirst { path, last, pace, .. } = &mut self.search;
                    pace.step(0, path.len(), budget)?;
                    let opening = path.iter().filter_map(|frame| frame.step).chain(*last).collect();
                    return Ok(Some(ListedPlan { opening, rest: None, cost }));
                }
                None => {
                    let Some(cost) = self.next_cost(oracle, budget)? else { return Ok(None) };
                    self.cost = cost;
                    self.search.restart(oracle, budget)?;
                }
            }
        }
    }

    /// The least cost of a plan that is dearer than those listed. That may be far dearer, so the
    /// ceiling rises in steps that double, and then falls with each plan that is found.
    fn next_cost(&mut self, oracle: &mut Oracle, budget: &Budget) -> Result<Option<u128>, Limit> {
        let (mut ceiling, mut least) = (self.cost, None);
        while let (None, Some(at_least)) = (least, self.search.least_pruned) {
            ceiling = at_least.max(ceiling + (ceiling - self.cost));
            self.search.restart(oracle, budget)?;
            while ceiling >= at_least
                && let Some(cost) = self.search.next(ceiling, &mut { u64::MAX }, oracle, budget)?
            {
                if cost > self.cost {
                    (least, ceiling) = (Some(cost), cost - 1);
                }
            }
        }
        Ok(least)
    }
}
