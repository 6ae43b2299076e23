//! Parsing one record of a batch: a bare puzzle, a data set's row or a reasoning-gym entry.

use jugs_core::Puzzle;
use schemars::JsonSchema;
use serde::de::DeserializeSeed;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use serde_path_to_error::Track;

use super::columns::{ColumnReader, Columns};
use super::deserialize::at_path;
use super::{Id, PuzzleSpec, Record, Shape};
use crate::InputError;

/// The key that holds a record's plan, unless the caller names another.
pub const PLAN_KEY: &str = "plan";

/// A record's puzzle, and what came with it. `P` is [`RulesOrPuzzle`](super::RulesOrPuzzle) where
/// the goal may be absent.
#[derive(Debug)]
pub struct Entry<'a, P = Puzzle> {
    /// The line where the record begins.
    pub line: u64,
    /// To be echoed in the result.
    pub id: Option<Id>,
    /// The puzzle.
    pub puzzle: P,
    /// The plan, still as JSON. It may be `null`; only an absent key gives `None`.
    pub plan: Option<&'a RawValue>,
    /// How the plan numbers the jugs.
    pub numbering: Option<Numbering>,
}

/// What a bare number in a plan says of its jug.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub enum Numbering {
    /// Its capacity.
    #[serde(rename = "size")]
    Size,
    /// Its place, counting from 0.
    #[serde(rename = "from-0")]
    From0,
    /// Its place, counting from 1.
    #[serde(rename = "from-1")]
    From1,
}

/// A record that states no valid puzzle.
#[derive(Debug)]
pub struct BadRecord {
    /// The record's id, if that could be read.
    pub id: Option<Id>,
    /// The place and the cause.
    pub reason: String,
}

impl Record {
    /// Reads the puzzle, and finds the plan under `plan_key`.
    ///
    /// ```
    /// use jugs_formats::Text;
    /// use jugs_formats::json::{Entry, Records};
    ///
    /// let row = br#"{"puzzle":{"capacities":[3],"goal":{"total":3}},"split":"test","reply":"fill A"}"#;
    /// let record = Records::new(Text::from_bytes(row)).read()?.expect("there is one");
    /// let entry: Entry = record.parse("reply").expect("it is valid");
    /// assert_eq!(entry.puzzle.rules().capacities(), [3]);
    /// assert_eq!(entry.plan.map(|plan| plan.get()), Some(r#""fill A""#));
    /// # Ok::<(), jugs_formats::InputError>(())
    /// ```
    pub fn parse<P>(&self, plan_key: &str) -> Result<Entry<'_, P>, BadRecord>
    where
        P: TryFrom<PuzzleSpec, Error = InputError>,
    {
        let line = self.line;
        let bad = |id, fault: String| BadRecord { id, reason: format!("line {line}: {fault}") };
        let json = self.json.as_ref().map_err(|fault| bad(None, fault.to_string()))?;
        let Columns { spec, id, plan, numbering, .. } = in_any_shape(json, plan_key)
            .map_err(|(shape, error)| explain(json, line, plan_key, shape, &error))?;
        let id = id.map(Id::new).transpose().map_err(|fault| bad(None, format!("id: {fault}")))?;
        match spec.ok_or_else(|| "there is no puzzle".to_owned().into()).and_then(P::try_from) {
            Ok(puzzle) => Ok(Entry { line, id, puzzle, plan, numbering }),
            Err(fault) => Err(bad(id, fault.to_string())),
        }
    }
}

/// Tries the commonest shape first. An error comes with the shape that the record seems to have.
fn in_any_shape<'a>(
    json: &'a str,
    plan_key: &str,
) -> Result<Columns<&'a RawValue>, (Shape, serde_json::Error)> {
    let read = |shape| {
        let mut parser = serde_json::Deserializer::from_str(json);
        let columns = ColumnReader::new(shape, plan_key).deserialize(&mut parser);
        columns.and_then(|columns| parser.end().map(|()| columns)).map_err(|error| (shape, error))
    };
    let not_bare = match read(Shape::Bare) {
        Err(fault) if fault.1.is_data() => fault,
        settled => return settled,
    };
    let row = read(Shape::Row)?;
    match row.shape {
        Shape::Bare => Err(not_bare),
        Shape::Row => Ok(row),
        Shape::Gym => read(Shape::Gym),
    }
}

/// Reads a bad record twice more, for the field at fault and for its id.
#[cold]
fn explain(
    json: &str,
    first_line: u64,
    plan_key: &str,
    shape: Shape,
    error: &serde_json::Error,
) -> BadRecord {
    #[derive(Deserialize)]
    struct Identified<'a> {
        #[serde(borrow, default, deserialize_with = "even_null")]
        id: Option<&'a RawValue>,
    }
    fn even_null<'de, D: Deserializer<'de>>(json: D) -> Result<Option<&'de RawValue>, D::Error> {
        Deserialize::deserialize(json).map(Some)
    }

    let (mut parser, mut track) = (serde_json::Deserializer::from_str(json), Track::new());
    let tracked = serde_path_to_error::Deserializer::new(&mut parser, &mut track);
    drop(ColumnReader::<&RawValue>::new(shape, plan_key).deserialize(tracked));

    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&message[..], |(cause, _)| cause);
    let cause = match cause {
        _ if error.is_eof() => "the puzzle is cut short; close its quotes and brackets".to_owned(),
        "invalid number" => {
            "invalid number; write digits alone, with no leading zero: 1,000 as 1000".to_owned()
        }
        _ if error.is_syntax() => {
            format!("{cause} at column {}; this must be valid JSON", error.column())
        }
        _ => cause.to_owned(),
    };
    let line = first_line + (error.line() as u64).saturating_sub(1);
    let id = serde_json::from_str::<Identified>(json).ok().and_then(|record| record.id);
    BadRecord {
        id: id.and_then(|id| Id::new(id).ok()),
        reason: format!("line {line}: {}", at_path(&track.path(), &cause)),
    }
}
