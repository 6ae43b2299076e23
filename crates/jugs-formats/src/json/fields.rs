//! Serialising a struct with optional keys, for any format.

/// Implements `Serialize` for a struct, given its required fields, a semicolon, and its optional
/// ones, all in the order of their declaration.
///
/// A text format leaves out each `None`. A compact one keeps them, since it may know a field only
/// by its place; serde's own `skip_serializing_if` would make that unreadable.
macro_rules! serialize_fields {
    ($name:ident $(<$generic:ident>)? { $($required:ident),*; $($optional:ident),* $(,)? }) => {
        impl $(<$generic: serde::Serialize>)? serde::Serialize for $name $(<$generic>)? {
            fn serialize<S: serde::Serializer>(&self, format: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeStruct;

                let Self { $($required,)* $($optional),* } = self;
                let keeps_all = !format.is_human_readable();
                let required: &[&str] = &[$(stringify!($required)),*];
                let count = required.len() $(+ usize::from(keeps_all || $optional.is_some()))*;
                let mut fields = format.serialize_struct(stringify!($name), count)?;
                $(fields.serialize_field(stringify!($required), $required)?;)*
                $(if keeps_all || $optional.is_some() {
                    fields.serialize_field(stringify!($optional), $optional)?;
                })*
                fields.end()
            }
        }
    };
}

pub(crate) use serialize_fields;
