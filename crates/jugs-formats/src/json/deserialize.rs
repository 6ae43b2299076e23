//! Reading a [`PuzzleSpec`] from any serde format, with messages that name the field.

use serde::de::{DeserializeSeed, Error, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_path_to_error::{Path, Track};

use super::columns::ColumnReader;
use super::cost::CostSpec;
use super::list::{List, MOST_RULES};
use super::puzzle::{NearestSpec, Pattern};
use super::whole::Whole;
use super::{GoalSpec, PLAN_KEY, PuzzleSpec, Shape};
use crate::InputError;

impl<'de> Deserialize<'de> for PuzzleSpec {
    fn deserialize<D: Deserializer<'de>>(format: D) -> Result<Self, D::Error> {
        if format.is_human_readable() {
            in_shape(format, Shape::Bare)
        } else {
            Compact::deserialize(format)
        }
    }
}

/// A compact format may know the fields only by their order.
#[derive(Deserialize)]
#[serde(remote = "PuzzleSpec", rename = "PuzzleSpec", deny_unknown_fields)]
struct Compact {
    capacities: List<Whole>,
    tap: Option<bool>,
    drain: Option<bool>,
    start: Option<List<Whole>>,
    goal: Option<GoalSpec>,
    cost: Option<CostSpec>,
    avoid: Option<List<Pattern, MOST_RULES>>,
    ban: Option<List<String, MOST_RULES>>,
    max_moves: Option<Whole>,
    nearest: Option<NearestSpec>,
}

impl PuzzleSpec {
    /// Reads the JSON form from any self-describing format, such as a Python dict. The message of
    /// an error is the one that a batch gives, without the line.
    ///
    /// ```
    /// use jugs_formats::json::{PuzzleSpec, Shape};
    ///
    /// let row = serde_json::json!({"prompt": "…", "puzzle": {"capacities": [3, "5"]}});
    /// assert_eq!(
    ///     PuzzleSpec::read(&row, Shape::of(|key| !row[key].is_null())).unwrap_err().to_string(),
    ///     "puzzle.capacities[1]: this is a string; write the number without quotes"
    /// );
    /// ```
    pub fn read<'de>(format: impl Deserializer<'de>, shape: Shape) -> Result<Self, InputError> {
        let mut track = Track::new();
        in_shape(serde_path_to_error::Deserializer::new(format, &mut track), shape)
            .map_err(|error| at_path(&track.path(), &error.to_string()).into())
    }
}

fn in_shape<'de, D: Deserializer<'de>>(format: D, shape: Shape) -> Result<PuzzleSpec, D::Error> {
    let columns = ColumnReader::<IgnoredAny>::new(shape, PLAN_KEY).deserialize(format)?;
    columns.spec.ok_or_else(|| D::Error::missing_field("puzzle"))
}

/// A message with the field that it is about.
pub(super) fn at_path(path: &Path, cause: &str) -> String {
    match &path.to_string()[..] {
        "." | "?" => harmless(cause),
        path => format!("{}: {}", harmless(path), harmless(cause)),
    }
}

/// Serde's messages quote keys as they came: of any length, and with any control character.
fn harmless(message: &str) -> String {
    message
        .chars()
        .take(300)
        .map(|c| if c.is_control() { c.escape_debug().to_string() } else { c.into() })
        .collect()
}
