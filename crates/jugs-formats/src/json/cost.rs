//! What a puzzle minimises, as it is stated.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use itertools::{Itertools, iproduct};
use jugs_core::{Cost, Jug, MAX_AMOUNT, Move, MovePattern};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::list::MOST_RULES;
use super::whole::Whole;

/// Prices stay a list, so that a move priced twice can be noticed. The derived form is the one for
/// compact formats, which cannot tell a name from a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) enum CostSpec {
    Moves,
    Volume,
    Prices(Vec<(String, u64)>),
}

impl CostSpec {
    pub(super) fn cost(self, jugs: usize) -> Result<Cost, String> {
        Ok(match self {
            Self::Moves => Cost::Moves,
            Self::Volume => Cost::Volume,
            Self::Prices(listed) => Cost::Prices(prices(listed, jugs)?),
        })
    }
}

impl From<&Cost> for CostSpec {
    fn from(cost: &Cost) -> Self {
        match cost {
            Cost::Volume => Self::Volume,
            Cost::Prices(prices) => Self::Prices(
                prices.iter().map(|(step, &price)| (step.to_string(), price)).collect(),
            ),
            _ => Self::Moves,
        }
    }
}

/// The price of each move. Where several patterns match, the one with the fewest `_` wins.
fn prices(listed: Vec<(String, u64)>, jugs: usize) -> Result<BTreeMap<Move, u64>, String> {
    let mut patterns = BTreeMap::new();
    for (text, price) in listed {
        let pattern = text.parse::<MovePattern>().map_err(|fault| fault.to_string())?;
        if patterns.insert(pattern, price).is_some_and(|earlier| earlier != price) {
            return Err(format!("`{pattern}` has two prices; keep one"));
        }
    }
    let wildcards =
        |pattern: MovePattern| pattern.ends().into_iter().flatten().filter(Option::is_none).count();
    let mut priced = BTreeMap::new();
    for (pattern, price) in patterns.into_iter().sorted_by_key(|&(pattern, _)| wildcards(pattern)) {
        for step in matching(pattern, jugs) {
            let &mut (winner, its_price) = priced.entry(step).or_insert((pattern, price));
            if its_price != price && wildcards(winner) == wildcards(pattern) {
                return Err(format!(
                    "`{winner}` and `{pattern}` give `{step}` two prices; give it one of its own"
                ));
            }
            if priced.len() > MOST_RULES {
                return Err(too_many_prices());
            }
        }
    }
    Ok(priced.into_iter().map(|(step, (_, price))| (step, price)).collect())
}

fn matching(pattern: MovePattern, jugs: usize) -> Box<dyn Iterator<Item = Move>> {
    let each = move |named: Option<Jug>| {
        let any = (0..).map(Jug).take(if named.is_some() { 0 } else { jugs });
        named.into_iter().chain(any)
    };
    match pattern {
        Move::Fill(jug) => Box::new(each(jug).map(Move::Fill)),
        Move::Empty(jug) => Box::new(each(jug).map(Move::Empty)),
        // Left as it is even from a jug to itself, for the rules to refuse.
        Move::Pour(Some(from), Some(to)) => Box::new([Move::Pour(from, to)].into_iter()),
        Move::Pour(from, to) => Box::new(
            iproduct!(each(from), each(to))
                .filter(|(from, to)| from != to)
                .map(|(from, to)| Move::Pour(from, to)),
        ),
    }
}

fn too_many_prices() -> String {
    format!("too many moves have a price; give one to at most {MOST_RULES}")
}

impl Serialize for CostSpec {
    fn serialize<S: Serializer>(&self, format: S) -> Result<S::Ok, S::Error> {
        match self {
            _ if !format.is_human_readable() => Self::serialize(self, format),
            Self::Moves => format.serialize_str("moves"),
            Self::Volume => format.serialize_str("volume"),
            Self::Prices(prices) => format.collect_map(prices.iter().cloned()),
        }
    }
}

impl<'de> Deserialize<'de> for CostSpec {
    fn deserialize<D: Deserializer<'de>>(format: D) -> Result<Self, D::Error> {
        if format.is_human_readable() {
            format.deserialize_any(NameOrPrices)
        } else {
            Self::deserialize(format)
        }
    }
}

struct NameOrPrices;

impl<'de> Visitor<'de> for NameOrPrices {
    type Value = CostSpec;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#""moves", "volume" or prices such as {"fill A":3}"#)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<CostSpec, E> {
        match name {
            "moves" => Ok(CostSpec::Moves),
            "volume" => Ok(CostSpec::Volume),
            _ => Err(E::invalid_value(Unexpected::Str(name), &self)),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<CostSpec, A::Error> {
        let mut prices = Vec::new();
        while let Some((step, price)) = entries.next_entry::<String, Option<Whole>>()? {
            prices.extend(price.map(|Whole(price)| (step, price)));
            if prices.len() > MOST_RULES {
                return Err(A::Error::custom(too_many_prices()));
            }
        }
        Ok(CostSpec::Prices(prices))
    }
}

impl JsonSchema for CostSpec {
    fn schema_name() -> Cow<'static, str> {
        "Cost".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let price =
            json_schema!({"type": ["integer", "null"], "minimum": 1, "maximum": MAX_AMOUNT});
        json_schema!({"anyOf": [{"enum": ["moves", "volume"]}, {"type": "object", "additionalProperties": price}]})
    }
}
