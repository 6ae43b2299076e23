//! The one place that chooses engines: which to try on a puzzle, in what order, and for how long.
//!
//! The choice depends on the puzzle and the memory limit, never on timing or threads. Work is
//! counted in estimated nanoseconds, which read the same on every machine.

mod run;
mod storage;
#[cfg(test)]
mod tests;

use std::iter::successors;
use std::ops::ControlFlow;

pub(crate) use run::Attempts;
use run::Paused;
use storage::StorageChoice;

use crate::arithmetic::{Formula, Relaxation, TwoJugs};
use crate::budget::{Budget, Stop};
use crate::problem::Problem;
use crate::search::{Heuristic, Storage, Survey, Visitor};
use crate::{Answer, Cost, Goal, Limit, Rules};

/// The main search runs alone for this long, so that small puzzles never pay for setting up the
/// others. More delays the puzzles that those answer at once (`bench batches cliffs`).
const FIRST_ROUND: u64 = 1 << 17;
/// When the main search has failed, a side search of little promise still gets this long. More
/// rescues a few puzzles, and delays giving up on the rest.
const FALLBACK_ALLOWANCE: u64 = 1 << 31;

/// Tries the engines in order, until one answers.
pub(crate) fn in_order(attempts: &mut Attempts) -> ControlFlow<Answer> {
    let Problem { rules, goal, .. } = attempts.problem;

    // 1. Arithmetic, where it applies.
    if let Some(jugs) = TwoJugs::of(rules) {
        attempts.two_jugs(&jugs)?;
    }
    if let Some(formula) = Formula::of(rules, goal) {
        for (method, allowance) in formula.schedule() {
            if attempts.may_reach_goal {
                attempts.formula(&formula, method, allowance)?;
            }
        }
    }

    if let Some(choice) = StorageChoice::for_goal(rules, goal, attempts.budget) {
        // 2. The main search, in rounds of doubling length, with the side searches between rounds.
        // More threads take more memory, so if that runs out, one thread begins again.
        for &threads in choice.threads() {
            let mut side = SideSearches::default();
            if let Some(allowance) = choice.hashed_trial {
                interleave(attempts, (Storage::Packed, threads), allowance, &mut side)?;
            }
            interleave(attempts, (choice.storage, threads), u64::MAX, &mut side)?;
        }
        // 3. The main search alone, with the memory that A* took.
        if attempts.is_blocked_by(Limit::Memory) {
            let mut alone = attempts.start_main(choice.storage, 1)?;
            attempts.resume(&mut alone, u64::MAX)?;
        }
    }

    // 4. The side searches alone. A* takes any puzzle, so it has the last word.
    SideSearches::default().relaxation(attempts, FALLBACK_ALLOWANCE)?;
    if Heuristic::formula_work(rules, goal).is_some() {
        let is_promising = astar_share(rules, goal) >= Share::EQUAL;
        let mut astar = attempts.start_astar(true)?;
        attempts.resume(&mut astar, if is_promising { u64::MAX } else { FALLBACK_ALLOWANCE })?;
    }
    let is_promising = !attempts.is_blocked_by(Limit::Memory);
    let mut astar = attempts.start_astar(false)?;
    attempts.resume(&mut astar, if is_promising { u64::MAX } else { FALLBACK_ALLOWANCE })
}

/// Runs breadth-first search or Dijkstra's algorithm for at most `most` nanoseconds.
fn interleave<'a>(
    attempts: &mut Attempts<'a>,
    (storage, threads): (Storage, usize),
    most: u64,
    side: &mut SideSearches<'a>,
) -> ControlFlow<Answer> {
    let failures = attempts.memory_failures;
    let mut main = attempts.start_main(storage, threads)?;
    let rounds = successors(Some(FIRST_ROUND), |round| round.checked_mul(2));
    for round in rounds.take_while(|&round| round < most) {
        attempts.resume(&mut main, round)?;
        if main.has_failed() {
            break;
        }
        if round > side.last_round && attempts.may_reach_goal {
            side.last_round = round;
            side.relaxation(attempts, round)?;
            side.astar(attempts, round)?;
        }
        // A side search might have answered, had other threads not taken its memory.
        if threads > 1 && most == u64::MAX && attempts.memory_failures > failures {
            return ControlFlow::Continue(());
        }
    }
    attempts.resume(&mut main, most)
}

