//! The formula from every state at once, for one goal: a heuristic for A*, and hints.
//!
//! One table holds the price of each amount at two moves a load. The rest of a jug's price is a
//! choice of two or three *first steps*, which depend on its level. A query tries every choice.

use super::bfs::{AmountBfs, UNREACHABLE};
use super::rows;
use super::work::{Stop, Work, unlimited};
use crate::budget::Budget;
use crate::model::total;
use crate::{Goal, Limit};

/// The fewest moves from any levels to a goal, with a tap, a drain and no other rules.
///
/// That is exact for one amount. For a total it is a lower bound, which prices every jug as the
/// keeper, and is seldom more than two short. Either is a lower bound under stricter rules.
pub(crate) struct Distances {
    capacities: Vec<u64>,
    keeper: Keeper,
    wanted: i64,
    /// By the size of an amount, as its sign does not matter.
    prices: Vec<i32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keeper {
    Any,
    Named(usize),
    /// The goal is a total.
    Every,
}

impl Distances {
    /// The cells of the table, each of four bytes and some nanoseconds to build. `None` if the
    /// goal is not one amount or a total that fits the jugs, or if they are too large for a table.
    pub(crate) fn cells(capacities: &[u64], goal: &Goal) -> Option<usize> {
        let largest = u128::from(*capacities.iter().max()?);
        let (keeper, wanted) = parse(goal)?;
        let room = total(capacities);
        let (most_wanted, furthest) = match keeper {
            Keeper::Any => (largest, room + largest),
            Keeper::Named(jug) => (capacities[jug].into(), room + wanted),
            Keeper::Every => (room, wanted.max(room.saturating_sub(wanted))),
        };
        rows::table_size(furthest.max(2 * largest) + 1).ok().filter(|_| wanted <= most_wanted)
    }

    /// The most look-ups that one query makes, each of a few nanoseconds, if so many jugs are
    /// neither empty nor full. Queries near the goal make far fewer.
    pub(crate) fn look_ups(jugs: usize, part_filled: usize) -> u64 {
        let choices = |jug| if jug < part_filled { 3 } else { 2 };
        (0..jugs).map(choices).fold(1, u64::saturating_mul)
    }

    /// Builds the table, which stays charged to `budget`. The capacities may be in any order, and
    /// 0. Fails with [`Limit::Size`] where [`cells`](Self::cells) is `None`.
    pub(crate) fn new(capacities: &[u64], goal: &Goal, budget: &Budget) -> Result<Self, Limit> {
        let (cells, (keeper, wanted)) =
            Self::cells(capacities, goal).zip(parse(goal)).ok_or(Limit::Size)?;
        let mut prices = Vec::new();
        unlimited(budget, |work| {
            rows::grow(&mut prices, cells, work)?;
            budget.scoped(|| fill(capacities, &mut prices, work))
        })?;
        Ok(Self { capacities: capacities.to_vec(), keeper, wanted: wanted as i64, prices })
    }

    /// The moves from these levels to the goal. `None` if no plan reaches it.
    pub(crate) fn to_go(&self, levels: &[u64]) -> Option<u64> {
        let mut query = Query { table: self, levels, least: UNREACHABLE / 2 };
        query.choose(0, self.wanted, 0, i32::from(self.keeper == Keeper::Any));
        (query.least < UNREACHABLE / 2).then_some(query.least as u64)
    }

    #[inline]
    fn price(&self, amount: i64) -> i32 {
        self.prices[amount.unsigned_abs() as usize]
    }
}

/// Prices every amount at two moves a load.
fn fill(capacities: &[u64], prices: &mut [i32], work: &Work) -> Result<(), Stop> {
    /// A pass over fewer cells than this is slower than the search.
    const SHORTEST_PASS: usize = 64;

    let sizes = || capacities.iter().map(|&capacity| capacity as usize).filter(|&size| size > 0);
    let (pass, largest) = (sizes().min().unwrap_or(0).min(rows::PIECE), sizes().max().unwrap_or(0));
    let searched = if pass < SHORTEST_PASS { prices.len() } else { 2 * largest + 1 };
    AmountBfs::default().run(capacities, &mut prices[..searched], 0..searched, work)?;
    // Any positive amount is one load more than a smaller one.
    for start in (searched..prices.len()).step_by(pass.max(1)) {
        let (done, rest) = prices.split_at_mut(start);
        let count = pass.min(rest.len());
        sizes().for_each(|size| rows::lower(&mut rest[..count], &done[start - size..], 2));
        work.spend(capacities.len() * count / rows::CELLS_PER_UNIT)?;
    }
    Ok(())
}

fn parse(goal: &Goal) -> Option<(Keeper, u128)> {
    match goal {
        Goal::Total(total) => Some((Keeper::Every, *total)),
        Goal::Amounts(_) => Some((Keeper::Any, goal.value()?)),
        Goal::State(pattern) => {
            let mut named = pattern.iter().enumerate().filter_map(|(jug, &x)| Some((jug, x?)));
            let (jug, amount) = named.next().filter(|_| named.next().is_none())?;
            Some((Keeper::Named(jug), amount.into()))
        }
    }
}

/// Branch and bound over the jugs' first steps.
struct Query<'a> {
    table: &'a Distances,
    levels: &'a [u64],
    least: i32,
}

