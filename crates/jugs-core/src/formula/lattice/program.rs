//! The formula as an integer program whose cost is a sum of convex functions of one variable.
//!
//! Let a jug take `k` loads, and let `b` be 1 if its starting water is used and else 0. For whole
//! numbers its price `|2k + b|` equals `|k| + |k + b|`, and in between that is the convex hull.
//! The keeper's is `|k| + |k + b − 1|`. The same holds for a *group* of interchangeable jugs of
//! one capacity, with `k` and `b` summed over it.
//!
//! An empty or a full jug needs no variable `b`: the choice only widens one of the two absolute
//! values into the distance to an interval. So a group has a variable `k`, and if it has
//! part-filled jugs, a variable `b` for each of their levels and one for the sum `k + b`.

use std::ops::Range;

use super::cost::Cost;
use crate::formula::{Contribution, Ending, Instance, Term};

/// A variable `b` that leaves its bounds pays this many times the ceiling for each unit. Any factor
/// above 1 is exact. A larger one tightens the relaxation, and makes its numbers longer.
const PENALTY: u64 = 64;
/// This is above the length of every shortest plan.
const MOST_PENALTY: u64 = 1 << 62;

/// The variables are numbered: each `b`, then each `k`, then each sum.
pub(super) struct Program<'a> {
    instance: &'a Instance,
    /// The jugs, group by group, and by starting level within a group.
    order: Vec<usize>,
    /// For each `b`, the places in `order` of the jugs that it counts.
    start_variables: Vec<Range<usize>>,
    groups: Vec<Group>,
}

struct Group {
    /// Places in `order`.
    jugs: Range<usize>,
    /// Its variables `b`.
    start_variables: Range<usize>,
}

impl<'a> Program<'a> {
    pub(super) fn new(instance: &'a Instance) -> Self {
        let kind = |jug: usize| {
            let Term { capacity, may_keep, ending, .. } = instance.jugs[jug];
            (capacity, may_keep, ending)
        };
        let start = |jug: usize| instance.jugs[jug].start;
        let mut order: Vec<usize> = (0..instance.jugs.len()).collect();
        order.sort_by_key(|&jug| (kind(jug), start(jug)));
        let (mut start_variables, mut groups, mut place) = (Vec::new(), Vec::new(), 0);
        for group in order.chunk_by(|&first, &second| kind(first) == kind(second)) {
            let (first_place, first_start_variable) = (place, start_variables.len());
            for equal in group.chunk_by(|&first, &second| start(first) == start(second)) {
                if instance.jugs[equal[0]].is_part_filled() {
                    start_variables.push(place..place + equal.len());
                }
                place += equal.len();
            }
            groups.push(Group {
                jugs: first_place..place,
                start_variables: first_start_variable..start_variables.len(),
            });
        }
        Self { instance, order, start_variables, groups }
    }

    fn term(&self, place: usize) -> Term {
        self.instance.jugs[self.order[place]]
    }

    /// The number of variables `b`, and of variables `k`.
    pub(super) fn shape(&self) -> (usize, usize) {
        (self.start_variables.len(), self.groups.len())
    }

    /// The water that one unit of each `b` and each `k` contributes.
    pub(super) fn weights(&self) -> Vec<u64> {
        let start_variables = self.start_variables.iter().map(|jugs| self.term(jugs.start).start);
        start_variables
            .chain(self.groups.iter().map(|group| self.term(group.jugs.start).capacity))
            .collect()
    }

    /// The variables in each sum.
    pub(super) fn sums(&self) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let groups = self.groups.iter().zip(self.start_variables.len()..);
        let part_filled = groups.filter(|(group, _)| !group.start_variables.is_empty());
        part_filled.map(|(group, loads)| group.start_variables.clone().chain([loads]))
    }

    /// The groups that may hold the keeper.
    pub(super) fn keepers(&self) -> Vec<usize> {
        let may_keep = |&group: &usize| self.term(self.groups[group].jugs.start).may_keep;
        (0..self.groups.len()).filter(may_keep).collect()
    }

    /// The cost of each variable, for a search up to `ceiling` with the keeper in this group.
    pub(super) fn costs(&self, keeper: Option<usize>, ceiling: u64) -> Vec<Cost> {
        let penalty = ceiling.max(1).saturating_mul(PENALTY).min(MOST_PENALTY) as i64;
        let bounded = |jugs: &Range<usize>| Cost::distance_to([0, jugs.len() as i64], penalty);
        let (mut costs, mut sums): (Vec<_>, _) =
            (self.start_variables.iter().map(bounded).collect(), Vec::new());
        for (index, group) in self.groups.iter().enumerate() {
            let Term { capacity, ending, .. } = self.term(group.jugs.start);
            let count = |level| {
                group.jugs.clone().filter(|&at| self.term(at).start == level).count() as i64
            };
            let (empty, keepers) = (count(0), i64::from(keeper == Some(index)));
            let for_loads = [0, count(capacity)];
            let for_sum = match ending {
                Ending::Any => [keepers - empty, keepers],
                Ending::Empty => [0, keepers],
                Ending::Full => [-empty, -empty],
            };
            if group.start_variables.is_empty() {
                costs.push(Cost::distance_to_both(for_loads, for_sum));
            } else {
                costs.push(Cost::distance_to(for_loads, 1));
                sums.push(Cost::distance_to(for_sum, 1));
            }
        }
        costs.append(&mut sums);
        costs
    }

    /// Shares each group's values among its jugs at the least price. Some jug of the group then
    /// gains as much by being the keeper as the group's cost says.
    pub(super) fn contributions(&self, values: &[i64]) -> Vec<Contribution> {
        let mut shares = self.instance.no_contributions();
        for (places, &used) in self.start_variables.iter().zip(values) {
            for &jug in &self.order[places.clone()][..used as usize] {
                shares[jug].uses_start = true;
            }
        }
        for (group, &total) in self.groups.iter().zip(&values[self.start_variables.len()..]) {
            let (jugs, sign, mut left) = (&self.order[group.jugs.clone()], total.signum(), total);
            // First the loads that add no move, then those that add one. The rest add two.
            for surcharge in [0, 1] {
                for &jug in jugs {
                    let price = |share| self.instance.jugs[jug].price(share, false);
                    let more = Contribution { loads: shares[jug].loads + sign, ..shares[jug] };
                    if left != 0 && price(more) == price(shares[jug]) + surcharge {
                        (shares[jug], left) = (more, left - sign);
                    }
                }
            }
            shares[jugs[if sign > 0 { jugs.len() - 1 } else { 0 }]].loads += left;
        }
        shares
    }
}