/// The engines that answer some puzzles far sooner than the main search, and most not at all.
/// Each gets a share of the round's allowance.
#[derive(Default)]
struct SideSearches<'a> {
    last_round: u64,
    /// The outer `None` is for not yet set up.
    relaxation: Option<Option<Relaxation<'a>>>,
    astar: Option<Paused<'a>>,
    astar_has_formula: bool,
}

impl<'a> SideSearches<'a> {
    fn relaxation(&mut self, attempts: &mut Attempts<'a>, round: u64) -> ControlFlow<Answer> {
        match self.relaxation.get_or_insert_with(|| Relaxation::of(attempts.problem)) {
            Some(relaxation) => {
                let share = if relaxation.has_whole_goal() { Share::EQUAL } else { Share::SLIGHT };
                attempts.relaxation(relaxation, share.of(round))
            }
            None => ControlFlow::Continue(()),
        }
    }

    fn astar(&mut self, attempts: &mut Attempts<'a>, round: u64) -> ControlFlow<Answer> {
        let Problem { rules, goal, .. } = attempts.problem;
        let allowance = astar_share(rules, goal).of(round);
        // Counting serves until the formula's table can be afforded.
        let wants_formula =
            Heuristic::formula_work(rules, goal).is_some_and(|work| work <= allowance);
        let astar = match &mut self.astar {
            Some(astar) if wants_formula == self.astar_has_formula => astar,
            slot => {
                *slot = None;
                slot.insert(attempts.start_astar(wants_formula)?)
            }
        };
        self.astar_has_formula = wants_formula;
        attempts
            .resume(astar, if wants_formula { allowance } else { counting_share(rules).of(round) })
    }
}

/// In 32nds of the main search's allowance. A larger share finds a side search's answers sooner, and
/// slows all the puzzles where it finds none (`bench searches cliffs`).
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Share(u64);

impl Share {
    const SLIGHT: Self = Self(1);
    const SOME: Self = Self(4);
    const EQUAL: Self = Self(32);
    const MOST: Self = Self(128);

    fn of(self, round: u64) -> u64 {
        (round / 32).saturating_mul(self.0)
    }
}

/// The formula knows a tap, a drain and moves that cost 1. The more the rules differ from that,
/// the worse it guides A*.
fn astar_share(rules: &Rules, goal: &Goal) -> Share {
    if Heuristic::formula_work(rules, goal).is_none() || !rules.tap || !rules.drain {
        counting_share(rules)
    } else if rules.cost == Cost::Moves && rules.ban.is_empty() {
        Share::MOST
    } else {
        Share::EQUAL
    }
}

/// Counting never promises many more moves than there are jugs, so among a few it seldom helps.
fn counting_share(rules: &Rules) -> Share {
    if rules.capacities.len() < 8 { Share::SLIGHT } else { Share::SOME }
}

/// Shows each layer of states to `visit` once, nearest first, until it breaks.
pub(crate) fn each_layer(rules: &Rules, budget: &Budget, visit: &mut Visitor) -> Result<(), Limit> {
    let choice = StorageChoice::for_survey(rules, budget);
    let trial = choice.hashed_trial.map(|allowance| (Storage::Packed, 1, allowance));
    let whole = choice.threads().iter().map(|&threads| (choice.storage, threads, u64::MAX));
    let mut survey = Survey::new(rules, budget, visit);
    for (storage, threads, allowance) in trial.into_iter().chain(whole) {
        match survey.run(storage, threads, allowance) {
            Ok(ended) => return ended,
            Err(Stop::Spent) => {}
            Err(Stop::Limit(Limit::Memory)) if !budget.is_share() => {}
            Err(Stop::Limit(limit)) => return Err(limit),
        }
    }
    Err(Limit::Memory)
}
