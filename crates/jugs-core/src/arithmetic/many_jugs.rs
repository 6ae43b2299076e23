//! One amount from any number of empty jugs: when the [formula](crate::formula) applies, and the
//! plan that its answer stands for.

use smallvec::SmallVec;

use super::{is_unrestricted, reservoir};
use crate::budget::{Budget, Stop};
use crate::formula::{Combination, Instance, Method};
use crate::model::{divisor, total};
use crate::plan::{Plan, Pouring, Terminal};
use crate::{Goal, Impossible, Jug, Rules, Solution};

/// A puzzle that the formula answers.
pub(crate) struct Formula<'a> {
    rules: &'a Rules,
    /// By ascending capacity, without the reservoir.
    jugs: Vec<Jug>,
    reservoir: Option<Jug>,
    amount: u64,
    instance: Result<Instance, Impossible>,
}

impl<'a> Formula<'a> {
    /// `None` if the formula does not apply. The goal has passed `rule_out`.
    pub(crate) fn of(rules: &'a Rules, goal: &Goal) -> Option<Self> {
        let reservoir = if rules.tap && rules.drain { None } else { Some(reservoir(rules)?) };
        let (named, amount) = match goal {
            Goal::Amounts(amounts) if amounts.len() == 1 => (None, amounts[0]),
            Goal::State(pattern) => {
                let mut wanted =
                    rules.jugs().zip(pattern).filter_map(|(jug, &x)| Some((Some(jug), x?)));
                wanted.next().filter(|_| wanted.next().is_none())?
            }
            _ => return None,
        };
        let mut jugs: Vec<Jug> = rules.jugs().filter(|&jug| Some(jug) != reservoir).collect();
        let starts_empty = jugs.iter().all(|jug| rules.start[jug.index()] == 0);
        if !starts_empty || !is_unrestricted(rules) || !rules.cost.is_length() {
            return None;
        }
        jugs.sort_by_key(|jug| rules.capacities[jug.index()]);
        let capacities: Vec<u64> = jugs.iter().map(|jug| rules.capacities[jug.index()]).collect();
        let keeper = match named {
            Some(named) => Some(jugs.iter().position(|&jug| jug == named)?),
            None => None,
        };

        // The reservoir may show the amount itself, and sooner: closed (17, 9, 4, 4) shows 8 in
        // one move, where open (9, 4, 4) needs four.
        if reservoir.is_some()
            && keeper.is_none()
            && u128::from(amount) >= total(&rules.start) - total(&capacities)
        {
            return None;
        }
        let (divisor, room) = (divisor(&capacities), *capacities.last()?);
        let instance = if amount > room || !amount.is_multiple_of(divisor) {
            Err(Impossible::BeyondSmallJugs { amount, divisor, room })
        } else {
            Ok(Instance::new(capacities, keeper, amount))
        };
        Some(Self { rules, jugs, reservoir, amount, instance })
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
        let Self { rules, ref jugs, reservoir, amount, ref instance } = *self;
        Ok(match instance {
            Ok(instance) => {
                let combination = instance.minimise(method, allowance, at_least, budget)?;
                Ok(solution(rules, jugs, reservoir, amount, &combination))
            }
            Err(reason) => Err(*reason),
        })
    }
}

fn solution(
    rules: &Rules,
    jugs: &[Jug],
    reservoir: Option<Jug>,
    amount: u64,
    &Combination { ref loads, keeper, length }: &Combination,
) -> Solution {
    let terminal = |at: usize, resets| Terminal {
        jug: jugs[at],
        capacity: rules.capacities[jugs[at].index()],
        level: 0,
        resets,
    };
    let (mut sources, mut sinks) = (SmallVec::new(), SmallVec::new());
    let mut end = vec![0; rules.capacities.len()];
    for (at, &load) in loads.iter().enumerate().filter(|&(at, _)| at != keeper) {
        if load > 0 {
            sources.push(terminal(at, load.unsigned_abs()));
        } else if load < 0 {
            // Its last load stays in it.
            sinks.push(terminal(at, load.unsigned_abs() - 1));
            end[jugs[at].index()] = rules.capacities[jugs[at].index()];
        }
    }
    // The keeper goes last: as a source it keeps what is left, and as a sink it takes it.
    let side = if loads[keeper] > 0 { &mut sources } else { &mut sinks };
    side.push(terminal(keeper, loads[keeper].unsigned_abs()));
    end[jugs[keeper].index()] = amount;
    if let Some(reservoir) = reservoir {
        end[reservoir.index()] = (total(&rules.start) - total(&end)) as u64;
    }

    let mut plan = Plan::default();
    plan.push_pouring(Pouring { sources, sinks, reservoir, length });
    Solution::new(rules, plan, length.into(), end)
}
