//! Questions about all the states that can be reached.

mod amounts;
mod cycle;

use std::ops::{ControlFlow, RangeInclusive};

use amounts::Amounts;
use cycle::Cycle;
use itertools::Either;

use crate::attempts::each_layer;
use crate::budget::{Budget, Pace};
use crate::reduce::Reduced;
use crate::search::Layer;
use crate::{Limit, Limits, Rules};

/// A survey of every reachable state; see [`explore`]. Distances count moves, whatever the cost.
#[derive(Clone, Debug)]
pub struct Exploration {
    /// Runs of levels of one size, as (size, how many): a deep space has few different ones.
    level_runs: LevelRuns,
    /// In multiples of `unit`.
    amounts: Either<Amounts, Cycle>,
    unit: u64,
    hardest_amount: Option<(u64, u64)>,
    hardest_state: Vec<u64>,
    largest_capacity: Option<u64>,
}

impl Exploration {
    /// How many states can be reached, the start among them.
    pub fn states(&self) -> u64 {
        self.level_runs.iter().map(|&(size, count)| u64::from(size) * u64::from(count)).sum()
    }

    /// How many states lie at each distance from the start, beginning with 0.
    pub fn levels(&self) -> impl Iterator<Item = u64> {
        self.level_runs.iter().flat_map(|&(size, count)| (0..count).map(move |_| size.into()))
    }

    /// Each amount that some jug can hold, ascending, with the fewest moves to it.
    pub fn amounts(&self) -> impl Iterator<Item = (u64, u64)> {
        let amounts = self.amounts.as_ref().map_either(Amounts::iter, |cycle| cycle.amounts());
        amounts.map(|(amount, moves)| (amount * self.unit, moves))
    }

    /// The amounts up to the largest capacity that no jug can hold, ascending.
    pub fn missing_amounts(&self) -> impl Iterator<Item = RangeInclusive<u64>> {
        let past_the_end = self.largest_capacity.map(|capacity| capacity + 1);
        let mut next = 0;
        let amounts = self.amounts().map(|(amount, _)| amount).chain(past_the_end);
        amounts.filter_map(move |amount| {
            let first = std::mem::replace(&mut next, amount + 1);
            (first < amount).then(|| first..=amount - 1)
        })
    }

    /// The least of the amounts that take the most moves, and those moves. `None` without jugs.
    pub fn hardest_amount(&self) -> Option<(u64, u64)> {
        self.hardest_amount
    }

    /// The first in dictionary order of the states that take the most moves, and those moves.
    pub fn hardest_state(&self) -> (&[u64], u64) {
        let levels: u64 = self.level_runs.iter().map(|&(_, count)| u64::from(count)).sum();
        (&self.hardest_state, levels - 1)
    }
}

/// Visits every state that the rules can reach.
///
/// ```
/// use jugs_core::{Limits, Rules, explore};
///
/// let space = explore(&Rules::new([3, 5])?, &Limits::default())?;
/// assert_eq!(space.states(), 16);
/// assert_eq!(space.hardest_amount(), Some((4, 6)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explore(rules: &Rules, limits: &Limits) -> Result<Exploration, Limit> {
    let (reduced, budget) = (Reduced::of(rules), Budget::new(limits));
    let (level_runs, amounts, hardest) = match Cycle::of(&reduced.rules) {
        Some((cycle, hardest)) => {
            (cycle.level_runs().ok_or(Limit::Size)?, Either::Right(cycle), hardest)
        }
        None => search(&reduced, &budget)
            .map(|(runs, amounts, hardest)| (runs, Either::Left(amounts), hardest))?,
    };
    let mut hardest_state = rules.start.clone();
    reduced.restore_levels(&hardest, &mut hardest_state);
    let (unit, largest_capacity) = (reduced.unit, rules.capacities.iter().copied().max());
    let found = Exploration {
        level_runs,
        amounts,
        unit,
        hardest_amount: None,
        hardest_state,
        largest_capacity,
    };

    let (mut hardest_amount, mut pace) = (None, Pace::default());
    for (amount, moves) in found.amounts() {
        pace.step(0, 1, &budget)?;
        hardest_amount =
            hardest_amount.filter(|&(_, most)| most >= moves).or(Some((amount, moves)));
    }
    Ok(Exploration { hardest_amount, ..found })
}

type LevelRuns = Vec<(u32, u32)>;

/// Also gives the hardest state.
fn search(reduced: &Reduced, budget: &Budget) -> Result<(LevelRuns, Amounts, Vec<u64>), Limit> {
    let mut amounts = Amounts::new(reduced, budget)?;
    let mut level_runs = LevelRuns::new();
    let mut hardest: Option<Vec<u64>> = None;
    each_layer(&reduced.rules, budget, &mut |mut layer: Layer| {
        match level_runs.last_mut() {
            Some((size, count)) if *size as usize == layer.len() => *count += 1,
            _ => budget.push(&mut level_runs, (layer.len() as u32, 1))?,
        }
        if !amounts.is_complete() {
            let distance = layer.distance;
            layer.try_for_each(|levels| amounts.record(levels, distance, budget))?;
        }
        if layer.is_last {
            layer.try_for_each(|levels| {
                if hardest.as_ref().is_none_or(|first| levels < &first[..]) {
                    hardest = Some(levels.to_vec());
                }
                Ok(())
            })?;
        }
        Ok(ControlFlow::Continue(()))
    })?;
    Ok((level_runs, amounts, hardest.unwrap_or_default()))
}

/// Shows `visit` each reachable state once, with its distance, nearest first, until it breaks.
///
/// ```
/// use std::ops::ControlFlow;
///
/// let rules = jugs_core::Rules::builder([4, 3]).closed().build()?;
/// let mut states = Vec::new();
/// jugs_core::each_state(&rules, &Default::default(), |levels, distance| {
///     states.push((levels.to_vec(), distance));
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(states, [(vec![4, 0], 0), (vec![1, 3], 1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn each_state(
    rules: &Rules,
    limits: &Limits,
    mut visit: impl FnMut(&[u64], u64) -> ControlFlow<()>,
) -> Result<(), Limit> {
    let (reduced, budget) = (Reduced::of(rules), Budget::new(limits));
    let mut restored = rules.start.clone();
    let mut flow = ControlFlow::Continue(());
    each_layer(&reduced.rules, &budget, &mut |mut layer: Layer| {
        let distance = layer.distance;
        layer.try_for_each(|levels| {
            if flow.is_continue() {
                reduced.restore_levels(levels, &mut restored);
                flow = visit(&restored, distance);
            }
            Ok(())
        })?;
        Ok(flow)
    })
}
