//! Two jugs, from any start to any goal, by moves or by volume, in logarithmic time.
//!
//! After a move the state is on the edge of the rectangle of capacities. From there a move either
//! takes one step of a [`Walk`], in one direction or the other, or goes to a corner. Every corner
//! in reach is at most two moves from the start, at the least volume too. So some optimal plan is
//! an opening of at most two moves and then one walk, and it is enough to price each opening
//! with each of the few edge states that meet the goal.

use std::convert::Infallible;

use arrayvec::ArrayVec;

use super::walk::{Pair, Walk};
use super::{is_unrestricted, reservoir};
use crate::model::total;
use crate::plan::{Plan, Pouring, Terminal};
use crate::{Cost, Goal, Impossible, Jug, Move, Outcome, Rules, Solution};

/// The levels of the two jugs and perhaps a reservoir, in the puzzle's order.
type Levels = ArrayVec<u64, 3>;

pub(crate) struct TwoJugs<'a> {
    rules: &'a Rules,
    jugs: [Jug; 2],
    reservoir: Option<Jug>,
    walks: [Walk; 2],
}

#[derive(Clone)]
struct Opening {
    moves: ArrayVec<Move, 2>,
    cost: u128,
    levels: Levels,
}

impl<'a> TwoJugs<'a> {
    pub(crate) fn of(rules: &'a Rules) -> Option<Self> {
        let reservoir = match rules.capacities.len() {
            // Two closed jugs have three states at most, and a search gives the plainer reason.
            2 if !rules.is_closed() => None,
            3 => Some(reservoir(rules)?),
            _ => return None,
        };
        if !is_unrestricted(rules) || !(rules.cost.is_length() || rules.cost == Cost::Volume) {
            return None;
        }
        let mut others = rules.jugs().filter(|&jug| Some(jug) != reservoir);
        let jugs = [others.next()?, others.next()?];
        let walks = Walk::both_ways(jugs.map(|jug| rules.capacities[jug.index()]));
        Some(Self { rules, jugs, reservoir, walks })
    }

    pub(crate) fn solve(&self, goal: &Goal) -> Outcome {
        let openings = self.openings();
        let ends = self.edge_states_meeting(goal);
        // The least cost and length so far, with the opening, and the walk and end if any.
        let mut best = None;
        let mut consider = |score: (u128, u64), way| {
            if best.as_ref().is_none_or(|&(least, _)| score < least) {
                best = Some((score, way));
            }
        };
        for opening in &openings {
            let length = opening.moves.len() as u64;
            if goal.is_met(&opening.levels) {
                consider((opening.cost, length), (opening, 0, &opening.levels));
            }
            for way in (0..2).filter(|&way| self.can_launch(opening, way)) {
                for end in &ends {
                    let (from, to) = (self.pair(&opening.levels, way), self.pair(end, way));
                    if let Some((cost, walked)) = self.price(way, from, to) {
                        consider((opening.cost + cost, length + walked), (opening, way, end));
                    }
                }
            }
        }
        let Some(((cost, _), (opening, way, end))) = best else {
            return Outcome::Impossible(match ends[..] {
                _ if !self.is_open() => Impossible::WalksStopShort,
                [] => Impossible::NoWayToShare,
                _ => Impossible::OffBothWalks { divisor: self.walks[0].divisor },
            });
        };
        let plan = self.plan(opening, way, end);
        Outcome::Solved(Solution::new(self.rules, plan, cost, end.to_vec()))
    }

    /// Whether the two jugs can be both filled and emptied, so that the walks go all the way round.
    fn is_open(&self) -> bool {
        self.reservoir.is_some() || self.rules.tap && self.rules.drain
    }

    /// The capacities, and all the water if there is a reservoir, provided that the two jugs start
    /// empty and can be filled and emptied.
    pub(crate) fn as_open_and_empty(&self) -> Option<(Pair, Option<u64>)> {
        let water = self.reservoir.map(|jug| self.rules.start[jug.index()]);

        (self.is_open() && self.pair(&self.rules.start, 0) == [0, 0])
            .then_some((self.walks[0].capacities, water))
    }

    /// Includes the closest value to `wanted` on each side that any jug or the total can have.
    ///
    /// With whole walks, the values in reach are stretches of a few residue classes, so the
    /// closest is next to `wanted` or to the end of a stretch. Otherwise this gives `None`.
    pub(crate) fn values_around(&self, wanted: u128) -> Option<impl Iterator<Item = u128> + use<>> {
        let [a, b] = self.walks[0].capacities.map(i128::from);
        let [x, y] = self.pair(&self.rules.start, 0).map(i128::from);
        let (water, divisor) =
            (total(&self.rules.start) as i128, i128::from(self.walks[0].divisor));
        let residues = [0, x, y, x + y];
        let ends = [wanted as i128, 0, a, b, a + b, water, water - a - b];
        let residues = residues.into_iter().chain(residues.map(|residue| water - residue));
        self.is_open().then_some(residues.flat_map(move |residue| {
            let below = ends.map(|end| end - (end - residue).rem_euclid(divisor));
            let around = below.into_iter().flat_map(move |value| [value, value + divisor]);
            around.filter_map(|value| u128::try_from(value).ok())
        }))
    }

