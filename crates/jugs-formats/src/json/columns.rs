//! Reading the keys of a bare puzzle, or the columns of a data set's row.
//!
//! These visitors are written out because the plan's key is chosen at run time, and because the
//! keys beside the puzzle's own are kept by a batch (`X` is their JSON) and passed over elsewhere.

use std::fmt;
use std::marker::PhantomData;

use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::list::List;
use super::whole::Whole;
use super::{GoalSpec, Numbering, PuzzleSpec};

/// The keys of a bare puzzle.
const KEYS: &[&str] = &[
    "id",
    "capacities",
    "goal",
    "tap",
    "drain",
    "start",
    "cost",
    "avoid",
    "ban",
    "max_moves",
    "nearest",
    "plan",
    "numbering",
];
const ROW_KEYS: &[&str] = &["id", "puzzle", "metadata", "capacities", "numbering"];

/// Where in an object its puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The puzzle's keys stand in the object itself, and an unknown key is an error.
    Bare,
    /// A data set's row: the puzzle is under `puzzle`, and unknown columns are passed over.
    Row,
    /// An entry of the reasoning-gym library, whose puzzle is under `metadata`.
    Gym,
}

impl Shape {
    /// The shape of an object, given which of its keys are there and not null.
    pub fn of(has: impl Fn(&str) -> bool) -> Self {
        if has("puzzle") {
            Self::Row
        } else if has("metadata") && !has("capacities") {
            Self::Gym
        } else {
            Self::Bare
        }
    }
}

/// What an object holds.
pub(super) struct Columns<X> {
    pub(super) spec: Option<PuzzleSpec>,
    pub(super) id: Option<X>,
    pub(super) plan: Option<X>,
    pub(super) numbering: Option<Numbering>,
    /// The shape that the keys turned out to have.
    pub(super) shape: Shape,
}

pub(super) struct ColumnReader<'k, X> {
    shape: Shape,
    plan_key: &'k str,
    kept: PhantomData<X>,
}

impl<'k, X> ColumnReader<'k, X> {
    pub(super) fn new(shape: Shape, plan_key: &'k str) -> Self {
        Self { shape, plan_key, kept: PhantomData }
    }
}

impl<'de, X: Deserialize<'de>> DeserializeSeed<'de> for ColumnReader<'_, X> {
    type Value = Columns<X>;

    fn deserialize<D: Deserializer<'de>>(self, format: D) -> Result<Columns<X>, D::Error> {
        format.deserialize_map(self)
    }
}

impl<'de, X: Deserialize<'de>> Visitor<'de> for ColumnReader<'_, X> {
    type Value = Columns<X>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a puzzle such as {"capacities":[3,5],"goal":{"amounts":[4]}}"#)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Columns<X>, A::Error> {
        let Self { shape, plan_key, .. } = self;
        let mut found = Columns { spec: None, id: None, plan: None, numbering: None, shape };
        let (mut spec, mut capacities, mut present) = (PuzzleSpec::default(), None, Vec::new());
        let mut keys = Keys { shape, plan_key, seen: 0 };
        while let Some(key) = map.next_key_seed(&mut keys)? {
            match (key, shape) {
                (Key::Plan, _) => found.plan = Some(map.next_value()?),
                (Key::Known("id"), _) => found.id = Some(map.next_value()?),
                (Key::Known("numbering"), _) => found.numbering = map.next_value()?,
                (Key::Known("puzzle"), Shape::Row) => found.spec = map.next_value()?,
                (Key::Known("metadata"), Shape::Gym) => {
                    found.spec = Some(map.next_value::<GymMetadata>()?.into())
                }
                (Key::Known(key), Shape::Row) => {
                    present.extend(map.next_value::<Option<IgnoredAny>>()?.map(|_| key))
                }
                (Key::Known("capacities"), Shape::Bare) => capacities = map.next_value()?,
                (Key::Known("goal"), _) => {
                    spec.goal = map.next_value::<Option<GoalObject>>()?.map(|goal| goal.0)
                }
                (Key::Known("tap"), _) => spec.tap = map.next_value()?,
                (Key::Known("drain"), _) => spec.drain = map.next_value()?,
                (Key::Known("start"), _) => spec.start = map.next_value()?,
                (Key::Known("cost"), _) => spec.cost = map.next_value()?,
                (Key::Known("avoid"), _) => spec.avoid = map.next_value()?,
                (Key::Known("ban"), _) => spec.ban = map.next_value()?,
                (Key::Known("max_moves"), _) => spec.max_moves = map.next_value()?,
                (Key::Known("nearest"), _) => spec.nearest = map.next_value()?,
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        if shape == Shape::Bare {
            spec.capacities = capacities.ok_or_else(|| A::Error::missing_field("capacities"))?;
            found.spec = Some(spec);
        } else if found.spec.is_none() {
            found.shape = Shape::of(|key| present.contains(&key));
        }
        Ok(found)
    }
}

enum Key {
    Plan,
    Known(&'static str),
    Other,
}

/// Sorts an object's keys, and refuses one that comes twice.
struct Keys<'k> {
    shape: Shape,
    plan_key: &'k str,
    /// A bit for each known key, and the next for the plan's.
    seen: u32,
}

impl<'de> DeserializeSeed<'de> for &mut Keys<'_> {
    type Value = Key;

    fn deserialize<D: Deserializer<'de>>(self, format: D) -> Result<Key, D::Error> {
        format.deserialize_identifier(self)
    }
}

impl Visitor<'_> for &mut Keys<'_> {
    type Value = Key;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Key, E> {
        let known = if self.shape == Shape::Bare { KEYS } else { ROW_KEYS };
        let (key, bit) = match known.iter().position(|&known| known == name) {
            _ if name == self.plan_key => (Key::Plan, known.len()),
            Some(at) => (Key::Known(known[at]), at),
            None if self.shape != Shape::Bare => return Ok(Key::Other),
            None if name == "closed" => {
                return Err(E::custom(r#"unknown field; write "tap":false,"drain":false"#));
            }
            None => return Err(E::unknown_field(name, KEYS)),
        };
        if self.seen & 1 << bit != 0 {
            return Err(E::custom(format!("duplicate field `{name}`")));
        }
        self.seen |= 1 << bit;
        Ok(key)
    }
}

/// A goal that must be a map: serde's derived reader would take a list for its fields in order.
struct GoalObject(GoalSpec);

impl<'de> Deserialize<'de> for GoalObject {
    fn deserialize<D: Deserializer<'de>>(format: D) -> Result<Self, D::Error> {
        format.deserialize_map(Self(GoalSpec::default()))
    }
}

impl<'de> Visitor<'de> for GoalObject {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a goal such as {"amounts":[4]}"#)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self, A::Error> {
        GoalSpec::deserialize(MapAccessDeserializer::new(map)).map(Self)
    }
}

/// The `metadata` of a reasoning-gym entry.
#[derive(Deserialize, JsonSchema)]
pub(super) struct GymMetadata {
    puzzle: GymPuzzle,
}

/// Empty jugs, a tap and a drain.
#[derive(Deserialize, JsonSchema)]
struct GymPuzzle {
    jug_capacities: List<Whole>,
    /// The amount that any jug must hold.
    target: Whole,
}

impl From<GymMetadata> for PuzzleSpec {
    fn from(GymMetadata { puzzle }: GymMetadata) -> Self {
        let goal = GoalSpec { amounts: Some(List(vec![puzzle.target])), ..GoalSpec::default() };
        Self { capacities: puzzle.jug_capacities, goal: Some(goal), ..Self::default() }
    }
}
