//! The edges of the graph of partial sums.
//!
//! Any load costs two moves, and each jug may take one first step for one move. Every combination
//! has an order in which those steps ascend by jug and the sum stays near zero: add a load while
//! it is negative, and otherwise take one away or take the next first step. Only such paths are
//! searched.

use std::ops::Range;

use super::half::Node;
use super::{BACK, FRONT};
use crate::Limit;
use crate::formula::term::FirstStep;
use crate::formula::work::{Stop, Work};
use crate::formula::{Ending, Instance};

pub(super) struct Steps {
    /// The first steps with a surcharge, by ascending jug.
    one_move: Vec<Edge>,
    /// A load each way, for one jug of each capacity.
    two_moves: Vec<Edge>,
    /// No partial sum need be further from zero.
    reach: u64,
}

struct Edge {
    step: FirstStep,
    jug: u16,
    water: i64,
    /// Whether it can serve as the keeper's first step.
    gives_keeper: bool,
    /// The one-move steps of its jug, of which a path takes at most one.
    same_jug: Range<u16>,
}

impl Steps {
    pub(super) fn new(instance: &Instance) -> Self {
        let [one_move, two_moves] =
            [(); 2].map(|()| Vec::with_capacity(2 * instance.jugs.len() + 1));
        let mut steps = Self { one_move, two_moves, reach: instance.largest() };
        let keeper_is_open = instance.some_keeper_has_water();
        if keeper_is_open {
            // The keeper is emptied, which contributes nothing.
            let step = FirstStep::default();
            steps.two_moves.push(Edge {
                step,
                jug: 0,
                water: 0,
                gives_keeper: true,
                same_jug: 0..0,
            });
        }
        for (at, &jug) in instance.jugs.iter().enumerate() {
            let edge = |step: FirstStep, same_jug| {
                let gives_keeper = keeper_is_open && jug.may_keep && jug.water(step) > 0;
                Edge { step, jug: at as u16, water: jug.water(step), gives_keeper, same_jug }
            };
            if at == 0 || instance.jugs[at - 1].capacity < jug.capacity {
                let load = |loads| edge(FirstStep { loads, ..FirstStep::default() }, 0..0);
                steps.two_moves.extend([load(1), load(-1)]);
            }
            if jug.ending == Ending::Any && Some(at) != instance.sole_keeper {
                let (first, own) = (steps.one_move.len() as u16, &jug.first_steps(false)[1..]);
                let same_jug = first..first + own.len() as u16;
                steps.one_move.extend(own.iter().map(|&step| edge(step, same_jug.clone())));
            }
            // These steps come when the order says so, even if they lead away from zero.
            let forced = if jug.ending == Ending::Full { jug.capacity } else { jug.start };
            steps.reach = steps.reach.saturating_add(forced);
        }
        steps
    }

    pub(super) fn all_one_move(&self) -> Range<u16> {
        0..self.one_move.len() as u16
    }

    /// Lists the nodes that one step of this price leads to from a node of this half.
    pub(super) fn successors(
        &self,
        half: usize,
        (index, from): (usize, &Node),
        price: usize,
        nodes: &mut Vec<Node>,
        work: &Work,
    ) -> Result<(), Stop> {
        let Range { start, end } = from.unused;
        let edges =
            if price == 1 { &self.one_move[start.into()..end.into()] } else { &self.two_moves[..] };
        for edge in edges {
            let water = if half == BACK { -edge.water } else { edge.water };
            let sum = from.sum.checked_add(water).ok_or(Limit::Size)?;
            if sum.unsigned_abs() <= self.reach {
                let unused = match (price, half) {
                    (1, FRONT) => edge.same_jug.end..end,
                    (1, _) => start..edge.same_jug.start,
                    _ => start..end,
                };
                let has_keeper = from.has_keeper || edge.gives_keeper;
                let (step, jug, parent) = (edge.step, edge.jug, index as u32);
                nodes.push(Node { sum, has_keeper, unused, step, jug, parent });
            }
        }
        work.spend(edges.len() + usize::from(price == 1))
    }
}
