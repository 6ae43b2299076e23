//! The cheapest ways to the few states from which walks begin.
//!
//! The nodes are the start, the [junctions](TwoJugs::is_junction), and the states one move from
//! those. An edge is a single move, or part of a walk and then a move to a junction.
//!
//! All the states on one edge of the rectangle have their moves to the same junctions, at the same
//! price. By volume, a later state on the walk saves no more than it costs to get there. So only
//! the first arrival at each edge matters, and the walk's last state.

use std::convert::Infallible;

use super::TwoJugs;
use super::walk::{Pair, Step, Walk};
use crate::plan::{Plan, Pouring, Terminal};
use crate::{Cost, Goal, Move, Solution};

/// The cost and then the length of a plan.
type Score = (u128, u64);

pub(super) struct Graph<'a> {
    jugs: &'a TwoJugs<'a>,
    /// In the order found. A state comes again whenever a cheaper way to it turns up.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    state: Pair,
    score: Score,
    /// All of the way here but its last move, and that move. The start has none.
    parent: Option<(Path, Move)>,
    /// How many moves the rules allow of the walk from here, with each jug as the source.
    reach: [u64; 2],
}

/// The way to a node, and then some moves of a walk from it.
#[derive(Clone, Copy)]
struct Path {
    node: usize,
    source: usize,
    moves: u64,
}

impl<'a> Graph<'a> {
    /// Runs Bellman and Ford's algorithm, with a queue.
    pub(super) fn new(jugs: &'a TwoJugs) -> Self {
        let state = jugs.pair(&jugs.rules.start);
        let mut graph = Self { jugs, nodes: Vec::with_capacity(8) };
        graph.nodes.push(Node { state, score: (0, 0), parent: None, reach: [0, 0] });
        let avoided = jugs.avoided_states();
        let mut node = 0;
        while let Some(&Node { state, .. }) = graph.nodes.get(node) {
            if graph.nodes[node + 1..].iter().all(|cheaper| cheaper.state != state) {
                graph.expand(node, &avoided);
            }
            node += 1;
        }
        graph
    }

    fn expand(&mut self, node: usize, avoided: &[Pair]) {
        let (_, length) = self.nodes[node].score;
        if !self.jugs.is_plain || length < 2 {
            self.relax_moves_after(Path { node, source: 0, moves: 0 });
        }
        for source in 0..2 {
            let walk = self.walk(node, source);
            // If any other node's walk begins with a reset, its parent has a way as good.
            let is_new = node == 0 && !self.jugs.is_junction(walk.from);
            if is_new || walk.step_at(walk.from) == Step::Pour {
                self.nodes[node].reach[source] = self.jugs.allowed_moves(&walk, avoided);
                for path in self.exits(node, source) {
                    self.relax_moves_after(path);
                }
            }
        }
    }

    fn relax_moves_after(&mut self, path: Path) {
        let jugs = self.jugs;
        let (from, (cost, length)) = (self.end(path), self.score(path));
        let is_start = path.node == 0 && path.moves == 0;
        let Ok(()) =
            jugs.rules.try_each_successor(&mut jugs.levels(from), |step, volume, levels| {
                let state = jugs.pair(levels);
                // A pour out of a junction is the first move of its own walk.
                let begins_a_walk =
                    || jugs.is_junction(from) && state[0] + state[1] != from[0] + from[1];
                if is_start || jugs.is_junction(state) || begins_a_walk() {
                    let price = jugs.rules.cost.of(step, volume);
                    let score = (cost + u128::from(price), length.saturating_add(1));
                    if !self.nodes.iter().any(|known| known.state == state && known.score <= score)
                    {
                        self.nodes.push(Node {
                            state,
                            score,
                            parent: Some((path, step)),
                            reach: [0, 0],
                        });
                    }
                }
                Ok::<(), Infallible>(())
            });
    }

