//! Judging an answer as it was written: a list of moves, a table, or a model's whole reply.
//!
//! ```
//! use jugs_core::{Goal, Limits, Puzzle, Rules};
//! use jugs_formats::check::{Kind, Options, check};
//!
//! let puzzle = Puzzle::new(Rules::new([2, 7])?, Goal::amount(5))?;
//! let reply = "Seven less two is five.\n1. Fill the big jug.\n2. Pour it into the 2-litre jug.";
//! let verdict = check(&puzzle, reply, &Options::default(), &Limits::default())?;
//! assert_eq!((verdict.verdict, verdict.end), (Kind::Optimal, Some(vec![2, 5])));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A reply is never misgraded on a guess: what is in doubt is [`Kind::Unreadable`]. Time is linear
//! in the reply. To read a file as a stream, to see the moves, or to solve in your own way, use a
//! [`Reading`].

mod find;
mod grammar;
mod play;
mod reading;
mod reply;
#[cfg(any(test, feature = "testing"))]
#[doc(hidden)]
pub mod testing;
mod verdict;
mod words;

use std::str::FromStr;

use jugs_core::{GaveUp, Limits, Task, solve_within};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

pub use self::reading::Reading;
pub use self::reply::Reply;
pub use self::verdict::{Claim, Kind, Verdict};
pub use self::words::in_words;
use crate::InputError;
use crate::Remedies;
pub use crate::json::Numbering;
use crate::json::RulesOrPuzzle;

/// How to read a reply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// What a number says of its jug. By default, every way that makes sense must agree.
    pub numbering: Option<Numbering>,
    /// Whether to keep the moves for [`Reading::moves`], which takes memory for each.
    pub keeps_moves: bool,
    /// What the reasons in a verdict advise.
    pub remedies: Remedies,
    /// When to give up reading and playing the reply. The solver has limits of its own.
    pub deadline: Option<web_time::Instant>,
}

fn is_past(deadline: Option<web_time::Instant>) -> bool {
    deadline.is_some_and(|deadline| web_time::Instant::now() > deadline)
}

/// Reads a reply, and grades it against a `&Puzzle`, or against `&Rules` if there is no goal.
///
/// It fails only if a limit came before it was known whether there is a plan, for a reply that
/// says there is none; or before the nearest value was known, for a puzzle that settles for that.
pub fn check<'p, 't>(
    task: impl Into<Task<'p>>,
    reply: impl Into<Reply<'t>>,
    options: &Options,
    limits: &Limits,
) -> Result<Verdict, GaveUp> {
    Reading::new(task, reply, options).verdict(|puzzle| solve_within(puzzle, limits))
}

impl FromStr for Numbering {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        Self::deserialize(StrDeserializer::<Error>::new(name)).map_err(|_| {
            format!("numbering: {} is not size, from-0 or from-1", crate::quoted(name)).into()
        })
    }
}

impl<'a> From<&'a RulesOrPuzzle> for Task<'a> {
    fn from(stated: &'a RulesOrPuzzle) -> Self {
        stated.puzzle().map_or(Self::Rules(stated.rules()), Self::Puzzle)
    }
}
