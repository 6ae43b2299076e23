//! Short combinations among many jugs, by a bidirectional search over partial sums.
//!
//! A combination is a path of [steps] from 0 to the amount. The *front* half grows from 0 and the
//! *back* half from the amount, in order of price, until a step leads from one into the other.
//!
//! Paths are priced at one move more than their plans. Using the keeper's starting water is then
//! a step of one move, as for any other jug, and filling or emptying the keeper takes two.

mod half;
mod steps;

use self::half::{Half, NO_PARENT, Node};
use self::steps::Steps;
use super::term::FirstStep;
use super::work::{Stop, Work};
use super::{Combination, Ending, Instance};
use crate::Limit;

const FRONT: usize = 0;
const BACK: usize = 1;
/// Storing a node takes about as long as this many look-ups.
const WORK_TO_STORE: usize = 8;
/// After so many empty layers a half has found every path, and each has been tried.
const LAYERS_TO_EXHAUST: usize = 5;

/// `at_least` is a lower bound on the length, and is kept one.
pub(super) fn cheapest(
    instance: &Instance,
    at_least: &mut u64,
    work: &Work,
) -> Result<Option<Combination>, Stop> {
    if *at_least > work.allowance {
        // It takes a layer for each move.
        return Err(Stop::Spent);
    }
    let proved = |length| *at_least = (*at_least).max(length);
    let Some(found) = Search::run(instance, u64::MAX, proved, work)? else { return Ok(None) };
    if found.length > *at_least {
        // The path counted on some empty jug as its keeper, but used them all as sinks.
        for keeper in instance.keepers() {
            work.spend(instance.jugs.len())?;
            let shorter = Search::run(&instance.kept_by(keeper), found.length - 1, drop, work)?;
            if shorter.is_some() {
                return Ok(shorter);
            }
        }
    }
    Ok(Some(found))
}

struct Search<'a> {
    instance: &'a Instance,
    work: &'a Work<'a>,
    steps: Steps,
    halves: [Half; 2],
    /// Whether the keeper's step may lie anywhere on a path, as it must if keepers with water
    /// compete. Otherwise the back starts with it.
    keeper_is_open: bool,
}

impl<'a> Search<'a> {
    /// Tries each length up to `longest`, and reports it first.
    fn run(
        instance: &'a Instance,
        longest: u64,
        mut reached: impl FnMut(u64),
        work: &'a Work,
    ) -> Result<Option<Combination>, Stop> {
        let (steps, halves) = (Steps::new(instance), [Half::new(), Half::new()]);
        let keeper_is_open = instance.some_keeper_has_water();
        let mut search = Self { instance, work, steps, halves, keeper_is_open };
        let shortest = 1 + instance.jugs.iter().map(|jug| jug.least_price()).sum::<u64>();
        work.budget.scoped(|| {
            reached(shortest);
            search.start_front()?;
            search.start_back()?;
            let [front, back] = &search.halves;
            for index in front.layer(0) {
                if let Some(end) = back.find(front.node(index).sum, true, usize::MAX) {
                    return Ok(Some(search.combination(front.path(index).chain(back.path(end)))));
                }
            }
            for length in shortest + u64::from(!keeper_is_open)..=longest {
                reached(length);
                if let Some(found) = search.join()? {
                    return Ok(Some(found));
                }
                let [front, back] = search.halves.each_ref().map(|half| half.layer(0).len());
                let half = if front <= back { FRONT } else { BACK };
                if (0..LAYERS_TO_EXHAUST).all(|less| search.halves[half].layer(less).is_empty()) {
                    break;
                }
                search.deepen(half)?;
            }
            Ok(None)
        })
    }

    fn root(&self, sum: i64, has_keeper: bool) -> Node {
        let (unused, step) = (self.steps.all_one_move(), FirstStep::default());
        Node { sum, has_keeper, unused, step, jug: 0, parent: NO_PARENT }
    }

    /// Completes the front to price 0. A jug that must end full may take a load away for nothing.
    fn start_front(&mut self) -> Result<(), Stop> {
        let (root, budget) = (self.root(0, false), self.work.budget);
        let front = &mut self.halves[FRONT];
        front.add(root.clone(), budget)?;
        let jugs = self.instance.jugs.iter().zip(0..);
        for (term, jug) in jugs.filter(|(term, _)| term.ending == Ending::Full) {
            let step = term.first_steps(false)[1];
            for index in front.open_layer() {
                let sum = front.node(index).sum.checked_add(term.water(step)).ok_or(Limit::Size)?;
                front.add(Node { sum, step, jug, parent: index as u32, ..root.clone() }, budget)?;
                self.work.spend(WORK_TO_STORE)?;
            }
        }
        Ok(front.close_layer(budget)?)
    }

