//! The formula as an integer [program], solved by branch and bound on a reduced lattice.
//!
//! The integer solutions of one linear equation form a lattice. The search cuts it into parallel
//! hyperplanes, and each of those again, down to single points. Each such piece is a *slice*, and
//! each way to cut one is a *direction*: a linear function that is an integer on the whole lattice.
//!
//! All pruning rests on linear programs that are solved in exact integers. Floating point only
//! chooses the directions.

mod branching;
mod cost;
mod lll;
mod metric;
mod numbers;
mod program;
mod ratio_test;
mod relaxation;
mod search;
mod tableau;
mod widths;

use dashu_int::IBig;

use self::program::Program;
use self::search::{Finding, Lattice};
use self::tableau::Tableau;
use super::work::{Stop, Work};
use super::{Combination, Instance};

/// `at_least` is a lower bound on the length, and is kept one.
pub(super) fn cheapest(
    instance: &Instance,
    at_least: &mut u64,
    work: &Work,
) -> Result<Option<Combination>, Stop> {
    if !instance.has_combination(work)? {
        return Ok(None);
    }
    let program = Program::new(instance);
    let mut lattice = lattice(&program, instance, work)?;
    let mut search_between = |floor, ceiling, keeper| {
        lattice.search(&program.costs(keeper, ceiling), floor, ceiling, work)
    };

    // Without a keeper, the cost is within one of the length for any keeper. One search then
    // stands in for them all, and usually ends at a point where some keeper saves that move.
    let keepers = program.keepers();
    let sole_keeper = (keepers.len() == 1).then(|| keepers[0]);
    let slack = u64::from(sole_keeper.is_none());

    // The work is a high power of the ceiling, so a search that starts too high is mostly wasted.
    let (_, groups) = program.shape();
    let mut floor = (*at_least - slack).max(1);
    let (values, cost) = loop {
        let ceiling = floor + floor / groups.div_ceil(4) as u64;
        match search_between(floor, ceiling, sole_keeper)? {
            Finding::Cheapest(values, cost) => break (values, cost),
            Finding::AtLeast(bound) => floor = bound,
        }
        *at_least = (*at_least).max(floor - slack);
    };
    let mut best = instance.combination(program.contributions(&values));
    *at_least = (*at_least).max(cost - slack);

    for &keeper in keepers.iter().rev() {
        if best.length <= *at_least {
            break;
        }
        if let Finding::Cheapest(values, _) =
            search_between(*at_least, best.length - 1, Some(keeper))?
        {
            best = instance.combination(program.contributions(&values));
        }
    }
    Ok(Some(best))
}

fn lattice(program: &Program, instance: &Instance, work: &Work) -> Result<Lattice, Stop> {
    let (start_variables, groups) = program.shape();
    // A few tableaux and the matrices of the reduction.
    let entries = (2 * start_variables + groups).saturating_mul(start_variables + groups);
    work.budget.charge(entries.saturating_mul(5 * size_of::<IBig>()))?;
    let tableau = Tableau::new(&program.weights(), instance.amount, program.sums(), work)?;

    // A choice of starting water has two values. The loads range about as far as it takes for
    // all their combinations to cover the largest capacity.
    let load_bits = (instance.largest().ilog2() as usize).saturating_sub(start_variables)
        / groups.max(2).saturating_sub(1);
    let mut widths = vec![1.0 / (1_u64 << load_bits) as f64; start_variables];
    widths.resize(start_variables + groups - 1 + tableau.basic.len(), 1.0);
    Ok(Lattice::new(tableau, widths))
}
