//! Two jugs under every rule, in logarithmic time. Three closed jugs count as two if the largest,
//! the *reservoir*, can always or nearly always stand in for the tap and the drain.
//!
//! After a move the state is on an edge of the rectangle of capacities. From there a move either
//! takes one step of a [walk](walk::Walk), in one direction or the other, or goes to a corner. So an
//! optimal plan is a few walks that are joined at corners. A [`Graph`] finds the cheapest way to
//! each corner, and the plan ends with the cheapest walk from there to a state that meets the goal.

mod graph;
mod modular;
mod nearest;
mod obstacles;
mod reason;
mod walk;

use arrayvec::ArrayVec;
use graph::Graph;
use itertools::Itertools;
use smallvec::SmallVec;
use walk::{Pair, Rotation};

use crate::model::total;
use crate::{Cost, Goal, Impossible, Jug, Rules, Solution};

/// The most totals of the two jugs that the reservoir may be too dry or too full for. The time
/// grows with the square of this, to a few milliseconds.
const MOST_SHORTFALL: u64 = 128;

/// The levels of the two jugs and perhaps a reservoir, in the puzzle's order.
type Levels = ArrayVec<u64, 3>;

pub(crate) struct TwoJugs<'a> {
    rules: &'a Rules,
    jugs: [Jug; 2],
    reservoir: Option<Jug>,
    rotation: Rotation,
    /// All the water at the start.
    water: u64,
    /// The least and the most that the reservoir lets the two jugs hold together.
    totals: [u64; 2],
    /// Whether each corner in reach is at most two moves from the start, at the least cost too,
    /// so that no walk need be left once it is begun.
    pub(crate) is_plain: bool,
}

impl<'a> TwoJugs<'a> {
    /// `None` if the method does not apply, or a search would be quicker.
    pub(crate) fn of(rules: &'a Rules) -> Option<Self> {
        Self::with_shortfall(rules, |shortfall, room| {
            // The graph takes some hundreds of steps for each pair of junctions, and a search a few
            // for each unit of room.
            shortfall == 0 || shortfall <= MOST_SHORTFALL && 256 * shortfall * shortfall <= room
        })
    }

    /// Takes three closed jugs only if `is_worthwhile` accepts the reservoir's shortfall and the
    /// room in the other two.
    pub(crate) fn with_shortfall(
        rules: &'a Rules,
        is_worthwhile: impl Fn(u64, u64) -> bool,
    ) -> Option<Self> {
        let capacity = |jug: Jug| rules.capacities[jug.index()];
        let reservoir = match (rules.capacities.len(), rules.is_closed()) {
            // Two closed jugs have three states at most, and a search gives the plainer reason.
            (2, false) => None,
            (3, true) => rules.jugs().max_by_key(|&jug| capacity(jug)),
            _ => return None,
        };
        let mut others = rules.jugs().filter(|&jug| Some(jug) != reservoir);
        let jugs = [others.next()?, others.next()?];
        let (water, room) = (total(&rules.start) as u64, capacity(jugs[0]) + capacity(jugs[1]));
        let totals = reservoir
            .map_or([0, room], |jug| [water.saturating_sub(capacity(jug)), water.min(room)]);
        let shortfall = totals[0] + (room - totals[1]);
        let is_plain = shortfall == 0
            && super::is_unrestricted(rules)
            && (rules.cost.is_length() || rules.cost == Cost::Volume);
        is_worthwhile(shortfall, room).then(|| {
            let rotation = Rotation::new(jugs.map(capacity));
            Self { rules, jugs, reservoir, rotation, water, totals, is_plain }
        })
    }

    /// The best plan, whatever the move limit.
    pub(crate) fn solve(&self, goal: &Goal) -> Result<Solution, Impossible> {
        Graph::new(self).solve(goal).ok_or_else(|| self.why_not(goal))
    }

    /// The most moves of one walk that the rules allow, less one if it comes back to its beginning.
    pub(crate) fn longest_walk(&self) -> u64 {
        let graph = Graph::new(self);
        let longest = graph.within_move_limit().flat_map(|(_, reach)| reach).max();
        longest.unwrap_or(0).min(self.rotation.lap() - 1)
    }

