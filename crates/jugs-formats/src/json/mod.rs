//! Puzzles and results as data: JSON above all, but [`PuzzleSpec`], [`Report`] and the verdicts go
//! through any serde format, in both directions.
//!
//! ```
//! use jugs_core::solve;
//! use jugs_formats::Remedies;
//! use jugs_formats::json::{PuzzleSpec, Report};
//!
//! let spec: PuzzleSpec = serde_json::from_str(r#"{"capacities":[2,7],"goal":{"amounts":[5]}}"#)?;
//! let report = Report::new(&solve(&spec.puzzle()?), |_| true, &Remedies::NONE);
//! assert_eq!(
//!     serde_json::to_string(&report)?,
//!     r#"{"status":"solved","length":2,"cost":2,"plan":["fill B","pour B A"],"end":[2,5]}"#
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A batch is cut into [`Records`], each of which is parsed into an [`Entry`].

mod columns;
mod cost;
mod deserialize;
mod entry;
mod exploration;
mod extent;
mod fields;
mod id;
mod lines;
mod list;
mod puzzle;
mod puzzle_text;
mod records;
mod report;
mod schemas;
mod whole;

pub use columns::Shape;
pub use entry::{BadRecord, Entry, Numbering, PLAN_KEY};
pub use exploration::{AmountAt, StateAt, Survey, survey};
pub(crate) use fields::serialize_fields;
pub use id::Id;
pub(crate) use lines::PlanGoesHere;
pub use lines::{Line, PlanLines, error, line};
pub(crate) use puzzle::GoalSpec;
pub use puzzle::{PuzzleSpec, RulesOrPuzzle};
pub use puzzle_text::{BadField, PuzzleText};
pub use records::{Record, Records};
pub use report::{Report, Status};
pub use schemas::schemas;
