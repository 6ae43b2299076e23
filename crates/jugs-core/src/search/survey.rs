//! Visiting every reachable state, layer by layer, in memory for the set and two layers.

use std::ops::ControlFlow;

use super::space::Space;
use super::storage::{OnSpace, Storage, on_space};
use super::visited::{Halt, Target};
use crate::budget::{Budget, Pace, Stop};
use crate::{Limit, Rules};

/// All the states at one distance from the start.
pub(crate) struct Layer<'a> {
    pub(crate) distance: u64,
    /// Whether no state lies further out, within the move limit.
    pub(crate) is_last: bool,
    len: usize,
    /// Writes the levels of the layer's state at an index.
    decode: &'a dyn Fn(usize, &mut [u64]),
    levels: &'a mut [u64],
    pace: &'a mut Pace,
    budget: &'a Budget<'a>,
}

impl Layer<'_> {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn try_for_each(
        &mut self,
        mut visit: impl FnMut(&[u64]) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        (0..self.len).try_for_each(|index| {
            self.pace.step(0, 4 * self.levels.len(), self.budget)?;
            (self.decode)(index, self.levels);
            visit(self.levels)
        })
    }
}

pub(crate) type Visitor<'a> = dyn FnMut(Layer) -> Result<ControlFlow<()>, Limit> + 'a;

/// Shows each layer to a visitor once, nearest first, until it breaks.
pub(crate) struct Survey<'a, 'v> {
    rules: &'a Rules,
    budget: &'a Budget<'a>,
    visit: &'a mut Visitor<'v>,
    /// How many layers the visitor has seen. A later run on another storage passes over them.
    shown: u64,
    /// What the visitor has allocated during this run, which outlives it.
    visitor_bytes: usize,
}

impl<'a, 'v> Survey<'a, 'v> {
    pub(crate) fn new(
        rules: &'a Rules,
        budget: &'a Budget<'a>,
        visit: &'a mut Visitor<'v>,
    ) -> Self {
        Self { rules, budget, visit, shown: 0, visitor_bytes: 0 }
    }

    /// Searches from the start for about `allowance` nanoseconds. The inner error is the visitor's
    /// own, which no other storage would cure.
    pub(crate) fn run(
        &mut self,
        storage: Storage,
        threads: usize,
        allowance: u64,
    ) -> Result<Result<(), Limit>, Stop> {
        let Self { rules, budget, .. } = *self;
        let run = Run { survey: self, allowance };
        let ended = budget.scoped(|| on_space(storage, rules, None, threads, run));
        budget.charge(std::mem::take(&mut self.visitor_bytes))?;
        ended
    }
}

pub(super) struct Run<'s, 'a, 'v> {
    pub(super) survey: &'s mut Survey<'a, 'v>,
    pub(super) allowance: u64,
}

impl<'a> OnSpace<'a> for Run<'_, 'a, '_> {
    type Output = Result<Result<(), Limit>, Stop>;

    fn run<S: Space>(self, mut space: S) -> Self::Output {
        let Survey { rules, budget, ref mut visit, ref mut shown, ref mut visitor_bytes } =
            *self.survey;
        let (mut levels, mut pace) = (rules.start.clone(), Pace::default());
        let mut visited = space.visit_start(budget)?;
        let mut states_allowed = self.allowance / space.work_per_state();
        for distance in 0.. {
            let (depth, mut is_last) = (visited.depth(), rules.max_moves == Some(distance));
            if !is_last {
                let width = visited.frontier().len() as u64;
                states_allowed = states_allowed.checked_sub(width).ok_or(Stop::Spent)?;
                if let Err(Halt::Limit(limit)) = space.expand(&mut visited, Target::Nothing, budget)
                {
                    return Err(limit.into());
                }
                is_last = visited.frontier().is_empty();
            }
            if distance == *shown {
                *shown += 1;
                let states = visited.layer(depth);
                let decode =
                    &|index: usize, levels: &mut [u64]| space.decode(states[index], levels);
                let (len, levels, pace) = (states.len(), &mut levels[..], &mut pace);
                let held = budget.held();
                let flow = visit(Layer { distance, is_last, len, decode, levels, pace, budget });
                *visitor_bytes += budget.held().saturating_sub(held);
                match flow {
                    Ok(ControlFlow::Continue(())) if !is_last => {}
                    ended => return Ok(ended.map(drop)),
                }
            }
            visited.forget_old_layers();
        }
        Ok(Ok(()))
    }
}
