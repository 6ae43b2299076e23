//! The distance to the goal after each move of a plan, as data or in words.
//!
//! ```
//! use jugs_core::{Goal, Limits, Puzzle, Rules, trace};
//! use jugs_formats::trace::TracedMove;
//!
//! let puzzle = Puzzle::new(Rules::builder([4, 6]).start([1, 0]).build()?, Goal::amount(3))?;
//! let trace = trace(&puzzle, ["empty A".parse()?], &Limits::default())?;
//! let moves: Vec<TracedMove> = trace.steps().map(TracedMove::from).collect();
//! assert_eq!(
//!     serde_json::to_string(&moves)?,
//!     r#"[{"move":"empty A","levels":[0,0],"to_go":null}]"#
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use jugs_core::{Rules, ToGo, Trace, TraceStep};
use schemars::JsonSchema;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::check::Verdict;
use crate::{Remedies, words};

/// One move of a plan, and how far the goal is after it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TracedMove {
    /// The move.
    #[serde(rename = "move")]
    pub step: String,
    /// The levels after it.
    pub levels: Vec<u64>,
    /// The least cost from there: null if no plan is left, and absent if a limit came first.
    #[serde(default, deserialize_with = "present")]
    #[schemars(with = "Option<u128>")]
    pub to_go: Option<Option<u128>>,
}

impl From<TraceStep<'_>> for TracedMove {
    fn from(TraceStep { step, levels, to_go, .. }: TraceStep) -> Self {
        let is_known = !matches!(to_go, ToGo::Unknown(_));
        Self {
            step: step.to_string(),
            levels: levels.to_vec(),
            to_go: is_known.then(|| to_go.cost()),
        }
    }
}

/// A text format tells an absent key from a null one. A compact one keeps both options instead.
impl Serialize for TracedMove {
    fn serialize<S: Serializer>(&self, format: S) -> Result<S::Ok, S::Error> {
        let is_text = format.is_human_readable();
        let count = 2 + usize::from(!is_text || self.to_go.is_some());
        let mut fields = format.serialize_struct("TracedMove", count)?;
        fields.serialize_field("move", &self.step)?;
        fields.serialize_field("levels", &self.levels)?;
        match self.to_go {
            _ if !is_text => fields.serialize_field("to_go", &self.to_go.map(|known| (known,)))?,
            Some(known) => fields.serialize_field("to_go", &known)?,
            None => {}
        }
        fields.end()
    }
}

/// In a compact format the inner option is in a tuple, as some would write both as one null.
fn present<'de, D: Deserializer<'de>>(format: D) -> Result<Option<Option<u128>>, D::Error> {
    if format.is_human_readable() {
        Option::deserialize(format).map(Some)
    } else {
        Ok(Option::deserialize(format)?.map(|(known,)| known))
    }
}

/// Serialises as a list of [`TracedMove`], without holding that list.
#[derive(Clone, Copy, Debug)]
pub struct TracedMoves<'a>(pub &'a Trace);

impl Serialize for TracedMoves<'_> {
    fn serialize<S: Serializer>(&self, format: S) -> Result<S::Ok, S::Error> {
        format.collect_seq(self.0.steps().map(TracedMove::from))
    }
}

/// Serialises as the verdict would if it held these moves as its `trace`, in JSON and its like.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct TracedVerdict<'a> {
    /// One with no trace of its own.
    #[serde(flatten)]
    pub verdict: &'a Verdict,
    /// The trace of its plan.
    pub trace: TracedMoves<'a>,
}

/// Says where the plan first lost ground.
pub fn in_words(rules: &Rules, trace: &Trace, remedies: &Remedies) -> String {
    let mut before = trace.at_start();
    for (number, TraceStep { step, to_go, lost_ground, .. }) in (1_u64..).zip(trace.steps()) {
        match (before, to_go) {
            (ToGo::Cost(before), ToGo::Cost(after)) if lost_ground => {
                let change = match after == before {
                    true => format!("stayed at {before}"),
                    false => format!("went from {before} to {after}"),
                };
                let measure = words::measure(rules);
                return format!(
                    "Step {number}, {step}, first lost ground: the {measure} to go {change}."
                );
            }
            (ToGo::Cost(_), ToGo::NoPlan) => {
                return format!("Step {number}, {step}, first lost ground: it left no plan.");
            }
            (ToGo::Cost(_), ToGo::Cost(_)) => before = to_go,
            _ => break,
        }
    }
    match (trace.limit_met(), trace.at_start()) {
        (Some(limit), _) => {
            format!("Some distances are not known, as {}.", remedies.explain(limit))
        }
        (None, ToGo::NoPlan) => "There is no plan even from the start.".to_owned(),
        (None, _) => "No move lost ground.".to_owned(),
    }
}
