//! One amount from any number of jugs: when the [formula](crate::formula) applies, and the plan
//! that its answer stands for.

mod plan;
mod target;

use self::target::Target;
use super::{is_unrestricted, reservoir};
use crate::budget::{Budget, Stop};
use crate::formula::{Instance, Method, Term};
use crate::model::divisor;
use crate::{Goal, Impossible, Jug, Rules, Solution};

/// A puzzle that the formula answers.
pub(crate) struct Formula<'a> {
    jugs: Jugs<'a>,
    amount: u64,
    instance: Result<Instance, Impossible>,
}

/// The jugs that the formula is about.
struct Jugs<'a> {
    rules: &'a Rules,
    /// By ascending capacity, without the reservoir.
    order: Vec<Jug>,
    reservoir: Option<Jug>,
}

impl<'a> Formula<'a> {
    /// `None` if the formula does not apply. The goal has passed `rule_out`, unless it is one
    /// amount, and the start does not meet it.
    pub(crate) fn of(rules: &'a Rules, goal: &Goal) -> Option<Self> {
        if !is_unrestricted(rules) || !rules.cost.is_length() {
            return None;
        }
        let reservoir = if rules.tap && rules.drain { None } else { Some(reservoir(rules)?) };
        let mut order: Vec<Jug> = rules.jugs().filter(|&jug| Some(jug) != reservoir).collect();
        order.sort_by_key(|jug| rules.capacities[jug.index()]);
        let jugs = Jugs { rules, order, reservoir };

        let Target { terms, amount, unnamed_empties } = Target::of(&jugs, goal)?;
        let divisor =
            divisor(terms.iter().flat_map(|Term { capacity, start, .. }| [capacity, start]));
        let room = terms.last()?.capacity;
        let instance = if amount > room || !amount.is_multiple_of(divisor) {
            Err(Impossible::BeyondSmallJugs { amount, divisor, room })
        } else if terms.iter().any(|term| term.may_keep) {
            Ok(Instance::new(terms, amount, unnamed_empties, divisor))
        } else {
            return None;
        };
        Some(Self { jugs, amount, instance })
    }

    /// The methods to try in order, each with the work that it is allowed.
    pub(crate) fn schedule(&self) -> impl Iterator<Item = (Method, u64)> + use<> {
        let schedule = self.instance.as_ref().ok().map(Instance::schedule);
        let any_method = self.instance.is_err().then_some((Method::Table, 0));
        schedule.into_iter().flatten().chain(any_method)
    }

    /// Ignores the move limit. `at_least` is a positive lower bound on the length, and is kept one.
    pub(crate) fn solve(
        &self,
        method: Method,
        allowance: u64,
        at_least: &mut u64,
        budget: &Budget,
    ) -> Result<Result<Solution, Impossible>, Stop> {
        let Self { ref jugs, amount, ref instance } = *self;
        let instance = match instance {
            Ok(instance) => instance,
            Err(reason) => return Ok(Err(*reason)),
        };
        Ok(match method.minimise(instance, allowance, at_least, budget)? {
            Some(combination) => Ok(plan::solution(jugs, amount, &combination)),
            None => {
                let capacities = jugs.order.iter().map(|jug| &jugs.rules.capacities[jug.index()]);
                Err(Impossible::NoSumOfLevels { amount, divisor: divisor(capacities) })
            }
        })
    }
}
