//! The formula as an integer program, solved by branch and bound on a reduced lattice.
//!
//! All pruning rests on linear programs that are solved in exact integers. Floating point only
//! chooses the directions to branch in.

mod group;
mod lll;
mod metric;
mod numbers;
mod relaxation;
mod route;
mod search;
mod shape;
mod sweep;
mod tableau;

use dashu_int::IBig;

use self::group::Group;
use self::metric::Widths;
use self::relaxation::Relaxation;
use self::search::{Finding, search};
use self::tableau::Tableau;
use super::{Combination, Task};
use crate::formula::work::{Stop, Work};

/// The capacities must be coprime. `at_least` is a lower bound on the length, and is kept one.
pub(super) fn cheapest(task: &Task, at_least: &mut u64, work: &Work) -> Result<Combination, Stop> {
    let mut groups = Group::merge(task.capacities);
    let lattice = reduced_lattice(&groups, task.amount, work)?;
    let holding = |jug: usize| groups.partition_point(|group| group.jugs.end <= jug);
    let keepers = holding(task.keepers.start)..holding(task.keepers.end - 1) + 1;

    // Without a keeper, the cost is within one of the length for any keeper. One search then
    // stands in for them all, and usually ends at a point where some keeper saves that move.
    let slack = u64::from(keepers.len() > 1);
    groups[keepers.start].has_keeper = slack == 0;
    let floor = (*at_least - slack).max(1);
    let proved = |floor: u64| *at_least = (*at_least).max(floor - slack);
    let (totals, cost) = deepen(&Relaxation::new(&groups, lattice.clone()), floor, proved, work)?;
    let mut best = combination(task, &groups, &totals);
    *at_least = (*at_least).max(cost - slack);

    for keeper in keepers.rev() {
        if best.length == *at_least {
            break;
        }
        groups[keeper].has_keeper = true;
        let root = Relaxation::new(&groups, lattice.clone());
        if let Finding::Cheapest(totals, _) = search(root, *at_least, best.length - 1, work)? {
            best = combination(task, &groups, &totals);
        }
        groups[keeper].has_keeper = false;
    }
    Ok(best)
}

fn reduced_lattice(groups: &[Group], amount: u64, work: &Work) -> Result<Tableau, Stop> {
    // A few tableaux and the matrices of the reduction.
    work.budget.charge(5 * groups.len() * groups.len() * size_of::<IBig>())?;
    let capacities: Vec<u64> = groups.iter().map(|group| group.capacity).collect();
    let mut lattice = Tableau::new(&capacities, amount, work)?;
    let widths = Widths { columns: vec![1.0; groups.len() - 1], loads: vec![1.0] };
    metric::reduce(&mut lattice, widths, work)?;
    Ok(lattice)
}

/// Searches under higher and higher ceilings, and reports each lower bound that this proves.
///
/// The work is a high power of the ceiling, so a search that starts too high is mostly wasted.
fn deepen(
    root: &Relaxation,
    mut floor: u64,
    mut proved: impl FnMut(u64),
    work: &Work,
) -> Result<(Vec<i64>, u64), Stop> {
    loop {
        let ceiling = floor + floor / root.groups.len().div_ceil(4) as u64;
        match search(root.clone(), floor, ceiling, work)? {
            Finding::Cheapest(totals, cost) => return Ok((totals, cost)),
            Finding::AtLeast(bound) => floor = bound,
        }
        proved(floor);
    }
}

fn combination(task: &Task, groups: &[Group], totals: &[i64]) -> Combination {
    let mut loads = vec![0; task.capacities.len()];
    for (group, &total) in groups.iter().zip(totals) {
        group.share(total, &mut loads);
        if group.has_keeper {
            loads.swap(group.jugs.end - 1, task.keepers.end.min(group.jugs.end) - 1);
        }
    }
    task.combination(loads)
}
