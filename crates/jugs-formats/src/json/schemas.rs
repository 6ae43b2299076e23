//! The JSON Schemas, made from the types that are read and written.

use schemars::{Schema, schema_for};

use super::{Line, PuzzleSpec, Report};
use crate::check::Verdict;

/// The JSON Schemas, by name.
pub fn schemas() -> [(&'static str, Schema); 3] {
    let titled = |mut schema: Schema, title: &str, description: &str| {
        schema.insert("title".into(), title.into());
        schema.insert("description".into(), description.into());
        schema
    };
    [
        ("puzzle", schema_for!(PuzzleSpec)),
        ("result", titled(schema_for!(Line<Report>), "Result", "What `jugs solve` found.")),
        (
            "verdict",
            titled(schema_for!(Line<Verdict>), "Verdict", "What `jugs check` made of a plan."),
        ),
    ]
}
