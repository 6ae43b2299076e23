//! Results as JSON, one a line. The schemas are made from these types.

use std::io::{self, Write};

use jugs_core::{Limit, Move, Outcome, Solution};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::Id;
use crate::Remedies;
use crate::plan::Speller;

/// A line of output with the id of its puzzle.
#[derive(Serialize, JsonSchema)]
pub struct Line<T> {
    /// The puzzle's id, if it had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    /// The result or verdict.
    #[serde(flatten)]
    pub body: T,
}

/// What solving a puzzle came to.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum Report<'a> {
    /// The plan is optimal.
    Solved {
        /// The number of moves.
        length: u64,
        /// What was minimised.
        cost: u128,
        /// Absent with --length-only, and past 100 million moves without --full.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(with = "Option<Vec<String>>")]
        plan: Option<PlanGoesHere>,
        /// The levels after the last move.
        end: &'a [u64],
        /// The value reached, whenever "nearest" is set.
        #[serde(skip_serializing_if = "Option::is_none")]
        reached: Option<u128>,
    },
    /// It is proved that there is no plan.
    Impossible {
        /// The proof, in words.
        reason: String,
    },
    /// The input was bad.
    Error {
        /// The place and the cause.
        reason: String,
    },
    /// A time or memory limit came first.
    GaveUp {
        /// Which limit it was.
        reason: String,
        /// No plan costs less.
        at_least: u128,
    },
}

impl Report<'_> {
    /// The report of a limit.
    pub fn gave_up(limit: Limit, at_least: u128, remedies: &Remedies) -> Self {
        Self::GaveUp { reason: remedies.explain(limit), at_least }
    }
}

/// Writes a value as one line of JSON.
pub fn line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Writes the line that reports bad input.
pub fn error(out: &mut impl Write, id: Option<Id>, reason: String) -> io::Result<()> {
    line(out, &Line { id, body: Report::Error { reason } })
}

/// Writes the lines that hold plans.
pub struct PlanLines(Speller<fn(Move) -> String>);

impl Default for PlanLines {
    fn default() -> Self {
        Self(Speller::new(|step| format!(",\"{step}\"")))
    }
}

impl PlanLines {
    /// Writes the result of solving a puzzle.
    pub fn outcome(
        &mut self,
        out: &mut impl Write,
        id: Option<Id>,
        outcome: &Outcome,
        shows_plan: impl Fn(&Solution) -> bool,
        remedies: &Remedies,
    ) -> io::Result<()> {
        let body = match outcome {
            Outcome::Solved(solution) => {
                let body = Report::Solved {
                    length: solution.length(),
                    cost: solution.cost(),
                    plan: shows_plan(solution).then_some(PlanGoesHere),
                    end: solution.end(),
                    reached: solution.reached(),
                };
                return self.line(out, &Line { id, body }, solution);
            }
            Outcome::Impossible(reason) => Report::Impossible { reason: reason.to_string() },
            Outcome::GaveUp(gave_up) => Report::gave_up(gave_up.limit, gave_up.at_least, remedies),
        };
        line(out, &Line { id, body })
    }

    pub(crate) fn line(
        &mut self,
        out: &mut impl Write,
        value: &impl Serialize,
        solution: &Solution,
    ) -> io::Result<()> {
        let formatter = WithPlan { speller: &mut self.0, solution };
        value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, formatter))?;
        out.write_all(b"\n")
    }
}

/// Stands for the plan, which [`PlanLines`] writes several times faster than serde would. It
/// poses as bytes, which nothing else in a line does.
pub struct PlanGoesHere;

impl Serialize for PlanGoesHere {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.serialize_bytes(&[])
    }
}

struct WithPlan<'a> {
    speller: &'a mut Speller<fn(Move) -> String>,
    solution: &'a Solution,
}

impl serde_json::ser::Formatter for WithPlan<'_> {
    fn write_byte_array<W: Write + ?Sized>(&mut self, out: &mut W, _: &[u8]) -> io::Result<()> {
        out.write_all(b"[")?;
        self.speller.write(out, self.solution, ",".len())?;
        out.write_all(b"]")
    }
}
