//! The cheapest combination by A*, settling one jug after another from the largest down.
//!
//! A node is what is left of the amount for the smaller jugs. Where capacities fall steeply, as
//! powers do, few such remainders are worth a look, however many combinations tie. Where they are
//! dense, the [heuristic] is nearly exact and the search dives straight to the answer.
//!
//! A jug can take any number of loads, but the bound over real loads is convex in that number. So
//! a node gets only the successors next to the minimum, and each adds its neighbour when taken.

mod heuristic;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use self::heuristic::Heuristic;
use super::work::{Stop, Work};
use super::{Combination, Contribution, Ending, Instance};

/// Making a node takes about as long as this many units of work.
const WORK_PER_NODE: usize = 16;
/// A node, its place in the heap and in the hash table, and their room to grow.
const BYTES_PER_NODE: usize = 2 * (size_of::<Node>() + 64);

#[derive(Clone, Copy, Default)]
struct Node {
    /// The jugs from this one up are settled.
    jug: usize,
    rest: i128,
    spent: u64,
    /// No combination through this node is shorter.
    estimate: u64,
    has_keeper: bool,
    parent: usize,
    choice: Choice,
}

/// How a node's jug was settled.
#[derive(Clone, Copy, Default)]
struct Choice {
    contribution: Contribution,
    is_keeper: bool,
    /// The loads that its neighbour has more, or 0 if it has none.
    onward: i8,
}

struct Search<'a> {
    instance: &'a Instance,
    work: &'a Work<'a>,
    first_keeper: usize,
    /// By the number of jugs that are settled, less one.
    heuristics: Vec<Heuristic>,
    nodes: Vec<Node>,
    /// By a bound on a node and its neighbours to come, then by the fewest jugs left.
    open: BinaryHeap<Reverse<(u64, usize, usize)>>,
}

/// `at_least` is a lower bound on the length, and is kept one.
pub(super) fn cheapest(
    instance: &Instance,
    at_least: &mut u64,
    work: &Work,
) -> Result<Option<Combination>, Stop> {
    if !instance.has_combination(work)? {
        return Ok(None);
    }
    let root = Node { jug: instance.jugs.len(), rest: instance.amount.into(), ..Node::default() };
    let first_keeper = instance.keepers().next().unwrap_or(0);
    let (heuristics, nodes, open) = (Vec::new(), vec![root], BinaryHeap::new());
    let mut search = Search { instance, work, first_keeper, heuristics, nodes, open };
    let mut least_spent = HashMap::with_hasher(FxBuildHasher);
    search.expand(0)?;
    while let Some(Reverse((bound, _, index))) = search.open.pop() {
        *at_least = bound.max(*at_least);
        let Node { jug, rest, spent, estimate, has_keeper, parent, mut choice } =
            search.nodes[index];
        if jug == 0 {
            return Ok(Some(search.combination(index)));
        }
        if choice.onward != 0 {
            choice.contribution.loads += i64::from(choice.onward);
            search.nodes[index].choice.onward = 0;
            search.push(parent, choice)?;
        }
        if estimate > bound {
            search.open.push(Reverse((estimate, jug, index)));
            continue;
        }
        let least = least_spent.entry((rest, jug as u16, has_keeper)).or_insert(u64::MAX);
        if spent < *least {
            *least = spent;
            search.expand(index)?;
        }
    }
    Ok(None)
}

impl Search<'_> {
    fn expand(&mut self, index: usize) -> Result<(), Stop> {
        let Node { jug: settled, rest, has_keeper, .. } = self.nodes[index];
        let (jugs, at) = (&self.instance.jugs, settled - 1);
        if self.heuristics.len() < jugs.len() - at {
            self.heuristics.push(Heuristic::new(self.instance, at, self.work)?);
        }
        let jug = jugs[at];
        let [low, high] = self.heuristics[jugs.len() - settled].cheaper_than(jug.capacity);
        for is_keeper in [true, false] {
            let is_last_chance = !has_keeper && at == self.first_keeper;
            if if is_keeper { has_keeper || !jug.may_keep } else { is_last_chance } {
                continue;
            }
            // Of equal jugs, only the last to be settled need take more than a first step.
            if at > 0 && jugs[at - 1].capacity == jug.capacity {
                for step in jug.first_steps(is_keeper) {
                    let mut contribution = Contribution::default();
                    contribution.add(step);
                    self.push(index, Choice { contribution, is_keeper, onward: 0 })?;
                }
                continue;
            }
            for uses_start in [false, true] {
                if !is_keeper && jug.ending == if uses_start { Ending::Empty } else { Ending::Full }
                {
                    continue;
                }
                // In half loads, the jug's price is least at `vertex`. It is best to go on from
                // there until what is left lies in the range that the smaller jugs do cheaply.
                let (capacity, start) = (i128::from(jug.capacity), i128::from(jug.start));
                let vertex = (i128::from(is_keeper) - i128::from(uses_start)) * capacity;
                let left = 2 * (rest - i128::from(uses_start) * start) - vertex;
                let best = vertex + left - left.clamp(2 * low, 2 * high);
                let Ok(below) = i64::try_from(best.div_euclid(2 * capacity)) else { continue };
                for (loads, onward) in [(below, -1), (below.saturating_add(1), 1)] {
                    let contribution = Contribution { loads, uses_start };
                    self.push(index, Choice { contribution, is_keeper, onward })?;
                }
            }
        }
        Ok(())
    }

    /// Adds a successor of `parent`, unless it leads nowhere.
    fn push(&mut self, parent: usize, choice: Choice) -> Result<(), Stop> {
        /// No shortest plan has so many loads of one jug, and the formula would overflow.
        const TOO_MANY_LOADS: u64 = 1 << 61;

        self.work.spend(WORK_PER_NODE)?;
        let Choice { contribution: Contribution { loads, uses_start }, is_keeper, .. } = choice;
        if loads.unsigned_abs() >= TOO_MANY_LOADS {
            return Ok(());
        }
        let (from, jugs) = (self.nodes[parent], &self.instance.jugs);
        let (jug, has_keeper) = (from.jug - 1, from.has_keeper || is_keeper);
        let water = i128::from(loads) * i128::from(jugs[jug].capacity)
            + i128::from(uses_start) * i128::from(jugs[jug].start);
        let rest = from.rest - water;
        let spent = from.spent.saturating_add(choice.contribution.price(is_keeper));
        let Some(to_go) = self.heuristics[jugs.len() - from.jug].prices(rest) else {
            return Ok(());
        };
        // A keeper that is still to be chosen saves at most one move.
        let saving = u64::from(!has_keeper && self.instance.sole_keeper.is_none());
        let [convex, estimate] = to_go
            .map(|to_go| spent.saturating_add(to_go.saturating_sub(saving)).max(from.estimate));

        self.work.budget.charge(BYTES_PER_NODE)?;
        self.open.push(Reverse((convex, jug, self.nodes.len())));
        self.nodes.push(Node { jug, rest, spent, estimate, has_keeper, parent, choice });
        Ok(())
    }

    fn combination(&self, last: usize) -> Combination {
        let path =
            std::iter::successors(Some(&self.nodes[last]), |node| Some(&self.nodes[node.parent]));
        let contributions =
            path.take(self.instance.jugs.len()).map(|node| node.choice.contribution);
        self.instance.combination(contributions.collect())
    }
}
