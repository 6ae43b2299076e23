//! Short combinations among many jugs, by searching from both ends until the sums meet.
//!
//! A combination is a path of loads from 0 to the amount. Any load costs two moves, but each jug
//! other than the keeper may be taken away once for one move, and the keeper may be added for one.
//! Every combination has an order in which the keeper's load comes last, the cheap sinks ascend by
//! jug, and the sum stays within the largest capacity of zero: add while it is negative, and take
//! away while it is not. Only such paths are searched.

mod half;

use std::ops::Range;

use self::half::{Half, Load, Stage};
use super::work::{Stop, Work};
use super::{Combination, Task};

const FRONT: usize = 0;
const BACK: usize = 1;
/// Storing a stage takes about as long as this many look-ups.
const WORK_TO_STORE: usize = 8;

/// `at_least` is a lower bound on the length, and is kept one.
pub(super) fn cheapest(task: &Task, at_least: &mut u64, work: &Work) -> Result<Combination, Stop> {
    let proved = |length| *at_least = (*at_least).max(length);
    let found = Meeting::search(task, u64::MAX, proved, work)?.expect("the amount has a path");
    if found.length > *at_least {
        // With a choice of keepers, any of them may be a cheap sink, and this path used them all.
        for keeper in task.keepers.clone() {
            let task = Task { keepers: keeper..keeper + 1, ..*task };
            if let Some(shorter) = Meeting::search(&task, found.length - 1, drop, work)? {
                return Ok(shorter);
            }
        }
    }
    Ok(found)
}

struct Meeting<'a> {
    task: &'a Task<'a>,
    work: &'a Work<'a>,
    /// One jug of each capacity.
    distinct: Vec<u16>,
    halves: [Half; 2],
}

impl<'a> Meeting<'a> {
    /// Tries each length up to `longest`, and reports it first.
    fn search(
        task: &'a Task,
        longest: u64,
        mut reached: impl FnMut(u64),
        work: &'a Work,
    ) -> Result<Option<Combination>, Stop> {
        let jugs = 0..task.capacities.len() as u16;
        let mut distinct: Vec<_> = jugs.clone().collect();
        distinct.dedup_by_key(|jug| task.capacities[usize::from(*jug)]);
        let mut meeting = Self { task, work, distinct, halves: [Half::new(), Half::new()] };
        work.budget.scoped(|| {
            meeting.start(jugs)?;
            if let Some(keeper) = meeting.halves[BACK].find(0, usize::MAX) {
                return Ok(Some(meeting.combination(meeting.halves[BACK].loads(keeper))));
            }
            for length in 2..=longest {
                reached(length);
                if let Some(found) = meeting.join()? {
                    return Ok(Some(found));
                }
                let size = |&half: &usize| meeting.halves[half].level(0).len();
                meeting.deepen([FRONT, BACK].into_iter().min_by_key(size).unwrap_or(FRONT))?;
            }
            Ok(None)
        })
    }

    /// Completes the front to cost 0 and the back to cost 1.
    fn start(&mut self, spare: Range<u16>) -> Result<(), Stop> {
        let Task { capacities, ref keepers, amount } = *self.task;
        let stage = |sum, load| Stage { sum, spare: spare.clone(), load, parent: 0 };
        for (half, sum) in self.halves.iter_mut().zip([0, amount as i64]) {
            half.add(stage(sum, None), self.work.budget)?;
            half.close_level(self.work.budget)?;
        }
        for keeper in keepers.clone() {
            let sum = amount as i64 - capacities[keeper] as i64;
            self.halves[BACK].add(stage(sum, Some((keeper as u16, 1))), self.work.budget)?;
        }
        self.deepen(BACK)
    }

    /// Completes one more cost in one half.
    fn deepen(&mut self, half: usize) -> Result<(), Stop> {
        let mut stages = Vec::new();
        for price in [1, 2] {
            for index in self.halves[half].level(price - 1) {
                self.steps(half, index, price, &mut stages)?;
                self.work.spend(WORK_TO_STORE * stages.len())?;
                for stage in stages.drain(..) {
                    self.halves[half].add(stage, self.work.budget)?;
                }
            }
        }
        Ok(self.halves[half].close_level(self.work.budget)?)
    }

    /// Looks for a path that costs one more than both depths together. One of its loads leads
    /// out of the front and into the back.
    fn join(&self) -> Result<Option<Combination>, Stop> {
        let mut stages = Vec::new();
        for (less, price) in [([0, 0], 1), ([0, 1], 2), ([1, 0], 2)] {
            let levels = [FRONT, BACK].map(|half| self.halves[half].level(less[half]));
            let from = if levels[FRONT].len() <= levels[BACK].len() { FRONT } else { BACK };
            let (own, other) = (&self.halves[from], &self.halves[1 - from]);
            for index in levels[from].clone() {
                self.steps(from, index, price, &mut stages)?;
                for Stage { sum, spare, load, .. } in stages.drain(..) {
                    if let Some(end) = other.find(sum, levels[1 - from].end)
                        && spare.len() + other.stage(end).spare.len() >= self.task.capacities.len()
                    {
                        let loads = own.loads(index).chain(load).chain(other.loads(end));
                        return Ok(Some(self.combination(loads)));
                    }
                }
            }
        }
        Ok(None)
    }

    /// Lists the stages that one load of this price leads to.
    fn steps(
        &self,
        half: usize,
        index: usize,
        price: usize,
        stages: &mut Vec<Stage>,
    ) -> Result<(), Stop> {
        let capacities = self.task.capacities;
        let from = self.halves[half].stage(index);
        let mut step = |(jug, sign): Load, spare| {
            let change = i64::from(sign) * capacities[usize::from(jug)] as i64;
            let sum = if half == FRONT { from.sum + change } else { from.sum - change };
            if sum.unsigned_abs() <= capacities[capacities.len() - 1] {
                stages.push(Stage { sum, spare, load: Some((jug, sign)), parent: index as u32 });
            }
        };
        let Range { start, end } = from.spare;
        if price == 1 {
            for jug in (start..end).filter(|&jug| self.task.may_sink(jug.into())) {
                step((jug, -1), if half == FRONT { jug + 1..end } else { start..jug });
            }
            self.work.spend(from.spare.len() + 1)
        } else {
            for &jug in &self.distinct {
                step((jug, 1), start..end);
                step((jug, -1), start..end);
            }
            self.work.spend(2 * self.distinct.len())
        }
    }

    fn combination(&self, path: impl Iterator<Item = Load>) -> Combination {
        let mut loads = vec![0; self.task.capacities.len()];
        path.for_each(|(jug, sign)| loads[usize::from(jug)] += i64::from(sign));
        self.task.combination(loads)
    }
}
