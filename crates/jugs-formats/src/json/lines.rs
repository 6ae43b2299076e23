//! Writing JSON Lines, with plans of any length.

use std::io::{self, Write};

use jugs_core::{Move, Outcome, Solution};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::{Id, Report};
use crate::Remedies;
use crate::plan::Speller;

/// A line of JSON output, with the id of its puzzle.
#[derive(Serialize, JsonSchema)]
pub struct Line<T> {
    /// The puzzle's id, if it had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    /// The result or verdict.
    #[serde(flatten)]
    pub body: T,
}

/// Writes a value as one line of JSON.
pub fn line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Writes the line that reports bad input.
pub fn error(out: &mut impl Write, id: Option<Id>, reason: String) -> io::Result<()> {
    line(out, &Line { id, body: Report::error(reason) })
}

/// Writes lines that hold plans, without ever holding a plan in memory.
pub struct PlanLines(Speller<fn(Move) -> String>);

impl Default for PlanLines {
    fn default() -> Self {
        Self(Speller::new(|step| format!(",\"{step}\"")))
    }
}

impl PlanLines {
    /// Writes the [`Report`] of an outcome.
    pub fn outcome(
        &mut self,
        out: &mut impl Write,
        id: Option<Id>,
        outcome: &Outcome,
        shows_plan: impl Fn(&Solution) -> bool,
        remedies: &Remedies,
    ) -> io::Result<()> {
        let plan = |solution: &Solution| shows_plan(solution).then_some(PlanGoesHere);
        let report = Line { id, body: Report::with_plan(outcome, plan, remedies) };
        match outcome {
            Outcome::Solved(solution) => self.line(out, &report, solution),
            _ => line(out, &report),
        }
    }

    /// Writes a value, with the solution's moves in place of its [`PlanGoesHere`].
    pub(crate) fn line(
        &mut self,
        out: &mut impl Write,
        value: &impl Serialize,
        solution: &Solution,
    ) -> io::Result<()> {
        self.line_with_plans(out, value, [solution].into_iter())
    }

    /// Writes a value, with the next of `plans` in place of each [`PlanGoesHere`].
    pub(crate) fn line_with_plans(
        &mut self,
        out: &mut impl Write,
        value: &impl Serialize,
        plans: impl Iterator<Item: IntoIterator<Item = Move>>,
    ) -> io::Result<()> {
        let formatter = WithPlan { speller: &mut self.0, plans };
        value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, formatter))?;
        out.write_all(b"\n")
    }
}

/// Stands for the plan, which [`WithPlan`] writes several times faster than serde would. It
/// poses as bytes, which nothing else in a line does.
pub(crate) struct PlanGoesHere;

impl Serialize for PlanGoesHere {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.serialize_bytes(&[])
    }
}

struct WithPlan<'a, P> {
    speller: &'a mut Speller<fn(Move) -> String>,
    plans: P,
}

impl<P: Iterator<Item: IntoIterator<Item = Move>>> serde_json::ser::Formatter for WithPlan<'_, P> {
    fn write_byte_array<W: Write + ?Sized>(&mut self, out: &mut W, _: &[u8]) -> io::Result<()> {
        out.write_all(b"[")?;
        if let Some(plan) = self.plans.next() {
            self.speller.write(out, plan, ",".len())?;
        }
        out.write_all(b"]")
    }
}
