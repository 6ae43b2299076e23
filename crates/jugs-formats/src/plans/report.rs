//! A list or count of plans, as data.

use std::io::{self, Write};

use jugs_core::{ListedPlan, Outcome};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{BigNumber, Listing, Tally};
use crate::Remedies;
use crate::json::{Id, Line, PlanGoesHere, PlanLines, Status, serialize_fields};

/// The plans of a puzzle, or their number. Its `status` says which other keys it has.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[schemars(rename = "PlansReport", extend("oneOf" = [
    {"properties": {"status": {"const": "solved"}}, "anyOf": [{"required": ["count"]}, {"required": ["cut"]}]},
    {"properties": {"status": {"const": "impossible"}}, "required": ["count", "reason"]},
    {"properties": {"status": {"const": "gave-up"}}, "required": ["found", "reason", "at_least"]},
]))]
#[non_exhaustive]
pub struct PlansReport<P = Vec<String>> {
    /// How it ended.
    pub status: Status,
    /// The exact number of plans, listed or not. A list that is cut lacks it if counting is slow.
    pub count: Option<BigNumber>,
    /// After giving up: there are at least this many plans.
    pub found: Option<BigNumber>,
    /// True if the list stops before the plans are known to, and otherwise absent.
    pub cut: Option<bool>,
    /// The plans, cheapest first, unless only their number was asked for.
    pub plans: Option<Vec<P>>,
    /// The value that every plan reaches, whenever "nearest" is set.
    pub reached: Option<u128>,
    /// The proof that there is no plan, or the limit that came first.
    pub reason: Option<String>,
    /// After giving up: no plan costs less.
    pub at_least: Option<u128>,
}

serialize_fields!(PlansReport<P> { status; count, found, cut, plans, reached, reason, at_least });

impl Listing {
    /// The report, which holds every move. See [`keep_within`](Self::keep_within).
    pub fn report(&self, remedies: &Remedies) -> PlansReport {
        self.report_with(|plan| plan.moves().map(|step| step.to_string()).collect(), remedies)
    }

    /// Writes the report as one line of JSON, without holding its moves.
    pub fn write(
        &self,
        out: &mut impl Write,
        id: Option<Id>,
        lines: &mut PlanLines,
        remedies: &Remedies,
    ) -> io::Result<()> {
        let line = Line { id, body: self.report_with(|_| PlanGoesHere, remedies) };
        lines.line_with_plans(out, &line, self.plans().iter().map(ListedPlan::moves))
    }

    fn report_with<P>(
        &self,
        plan: impl Fn(&ListedPlan) -> P,
        remedies: &Remedies,
    ) -> PlansReport<P> {
        let mut report = PlansReport {
            status: Status::Solved,
            count: self.total().cloned().map(BigNumber),
            found: None,
            cut: self.is_cut.then_some(true),
            plans: self.plans.as_ref().map(|plans| plans.iter().map(plan).collect()),
            reached: None,
            reason: None,
            at_least: None,
        };
        let at_least = match &self.outcome {
            Outcome::Solved(best) => {
                report.reached = best.reached();
                best.cost()
            }
            Outcome::Impossible(proof) => {
                let reason = Some(proof.to_string());
                return PlansReport { status: Status::Impossible, reason, ..report };
            }
            Outcome::GaveUp(gave_up) => gave_up.at_least,
        };
        let Tally::GaveUp { limit, found } = &self.tally else { return report };
        PlansReport {
            status: Status::GaveUp,
            found: Some(BigNumber(found.clone())),
            reason: Some(remedies.explain(*limit)),
            at_least: Some(at_least),
            ..report
        }
    }
}
