//! The partial sums that one half of the search has reached, in layers by price.

use std::ops::Range;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use crate::Limit;
use crate::budget::Budget;
use crate::formula::term::FirstStep;

/// The hash table is split up, so that growing it never holds up the clock for long. More
/// shards slow the start of every search.
const SHARDS: usize = 32;
/// The parent of a node that a path starts from.
pub(super) const NO_PARENT: u32 = u32::MAX;

/// The end of a path.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) sum: i64,
    /// Whether the path includes the keeper's first step.
    pub(super) has_keeper: bool,
    /// The one-move steps that may still be taken.
    pub(super) unused: Range<u16>,
    /// The last step of the path, and its jug.
    pub(super) step: FirstStep,
    pub(super) jug: u16,
    pub(super) parent: u32,
}

pub(super) struct Half {
    nodes: Vec<Node>,
    /// Where each layer of `nodes` ends.
    ends: Vec<usize>,
    /// The last node with each sum, which has the most steps unused. Nodes that have a keeper are
    /// in shards of their own.
    latest: Vec<HashMap<i64, u32, FxBuildHasher>>,
    /// For each node, the one before it with the same sum, or else itself.
    earlier: Vec<u32>,
}

impl Half {
    pub(super) fn new() -> Self {
        let latest = std::iter::repeat_with(HashMap::default).take(2 * SHARDS).collect();
        Self { nodes: Vec::new(), ends: vec![0], latest, earlier: Vec::new() }
    }

    /// The nodes whose price is `less` below that of the last complete layer.
    pub(super) fn layer(&self, less: usize) -> Range<usize> {
        let end = |back: usize| self.ends[(self.ends.len() - 1).saturating_sub(back)];
        end(less + 1)..end(less)
    }

    pub(super) fn node(&self, index: usize) -> &Node {
        &self.nodes[index]
    }

    /// Adds to the next layer, unless a node with this sum already has as many steps unused.
    pub(super) fn add(&mut self, node: Node, budget: &Budget) -> Result<(), Limit> {
        let index = u32::try_from(self.nodes.len()).ok().filter(|&index| index != NO_PARENT);
        let index = index.ok_or(Limit::Size)?;
        let shard = &mut self.latest[shard(node.sum, node.has_keeper)];
        if shard.len() == shard.capacity() {
            budget.charge(shard.capacity().max(4) * (size_of::<(i64, u32)>() + 4))?;
        }
        let latest = shard.entry(node.sum).or_insert(index);
        if let Some(rival) = self.nodes.get_mut(*latest as usize) {
            if rival.unused.len() >= node.unused.len() {
                return Ok(());
            }
            if *latest as usize >= self.ends[self.ends.len() - 1] {
                *rival = node;
                return Ok(());
            }
        }
        budget.push(&mut self.earlier, std::mem::replace(latest, index))?;
        budget.push(&mut self.nodes, node)
    }

    /// The nodes that were added since the last complete layer.
    pub(super) fn open_layer(&self) -> Range<usize> {
        self.layer(0).end..self.nodes.len()
    }

    pub(super) fn close_layer(&mut self, budget: &Budget) -> Result<(), Limit> {
        budget.push(&mut self.ends, self.nodes.len())
    }

    /// Of the nodes before `end` with this sum, the one with the most steps unused.
    pub(super) fn find(&self, sum: i64, has_keeper: bool, end: usize) -> Option<usize> {
        let mut index = *self.latest[shard(sum, has_keeper)].get(&sum)? as usize;
        while index >= end {
            index = Some(self.earlier[index] as usize).filter(|&earlier| earlier < index)?;
        }
        Some(index)
    }

    /// The nodes of the path that ends at `index`, backwards.
    pub(super) fn path(&self, index: usize) -> impl Iterator<Item = &Node> {
        std::iter::successors(self.nodes.get(index), |node| self.nodes.get(node.parent as usize))
    }
}

fn shard(sum: i64, has_keeper: bool) -> usize {
    let hash = (sum as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    2 * (hash >> (u64::BITS - SHARDS.ilog2())) as usize + usize::from(has_keeper)
}
