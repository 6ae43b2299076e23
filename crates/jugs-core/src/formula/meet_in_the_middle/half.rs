//! The sums that one end of a combination can reach, by cost.

use std::ops::Range;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use crate::Limit;
use crate::budget::Budget;

/// The hash table is split up, so that growing it never holds up the clock for long.
const SHARDS: usize = 64;

/// One load: a jug, and 1 to add it or −1 to take it away.
pub(super) type Load = (u16, i8);

/// A running sum, and how it came about.
#[derive(Clone, Debug)]
pub(super) struct Stage {
    pub(super) sum: i64,
    /// The jugs that may still be taken away for one move.
    pub(super) spare: Range<u16>,
    pub(super) load: Option<Load>,
    /// The stage before `load`. The first stage is its own.
    pub(super) parent: u32,
}

pub(super) struct Half {
    stages: Vec<Stage>,
    /// Where the stages of each cost end.
    ends: Vec<usize>,
    /// The last stage with each sum. It has the most jugs to spare.
    latest: Vec<HashMap<i64, u32, FxBuildHasher>>,
    /// For each stage, the one before it with the same sum, or else itself.
    earlier: Vec<u32>,
}

impl Half {
    pub(super) fn new() -> Self {
        let latest = vec![HashMap::default(); SHARDS];
        Self { stages: Vec::new(), ends: vec![0], latest, earlier: Vec::new() }
    }

    /// The stages that cost `less` than the depth.
    pub(super) fn level(&self, less: usize) -> Range<usize> {
        let end = |back: usize| self.ends[(self.ends.len() - 1).saturating_sub(back)];
        end(less + 1)..end(less)
    }

    pub(super) fn stage(&self, index: usize) -> &Stage {
        &self.stages[index]
    }

    /// Adds to the next level, unless a stage with this sum already has as many jugs to spare.
    pub(super) fn add(&mut self, stage: Stage, budget: &Budget) -> Result<(), Limit> {
        let shard = &mut self.latest[shard(stage.sum)];
        if shard.len() == shard.capacity() {
            budget.charge(shard.capacity().max(4) * (size_of::<(i64, u32)>() + 4))?;
        }
        let index = self.stages.len() as u32;
        let latest = shard.entry(stage.sum).or_insert(index);
        if let Some(rival) = self.stages.get_mut(*latest as usize) {
            if rival.spare.len() >= stage.spare.len() {
                return Ok(());
            }
            if *latest as usize >= self.ends[self.ends.len() - 1] {
                *rival = stage;
                return Ok(());
            }
        }
        budget.push(&mut self.earlier, std::mem::replace(latest, index))?;
        budget.push(&mut self.stages, stage)
    }

    pub(super) fn close_level(&mut self, budget: &Budget) -> Result<(), Limit> {
        budget.push(&mut self.ends, self.stages.len())
    }

    /// Of the stages before `end` with this sum, the one with the most jugs to spare.
    pub(super) fn find(&self, sum: i64, end: usize) -> Option<usize> {
        let mut index = *self.latest[shard(sum)].get(&sum)? as usize;
        while index >= end {
            index = Some(self.earlier[index] as usize).filter(|&earlier| earlier < index)?;
        }
        Some(index)
    }

    /// The loads that lead to a stage.
    pub(super) fn loads(&self, index: usize) -> impl Iterator<Item = Load> {
        let parent = |stage: &&Stage| Some(&self.stages[stage.parent as usize]);
        std::iter::successors(Some(&self.stages[index]), parent).map_while(|stage| stage.load)
    }
}

fn shard(sum: i64) -> usize {
    ((sum as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SHARDS.ilog2())) as usize
}