    /// The capacities, and all the water if there is a reservoir, provided that the two jugs start
    /// empty and can make every move.
    pub(crate) fn as_open_and_empty(&self) -> Option<(Pair, Option<u64>)> {
        let is_whole = self.is_unobstructed() && self.totals == [0, self.room()];
        (is_whole && self.pair(&self.rules.start) == [0, 0])
            .then(|| (self.rotation.capacities, self.reservoir.map(|_| self.water)))
    }

    /// Whether no rule forbids any move of a walk.
    fn is_unobstructed(&self) -> bool {
        (self.reservoir.is_some() || self.rules.tap && self.rules.drain)
            && super::is_unrestricted(self.rules)
    }

    /// Whether walks begin and end here: at a corner, or where the reservoir is dry or full.
    fn is_junction(&self, [x, y]: Pair) -> bool {
        let ([a, b], [least, most]) = (self.rotation.capacities, self.totals);
        (x == 0 || x == a) && (y == 0 || y == b) || x + y == least || x + y == most
    }

    /// The states along the walks that a number in the goal determines. A goal that leaves the
    /// part-filled jug free is met by a whole side, or by none of it.
    fn states_meeting(&self, goal: &Goal) -> SmallVec<[Pair; 8]> {
        let mut states = SmallVec::new();
        let mut add = |state| {
            if self.meets(goal, state) {
                states.push(state);
            }
        };
        amounts_in(goal).dedup().for_each(|amount| self.each_state_holding(amount, &mut add));
        if let Goal::Total(total) = *goal {
            let both = u64::try_from(total).into_iter().flat_map(|total| self.with_total(total));
            both.filter(|&state| self.is_on_a_walk(state)).for_each(add);
        }
        states
    }

    /// Visits the states along the walks in which `amount` is the level that varies, in a jug or in
    /// the reservoir.
    fn each_state_holding(&self, amount: u64, mut visit: impl FnMut(Pair)) {
        let [a, b] = self.rotation.capacities;
        let mut try_state = |state| {
            if self.is_on_a_walk(state) {
                visit(state);
            }
        };
        [[amount, 0], [amount, b], [0, amount], [a, amount]].into_iter().for_each(&mut try_state);
        if let Some(rest) = self.reservoir.and(self.water.checked_sub(amount)) {
            self.with_total(rest).into_iter().for_each(try_state);
        }
    }

    /// Whether a pair that has one jug empty or full is a state, and no corner.
    fn is_on_a_walk(&self, [x, y]: Pair) -> bool {
        let ([a, b], [least, most]) = (self.rotation.capacities, self.totals);
        let is_corner = (x == 0 || x == a) && (y == 0 || y == b);
        x <= a && y <= b && !is_corner && (least..=most).contains(&(x + y))
    }

    /// The two edge states with this total: the water as far as possible in the first jug, and in
    /// the second.
    pub(crate) fn with_total(&self, total: u64) -> [Pair; 2] {
        [0, 1].map(|side| self.rotation.state_with(total, side))
    }

    #[inline]
    fn meets(&self, goal: &Goal, state: Pair) -> bool {
        match self.reservoir {
            None => goal.is_met(&state),
            Some(_) => goal.is_met(&self.levels(state)),
        }
    }

    /// What the two jugs hold when full.
    fn room(&self) -> u64 {
        self.rotation.capacities[0] + self.rotation.capacities[1]
    }

    fn pair(&self, levels: &[u64]) -> Pair {
        self.jugs.map(|jug| levels[jug.index()])
    }

    /// The state in which the two jugs hold these.
    #[inline]
    pub(crate) fn levels(&self, [x, y]: Pair) -> Levels {
        let mut levels = Levels::from([self.water.wrapping_sub(x + y); 3]);
        levels.truncate(self.rules.capacities.len());
        levels[self.jugs[0].index()] = x;
        levels[self.jugs[1].index()] = y;
        levels
    }
}

/// What a goal wants single jugs to hold.
fn amounts_in(goal: &Goal) -> impl Iterator<Item = u64> {
    let (amounts, levels): (&[u64], &[Option<u64>]) = match goal {
        Goal::Amounts(amounts) => (amounts, &[]),
        Goal::State(levels) => (&[], levels),
        Goal::Total(_) => (&[], &[]),
    };
    amounts.iter().chain(levels.iter().flatten()).copied()
}