    /// Completes the back to price 1 if the keeper is open, and otherwise to price 2.
    fn start_back(&mut self) -> Result<(), Stop> {
        let (instance, budget) = (self.instance, self.work.budget);
        let root = self.root(instance.amount as i64, !self.keeper_is_open);
        if self.keeper_is_open {
            self.halves[BACK].add(root.clone(), budget)?;
        }
        self.halves[BACK].close_layer(budget)?;
        if let Some(jug) = instance.sole_keeper {
            self.add_keeper_step(&root, jug, instance.jugs[jug].first_steps(true)[0])?;
        } else if let Some(jug) = instance.keepers().find(|&jug| instance.jugs[jug].start == 0) {
            self.add_keeper_step(&root, jug, FirstStep::default())?;
        }
        self.deepen(BACK)?;
        if !self.keeper_is_open {
            for jug in instance.keepers() {
                for &step in &instance.jugs[jug].first_steps(true)[1..] {
                    self.add_keeper_step(&root, jug, step)?;
                }
            }
            self.deepen(BACK)?;
        }
        Ok(())
    }

    fn add_keeper_step(&mut self, root: &Node, jug: usize, step: FirstStep) -> Result<(), Limit> {
        let (sum, jug) = (root.sum - self.instance.jugs[jug].water(step), jug as u16);
        let node = Node { sum, step, jug, has_keeper: true, ..root.clone() };
        self.halves[BACK].add(node, self.work.budget)
    }

    /// Completes one more layer of one half.
    fn deepen(&mut self, half: usize) -> Result<(), Stop> {
        let (own, mut nodes) = (&mut self.halves[half], Vec::new());
        for price in [1, 2] {
            for index in own.layer(price - 1) {
                self.steps.successors(
                    half,
                    (index, own.node(index)),
                    price,
                    &mut nodes,
                    self.work,
                )?;
                self.work.spend(WORK_TO_STORE * nodes.len())?;
                nodes.drain(..).try_for_each(|node| own.add(node, self.work.budget))?;
            }
        }
        Ok(own.close_layer(self.work.budget)?)
    }

    /// Looks for a path that costs one more than the last layers of both halves together. One of
    /// its steps leads out of the front and into the back.
    fn join(&self) -> Result<Option<Combination>, Stop> {
        let (mut nodes, one_move_steps) = (Vec::new(), self.steps.all_one_move().len());
        for (less, price) in [([0, 0], 1), ([0, 1], 2), ([1, 0], 2)] {
            let layers = [FRONT, BACK].map(|half| self.halves[half].layer(less[half]));
            let from = if layers[FRONT].len() <= layers[BACK].len() { FRONT } else { BACK };
            let (own, other) = (&self.halves[from], &self.halves[1 - from]);
            for index in layers[from].clone() {
                self.steps.successors(
                    from,
                    (index, own.node(index)),
                    price,
                    &mut nodes,
                    self.work,
                )?;
                for node in &nodes {
                    let partner = |has_keeper| {
                        // The front's one-move steps must all come before the back's.
                        let in_order = |&end: &usize| {
                            node.unused.len() + other.node(end).unused.len() >= one_move_steps
                        };
                        other.find(node.sum, has_keeper, layers[1 - from].end).filter(in_order)
                    };
                    let both = node.has_keeper && self.keeper_is_open;
                    if let Some(end) =
                        partner(!node.has_keeper).or_else(|| both.then(|| partner(true))?)
                    {
                        let path = own.path(index).chain([node]).chain(other.path(end));
                        return Ok(Some(self.combination(path)));
                    }
                }
                nodes.clear();
            }
        }
        Ok(None)
    }

    fn combination<'n>(&self, path: impl Iterator<Item = &'n Node>) -> Combination {
        let mut contributions = self.instance.no_contributions();
        path.for_each(|node| contributions[usize::from(node.jug)].add(node.step));
        self.instance.combination(contributions)
    }
}
