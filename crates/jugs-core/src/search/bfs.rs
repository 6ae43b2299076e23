//! The fewest moves, by breadth-first search: from the start and, where it pays, bidirectional.
//!
//! **Invariant:** after each whole layer the two halves share no state, so every plan is longer
//! than their depths together. The first state that they come to share is then on a shortest one.

use super::backward::Backward;
use super::lookahead::{self, Lookahead};
use super::path::{Towards, best_ranked, trace};
use super::space::{Space, VisitedIn};
use super::visited::{Halt, Target};
use super::{Found, Search, exhausted};
use crate::budget::{Budget, Stop};
use crate::problem::Problem;
use crate::{Impossible, Limit, Move};

/// The search from the goal is set up once this many states are known. A smaller search is over
/// before that could pay (`bench batches`). It must be above 1: the backward half knows only
/// states with a jug empty or full, so the start must have been expanded.
const BIDIRECTIONAL_FROM: usize = 16;

/// A narrower layer is expanded too soon for looking ahead to save much.
const LOOKAHEAD_FROM: usize = 256;

type Halves<S> = (S, VisitedIn<S>, Option<VisitedIn<S>>);

pub(super) struct Bfs<'a, S: Space> {
    problem: Problem<'a>,
    space: S,
    forward: VisitedIn<S>,
    backward: Option<Backward<S>>,
    may_go_backward: bool,
    lookahead: Option<Lookahead<'a>>,
    /// The estimated nanoseconds so far.
    work: u64,
    at_least: u64,
}

impl<S: Space> Search for Bfs<'_, S> {
    fn resume(&mut self, allowance: u64, budget: &Budget) -> Result<Found, Stop> {
        loop {
            let backward_depth = self.backward_visited().map_or(0, |backward| backward.depth());
            self.at_least = self.at_least.max((self.forward.depth() + backward_depth + 1) as u64);
            if let Some(reason) = self.dead_end() {
                return Ok(self.second_best(budget)?.ok_or(reason));
            }
            self.start_backward();
            let (goes_backward, work) = self.cheaper_half();
            if self.work.saturating_add(work) > allowance {
                return Err(Stop::Spent);
            }
            self.work = self.work.saturating_add(work);
            if !goes_backward && let Some(moves) = self.look_ahead(work, budget)? {
                return Ok(Ok(moves));
            }
            match self.advance(goes_backward, budget) {
                Ok(()) => {}
                Err(Halt::Limit(limit)) => return Err(limit.into()),
                Err(Halt::Found(state)) => return Ok(Ok(self.path_through(state, budget)?)),
            }
        }
    }

    fn at_least(&self) -> u128 {
        self.at_least.into()
    }
}

impl<'a, S: Space> Bfs<'a, S> {
    pub(super) fn new(problem: Problem<'a>, mut space: S, budget: &Budget) -> Result<Self, Limit> {
        let forward = space.visit_start(budget)?;
        // Second best is known only from all the states that the start leads to.
        let may_go_backward = problem.ranking.is_none();
        Ok(Self {
            problem,
            space,
            forward,
            backward: None,
            may_go_backward,
            lookahead: None,
            work: 0,
            at_least: 1,
        })
    }

    /// Adds whole layers, past any goal, until the halves together are as deep as the shortest
    /// plan's `length`. Returns the space, the forward half, and the backward one if it has begun.
    pub(super) fn meet(mut self, length: u64, budget: &Budget) -> Result<Halves<S>, Limit> {
        while self.forward.depth() + self.backward_visited().map_or(0, |half| half.depth())
            < length as usize
        {
            self.start_backward();
            let (goes_backward, work) = self.cheaper_half();
            self.work = self.work.saturating_add(work);
            let advanced = match self.backward.as_mut().filter(|_| goes_backward) {
                Some(backward) => backward.advance(&mut self.space, Target::Nothing, budget),
                None => self.space.expand(&mut self.forward, Target::Nothing, budget),
            };
            if let Err(Halt::Limit(limit)) = advanced {
                return Err(limit);
            }
        }
        Ok((self.space, self.forward, self.backward.and_then(|backward| backward.visited)))
    }

    fn start_backward(&mut self) {
        if self.may_go_backward && self.forward.states.len() >= BIDIRECTIONAL_FROM {
            self.backward = Backward::new(&self.space, self.problem.goal);
            self.may_go_backward = false;
        }
    }

    fn backward_visited(&self) -> Option<&VisitedIn<S>> {
        self.backward.as_ref()?.visited.as_ref()
    }

