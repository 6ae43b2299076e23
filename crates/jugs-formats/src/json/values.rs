//! The JSON values within a puzzle that need more care than serde's defaults take.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use jugs_core::{MAX_AMOUNT, MAX_JUGS};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::records::Nesting;
use crate::number;

/// A whole number, read from its text so that `1e18` is exact.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[schemars(inline, description = "", bound = "T: JsonSchema", extend("maximum" = Self::LARGEST))]
pub struct Whole<T = u64>(pub T);

impl<T> Whole<T> {
    /// Only a total needs the wide type, and it may be that of the most jugs.
    const LARGEST: f64 = MAX_AMOUNT as f64 * if size_of::<T>() > 8 { MAX_JUGS as f64 } else { 1.0 };
}

impl<'de, T: TryFrom<u128>> Deserialize<'de> for Whole<T> {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(json)?.get();
        if text.starts_with('"') {
            return Err(D::Error::custom("this is a string; write the number without quotes"));
        }
        number::whole(text).map(Self).map_err(D::Error::custom)
    }
}

/// A list that is refused as soon as it passes `MOST` values, before it can fill the memory.
#[derive(Serialize, JsonSchema)]
#[schemars(inline, description = "", extend("maxItems" = MOST))]
pub struct List<T, const MOST: usize = MAX_JUGS>(pub Vec<T>);

/// How many values an item adds to its list.
trait Counted {
    fn values(&self) -> usize {
        1
    }
}

impl Counted for Whole {}
impl Counted for Option<Whole> {}
impl Counted for String {}

impl<T, const MOST: usize> Counted for List<T, MOST> {
    fn values(&self) -> usize {
        self.0.len().max(1)
    }
}

impl<T, const MOST: usize> Default for List<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const MOST: usize> FromIterator<T> for List<T, MOST> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<'de, T: Deserialize<'de> + Counted, const MOST: usize> Deserialize<'de> for List<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        struct Items<T, const MOST: usize>(PhantomData<T>);

        impl<'de, T: Deserialize<'de> + Counted, const MOST: usize> Visitor<'de> for Items<T, MOST> {
            type Value = List<T, MOST>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a list in square brackets")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
                let (mut list, mut values) = (Vec::new(), 0);
                while let Some(item) = items.next_element::<T>()? {
                    values += item.values();
                    if values > MOST {
                        return Err(A::Error::custom(format!(
                            "too many values; use at most {MOST} in all"
                        )));
                    }
                    list.push(item);
                }
                Ok(List(list))
            }
        }
        json.deserialize_seq(Items(PhantomData))
    }
}

/// The most bans, prices, or levels in all the avoided states, of one puzzle.
pub(crate) const MOST_RULES: usize = 1 << 17;

/// What to minimise. Prices stay a list, so that a move priced twice can be noticed.
pub enum CostSpec {
    /// The number of moves.
    Moves,
    /// The water shifted.
    Volume,
    /// The price of each move that is named.
    Prices(Vec<(String, u64)>),
}

impl<'de> Deserialize<'de> for CostSpec {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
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
                    _ => Err(E::invalid_value(serde::de::Unexpected::Str(name), &self)),
                }
            }

            fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<CostSpec, A::Error> {
                let mut prices = Vec::new();
                while let Some((step, Whole(price))) = entries.next_entry()? {
                    if prices.len() == MOST_RULES {
                        return Err(A::Error::custom(format!(
                            "too many prices; use at most {MOST_RULES}"
                        )));
                    }
                    prices.push((step, price));
                }
                Ok(CostSpec::Prices(prices))
            }
        }
        json.deserialize_any(NameOrPrices)
    }
}

impl JsonSchema for CostSpec {
    fn schema_name() -> Cow<'static, str> {
        "Cost".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let price = json_schema!({"type": "integer", "minimum": 1, "maximum": MAX_AMOUNT});
        json_schema!({"anyOf": [{"enum": ["moves", "volume"]}, {"type": "object", "additionalProperties": price}]})
    }
}

/// Any JSON value, on one line and fit for a terminal, with its numbers as they were written.
#[derive(Serialize, JsonSchema)]
#[schemars(inline, description = "")]
pub struct Id(Box<RawValue>);

impl Id {
    const DEEPEST: usize = 100;

    /// For an optional field in which `null` is a value like any other.
    pub(super) fn present<'de, D: Deserializer<'de>>(json: D) -> Result<Option<Self>, D::Error> {
        let raw = <&RawValue>::deserialize(json)?.get();
        let (mut text, mut nesting) = (String::with_capacity(raw.len()), Nesting::default());
        for c in raw.chars() {
            nesting.follow(u8::try_from(c).unwrap_or(b'?'));
            if nesting.depth > Self::DEEPEST {
                return Err(D::Error::custom(format!(
                    "nested too deeply; use at most {} levels",
                    Self::DEEPEST
                )));
            }
            match c {
                _ if !nesting.in_string && c.is_ascii_whitespace() => {}
                // JSON lets these stand bare, but terminals and line splitters act on them.
                '\x7F'..='\u{9F}' | '\u{2028}' | '\u{2029}' => {
                    text += &format!("\\u{:04x}", u32::from(c))
                }
                _ => text.push(c),
            }
        }
        RawValue::from_string(text).map(|raw| Some(Self(raw))).map_err(D::Error::custom)
    }
}
