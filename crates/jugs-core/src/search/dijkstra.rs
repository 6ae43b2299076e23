//! The least volume or price, by Dijkstra's algorithm with lazy deletion.
//!
//! No costs are kept by state. A state is queued each time that it is reached before it is
//! settled, and a set drops the repeats, as in breadth-first search. A layer here is the states
//! with one cost and one length.

use super::bucket_queue::BucketQueue;
use super::path::{Cursor, best_ranked};
use super::space::{BATCH, Space, VisitedIn};
use super::visited::{Halt, Target};
use super::{Found, Search, exhausted};
use crate::budget::{Budget, Stop};
use crate::problem::Problem;
use crate::{Cost, Limit, Move, Rules};

/// Bounds the table of prices, and the successors of one state.
pub(crate) const MOST_JUGS: usize = 64;

/// A queued state, and the moves to it.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
struct Entry<State> {
    state: State,
    length: u32,
}

pub(super) struct Dijkstra<'a, S: Space> {
    problem: Problem<'a>,
    space: S,
    settled: VisitedIn<S>,
    /// The cost and length of each layer of `settled`.
    scores: Vec<(u64, u32)>,
    /// How many layers have had their successors queued.
    expanded: usize,
    queue: BucketQueue<Entry<S::State>>,
    /// By [`price_index`]; empty when the cost is the volume.
    prices: Vec<u64>,
    /// Scratch space for entries on their way out of the queue, and into it with a move's cost.
    popped: Vec<Entry<S::State>>,
    successors: Vec<(u64, Entry<S::State>)>,
    /// The estimated nanoseconds so far.
    work: u64,
}

impl<S: Space> Search for Dijkstra<'_, S> {
    fn resume(&mut self, allowance: u64, budget: &Budget) -> Result<Found, Stop> {
        /// The queue makes a state this many times as slow as in breadth-first search.
        const SLOWDOWN: u64 = 6;
        loop {
            let waiting: usize =
                (self.expanded..self.scores.len()).map(|at| self.settled.layer(at).len()).sum();
            let work = self.work + waiting as u64 * self.space.work_per_state() * SLOWDOWN;
            if work > allowance {
                return Err(Stop::Spent);
            }
            self.work = work;
            self.queue_successors(budget)?;

            let Some(cost) = self.queue.pop(&mut self.popped, budget)? else {
                return Ok(match best_ranked(&self.problem, &self.space, &self.settled, budget)? {
                    Some((state, layer)) => Ok(self.path_to(state, layer, budget)?),
                    None => Err(exhausted::<S>(self.settled.states.len())),
                });
            };
            match self.settle(cost, budget) {
                Ok(()) => {}
                Err(Halt::Limit(limit)) => return Err(limit.into()),
                Err(Halt::Found(state)) => {
                    return Ok(Ok(self.path_to(state, self.settled.depth(), budget)?));
                }
            }
        }
    }

    fn at_least(&self) -> u128 {
        self.scores.last().map_or(0, |&(cost, _)| cost.into())
    }
}

impl<'a, S: Space> Dijkstra<'a, S> {
    pub(super) fn new(problem: Problem<'a>, mut space: S, budget: &Budget) -> Result<Self, Limit> {
        let jugs = problem.rules.capacities.len();
        Ok(Self {
            problem,
            settled: space.visit_start(budget)?,
            space,
            scores: vec![(0, 0)],
            expanded: 0,
            queue: BucketQueue::new(),
            prices: price_table(problem.rules),
            popped: Vec::new(),
            successors: vec![Default::default(); jugs * (jugs + 1)],
            work: 0,
        })
    }

