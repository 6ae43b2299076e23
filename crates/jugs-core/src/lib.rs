//! Optimal plans for water-jug puzzles: any number of jugs, capacities up to 10^18, and a proof
//! when there is no plan.
//!
//! ```
//! use jugs_core::{Goal, Puzzle, Rules, solve};
//!
//! let die_hard = Puzzle::new(Rules::new([3, 5])?, Goal::amount(4))?;
//! let solution = solve(&die_hard).solution().expect("4 can be measured");
//! let plan: Vec<String> = solution.moves().map(|step| step.to_string()).collect();
//! assert_eq!(plan, ["fill B", "pour B A", "empty A", "pour B A", "fill B", "pour B A"]);
//! # Ok::<(), jugs_core::InvalidPuzzle>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | state a puzzle | [`Rules`], [`Goal`] and [`Puzzle`] |
//! | solve it | [`solve()`], or [`solve_within`] some [`Limits`]; both give an [`Outcome`] |
//! | see the levels along a plan | [`Solution::states`] |
//! | play a puzzle, with undo | [`Game`] |
//! | go on from a position | [`Puzzle::after`] some moves, or [`Puzzle::starting_at`] some levels |
//! | judge someone's plan | [`Replay`], then [`grade()`] |
//! | find the best next moves | [`hint()`], or an [`Oracle`] for many positions |
//! | see where a plan lost ground | [`trace()`] |
//! | list or count plans | [`plans()`] and [`count_plans`] |
//! | ask about every reachable state | [`explore()`], [`each_state`] or [`amounts_while_empty`] |
//! | make puzzles of a given length | [`Pool`] and [`Generator`] |
//! | make a balanced data set, or find the hardest puzzles | [`Selection`] |
//!
//! # Cancelling
//!
//! Long work calls the hook of [`Limits::on_progress`] many times a second, and gives up with
//! [`Limit::Cancelled`] once that breaks. So another thread can stop it by setting a flag:
//!
//! ```
//! use std::ops::ControlFlow::{Break, Continue};
//! use std::sync::Arc;
//! use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
//!
//! use jugs_core::{Limit, Limits, Rules, explore};
//!
//! let cancelled = Arc::new(AtomicBool::new(false));
//! let flag = Arc::clone(&cancelled);
//! let limits = Limits::default()
//!     .on_progress(move |_| if flag.load(Relaxed) { Break(()) } else { Continue(()) });
//!
//! cancelled.store(true, Relaxed);
//! assert_eq!(explore(&Rules::new([77, 82, 85, 99])?, &limits).err(), Some(Limit::Cancelled));
//! # Ok::<(), jugs_core::InvalidPuzzle>(())
//! ```
//!
//! # Debug builds
//!
//! The engines are many times slower without optimisation. This, in your workspace's `Cargo.toml`,
//! optimises them and leaves your own code easy to debug:
//!
//! ```toml
//! [profile.dev.package.jugs-core]
//! opt-level = 3
//! ```

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// Stops the program where an engine has contradicted itself, rather than give a wrong answer.
macro_rules! internal_error {
    ($($message:tt)+) => {
        panic!("internal error: {}; this is a bug in jugs", format_args!($($message)+))
    };
}

mod arithmetic;
mod attempts;
mod budget;
mod engine;
mod explore;
mod formula;
mod game;
mod generate;
mod grade;
mod hint;
mod impossible;
mod limits;
mod model;
mod nearest;
mod oracle;
mod outcome;
mod parallel;
mod plan;
mod plans;
mod position;
mod problem;
mod reduce;
mod replay;
mod search;
mod shared_limits;
mod solve;
mod states;
#[cfg(any(test, feature = "testing"))]
#[doc(hidden)]
pub mod testing;
mod trace;

pub use engine::Engine;
pub use explore::{AmountSet, Exploration, amounts_while_empty, each_state, explore};
pub use formula::Method;
pub use game::Game;
pub use generate::{Generator, GoalKind, InvalidPool, Order, Pool, Selected, Selection, Shortfall};
pub use grade::{Grade, Submission, Task, Ungraded, grade, grade_with};
pub use hint::{Hint, hint};
pub use impossible::Impossible;
pub use limits::{Limit, Limits, Progress};
pub use model::{
    Cost, Goal, InvalidPuzzle, Jug, MAX_AMOUNT, MAX_JUGS, Move, MovePattern, Nearest,
    ParseMoveError, ParseNearestError, Puzzle, Rules, RulesBuilder,
};
pub use oracle::{Oracle, ToGo};
pub use outcome::{GaveUp, Outcome, Solution};
pub use plan::{IntoMoves, Moves, States};
pub use plans::{
    Count, ListedPlan, ParseCountError, PlanCount, Plans, Which, count_plans, has_one_optimal_plan,
    plans,
};
pub use replay::{Illegal, Replay};
pub use search::Storage;
pub use shared_limits::SharedLimits;
pub use solve::{Answer, answer, solve, solve_within};
pub use trace::{Trace, TraceStep, trace};
