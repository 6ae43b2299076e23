//! The verdict on an answer, as data.

use std::fmt;

use jugs_core::{Cost, Grade, Submission, Task};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::play::Fault;
use crate::json::serialize_fields;
use crate::trace::TracedMove;
use crate::{Remedies, words};

/// What an answer is worth. Its `verdict` and its `claim` say which other keys it has.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[schemars(extend("oneOf" = [
    {"properties": {"verdict": {"enum": ["optimal", "valid", "missed"]}}, "required": ["length", "end"]},
    {"properties": {"verdict": {"enum": ["optimal", "missed"]}}, "required": ["claim"]},
    {"properties": {"verdict": {"const": "illegal"}}, "required": ["step", "reason", "end"]},
    {"properties": {"verdict": {"const": "unreadable"}}, "required": ["step", "reason"]},
]))]
#[non_exhaustive]
pub struct Verdict {
    /// Which of the five it is.
    pub verdict: Kind,
    /// What the answer says, if it gives no plan.
    pub claim: Option<Claim>,
    /// The number of moves in a legal plan.
    pub length: Option<u64>,
    /// The cost of a legal plan, unless that is the number of moves.
    pub cost: Option<u128>,
    /// The least cost, for a plan that ends at the goal or a false claim, unless the solver gave up.
    pub best: Option<u128>,
    /// The step that is illegal or unreadable, from 1.
    pub step: Option<u64>,
    /// What is wrong, or why the least cost is not known.
    pub reason: Option<String>,
    /// The levels after the last legal move of a plan that was read.
    pub end: Option<Vec<u64>>,
    /// The legal moves of a plan that was read, each with the distance to the goal, if asked for.
    pub trace: Option<Vec<TracedMove>>,
}

serialize_fields!(Verdict { verdict; claim, length, cost, best, step, reason, end, trace });

/// The five verdicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The plan ends at the goal, at the least cost; or there is indeed no plan.
    Optimal,
    /// The plan is legal, and ends at the goal if there is one.
    Valid,
    /// The plan is legal but ends elsewhere; or there is a plan, though the answer says not.
    Missed,
    /// A step breaks the rules, or says something false of the water.
    Illegal,
    /// It is not clear what the answer is.
    Unreadable,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// An answer that is not a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    /// There is no plan.
    Impossible,
}

impl Verdict {
    /// Whether it is optimal or valid.
    pub fn is_right(&self) -> bool {
        matches!(self.verdict, Kind::Optimal | Kind::Valid)
    }

    fn new(verdict: Kind) -> Self {
        let (claim, length, cost, best, step, reason, end) = Default::default();
        Self { verdict, claim, length, cost, best, step, reason, end, trace: None }
    }

    pub(super) fn unreadable(step: u64, reason: String) -> Self {
        Self { step: Some(step), reason: Some(reason), ..Self::new(Kind::Unreadable) }
    }

    pub(super) fn of_fault(fault: &Fault) -> Self {
        match fault.clone() {
            Fault::Unreadable { step, reason } => Self::unreadable(step, reason),
            Fault::Illegal { step, reason, end } => {
                Self { verdict: Kind::Illegal, end: Some(end), ..Self::unreadable(step, reason) }
            }
        }
    }

    pub(super) fn of_grade(
        task: Task,
        submission: Submission,
        grade: Grade,
        remedies: &Remedies,
    ) -> Self {
        let mut verdict = Self::new(Kind::Missed);
        match submission {
            Submission::NoPlan => verdict.claim = Some(Claim::Impossible),
            Submission::Plan(replay) => {
                verdict.length = Some(replay.length());
                verdict.cost = (*task.rules().cost() != Cost::Moves).then(|| replay.cost());
                verdict.end = Some(replay.levels().to_vec());
            }
        }
        (verdict.verdict, verdict.best, verdict.reason) = match (grade, task, submission) {
            (Grade::Optimal, _, Submission::Plan(replay)) => {
                (Kind::Optimal, Some(replay.cost()), None)
            }
            (Grade::Optimal, ..) => (Kind::Optimal, None, None),
            (Grade::Valid { best: Ok(best) }, ..) => (Kind::Valid, Some(best), None),
            (Grade::Valid { best: Err(gave_up) }, ..) => {
                (Kind::Valid, None, Some(remedies.explain(gave_up.limit)))
            }
            (Grade::Legal, ..) => (Kind::Valid, None, None),
            (Grade::Refuted { best }, ..) => {
                let measure = words::measure(task.rules());
                (
                    Kind::Missed,
                    Some(best),
                    Some(format!("there is a plan, with a {measure} of {best}")),
                )
            }
            (_, Task::Puzzle(puzzle), Submission::Plan(replay)) => {
                let (end, goal) = (words::state(replay.levels()), words::goal(puzzle));
                (
                    Kind::Missed,
                    None,
                    Some(format!("the plan ends at {end}, and the goal is {goal}")),
                )
            }
            _ => (Kind::Missed, None, None),
        };
        verdict
    }
}
