//! Puzzles and results as JSON.

mod exploration;
mod puzzle;
mod records;
mod report;
mod schemas;
mod values;

pub use exploration::exploration;
pub use puzzle::{BadRecord, Entry, GoalSpec, NearestSpec, Pattern, PuzzleSpec};
pub use records::{Record, Records};
pub use report::{Line, PlanGoesHere, PlanLines, Report, error, line};
pub use schemas::schemas;
pub use values::{CostSpec, Id, List, Whole};
