//! Visiting every reachable state, level by level, in memory for two levels.

use std::ops::ControlFlow;

use super::space::{Search, Space};
use super::strategy::{self, Strategy};
use super::wave::{Sought, Stop, Wave};
use crate::budget::{Budget, Pace};
use crate::{Limit, Rules};

/// All the states at one distance from the start.
pub(crate) struct Layer<'a> {
    pub(crate) distance: u64,
    /// Whether no state lies further out, within the move limit.
    pub(crate) is_last: bool,
    states: &'a [u32],
    decode: &'a dyn Fn(u32, &mut [u64]),
    scratch: &'a mut [u64],
    pace: &'a mut Pace,
    budget: &'a Budget<'a>,
}

impl Layer<'_> {
    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    #[inline]
    pub(crate) fn try_for_each(
        &mut self,
        mut visit: impl FnMut(&[u64]) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        self.states.iter().try_for_each(|&state| {
            self.pace.step(0, 4 * self.scratch.len(), self.budget)?;
            (self.decode)(state, self.scratch);
            visit(self.scratch)
        })
    }
}

pub(crate) type Visitor<'a> = dyn FnMut(Layer) -> Result<ControlFlow<()>, Limit> + 'a;

/// Shows each level to `visit` once, nearest first, until it breaks.
pub(crate) fn each_layer(rules: &Rules, budget: &Budget, visit: &mut Visitor) -> Result<(), Limit> {
    let mut survey = Survey { visit, shown: 0 };
    strategy::run(&mut survey, rules, Strategy::Best, budget)?
}

struct Survey<'a, 'v> {
    visit: &'a mut Visitor<'v>,
    /// A run that starts again on a larger space must not show these levels twice.
    shown: u64,
}

impl Search for Survey<'_, '_> {
    /// The visitor's own limits, which no larger space would cure.
    type Output = Result<(), Limit>;

    const BITS_PER_NUMBER: usize = 1;

    fn run<'s, S: Space<'s>>(
        &mut self,
        space: &mut S,
        budget: &Budget,
    ) -> Result<Self::Output, Limit> {
        let rules = space.rules();
        let (mut scratch, mut pace) = (rules.start.clone(), Pace::default());
        let mut wave = Wave::from_start(space, budget)?;
        for distance in 0.. {
            let (depth, mut is_last) = (wave.depth(), rules.max_moves == Some(distance));
            if !is_last {
                if let Err(Stop::Limit(limit)) = space.advance(&mut wave, Sought::Nothing, budget) {
                    return Err(limit);
                }
                is_last = wave.front().is_empty();
            }
            if distance == self.shown {
                self.shown += 1;
                let (states, decode) =
                    (wave.level(depth), &|state, levels: &mut _| space.decode(state, levels));
                let (scratch, pace) = (&mut scratch[..], &mut pace);
                match (self.visit)(Layer {
                    distance,
                    is_last,
                    states,
                    decode,
                    scratch,
                    pace,
                    budget,
                }) {
                    Ok(ControlFlow::Continue(())) if !is_last => {}
                    ended => return Ok(ended.map(drop)),
                }
            }
            wave.forget_behind();
        }
        Ok(Ok(()))
    }
}
