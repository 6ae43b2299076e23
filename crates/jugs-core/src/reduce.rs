//! The smallest puzzle with the same plans: no jug without capacity, and no common divisor.
//!
//! Equal jugs all stay: 4 takes six moves from (5, 3), and five from (5, 3, 3).

use std::borrow::Cow;

use crate::{Cost, Goal, Jug, Rules, Solution};

pub(crate) struct Reduced<'a> {
    pub(crate) original: &'a Rules,
    pub(crate) rules: Cow<'a, Rules>,
    pub(crate) unit: u64,
    /// The original name of each remaining jug; empty if nothing was reduced.
    kept: Vec<Jug>,
}

impl<'a> Reduced<'a> {
    pub(crate) fn of(original: &'a Rules) -> Self {
        let unit = original.unit();
        let mut reduced = Self { original, rules: Cow::Borrowed(original), unit, kept: Vec::new() };
        // An avoided state that can never occur would rule out arithmetic for nothing.
        let avoids_in_vain = original.avoid.iter().any(|pattern| !reduced.can_match(pattern));
        if unit > 1 || original.capacities.contains(&0) || avoids_in_vain {
            reduced.kept =
                original.jugs().filter(|jug| original.capacities[jug.index()] > 0).collect();
            reduced.rules = Cow::Owned(reduced.smaller_rules());
        }
        reduced
    }

    fn is_unchanged(&self) -> bool {
        matches!(self.rules, Cow::Borrowed(_))
    }

    fn smaller_rules(&self) -> Rules {
        let Rules { capacities, start, cost, avoid, ban, .. } = self.original;
        let scaled =
            |list: &[u64]| self.kept.iter().map(|jug| list[jug.index()] / self.unit).collect();
        let is_kept = |jug: Jug| capacities[jug.index()] > 0;
        let rename = |jug: Jug| Jug::at(self.kept.partition_point(|&kept| kept < jug));
        let bans = ban.iter().filter(|moves| moves.jugs().flatten().all(is_kept));
        Rules {
            capacities: scaled(capacities),
            start: scaled(start),
            avoid: avoid
                .iter()
                .filter(|state| self.can_match(state))
                .map(|state| self.pattern(state))
                .collect(),
            ban: bans.map(|moves| moves.map(|jug| jug.map(rename))).collect(),
            cost: match cost {
                Cost::Prices(prices) => {
                    let prices = prices.iter().filter(|(step, _)| step.jugs().all(is_kept));
                    Cost::Prices(prices.map(|(step, &price)| (step.map(rename), price)).collect())
                }
                other => other.clone(),
            },
            ..*self.original
        }
    }

    fn can_match(&self, pattern: &[Option<u64>]) -> bool {
        let mut jugs = pattern.iter().zip(&self.original.capacities);
        let fits = jugs.clone().all(|(level, &capacity)| {
            level.is_none_or(|level| level <= capacity && level.is_multiple_of(self.unit))
        });
        // Every move leaves some jug empty or full.
        fits && jugs
            .any(|(level, &capacity)| level.is_none_or(|level| level == 0 || level == capacity))
    }

    fn pattern(&self, pattern: &[Option<u64>]) -> Vec<Option<u64>> {
        self.kept.iter().map(|jug| pattern[jug.index()].map(|x| x / self.unit)).collect()
    }

    /// The goal must have passed [`rule_out`](crate::impossible::rule_out).
    pub(crate) fn goal<'g>(&self, goal: &'g Goal) -> Cow<'g, Goal> {
        if self.is_unchanged() {
            return Cow::Borrowed(goal);
        }
        Cow::Owned(match goal {
            Goal::Total(total) => Goal::Total(total / u128::from(self.unit)),
            Goal::State(pattern) => Goal::State(self.pattern(pattern)),
            Goal::Amounts(amounts) => {
                // Each dropped jug holds 0 for good, and so meets one 0 of the goal.
                let mut amounts: Vec<u64> = amounts.iter().map(|x| x / self.unit).collect();
                amounts.sort_unstable();
                let dropped = self.original.capacities.len() - self.kept.len();
                amounts.drain(..amounts.partition_point(|&x| x == 0).min(dropped));
                Goal::Amounts(amounts)
            }
        })
    }

    /// Writes the original jugs' levels into `restored`, whose dropped jugs must hold 0.
    pub(crate) fn restore_levels(&self, levels: &[u64], restored: &mut [u64]) {
        if self.is_unchanged() {
            restored.copy_from_slice(levels);
        }
        for (jug, level) in self.kept.iter().zip(levels) {
            restored[jug.index()] = level * self.unit;
        }
    }

    pub(crate) fn restore_cost(&self, cost: u128) -> u128 {
        if self.original.cost == Cost::Volume { cost * u128::from(self.unit) } else { cost }
    }

    pub(crate) fn restore(&self, mut solution: Solution) -> Solution {
        if !self.is_unchanged() {
            let mut end = vec![0; self.original.capacities.len()];
            self.restore_levels(&solution.end, &mut end);
            solution.plan.rename(|jug| self.kept[jug.index()]);
            return Solution::new(
                self.original,
                solution.plan,
                self.restore_cost(solution.cost),
                end,
            );
        }
        solution
    }
}
