//! The least volume or price, by Dijkstra's algorithm with lazy deletion.
//!
//! No table holds a cost for each state. A state is queued each time that it is reached before it is
//! settled, and a set drops the repeats, as in breadth-first search. A layer here is the states
//! with one cost and one length.

use super::bucket_queue::BucketQueue;
use super::path::{Cursor, best_ranked};
use super::pruning::{MoveId, Pruning};
use super::space::{BATCH, Space, VisitedIn, keep};
use super::visited::Entry;
use super::{Found, Search, exhausted};
use crate::budget::{Budget, Stop};
use crate::problem::Problem;
use crate::{Cost, Limit, Move, Rules};

type Layers<S> = (S, VisitedIn<S>, Vec<(u64, u32)>, Vec<<S as Space>::State>);

pub(super) struct Dijkstra<'a, S: Space> {
    problem: Problem<'a>,
    space: S,
    settled: VisitedIn<S>,
    /// The cost and length of each layer of `settled`.
    scores: Vec<(u64, u32)>,
    /// The cost that was settled last, and its states, which are yet to be expanded.
    cost: u64,
    frontier: Vec<Entry<S::State>>,
    queue: BucketQueue<Entry<S::State>>,
    /// By the move's id; empty when the cost is the volume.
    prices: Vec<u64>,
    pruning: Pruning,
    /// Scratch space for entries on their way into the queue, each after its move's cost.
    successors: Vec<(u64, Entry<S::State>)>,
    /// The estimated nanoseconds so far.
    work: u64,
}

impl<S: Space> Search for Dijkstra<'_, S> {
    fn resume(&mut self, allowance: u64, budget: &Budget) -> Result<Found, Stop> {
        /// What the queue adds to the nanoseconds for a state.
        const QUEUE_WORK: u64 = 50;
        loop {
            let each = 2 * self.space.work_per_state() + QUEUE_WORK;
            let work = self.work + self.frontier.len() as u64 * each;
            if work > allowance {
                return Err(Stop::Spent);
            }
            self.work = work;
            self.expand_frontier(budget)?;

            let Some(cost) = self.queue.pop(&mut self.frontier, budget)? else {
                return Ok(match best_ranked(&self.problem, &self.space, &self.settled, budget)? {
                    Some((state, layer)) => Ok(self.path_to(state, layer, budget)?),
                    None => Err(exhausted::<S>(self.settled.states.len())),
                });
            };
            self.cost = cost;
            if let Some(state) = self.settle_frontier(budget)? {
                return Ok(Ok(self.path_to(state, self.settled.depth(), budget)?));
            }
        }
    }

    fn at_least(&self) -> u128 {
        self.cost.into()
    }
}

impl<'a, S: Space> Dijkstra<'a, S> {
    pub(super) fn new(problem: Problem<'a>, mut space: S, budget: &Budget) -> Result<Self, Limit> {
        let settled = space.visit_start(budget)?;
        let mut frontier = Vec::new();
        budget.push(
            &mut frontier,
            Entry { state: settled.states[0], length: 0, last: MoveId::NONE },
        )?;
        Ok(Self {
            problem,
            space,
            settled,
            scores: vec![(0, 0)],
            cost: 0,
            frontier,
            queue: BucketQueue::new(),
            prices: price_table(problem.rules),
            pruning: Pruning::new(problem.rules),
            successors: Vec::new(),
            work: 0,
        })
    }

    /// Searches to the goal. Returns the space, the layers, their scores, and every state that costs
    /// as much as the goal, since the layers stop at the first that meets it.
    pub(super) fn into_layers(mut self, budget: &Budget) -> Result<Layers<S>, Limit> {
        if let Err(Stop::Limit(limit)) = self.resume(u64::MAX, budget) {
            return Err(limit);
        }
        let last = self.frontier.into_iter().map(|entry| entry.state).collect();
        Ok((self.space, self.settled, self.scores, last))
    }

    /// Keeps the entry with the fewest moves for each new state, and makes layers of them. Stops at
    /// the first state that meets the goal, and returns it.
    fn settle_frontier(&mut self, budget: &Budget) -> Result<Option<S::State>, Limit> {
        let Self { problem, space, settled, scores, frontier, cost, .. } = self;
        let mut count = 0;
        // Most entries are out of date, and dropping them first makes the sort cheap.
        for start in (0..frontier.len()).step_by(BATCH) {
            let end = frontier.len().min(start + BATCH);
            let absent =
                S::keep_absent(&settled.set, &mut frontier[start..end], |entry| entry.state);
            frontier.copy_within(start..start + absent, count);
            count += absent;
        }
        frontier.truncate(count);
        frontier.sort_unstable_by_key(|entry| entry.length);

        count = 0;
        for start in (0..frontier.len()).step_by(BATCH) {
            let end = frontier.len().min(start + BATCH);
            settled.pace.step(0, (end - start) * problem.rules.effort_per_state(), budget)?;
            let mut new = space.insert_new(
                &mut settled.set,
                &mut frontier[start..end],
                |entry| entry.state,
                budget,
            )?;
            if !problem.rules.avoid.is_empty() {
                let is_avoided =
                    |state| space.with_levels(state, |levels| problem.rules.avoids(levels));
                new = keep(&mut frontier[start..start + new], |entry| !is_avoided(entry.state));
            }
            frontier.copy_within(start..start + new, count);
            count += new;
        }
        frontier.truncate(count);

        for layer in frontier.chunk_by(|a, b| a.length == b.length) {
            settled.open_layer(budget)?;
            budget.push(scores, (*cost, layer[0].length))?;
            let mut states = layer.iter().map(|entry| entry.state);
            budget.reserve(&mut settled.states, layer.len())?;
            settled.states.extend(states.clone());
            let is_goal =
                |&state: &S::State| space.with_levels(state, |levels| problem.goal.is_met(levels));
            if let Some(state) = states.find(is_goal) {
                return Ok(Some(state));
            }
        }
        Ok(None)
    }

    /// Queues the successors that are not yet settled, and empties the frontier.
    fn expand_frontier(&mut self, budget: &Budget) -> Result<(), Limit> {
        let Self { space, settled, frontier, queue, prices, pruning, successors, cost, .. } = self;
        let (jugs, work) = (space.rules().capacities.len(), space.work_per_state() as usize);
        // Enough states for vector lanes and overlapping look-ups, unless each has hundreds of moves.
        let (moves, at_once) = (jugs * (jugs + 1), if jugs <= 16 { 32 } else { 1 });
        successors
            .resize(successors.len().max(frontier.len().min(at_once) * moves), Default::default());
        for entries in frontier.chunks(at_once) {
            settled.pace.step(entries.len(), entries.len() * work, budget)?;
            let count =
                space.unsettled_successors(entries, pruning, &settled.set, successors, budget)?;
            for &(volume, entry) in &successors[..count] {
                let price = prices.get(entry.last.index()).copied().unwrap_or(volume);
                queue.push(cost.checked_add(price).ok_or(Limit::Size)?, entry, budget)?;
            }
        }
        frontier.clear();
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

fn price_table(rules: &Rules) -> Vec<u64> {
    if rules.cost == Cost::Volume {
        return Vec::new();
    }
    let jugs = rules.capacities.len();
    let mut prices = vec![0; MoveId::bound(jugs)];
    rules.moves().for_each(|step| prices[MoveId::of(step, jugs).index()] = rules.cost.of(step, 0));
    prices
}
