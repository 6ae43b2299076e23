//! The states from which the goal can be reached and the moves between them, found as needed.

use std::ops::Range;

use crate::budget::{Budget, Pace};
use crate::oracle::{Successor, list_successors};
use crate::states::States;
use crate::{Limit, Move, Oracle};

/// Node 0 is the start.
pub(super) struct Graph {
    /// Whether it has only the moves of optimal plans.
    is_optimal: bool,
    states: States,
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    successors: Vec<Successor>,
}

pub(super) struct Node {
    /// `None` if no plan is left. No edge leads to such a node.
    to_go: Option<u128>,
    /// `None` until they are asked for.
    edges: Option<Range<usize>>,
    /// For the search's own use; 0 at first.
    pub(super) mark: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) step: Move,
    pub(super) price: u64,
    pub(super) to: usize,
    /// The least cost from where it leads.
    pub(super) to_go: u128,
}

impl Graph {
    pub(super) fn new(
        start: &[u64],
        to_go: u128,
        is_optimal: bool,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let (nodes, edges, successors) = Default::default();
        let mut graph =
            Self { is_optimal, states: States::new(start.len()), nodes, edges, successors };
        graph.add(start, Some(to_go), budget).map(|_| graph)
    }

    /// The places of a node's edges, in the order of [`Rules::moves`](crate::Rules::moves).
    #[inline]
    pub(super) fn edges_of(
        &mut self,
        node: usize,
        oracle: &mut Oracle,
        budget: &Budget,
    ) -> Result<Range<usize>, Limit> {
        self.nodes[node].edges.clone().map_or_else(|| self.expand(node, oracle, budget), Ok)
    }

    fn expand(
        &mut self,
        node: usize,
        oracle: &mut Oracle,
        budget: &Budget,
    ) -> Result<Range<usize>, Limit> {
        let (mut levels, first) = (self.states.get(node).to_vec(), self.edges.len());
        let to_go = self.nodes[node].to_go.expect("only nodes with a plan are entered");
        if self.is_optimal {
            let is_known = |next: &Successor, levels: &[u64]| {
                let rest = self.states.find(levels).and_then(|known| self.nodes[known].to_go);
                rest.is_some_and(|rest| rest + u128::from(next.price) == to_go)
            };
            oracle.best_moves(&mut levels, to_go, &mut self.successors, is_known, budget)?;
        } else {
            let (rules, pace) = (&oracle.puzzle.rules, &mut Pace::default());
            list_successors(rules, &mut levels, &mut self.successors, |_, _| false, pace, budget)?;
        }

        for at in 0..self.successors.len() {
            let Successor { step, volume, price, .. } = self.successors[at];
            step.shift(volume, &mut levels);
            let to = match self.states.find(&levels) {
                Some(known) => known,
                None if self.is_optimal => {
                    self.add(&levels, Some(to_go - u128::from(price)), budget)?
                }
                None => {
                    self.add(&levels, oracle.distance(&levels, oracle.ceiling(1), budget)?, budget)?
                }
            };
            step.reversed().shift(volume, &mut levels);
            if let Some(to_go) = self.nodes[to].to_go {
                budget.push(&mut self.edges, Edge { step, price, to, to_go })?;
            }
        }
        Ok(self.nodes[node].edges.insert(first..self.edges.len()).clone())
    }

    fn add(
        &mut self,
        levels: &[u64],
        to_go: Option<u128>,
        budget: &Budget,
    ) -> Result<usize, Limit> {
        budget.push(&mut self.nodes, Node { to_go, edges: None, mark: 0 })?;
        self.states.add(levels, budget)
    }
}
