//! The JSON Schemas, made from the types that are read and written.

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema, schema_for};
use serde_json::Value;

use super::columns::GymMetadata;
use super::{Line, Numbering, PuzzleSpec, Report, Survey};
use crate::check::Verdict;
use crate::hint::HintReport;
use crate::plans::PlansReport;

/// The JSON Schemas, by name.
pub fn schemas() -> Vec<(&'static str, Schema)> {
    let titled = |mut schema: Schema, title: &str, description: &str| {
        schema.insert("title".into(), title.into());
        schema.insert("description".into(), description.into());
        schema
    };
    let puzzle = "A water-jug puzzle, bare or in a row of a data set.";
    vec![
        ("puzzle", titled(schema_for!(AnyRecord), "Puzzle", puzzle)),
        ("result", titled(schema_for!(Line<Report>), "Result", "What `jugs solve` found.")),
        (
            "verdict",
            titled(or_failure::<Verdict>(), "Verdict", "What `jugs check` made of a plan."),
        ),
        ("hint", titled(or_failure::<HintReport>(), "Hint", "What `jugs hint` found.")),
        ("plans", titled(or_failure::<PlansReport>(), "Plans", "What `jugs plans` found.")),
        ("survey", titled(or_failure::<Survey>(), "Survey", "What `jugs explore` found.")),
    ]
}

/// A line that holds a `T`, or else the report of bad input or of a limit.
fn or_failure<T: JsonSchema>() -> Schema {
    #[derive(JsonSchema)]
    #[schemars(untagged)]
    #[expect(dead_code, reason = "only its schema is used")]
    enum Answer<T> {
        Found(Line<T>),
        #[schemars(extend("properties" = {"status": {"enum": ["error", "gave-up"]}}))]
        Failed(Line<Report>),
    }
    SchemaGenerator::default().into_root_schema_for::<Answer<T>>()
}

#[derive(JsonSchema)]
#[schemars(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
enum AnyRecord {
    Bare(Bare),
    /// A row of a data set. Other columns are passed over.
    Row {
        puzzle: Bare,
        numbering: Option<Numbering>,
    },
    /// An entry of the reasoning-gym library. Other keys are passed over.
    #[schemars(transform = without_puzzle_of_its_own)]
    Gym {
        metadata: GymMetadata,
        numbering: Option<Numbering>,
    },
}

fn without_puzzle_of_its_own(schema: &mut Schema) {
    let absent = json_schema!({"type": "null"});
    let keys = json_schema!({"properties": {"puzzle": absent, "capacities": absent}});
    schema.insert("allOf".into(), vec![keys.to_value()].into());
}

/// A water-jug puzzle. A null is the same as an absent key.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields, rename = "BarePuzzle")]
#[expect(dead_code, reason = "only its schema is used")]
struct Bare {
    /// Any value, echoed in the result.
    id: Option<Value>,
    #[schemars(flatten)]
    spec: PuzzleSpec,
    /// The moves to judge or to go on from: a list, or a text that holds them.
    plan: Option<Value>,
    /// What a bare number in the plan says of its jug.
    numbering: Option<Numbering>,
}
