//! Goals that want some jugs empty and do not say which, by branch and bound on those jugs.
//!
//! All jugs start empty. Of those that may end anyhow, only a sink ends with water, and it takes
//! one more move to empty it. So the goal caps the number of sinks that stay full.

use super::work::{Stop, Work};
use super::{Combination, Ending, Instance};

/// Part of the search: some jugs are named to end empty, and some are sinks that stay full.
struct Branch {
    instance: Instance,
    stay_full: Vec<usize>,
    at_least: u64,
}

/// `relaxed` minimises the formula without regard to unnamed empties. `at_least` is a lower bound
/// on the length, and is kept one.
pub(super) fn cheapest(
    instance: &Instance,
    at_least: &mut u64,
    relaxed: impl Fn(&Instance, &mut u64) -> Result<Option<Combination>, Stop>,
    work: &Work,
) -> Result<Option<Combination>, Stop> {
    let jugs = instance.jugs.len();
    let undecided = instance.jugs.iter().filter(|jug| jug.ending == Ending::Any).count();
    let most_full = undecided - 1 - instance.unnamed_empties;
    let branch_bytes = jugs * size_of_val(&instance.jugs[0]);

    let mut best: Option<Combination> = None;
    let mut stack = vec![Branch { instance: instance.clone(), stay_full: Vec::new(), at_least: 1 }];
    work.budget.charge(branch_bytes)?;
    while let Some(mut branch) = stack.pop() {
        work.budget.refund(branch_bytes);
        work.spend(jugs)?;
        let bound = branch.at_least.max(*at_least);
        if best.as_ref().is_some_and(|best| best.length <= bound) {
            continue;
        }
        if branch.stay_full.len() == most_full {
            branch.empty_the_rest();
        }
        let found = relaxed(&branch.instance, &mut branch.at_least);
        if best.is_none() {
            // The first branch holds all the others.
            *at_least = branch.at_least.max(*at_least);
        }
        let Some(mut found) = found? else { return Ok(None) };
        let relaxed_length = found.length;

        let ends_full = |&jug: &usize| {
            let is_undecided = branch.instance.jugs[jug].ending == Ending::Any;
            is_undecided && jug != found.keeper && found.contributions[jug].loads < 0
        };
        let sinks: Vec<usize> = (0..jugs).filter(ends_full).collect();
        for &sink in sinks.iter().skip(most_full) {
            found.contributions[sink].uses_start = false;
            found.length += 1;
        }
        if found.length > relaxed_length {
            // Some sink must not stay full. Branch on which is the first.
            let mut stay_full = branch.stay_full.clone();
            let open = sinks.iter().filter(|sink| !branch.stay_full.contains(sink));
            for &sink in open.take(most_full + 1 - stay_full.len()) {
                let mut instance = branch.instance.clone();
                instance.jugs[sink].ending = Ending::Empty;
                work.budget.charge(branch_bytes)?;
                stack.push(Branch {
                    instance,
                    stay_full: stay_full.clone(),
                    at_least: relaxed_length,
                });
                stay_full.push(sink);
            }
        }
        best = best.into_iter().chain([found]).min_by_key(|found| found.length);
    }
    Ok(best)
}

impl Branch {
    fn empty_the_rest(&mut self) {
        for (at, jug) in self.instance.jugs.iter_mut().enumerate() {
            if jug.ending == Ending::Any && !self.stay_full.contains(&at) {
                jug.ending = Ending::Empty;
            }
        }
    }
}
