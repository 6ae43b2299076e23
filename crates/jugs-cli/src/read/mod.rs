//! Text in. Every file goes through [`Text`], and every number through [`number::whole`].

pub(crate) mod number;
pub(crate) mod plan;
pub(crate) mod puzzle;
pub(crate) mod records;
pub(crate) mod steps;
mod text;
mod values;

pub(crate) use text::{LONGEST_LINE, Text, too_long};

/// The start of a user's text, in quotes and escaped, so that it stays text in any message.
pub(crate) fn quoted(text: &str) -> String {
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(40).collect();
    format!("{start:?}{}", if chars.next().is_some() { "…" } else { "" })
}
