//! A count of any size, in any serde format.

use std::any::type_name;

use jugs_core::Count;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::value::RawValue;

/// A whole number of any size. JSON has it as a number, with every digit. Other text formats have
/// its digits in a string if it is past 63 bits, and compact formats always do.
#[derive(Clone, Debug, PartialEq, Eq, Hash, JsonSchema)]
#[schemars(inline, description = "")]
pub struct BigNumber(#[schemars(with = "u128")] pub Count);

/// Serde's data model has no such number, so JSON gets it as raw text.
fn is_json<Error>() -> bool {
    type_name::<Error>() == type_name::<serde_json::Error>()
}

impl Serialize for BigNumber {
    fn serialize<S: Serializer>(&self, format: S) -> Result<S::Ok, S::Error> {
        match self.0.to_u128().and_then(|count| i64::try_from(count).ok()) {
            Some(small) if format.is_human_readable() => format.serialize_i64(small),
            _ if is_json::<S::Error>() => RawValue::from_string(self.0.to_string())
                .map_err(ser::Error::custom)?
                .serialize(format),
            _ => format.collect_str(&self.0),
        }
    }
}

impl<'de> Deserialize<'de> for BigNumber {
    fn deserialize<D: Deserializer<'de>>(format: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum InText {
            Small(u64),
            Digits(String),
        }

        let digits = if is_json::<D::Error>() {
            Box::<RawValue>::deserialize(format)?.get().to_owned()
        } else if format.is_human_readable() {
            match InText::deserialize(format)? {
                InText::Small(small) => small.to_string(),
                InText::Digits(digits) => digits,
            }
        } else {
            String::deserialize(format)?
        };
        digits.parse().map(Self).map_err(de::Error::custom)
    }
}