    /// The places on a walk where it can pay to leave it, or to stop for a goal that a whole edge
    /// meets.
    fn exits(&self, node: usize, source: usize) -> impl Iterator<Item = Path> + use<> {
        let reach = self.nodes[node].reach[source];
        let arrivals = (!self.jugs.is_plain).then(|| self.walk(node, source).first_arrivals());
        let places = arrivals.into_iter().flat_map(move |moves| moves.into_iter().chain([reach]));
        let allowed = places.filter(move |moves| (1..=reach).contains(moves));
        allowed.map(move |moves| Path { node, source, moves })
    }

    /// The best plan for `goal`, whatever the move limit. Of equal plans, the first found.
    pub(super) fn solve(&self, goal: &Goal) -> Option<Solution> {
        let jugs = self.jugs;
        let targets = jugs.states_meeting(goal);
        let mut best: Option<(Score, Path)> = None;
        let mut consider = |path| {
            let score = self.score(path);
            if best.is_none_or(|(least, _)| score < least) {
                best = Some((score, path));
            }
        };
        for (node, &Node { state, reach, .. }) in self.nodes.iter().enumerate() {
            if jugs.meets(goal, state) {
                consider(Path { node, source: 0, moves: 0 });
            }
            for source in (0..2).filter(|&source| reach[source] > 0) {
                let walk = self.walk(node, source);
                for moves in targets.iter().filter_map(|&target| walk.moves_to(target)) {
                    if moves <= reach[source] {
                        consider(Path { node, source, moves });
                    }
                }
                let exits = self.exits(node, source);
                exits.filter(|&path| jugs.meets(goal, self.end(path))).for_each(&mut consider);
            }
        }
        let ((cost, _), path) = best?;
        let end = jugs.levels(self.end(path)).to_vec();
        Some(Solution::new(jugs.rules, self.plan(path), cost, end))
    }

    /// Each node within the move limit, with how far its two walks can go within it.
    pub(super) fn within_move_limit(&self) -> impl Iterator<Item = (Pair, [u64; 2])> {
        let most = self.jugs.rules.max_moves.unwrap_or(u64::MAX);
        self.nodes.iter().filter_map(move |&Node { state, score: (_, length), reach, .. }| {
            let left = most.checked_sub(length)?;
            Some((state, reach.map(|moves| moves.min(left))))
        })
    }

    fn walk(&self, node: usize, source: usize) -> Walk<'a> {
        Walk { rotation: &self.jugs.rotation, from: self.nodes[node].state, source }
    }

    fn end(&self, path: Path) -> Pair {
        self.walk(path.node, path.source).tally(path.moves).end
    }

    /// A length can saturate only on a way that repeats a state, and so is never the best.
    fn score(&self, Path { node, source, moves }: Path) -> Score {
        let walk = self.walk(node, source);
        let further = match &self.jugs.rules.cost {
            Cost::Moves => moves.into(),
            Cost::Volume => walk.tally(moves).volume,
            prices => {
                let tally = walk.tally(moves);
                let price = |step| u128::from(prices.of(self.jugs.move_for(step, source), 0));
                u128::from(tally.fills) * price(Step::Fill)
                    + u128::from(tally.empties) * price(Step::Empty)
                    + u128::from(tally.pours) * price(Step::Pour)
            }
        };
        let (cost, length) = self.nodes[node].score;
        (cost + further, length.saturating_add(moves))
    }

    fn plan(&self, Path { node, source, moves }: Path) -> Plan {
        let mut plan = Plan::default();
        if let Some((before, step)) = self.nodes[node].parent {
            plan = self.plan(before);
            plan.push(step);
        }
        let walk = self.walk(node, source);
        let tally = walk.tally(moves);
        let terminal = |side: usize, resets| Terminal {
            jug: self.jugs.jugs[side],
            capacity: walk.rotation.capacities[side],
            level: walk.from[side],
            resets,
        };
        plan.push_pouring(Pouring {
            sources: [terminal(source, tally.fills)].into(),
            sinks: [terminal(walk.sink(), tally.empties)].into(),
            reservoir: self.jugs.reservoir,
            length: moves,
        });
        plan
    }
}