    /// Makes layers of the popped states that are new, those with the fewest moves first.
    fn settle(&mut self, cost: u64, budget: &Budget) -> Result<(), Halt<S::State>> {
        let Self { problem, space, settled, scores, popped, .. } = self;
        let count = keep(popped, |entry| !S::contains(&settled.set, entry.state));
        popped[..count].sort_unstable_by_key(|entry| entry.length);
        for entries in popped[..count].chunk_by(|a, b| a.length == b.length) {
            settled.open_layer(budget)?;
            budget.push(scores, (cost, entries[0].length))?;
            for entries in entries.chunks(BATCH) {
                settled.pace.step(0, entries.len(), budget)?;
                settled.batch.extend(entries.iter().map(|entry| entry.state));
                space.admit_batch(settled, Target::Goal(problem.goal), budget)?;
            }
        }
        popped.clear();
        Ok(())
    }

    /// Expands the layers that were settled last, which all have the same cost.
    fn queue_successors(&mut self, budget: &Budget) -> Result<(), Limit> {
        let Self { space, settled, scores, queue, prices, successors, .. } = self;
        let (jugs, work) = (space.rules().capacities.len(), space.work_per_state() as usize);
        let mut pace = std::mem::take(&mut settled.pace);
        for (layer, &(cost, length)) in scores.iter().enumerate().skip(self.expanded) {
            for &state in settled.layer(layer) {
                pace.step(1, work, budget)?;
                let (buffer, mut count) = (&mut successors[..], 0);
                space.each_successor(
                    state,
                    budget,
                    #[inline(always)]
                    |step, volume, state| {
                        let price = prices.get(price_index(step, jugs)).copied().unwrap_or(volume);
                        buffer[count] = (price, Entry { state, length: length + 1 });
                        count += usize::from(volume > 0);
                    },
                )?;
                let is_new = |(_, entry): (u64, Entry<_>)| !S::contains(&settled.set, entry.state);
                let count = keep(&mut buffer[..count], is_new);
                for &(price, entry) in &buffer[..count] {
                    queue.push(cost.checked_add(price).ok_or(Limit::Size)?, entry, budget)?;
                }
            }
        }
        (settled.pace, self.expanded) = (pace, scores.len());
        Ok(())
    }

    /// One pass back through the layers finds each predecessor, by its length and its cost.
    fn path_to(&self, state: S::State, layer: usize, budget: &Budget) -> Result<Vec<Move>, Limit> {
        let rules = self.problem.rules;
        let (mut cursor, mut moves) = (Cursor::new(&self.space, state, budget), Vec::new());
        let (mut cost, mut length) = self.scores[layer];
        for (layer, &score) in self.scores[..layer].iter().enumerate().rev() {
            if score.1 + 1 != length {
                continue;
            }
            let found = cursor.step_into(self.settled.layer(layer), |here, there| {
                let step = self.space.move_between(there, here)?;
                let price = rules.cost.of(step, step.volume(&rules.capacities, there));
                (price == cost - score.0).then_some(step)
            })?;
            if let Some(step) = found {
                budget.push(&mut moves, step)?;
                (cost, length) = score;
            }
        }
        if length > 0 {
            internal_error!("a settled state has no predecessor");
        }
        moves.reverse();
        self.space.restore_plan(&mut moves);
        Ok(moves)
    }
}

/// Moves the items that pass the test to the front, without a branch, and counts them.
#[inline(always)]
fn keep<T: Copy>(items: &mut [T], test: impl Fn(T) -> bool) -> usize {
    let mut kept = 0;
    for at in 0..items.len() {
        let item = items[at];
        items[kept] = item;
        kept += usize::from(test(item));
    }
    kept
}

#[inline(always)]
fn price_index(step: Move, jugs: usize) -> usize {
    let [from, to] = step.ends().map(|jug| jug.map_or(0, |jug| jug.index() + 1));
    from * (jugs + 1) + to
}

fn price_table(rules: &Rules) -> Vec<u64> {
    if rules.cost == Cost::Volume {
        return Vec::new();
    }
    let jugs = rules.capacities.len();
    let mut prices = vec![0; (jugs + 1).pow(2)];
    rules.moves().for_each(|step| prices[price_index(step, jugs)] = rules.cost.of(step, 0));
    prices
}
