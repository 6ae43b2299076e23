//! Whole numbers, read exactly from any format.

use std::any::type_name;
use std::fmt;
use std::marker::PhantomData;

use jugs_core::{MAX_AMOUNT, MAX_JUGS};
use schemars::JsonSchema;
use serde::de::{DeserializeSeed, Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::number;

/// An amount, which a text format may write as `1e18` or `5.0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline, description = "", bound = "T: JsonSchema", extend("maximum" = Self::LARGEST))]
pub(crate) struct Whole<T = u64>(pub(crate) T);

impl<T> Whole<T> {
    /// Only a total needs the wide type, and it may be that of the most jugs.
    const LARGEST: f64 = MAX_AMOUNT as f64 * if size_of::<T>() > 8 { MAX_JUGS as f64 } else { 1.0 };
}

/// Asked for a newtype of this name, serde_json gives a map from the name to the value's own text.
/// `RawValue` works that way too, but fails where serde has buffered the value, as under `flatten`.
const RAW_TEXT: &str = "$serde_json::private::RawValue";

impl<'de, T: TryFrom<u128> + Deserialize<'de>> Deserialize<'de> for Whole<T> {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(format: D) -> Result<Self, D::Error> {
        let number = if !format.is_human_readable() {
            T::deserialize(format)
        } else if type_name::<D::Error>() == type_name::<serde_json::Error>() {
            // Otherwise 1.000000000000000001e18 would be rounded to a float before we saw it.
            format.deserialize_newtype_struct(RAW_TEXT, Number(PhantomData))
        } else {
            format.deserialize_any(Number(PhantomData))
        };
        number.map(Self)
    }
}

const IN_QUOTES: &str = "this is a string; write the number without quotes";

#[inline]
fn read<T: TryFrom<u128>, E: Error>(text: &str) -> Result<T, E> {
    number::whole_with_decimal_point(text).map_err(E::custom)
}

struct Number<T>(PhantomData<T>);

impl<'de, T: TryFrom<u128>> Visitor<'de> for Number<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        self.visit_u128(number.into())
    }

    fn visit_u128<E: Error>(self, number: u128) -> Result<T, E> {
        T::try_from(number).or_else(|_| read(&number.to_string()))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        self.visit_i128(number.into())
    }

    fn visit_i128<E: Error>(self, number: i128) -> Result<T, E> {
        u128::try_from(number).map_or_else(|_| read(&number.to_string()), |n| self.visit_u128(n))
    }

    /// Past 2^53 a float skips whole numbers, so only one with few digits is taken at its word.
    fn visit_f64<E: Error>(self, number: f64) -> Result<T, E> {
        let text = number.to_string();
        if number >= 2_f64.powi(53) && text.trim_end_matches('0').len() > f64::DIGITS as usize {
            return Err(E::custom(format!("{text} may have been rounded; give it as an integer")));
        }
        read(&text)
    }

    fn visit_str<E: Error>(self, _: &str) -> Result<T, E> {
        Err(E::custom(IN_QUOTES))
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, format: D) -> Result<T, D::Error> {
        format.deserialize_any(self)
    }

    #[inline]
    fn visit_map<A: MapAccess<'de>>(self, mut raw: A) -> Result<T, A::Error> {
        if raw.next_key_seed(WithText(|key: &str| key == RAW_TEXT))? != Some(true) {
            return Err(A::Error::invalid_type(Unexpected::Map, &self));
        }
        // The error is made out here, so that its path does not end in that key.
        let number = |text: &str| match text.starts_with('"') {
            true => Err(IN_QUOTES.to_owned()),
            false => number::whole_with_decimal_point(text),
        };
        raw.next_value_seed(WithText(number))?.map_err(A::Error::custom)
    }
}

/// Reads a string by handing it to a function, so that it need not be copied.
struct WithText<F>(F);

impl<'de, T, F: FnOnce(&str) -> T> DeserializeSeed<'de> for WithText<F> {
    type Value = T;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, format: D) -> Result<T, D::Error> {
        format.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&str) -> T> Visitor<'_> for WithText<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    #[inline]
    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        Ok(self.0(text))
    }
}
