//! What solving a puzzle came to, as data.

use jugs_core::{Limit, Outcome, Solution};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::serialize_fields;
use crate::Remedies;

/// What solving a puzzle came to. Its `status` says which other keys it has.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[schemars(rename = "Report", extend("oneOf" = [
    {"properties": {"status": {"const": "solved"}}, "required": ["length", "cost", "end"]},
    {"properties": {"status": {"enum": ["impossible", "error"]}}, "required": ["reason"]},
    {"properties": {"status": {"const": "gave-up"}}, "required": ["reason", "at_least"]},
]))]
#[non_exhaustive]
pub struct Report<P = Vec<String>> {
    /// How it ended.
    pub status: Status,
    /// The number of moves.
    pub length: Option<u64>,
    /// What was minimised.
    pub cost: Option<u128>,
    /// The moves, unless only the length was asked for or they are too many to list.
    pub plan: Option<P>,
    /// The levels after the last move.
    pub end: Option<Vec<u64>>,
    /// The value reached, whenever "nearest" is set.
    pub reached: Option<u128>,
    /// Why there is no solution: the proof, the fault in the input, or the limit.
    pub reason: Option<String>,
    /// After giving up: no plan costs less.
    pub at_least: Option<u128>,
}

serialize_fields!(Report<P> { status; length, cost, plan, end, reached, reason, at_least });

/// The four ways that a question about a puzzle can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The answer is exact, and a plan is optimal.
    Solved,
    /// It is proved that there is no plan.
    Impossible,
    /// The input was bad.
    Error,
    /// A limit came first.
    GaveUp,
}

impl Report {
    /// The report of an outcome. It holds every move of a solution that `lists_plan` accepts, and
    /// a plan can be longer than any memory: [`PlanLines`](super::PlanLines) streams it instead.
    pub fn new(
        outcome: &Outcome,
        lists_plan: impl FnOnce(&Solution) -> bool,
        remedies: &Remedies,
    ) -> Self {
        let moves = |solution: &Solution| solution.moves().map(|step| step.to_string()).collect();
        Self::with_plan(outcome, |solution| lists_plan(solution).then(|| moves(solution)), remedies)
    }

    /// The report of a limit.
    pub fn gave_up(limit: Limit, at_least: u128, remedies: &Remedies) -> Self {
        Self { at_least: Some(at_least), ..Self::unsolved(Status::GaveUp, remedies.explain(limit)) }
    }

    /// The report of bad input.
    pub fn error(reason: String) -> Self {
        Self::unsolved(Status::Error, reason)
    }
}

impl<P> Report<P> {
    pub(super) fn with_plan(
        outcome: &Outcome,
        plan: impl FnOnce(&Solution) -> Option<P>,
        remedies: &Remedies,
    ) -> Self {
        match outcome {
            Outcome::Solved(solution) => Self {
                status: Status::Solved,
                length: Some(solution.length()),
                cost: Some(solution.cost()),
                plan: plan(solution),
                end: Some(solution.end().to_vec()),
                reached: solution.reached(),
                reason: None,
                at_least: None,
            },
            Outcome::Impossible(proof) => Self::unsolved(Status::Impossible, proof.to_string()),
            Outcome::GaveUp(gave_up) => Self {
                at_least: Some(gave_up.at_least),
                ..Self::unsolved(Status::GaveUp, remedies.explain(gave_up.limit))
            },
        }
    }

    fn unsolved(status: Status, reason: String) -> Self {
        let (length, cost, plan, end, reached, at_least) = Default::default();
        Self { status, length, cost, plan, end, reached, reason: Some(reason), at_least }
    }
}
