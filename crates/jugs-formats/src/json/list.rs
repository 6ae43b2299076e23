//! Lists of bounded length.

use std::fmt;
use std::marker::PhantomData;

use jugs_core::MAX_JUGS;
use schemars::JsonSchema;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::whole::Whole;

/// The most bans, prices, or levels in all the avoided states, of one puzzle.
pub(super) const MOST_RULES: usize = 1 << 17;

/// A list that is refused as soon as it passes `MOST` values, before it can fill the memory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline, description = "", extend("maxItems" = MOST))]
pub(crate) struct List<T, const MOST: usize = MAX_JUGS>(pub(crate) Vec<T>);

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
    fn deserialize<D: Deserializer<'de>>(format: D) -> Result<Self, D::Error> {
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
        format.deserialize_seq(Items(PhantomData))
    }
}
