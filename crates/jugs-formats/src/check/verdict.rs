//! The verdict on a plan, as data.

use jugs_core::{Cost, GaveUp, Grade, Puzzle, Replay};
use schemars::JsonSchema;
use serde::Serialize;

use super::Fault;
use crate::{Remedies, words};

/// What `jugs check` makes of a plan.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum Verdict {
    /// The plan ends at the goal, at the least cost.
    Optimal(Scores),
    /// The plan ends at the goal.
    Valid(Scores),
    /// The plan is legal, but does not end at the goal.
    Missed {
        /// The number of moves.
        length: u64,
        /// Where it ends.
        reason: String,
    },
    /// A move breaks the rules. Steps count from 1.
    Illegal {
        /// Which step it is.
        step: u64,
        /// What is wrong with it.
        reason: String,
    },
    /// A move could not be read. Steps count from 1.
    Unreadable {
        /// Which step it is.
        step: u64,
        /// What is wrong with it.
        reason: String,
    },
}

/// How a plan that ends at the goal compares with the best.
#[derive(Serialize, JsonSchema)]
pub struct Scores {
    /// The number of moves.
    pub length: u64,
    /// The plan's cost, unless that is the number of moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<u128>,
    /// The least cost; absent if the solver gave up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<u128>,
    /// Why the least cost is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// Only a legal plan is graded, so a fault is reported without any search.
pub fn verdict(
    puzzle: &Puzzle,
    replay: &Replay,
    played: Result<(), Fault>,
    remedies: &Remedies,
    grade: impl FnOnce() -> Result<Grade, GaveUp>,
) -> Result<Verdict, GaveUp> {
    let length = replay.length();
    let scores = |best: Result<u128, GaveUp>| Scores {
        length,
        cost: (*puzzle.rules().cost() != Cost::Moves).then(|| replay.cost()),
        best: best.ok(),
        reason: best.err().map(|gave_up| remedies.explain(gave_up.limit)),
    };
    Ok(match played {
        Err(Fault::Illegal(reason)) => Verdict::Illegal { step: length + 1, reason },
        Err(Fault::Unreadable(reason)) => Verdict::Unreadable { step: length + 1, reason },
        Ok(()) => match grade()? {
            Grade::Optimal => Verdict::Optimal(scores(Ok(replay.cost()))),
            Grade::Valid { best } => Verdict::Valid(scores(best)),
            _ => {
                let (end, goal) = (words::state(replay.levels()), words::goal(puzzle));
                Verdict::Missed {
                    length,
                    reason: format!("the plan ends at {end}, and the goal is {goal}"),
                }
            }
        },
    })
}
