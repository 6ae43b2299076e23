//! Results as JSON, one a line. The schemas are made from these types.

use std::io::{self, Write};

use jugs_core::{Limit, Move, Outcome, Puzzle, Solution};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::plan::Speller;
use super::words;
use crate::read::puzzle::{GoalSpec, Id};

/// A line of output with the id of its puzzle.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Line<T> {
    /// The puzzle's id, if it had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<Id>,
    #[serde(flatten)]
    pub(crate) body: T,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub(crate) enum Report<'a> {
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
    Impossible { reason: String },
    /// The input was bad.
    Error { reason: String },
    /// A time or memory limit came first.
    GaveUp {
        reason: String,
        /// No plan costs less.
        at_least: u128,
    },
}

impl Report<'_> {
    pub(crate) fn gave_up(limit: Limit, at_least: u128) -> Self {
        Self::GaveUp { reason: words::gave_up(limit), at_least }
    }
}

/// What `jugs check` makes of a plan.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub(crate) enum Verdict {
    /// The plan ends at the goal, at the least cost.
    Optimal(Scores),
    /// The plan ends at the goal.
    Valid(Scores),
    /// The plan is legal, but does not end at the goal.
    Missed { length: u64, reason: String },
    /// A move breaks the rules. Steps count from 1.
    Illegal { step: u64, reason: String },
    /// A move could not be read. Steps count from 1.
    Unreadable { step: u64, reason: String },
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Scores {
    /// The number of moves.
    pub(crate) length: u64,
    /// The plan's cost, unless that is the number of moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cost: Option<u128>,
    /// The least cost; absent if the solver gave up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) best: Option<u128>,
    /// Why the least cost is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) reason: Option<String>,
}

/// A puzzle of the kinds that `jugs generate` makes.
#[derive(Serialize)]
struct Generated<'a> {
    capacities: &'a [u64],
    #[serde(skip_serializing_if = "Option::is_none")]
    tap: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drain: Option<bool>,
    goal: GoalSpec,
    plan: PlanGoesHere,
}

pub(crate) fn line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

pub(crate) fn error(out: &mut impl Write, id: Option<Id>, reason: String) -> io::Result<()> {
    line(out, &Line { id, body: Report::Error { reason } })
}

/// Writes the lines that hold plans.
pub(crate) struct PlanLines(Speller<fn(Move) -> String>);

impl PlanLines {
    pub(crate) fn new() -> Self {
        Self(Speller::new(|step| format!(",\"{step}\"")))
    }

    pub(crate) fn outcome(
        &mut self,
        out: &mut impl Write,
        id: Option<Id>,
        outcome: &Outcome,
        shows_plan: impl Fn(&Solution) -> bool,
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
            Outcome::GaveUp(gave_up) => Report::gave_up(gave_up.limit, gave_up.at_least),
        };
        line(out, &Line { id, body })
    }

    pub(crate) fn generated(
        &mut self,
        out: &mut impl Write,
        puzzle: &Puzzle,
        solution: &Solution,
    ) -> io::Result<()> {
        let (capacities, goal) = (puzzle.rules().capacities(), puzzle.goal().into());
        let open = puzzle.rules().is_closed().then_some(false);
        self.line(
            out,
            &Generated { capacities, tap: open, drain: open, goal, plan: PlanGoesHere },
            solution,
        )
    }

    fn line(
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

/// Stands for the plan, which [`WithPlan`] writes several times faster than serde would. It
/// poses as bytes, which nothing else in a line does.
pub(crate) struct PlanGoesHere;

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
