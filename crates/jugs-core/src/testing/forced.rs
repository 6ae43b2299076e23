//! Running one engine alone, so that a test can't be answered by another.

use std::ops::ControlFlow;

use crate::arithmetic::{Formula, Relaxation, TwoJugs};
use crate::attempts::Attempts;
use crate::budget::Budget;
use crate::search::{self, Heuristic};
use crate::solve::answer_by;
use crate::{Answer, Engine, Limits, Method, Outcome, Puzzle, Storage};

/// What a test asks to answer a puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Forced {
    /// The usual list of attempts.
    Best,
    TwoJugs,
    Formula(Method),
    Relaxation,
    AStar {
        with_formula: bool,
    },
    /// Breadth-first search or Dijkstra's algorithm, as the cost requires.
    Search(Storage),
    /// Breadth-first search on a bit set, with every layer expanded as a wide one.
    Wide(Storage),
}

impl Forced {
    pub(crate) const SEARCHES: [Self; 9] = [
        Self::AStar { with_formula: false },
        Self::AStar { with_formula: true },
        Self::Search(Storage::Faces),
        Self::Search(Storage::Grid),
        Self::Search(Storage::Packed),
        Self::Search(Storage::Interned),
        Self::Search(Storage::Canonical),
        Self::Wide(Storage::Faces),
        Self::Wide(Storage::Grid),
    ];

    /// `None` if the engine does not apply.
    fn attempt(self, attempts: &mut Attempts) -> Option<ControlFlow<Answer>> {
        let (problem, budget) = (attempts.problem, attempts.budget);
        let (rules, goal) = (problem.rules, problem.goal);
        let started = match self {
            Self::Best => return Some(crate::attempts::in_order(attempts)),
            Self::TwoJugs => {
                let jugs = TwoJugs::with_shortfall(rules, |shortfall, _| shortfall <= 100)?;
                return Some(attempts.two_jugs(&jugs));
            }
            Self::Formula(method) => {
                return Some(attempts.formula(&Formula::of(rules, goal)?, method, u64::MAX));
            }
            Self::Relaxation => {
                return Some(attempts.relaxation(&mut Relaxation::of(problem)?, u64::MAX));
            }
            Self::AStar { with_formula: true }
                if Heuristic::formula_work(rules, goal).is_none() =>
            {
                return None;
            }
            Self::Search(storage) | Self::Wide(storage) if !storage.takes(rules) => return None,
            Self::AStar { with_formula } => attempts.start_astar(with_formula),
            Self::Search(storage) => attempts.start_main(storage, usize::MAX),
            Self::Wide(_) if !rules.cost.is_length() => return None,
            Self::Wide(storage) => attempts.start(Engine::BreadthFirst(storage), || {
                search::with_wide_layers(problem, storage, budget)
            }),
        };
        Some(match started {
            ControlFlow::Continue(mut search) => attempts.resume(&mut search, u64::MAX),
            ControlFlow::Break(answer) => ControlFlow::Break(answer),
        })
    }
}

/// `None` if the engine does not take the puzzle on. Inspection still comes first.
pub(crate) fn solve_by(puzzle: &Puzzle, forced: Forced, limits: &Limits) -> Option<Outcome> {
    let attempt =
        |attempts: &mut Attempts| forced.attempt(attempts).unwrap_or(ControlFlow::Continue(()));
    answer_by(puzzle, &Budget::new(limits), attempt).map(|answer| answer.outcome)
}
