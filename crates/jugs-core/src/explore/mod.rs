//! Questions about all the states that can be reached.

mod amounts;
mod cycle;
pub(crate) mod size;
mod while_empty;

use std::ops::{ControlFlow, RangeInclusive};

use amounts::Amounts;
use cycle::Cycle;
use itertools::Either;
pub use while_empty::{AmountSet, amounts_while_empty};

use crate::attempts::each_layer;
use crate::budget::{Budget, Pace};
use crate::reduce::Reduced;
use crate::search::Layer;
use crate::{Limit, Limits, Rules};

/// A survey of every reachable state; see [`explore`]. Distances count moves, whatever the cost.
#[derive(Clone, Debug)]
pub struct Exploration {
    /// Runs of layers of one size, as (size, how many): a deep space has few different ones.
    layer_runs: LayerRuns,
    /// In multiples of `unit`.
    amounts: Either<Amounts, Cycle>,
    unit: u64,
    amount_count: u64,
    hardest_amount: Option<(u64, u64)>,
    hardest_state: Vec<u64>,
    largest_capacity: Option<u64>,
}

impl Exploration {
    /// How many states can be reached, the start among them.
    pub fn states(&self) -> u64 {
        self.layer_runs.iter().map(|&(size, count)| u64::from(size) * u64::from(count)).sum()
    }

    /// How many states lie at each distance from the start, beginning with 0.
    pub fn levels(&self) -> impl Iterator<Item = u64> {
        self.layer_runs.iter().flat_map(|&(size, count)| (0..count).map(move |_| size.into()))
    }

    /// Each amount that some jug can hold, ascending, with the fewest moves to it.
    pub fn amounts(&self) -> impl Iterator<Item = (u64, u64)> {
        let amounts = self.amounts.as_ref().map_either(Amounts::iter, |cycle| cycle.amounts());
        amounts.map(|(amount, moves)| (amount * self.unit, moves))
    }

    /// How many [`amounts`](Self::amounts) there are.
    pub fn amount_count(&self) -> u64 {
        self.amount_count
    }

    /// The amounts up to the largest capacity that no jug can hold, ascending.
    pub fn missing_amounts(&self) -> impl Iterator<Item = RangeInclusive<u64>> {
        let past_the_end = self.largest_capacity.map(|capacity| capacity + 1);
        // Long runs without a gap are passed over whole. With a larger unit there are none.
        let held = match self.unit {
            1 => {
                Either::Left(self.amounts.as_ref().map_either(Amounts::runs, |cycle| cycle.runs()))
            }
            _ => Either::Right(self.amounts().map(|(amount, _)| amount..=amount)),
        };
        let mut next = 0;
        held.chain(past_the_end.map(|end| end..=end)).filter_map(move |run| {
            let first = std::mem::replace(&mut next, run.end() + 1);
            (first < *run.start()).then(|| first..=run.start() - 1)
        })
    }

    /// The least of the amounts that take the most moves, and those moves. `None` without jugs.
    pub fn hardest_amount(&self) -> Option<(u64, u64)> {
        self.hardest_amount
    }

    /// The first in dictionary order of the states that take the most moves, and those moves.
    pub fn hardest_state(&self) -> (&[u64], u64) {
        let layers: u64 = self.layer_runs.iter().map(|&(_, count)| u64::from(count)).sum();
        (&self.hardest_state, layers - 1)
    }
}

/// Visits every state that the rules can reach. Where they are known to be too many, for the memory
/// limit or for any, it fails at once.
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
    let (layer_runs, amounts, hardest) = match Cycle::of(&reduced.rules) {
        Some((cycle, hardest)) => {
            (cycle.layer_runs().ok_or(Limit::Size)?, Either::Right(cycle), hardest)
        }
        None => search(&reduced, &budget)
            .map(|(runs, amounts, hardest)| (runs, Either::Left(amounts), hardest))?,
    };
    let mut hardest_state = rules.start.clone();
    reduced.restore_levels(&hardest, &mut hardest_state);
    let (unit, largest_capacity) = (reduced.unit, rules.capacities.iter().copied().max());
    let found = Exploration {
        layer_runs,
        amounts,
        unit,
        amount_count: 0,
        hardest_amount: None,
        hardest_state,
        largest_capacity,
    };

    let (mut amount_count, mut hardest_amount, mut pace) = (0, None, Pace::default());
    for (amount, moves) in found.amounts() {
        pace.step(0, 1, &budget)?;
        amount_count += 1;
        hardest_amount =
            hardest_amount.filter(|&(_, most)| most >= moves).or(Some((amount, moves)));
    }
    Ok(Exploration { amount_count, hardest_amount, ..found })
}

type LayerRuns = Vec<(u32, u32)>;

/// Also gives the hardest state.
fn search(reduced: &Reduced, budget: &Budget) -> Result<(LayerRuns, Amounts, Vec<u64>), Limit> {
    size::check(&reduced.rules, budget)?;
    let mut amounts = Amounts::new(reduced, budget)?;
    let mut layer_runs = LayerRuns::new();
    let mut hardest: Option<Vec<u64>> = None;
    each_layer(&reduced.rules, budget, &mut |mut layer: Layer| {
        match layer_runs.last_mut() {
            Some((size, count)) if *size as usize == layer.len() => *count += 1,
            _ => budget.push(&mut layer_runs, (layer.len() as u32, 1))?,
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
    Ok((layer_runs, amounts, hardest.unwrap_or_default()))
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
    try_each_state(&reduced, &budget, |levels, distance| Ok(visit(levels, distance)))
}

/// The levels that `visit` sees are in the original jugs and units.
fn try_each_state(
    reduced: &Reduced,
    budget: &Budget,
    mut visit: impl FnMut(&[u64], u64) -> Result<ControlFlow<()>, Limit>,
) -> Result<(), Limit> {
    let mut restored = reduced.original.start.clone();
    let mut flow = ControlFlow::Continue(());
    each_layer(&reduced.rules, budget, &mut |mut layer: Layer| {
        let distance = layer.distance;
        layer.try_for_each(|levels| {
            if flow.is_continue() {
                reduced.restore_levels(levels, &mut restored);
                flow = visit(&restored, distance)?;
            }
            Ok(())
        })?;
        Ok(flow)
    })
}

/// The places of the ones in `word`, ascending.
fn set_bits(word: u64) -> impl Iterator<Item = u64> {
    let without_lowest = |word: &u64| Some(word & word.wrapping_sub(1));
    let rests = std::iter::successors(Some(word), without_lowest).take_while(|&rest| rest != 0);
    rests.map(|rest| rest.trailing_zeros().into())
}