impl Query<'_> {
    /// Tries each first step of `jug`, when those before it leave `rest` to make and cost `spent`.
    ///
    /// Where any jug may be the keeper, all are priced as other jugs, and the surcharge is the
    /// least that it adds to make one of them the keeper: 1 to empty it first, 0 if it is empty
    /// already, or −1 if its water is used, as that water then stays where it is.
    fn choose(&mut self, jug: usize, rest: i64, spent: i32, keeper_surcharge: i32) {
        let (level, capacity) = (self.levels[jug] as i64, self.table.capacities[jug] as i64);
        let kind = self.table.keeper;
        if kind == Keeper::Every || kind == Keeper::Named(jug) {
            self.step(jug, rest - level, spent, keeper_surcharge);
            if level > 0 {
                self.step(jug, rest, spent + 1, keeper_surcharge);
            }
            if level < capacity {
                self.step(jug, rest - capacity, spent + 1, keeper_surcharge);
            }
        } else {
            let may_keep = kind == Keeper::Any && capacity >= self.table.wanted;
            self.step(
                jug,
                rest,
                spent,
                if may_keep && level == 0 { keeper_surcharge.min(0) } else { keeper_surcharge },
            );
            if level > 0 {
                self.step(
                    jug,
                    rest - level,
                    spent + 1,
                    if may_keep { -1 } else { keeper_surcharge },
                );
            }
            if level < capacity {
                self.step(jug, rest - level + capacity, spent + 1, keeper_surcharge);
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, jug: usize, rest: i64, spent: i32, keeper_surcharge: i32) {
        if jug + 1 < self.levels.len() {
            if spent - 1 < self.least {
                self.choose(jug + 1, rest, spent, keeper_surcharge);
            }
            return;
        }
        let price = spent + self.table.price(rest);
        if price - 1 < self.least {
            self.least = self.least.min(price + keeper_surcharge);
            if self.table.keeper == Keeper::Any && keeper_surcharge >= 0 {
                self.fill_a_keeper(rest, spent);
            }
        }
    }

    /// The keeper's other first step. Should that jug have taken one already, the two together are
    /// still one of its contributions, at a price that is not too low.
    fn fill_a_keeper(&mut self, rest: i64, spent: i32) {
        let capacities = self.table.capacities.iter().map(|&capacity| capacity as i64);
        for capacity in capacities.filter(|&capacity| capacity >= self.table.wanted) {
            self.least = self.least.min(spent + 1 + self.table.price(rest - capacity));
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::testing::naive;
    use crate::{Limits, Rules};

    #[test]
    fn amounts_are_exact_and_totals_are_close_from_every_state() {
        let limits = Limits::default();
        let (mut totals, mut exact_totals) = (0, 0);
        let sets: [&[u64]; 7] =
            [&[4], &[9, 6], &[7, 0, 3], &[6, 10, 4], &[5, 8, 5], &[3, 2, 5, 4], &[1, 11, 9]];
        for capacities in sets {
            let jugs = capacities.len();
            let named =
                |jug, x| Goal::State((0..jugs).map(|at| (at == jug).then_some(x)).collect());
            let goals = (0..=capacities.iter().sum()).flat_map(|x: u64| {
                (0..jugs)
                    .map(move |jug| named(jug, x))
                    .chain([Goal::amount(x), Goal::Total(x.into())])
            });
            let table =
                |goal| Some((Distances::new(capacities, &goal, &Budget::new(&limits)).ok()?, goal));
            let tables = goals.filter_map(table).collect_vec();
            for levels in capacities.iter().map(|&most| 0..=most).multi_cartesian_product() {
                let rules = Rules::builder(capacities).start(levels.clone()).build().unwrap();
                let scores = naive::scores(&rules);
                for (table, goal) in &tables {
                    let at_goal = scores.iter().filter(|(state, _)| naive::is_goal(goal, state));
                    let expected = at_goal.map(|(_, &(_, length))| length).min();
                    let found = table.to_go(&levels);
                    if !matches!(goal, Goal::Total(_)) {
                        assert_eq!(found, expected, "{capacities:?} {levels:?} {goal:?}");
                    } else {
                        let [low, high] = [found, expected].map(|x| x.unwrap_or(u64::MAX));
                        assert!(low <= high, "{capacities:?} {levels:?} {goal:?}");
                        totals += 1;
                        exact_totals += usize::from(found == expected);
                    }
                }
            }
        }
        assert!(10 * exact_totals > 9 * totals, "{exact_totals} of {totals}");
    }
}
