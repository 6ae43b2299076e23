//! A record's id, which is echoed in its result.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::RawValue;

/// Any JSON value, on one line and fit for a terminal, with its numbers as they were written.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(inline, description = "")]
pub struct Id(Box<RawValue>);

impl Id {
    /// Whoever reads the results may parse them by recursion.
    const DEEPEST: usize = 100;

    pub(super) fn new(raw: &RawValue) -> Result<Self, String> {
        let mut text = String::with_capacity(raw.get().len());
        let (mut depth, mut in_string, mut escaped) = (0, false, false);
        for c in raw.get().chars() {
            match c {
                _ if escaped => escaped = false,
                '"' => in_string = !in_string,
                _ if in_string => escaped = c == '\\',
                '{' | '[' if depth == Self::DEEPEST => {
                    return Err(format!("nested too deeply; use at most {depth} levels"));
                }
                '{' | '[' => depth += 1,
                '}' | ']' => depth -= 1,
                _ => {}
            }
            match c {
                _ if !in_string && c.is_ascii_whitespace() => {}
                // JSON lets these stand bare, but terminals and line splitters act on them.
                '\x7F'..='\u{9F}' | '\u{2028}' | '\u{2029}' => {
                    text += &format!("\\u{:04x}", u32::from(c))
                }
                _ => text.push(c),
            }
        }
        RawValue::from_string(text).map(Self).map_err(|error| error.to_string())
    }
}
