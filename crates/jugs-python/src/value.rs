//! Python's values as input to the readers of `jugs-formats`.
//!
//! `pythonize` can deserialise too, but it refuses NumPy's integers, which is what a table of rows
//! often holds, and has a message of its own for a number that is too large.

use std::fmt::Display;

use jugs_formats::json::{PuzzleSpec, Shape};
use jugs_formats::{InputError, number};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyMapping, PySequence, PyString};
use serde::Deserialize;
use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Unexpected, Visitor};

pub(crate) fn bad_input(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// Reads an option's number as the command would read it.
pub(crate) fn whole<T: TryFrom<u128>>(option: &str, number: &Bound<PyAny>) -> PyResult<T> {
    number::whole(number.str()?.to_str()?).map_err(|fault| bad_input(format!("{option}: {fault}")))
}

/// Reads a puzzle in the JSON form, a data set's row or a reasoning-gym entry.
fn spec(given: &Bound<PyAny>) -> PyResult<PuzzleSpec> {
    // A valid bare puzzle is the usual case, and needs no record of the path to a fault.
    if let Ok(spec) = PuzzleSpec::deserialize(Value(given.clone())) {
        return Ok(spec);
    }
    let has = |key: &str| {
        given.contains(key).unwrap_or(false) && given.get_item(key).is_ok_and(|x| !x.is_none())
    };
    PuzzleSpec::read(Value(given.clone()), Shape::of(has)).map_err(bad_input)
}

/// Reads a [`spec`] and validates it.
pub(crate) fn puzzle<P>(given: &Bound<PyAny>) -> PyResult<P>
where
    P: TryFrom<PuzzleSpec, Error = InputError>,
{
    spec(given)?.try_into().map_err(bad_input)
}

struct Value<'py>(Bound<'py, PyAny>);

impl<'de> Value<'_> {
    fn visit<V: Visitor<'de>>(self, visitor: V) -> PyResult<Result<V::Value, Error>> {
        let Self(value) = self;
        let tolist = "tolist";
        Ok(if value.is_none() {
            visitor.visit_unit()
        } else if let Ok(flag) = value.cast::<PyBool>() {
            visitor.visit_bool(flag.is_true())
        } else if value.is_instance_of::<PyInt>() {
            match value.extract() {
                Ok(small) => visitor.visit_i64(small),
                Err(_) => number::whole(value.str()?.to_str()?)
                    .map_err(Error::custom)
                    .and_then(|large| visitor.visit_u128(large)),
            }
        } else if let Ok(text) = value.cast::<PyString>() {
            visitor.visit_str(&text.to_string_lossy())
        } else if let Ok(list) = value.cast::<PyList>() {
            SeqDeserializer::new(list.iter().map(Value)).deserialize_any(visitor)
        } else if let Ok(dict) = value.cast::<PyDict>() {
            let entries = dict.iter().map(|(key, value)| (Value(key), Value(value)));
            MapDeserializer::new(entries).deserialize_any(visitor)
        } else if let Ok(number) = value.cast::<PyFloat>() {
            visitor.visit_f64(number.value())
        } else if let Ok(mapping) = value.cast::<PyMapping>() {
            Value(PyDict::from_sequence(mapping.items()?.as_any())?.into_any()).visit(visitor)?
        } else if let Ok(sequence) = value.cast::<PySequence>() {
            Value(sequence.to_list()?.into_any()).visit(visitor)?
        } else if value.hasattr(tolist)? {
            let plain = value.call_method0(tolist)?;
            if plain.hasattr(tolist)? {
                unknown(&plain, &visitor)?
            } else {
                Value(plain).visit(visitor)?
            }
        } else {
            unknown(&value, &visitor)?
        })
    }
}

fn unknown<'de, V: Visitor<'de>>(
    value: &Bound<PyAny>,
    visitor: &V,
) -> PyResult<Result<V::Value, Error>> {
    let name = value.get_type().name()?;
    Ok(Err(Error::invalid_type(Unexpected::Other(name.to_str()?), visitor)))
}

impl<'de> Deserializer<'de> for Value<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.visit(visitor).map_err(Error::custom)?
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_none() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_enum(self.0.to_string().into_deserializer())
    }

    /// Another column may hold anything, even itself.
    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier
    }
}

impl IntoDeserializer<'_> for Value<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
