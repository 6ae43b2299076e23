//! A hint, as data or in words.
//!
//! ```
//! use jugs_core::{Goal, Limits, Puzzle, Rules, hint};
//! use jugs_formats::Remedies;
//! use jugs_formats::hint::{HintReport, in_words};
//!
//! let puzzle = Puzzle::new(Rules::builder([3, 5]).start([0, 5]).build()?, Goal::amount(4))?;
//! let hint = hint(&puzzle, &Limits::default());
//! assert_eq!(
//!     serde_json::to_string(&HintReport::new(&hint, &[0, 5], &Remedies::NONE))?,
//!     r#"{"status":"solved","levels":[0,5],"to_go":5,"best":["pour B A"]}"#
//! );
//! assert_eq!(
//!     in_words(puzzle.rules(), &hint, &Remedies::NONE),
//!     "The goal is 5 moves away. Best next move: pour B A."
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use itertools::Itertools;
use jugs_core::{Cost, GaveUp, Hint, Impossible, Outcome, Rules};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::json::{Status, serialize_fields};
use crate::{Remedies, words};

/// How far a position is from the goal. Its `status` says which other keys it has.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[schemars(extend("oneOf" = [
    {"properties": {"status": {"const": "solved"}}, "required": ["to_go", "best"]},
    {"properties": {"status": {"const": "impossible"}}, "required": ["reason"]},
    {"properties": {"status": {"const": "gave-up"}}, "required": ["reason", "at_least"]},
]))]
#[non_exhaustive]
pub struct HintReport {
    /// How it ended.
    pub status: Status,
    /// What each jug holds in the position.
    pub levels: Vec<u64>,
    /// The least cost from there to the goal.
    pub to_go: Option<u128>,
    /// Every move that shifts water and lowers `to_go` by its own cost.
    pub best: Option<Vec<String>>,
    /// The value to reach, whenever "nearest" is set.
    pub reached: Option<u128>,
    /// The proof that no plan is left, or the limit that came first.
    pub reason: Option<String>,
    /// After giving up: no plan from the position costs less.
    pub at_least: Option<u128>,
}

serialize_fields!(HintReport { status, levels; to_go, best, reached, reason, at_least });

impl HintReport {
    /// The report of a hint for jugs at these levels.
    pub fn new(hint: &Hint, levels: &[u64], remedies: &Remedies) -> Self {
        let (to_go, best, reached, at_least) = Default::default();
        let (status, levels) = (Status::Solved, levels.to_vec());
        let blank = Self { status, levels, to_go, best, reached, reason: None, at_least };
        match hint {
            Hint::Solved { to_go, best, reached, .. } => Self {
                to_go: Some(*to_go),
                best: Some(best.iter().map(ToString::to_string).collect()),
                reached: *reached,
                ..blank
            },
            Hint::Impossible(proof) => {
                Self { status: Status::Impossible, reason: Some(reason(*proof)), ..blank }
            }
            Hint::GaveUp(GaveUp { limit, at_least, .. }) => Self {
                status: Status::GaveUp,
                reason: Some(remedies.explain(*limit)),
                at_least: Some(*at_least),
                ..blank
            },
        }
    }
}

/// The move limit in a position's proof is what remains of the puzzle's.
fn reason(proof: Impossible) -> String {
    let Impossible::OverMoveLimit { max_moves, at_least } = proof else { return proof.to_string() };
    let left = words::count(max_moves, "move");
    format!("the move limit leaves {left}, and a plan would need at least {at_least}")
}

/// A sentence or two for a person who is stuck. They give away no more than the next move.
pub fn in_words(rules: &Rules, hint: &Hint, remedies: &Remedies) -> String {
    let (to_go, best, reached) = match hint {
        Hint::Solved { to_go, best, reached, .. } => (*to_go, best, reached),
        Hint::Impossible(proof) => return format!("No plan starts from here: {}.", reason(*proof)),
        Hint::GaveUp(gave_up) => {
            return words::outcome(rules, &Outcome::GaveUp(*gave_up), remedies);
        }
    };
    let goal =
        reached.map_or_else(|| "goal".to_owned(), |value| format!("nearest value, {value},"));
    let distance = match rules.cost() {
        Cost::Moves => words::count(to_go, "move"),
        _ => format!("a {} of {to_go}", words::measure(rules)),
    };
    match &best[..] {
        [] => format!("The {goal} is reached."),
        [only] => format!("The {goal} is {distance} away. Best next move: {only}."),
        [most @ .., last] => {
            let most = most.iter().format(", ");
            format!("The {goal} is {distance} away. Best next move: {most} or {last}.")
        }
    }
}