    /// Every plan of at most two moves.
    fn openings(&self) -> ArrayVec<Opening, { 1 + 6 + 36 }> {
        let levels = self.rules.start.iter().copied().collect();
        let mut openings =
            ArrayVec::from_iter([Opening { moves: ArrayVec::new(), cost: 0, levels }]);
        let mut next = 0;
        while let Some(mut before) = openings.get(next).filter(|o| !o.moves.is_full()).cloned() {
            let Ok(()) =
                self.rules.try_each_successor(&mut before.levels, |step, volume, levels| {
                    let cost = before.cost + u128::from(self.rules.cost.of(step, volume));
                    if !openings
                        .iter()
                        .any(|known: &Opening| known.levels.iter().eq(levels) && known.cost <= cost)
                    {
                        let moves = before.moves.iter().copied().chain([step]).collect();
                        openings.push(Opening {
                            moves,
                            cost,
                            levels: levels.iter().copied().collect(),
                        });
                    }
                    Ok::<(), Infallible>(())
                });
            next += 1;
        }
        openings
    }

    /// Whether a walk from here could be anything but the tail of another.
    fn can_launch(&self, opening: &Opening, way: usize) -> bool {
        let [source, sink] = self.walks[way].capacities;
        match self.pair(&opening.levels, way) {
            [x, 0] if x == source => true,
            [x, y] if (x == 0 || x == source) && (y == 0 || y == sink) => false,
            _ => opening.moves.len() < 2,
        }
    }

    /// Those that a number in the goal pins down. A goal that a whole edge meets is met by an
    /// opening.
    fn edge_states_meeting(&self, goal: &Goal) -> Vec<Levels> {
        let [a, b] = self.walks[0].capacities;
        let water = total(&self.rules.start) as u64;
        let with_level = |v: u64| [[v, 0], [v, b], [0, v], [a, v]];

        let mut ends = Vec::new();
        let mut try_end = |[x, y]: Pair| {
            let is_corner = (x == 0 || x == a) && (y == 0 || y == b);
            if x <= a && y <= b && !is_corner {
                ends.extend(Some(self.levels([x, y])).filter(|levels| goal.is_met(levels)));
            }
        };
        let mut try_amount = |amount: u64| {
            with_level(amount).into_iter().for_each(&mut try_end);
            if let Some(rest) = self.reservoir.and(water.checked_sub(amount)) {
                self.with_total(rest).into_iter().for_each(&mut try_end);
            }
        };
        match goal {
            Goal::Amounts(amounts) => amounts.iter().copied().for_each(try_amount),
            Goal::State(pattern) => pattern.iter().flatten().for_each(|&x| try_amount(x)),
            Goal::Total(wanted) => self.with_total(*wanted as u64).into_iter().for_each(try_end),
        }
        ends
    }

    /// The two edge states with this total: the water as far as possible in the first jug, and in
    /// the second.
    pub(crate) fn with_total(&self, total: u64) -> [Pair; 2] {
        let [in_first, in_second] = self.walks[0].capacities.map(|capacity| total.min(capacity));
        [[in_first, total - in_first], [total - in_second, in_second]]
    }

    /// The cost and length of a walk, if the rules allow it.
    fn price(&self, way: usize, from: Pair, to: Pair) -> Option<(u128, u64)> {
        let stretch = self.walks[way].between(from, to)?;
        let allowed = self.reservoir.is_some()
            || (self.rules.tap || stretch.fills == 0) && (self.rules.drain || stretch.empties == 0);
        let by_volume = self.rules.cost == Cost::Volume;
        let cost = if by_volume { stretch.volume } else { stretch.length.into() };
        allowed.then_some((cost, stretch.length))
    }

    fn plan(&self, opening: &Opening, way: usize, end: &[u64]) -> Plan {
        let mut plan = Plan::default();
        opening.moves.iter().for_each(|&step| plan.push(step));
        let from = self.pair(&opening.levels, way);
        if let Some(stretch) = self.walks[way].between(from, self.pair(end, way)) {
            let terminal = |side: usize, resets| Terminal {
                jug: self.jugs[side ^ way],
                capacity: self.walks[way].capacities[side],
                level: from[side],
                resets,
            };
            plan.push_pouring(Pouring {
                sources: [terminal(0, stretch.fills)].into(),
                sinks: [terminal(1, stretch.empties)].into(),
                reservoir: self.reservoir,
                length: stretch.length,
            });
        }
        plan
    }

    /// The levels of the source and the sink of a walk.
    fn pair(&self, levels: &[u64], way: usize) -> Pair {
        [way, 1 - way].map(|side| levels[self.jugs[side].index()])
    }

    /// The state in which the two jugs hold these.
    pub(crate) fn levels(&self, [x, y]: Pair) -> Levels {
        let mut levels = Levels::from_iter([x, y]);
        if let Some(reservoir) = self.reservoir {
            levels.insert(reservoir.index(), total(&self.rules.start) as u64 - x - y);
        }
        levels
    }
}