    /// Why the search can go no further, if it can't.
    fn dead_end(&self) -> Option<Impossible> {
        if self.forward.frontier().is_empty() {
            return Some(exhausted::<S>(self.forward.states.len()));
        }
        match self.backward_visited().filter(|backward| backward.frontier().is_empty()) {
            Some(backward) => Some(Impossible::NoWayIn { states: backward.states.len() as u64 }),
            // Second best may be any state within the limit, however far off the goal is.
            None if self.problem.ranking.is_some() => {
                Impossible::within_move_limit(self.problem.rules, self.forward.depth() as u64 + 1)
                    .err()
            }
            None => Impossible::within_move_limit(self.problem.rules, self.at_least).err(),
        }
    }

    /// Whether that is the backward half, and the work of its next layer.
    fn cheaper_half(&self) -> (bool, u64) {
        let forward =
            (self.forward.frontier().len() as u64).saturating_mul(self.space.work_per_state());
        // Listing the goal states is paid for once, so it is set against all the work so far.
        let forward_work = if self.backward_visited().is_some() {
            forward
        } else {
            forward.saturating_add(self.work)
        };
        match &self.backward {
            Some(backward) if backward.next_work < forward_work => (true, backward.next_work),
            _ => (false, forward),
        }
    }

    fn advance(&mut self, goes_backward: bool, budget: &Budget) -> Result<(), Halt<S::State>> {
        let target = match &mut self.backward {
            Some(backward) if goes_backward => {
                return backward.advance(&mut self.space, Target::Set(&self.forward.set), budget);
            }
            Some(Backward { visited: Some(backward), .. }) => Target::Set(&backward.set),
            _ => Target::Goal(self.problem.goal),
        };
        self.space.expand(&mut self.forward, target, budget)
    }

    /// The shortest plan, if it ends a few moves past the frontier. `layer_work` is what it would
    /// take to expand the frontier.
    fn look_ahead(&mut self, layer_work: u64, budget: &Budget) -> Result<Option<Vec<Move>>, Stop> {
        let Problem { rules, goal, .. } = self.problem;
        let (depth, frontier) = (self.forward.depth(), self.forward.frontier());
        if frontier.len() < LOOKAHEAD_FROM {
            return Ok(None);
        }
        let lookahead = self.lookahead.get_or_insert_with(|| Lookahead::new(rules, goal));
        let growth = frontier.len() as f64 / self.forward.layer(depth - 1).len() as f64;
        let within_limit = rules.max_moves.map_or(u64::MAX, |most| most - depth as u64);
        let least = self.at_least as usize - depth;

        let (moves, found) = loop {
            let moves = within_limit.min(lookahead.horizon as u64) as usize;
            let allowance = lookahead::allowance(layer_work, growth, moves);
            let Some(allowance) = allowance.filter(|_| moves >= least) else { return Ok(None) };
            match lookahead.nearest(&self.space, frontier, least..=moves, allowance, budget) {
                Ok(found) => break (moves, found),
                Err(Stop::Spent) => lookahead.horizon = moves - 1,
                Err(stop) => return Err(stop),
            }
        };
        let Some((state, moves)) = found else {
            self.at_least = (depth + moves + 1) as u64;
            return Ok(None);
        };
        // In a canonical space the real levels differ from the state's, so the end is found again.
        let mut plan = self.path_to(state, depth, budget)?;
        self.space.restore_plan(&mut plan);
        let mut levels = rules.start.clone();
        plan.iter().for_each(|step| _ = step.apply(&rules.capacities, &mut levels));
        let end = Lookahead::new(rules, goal).plan(&levels, moves, budget)?;
        plan.extend(end.unwrap_or_else(|| internal_error!("a plan was lost")).into_iter().rev());
        Ok(Some(plan))
    }

    /// `state` lies on both frontiers.
    fn path_through(&self, state: S::State, budget: &Budget) -> Result<Vec<Move>, Limit> {
        let mut moves = self.path_to(state, self.forward.depth(), budget)?;
        if let Some(backward) = self.backward_visited() {
            let layers = (0..backward.depth()).rev().map(|depth| backward.layer(depth));
            trace(&self.space, state, layers, Towards::Goal, &mut moves, budget)?;
        }
        self.space.restore_plan(&mut moves);
        Ok(moves)
    }

    /// The way to the best state visited, if the goal allows for second best.
    fn second_best(&self, budget: &Budget) -> Result<Option<Vec<Move>>, Limit> {
        let best = best_ranked(&self.problem, &self.space, &self.forward, budget)?;
        let Some((state, depth)) = best else { return Ok(None) };
        let mut moves = self.path_to(state, depth, budget)?;
        self.space.restore_plan(&mut moves);
        Ok(Some(moves))
    }

    fn path_to(&self, state: S::State, depth: usize, budget: &Budget) -> Result<Vec<Move>, Limit> {
        let mut moves = Vec::new();
        let layers = (0..depth).rev().map(|depth| self.forward.layer(depth));
        trace(&self.space, state, layers, Towards::Start, &mut moves, budget)?;
        moves.reverse();
        Ok(moves)
    }
}
