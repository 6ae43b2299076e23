//! One element of a list of steps. Whatever its shape, it is put into words for the grammar.

use itertools::Itertools;

use super::answer::Answer;
use crate::check::grammar::{Line, plain_move};
use crate::check::play::Source;
use crate::quoted;

const VERB_KEYS: [&str; 6] = ["move", "action", "op", "operation", "type", "command"];
const JUG_KEYS: [&str; 6] = ["jug", "jugs", "args", "bucket", "container", "params"];
const FROM_KEYS: [&str; 5] = ["from", "source", "src", "from_jug", "source_jug"];
const TO_KEYS: [&str; 8] =
    ["to", "into", "target", "destination", "dest", "dst", "to_jug", "target_jug"];
const AMOUNT_KEYS: [&str; 3] = ["amount", "quantity", "volume"];
const LEVEL_KEYS: [&str; 5] = ["levels", "state", "result", "after", "state_after"];
const COMMENT_KEYS: [&str; 9] =
    ["step", "index", "id", "to_go", "comment", "note", "description", "explanation", "reason"];

pub(super) enum Value {
    Text(String),
    List(Vec<Self>),
    /// Keys and values in turn.
    Object(Vec<Self>),
}

impl Value {
    /// Whether this is a list of several whole steps, and not the words or levels of one.
    pub(super) fn is_plan(&self) -> bool {
        let Self::List(values) = self else { return false };
        let is_alike = values.iter().map(std::mem::discriminant).all_equal();
        values.len() != 1 && is_alike && !values.iter().any(Self::is_word)
    }

    fn is_word(&self) -> bool {
        matches!(self, Self::Text(text) if !text.contains([' ', '(', '>']))
    }

    fn is_number(&self) -> bool {
        matches!(self, Self::Text(text) if text.parse::<u64>().is_ok())
    }

    fn words(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::List(values) => values.iter().map(Self::words).join(" "),
            Self::Object(values) => {
                values.chunks(2).map(|pair| pair.iter().map(Self::words).join("=")).join(", ")
            }
        }
    }
}

#[inline]
pub(super) fn read_text(answer: &mut Answer, source: Source) {
    answer.markers.begin_line();
    if let Some(step) = plain_move(source.text) {
        return answer.plain_move(step, source);
    }
    let mut is_empty = true;
    for line in source.text.lines() {
        answer.markers.begin_line();
        for (item, text) in Line::in_list(line, answer.rules.capacities().len()) {
            is_empty = false;
            answer.item(item, Source { text, ..source });
        }
    }
    if is_empty {
        answer.not_a_step(source);
    }
}

pub(super) fn read(answer: &mut Answer, value: &Value, line: u64) {
    let words = match value {
        Value::List(values) if values.is_empty() => return answer.no_steps(),
        Value::List(values) if values.iter().all(Value::is_number) => {
            Ok(format!("({})", value.words()))
        }
        Value::List(values) if !values[0].is_word() || values[0].is_number() => {
            return values.iter().for_each(|value| read(answer, value, line));
        }
        Value::Object(values) => step_in_words(values),
        _ => Ok(value.words()),
    };
    match words {
        Ok(text) => read_text(answer, Source { text: &text, line }),
        Err(key) => answer.fail(|| format!("the key {} has no meaning in a step", quoted(&key))),
    }
}

/// The error is a key that means nothing here, or that is said twice.
fn step_in_words(values: &[Value]) -> Result<String, String> {
    let kinds = [&VERB_KEYS[..], &AMOUNT_KEYS, &JUG_KEYS, &FROM_KEYS, &TO_KEYS, &LEVEL_KEYS];
    let (mut parts, mut others) = ([const { None }; 6], Vec::new());
    for pair in values.chunks(2) {
        let (key, value) = (pair[0].words(), pair.get(1).map_or_else(String::new, Value::words));
        let lower = key.to_ascii_lowercase();
        match kinds.iter().position(|keys| keys.contains(&lower.as_str())) {
            _ if value == "null"
                || pair.len() == 2
                    && pair[1].is_number()
                    && VERB_KEYS.contains(&lower.as_str()) => {}
            Some(kind) if parts[kind].is_none() => parts[kind] = Some(value),
            None if COMMENT_KEYS.contains(&lower.as_str()) => {}
            // {"fill": "A"}, or {"A": 0, "B": 5}.
            None if ["fill", "empty", "pour"].contains(&lower.as_str()) && parts[0].is_none() => {
                parts[0] = Some(format!("{key} {value}"));
            }
            None if pair.get(1).is_some_and(Value::is_number) => {
                others.push(format!("{key}={value}"))
            }
            _ => return Err(key),
        }
    }
    let [verb, amount, jug, from, to, levels] = parts;
    let is_fill = verb.as_deref().is_some_and(|verb| verb.eq_ignore_ascii_case("fill"));
    // Where no other jug is named, the "target" is the one that the verb acts on.
    let (jug, to) = if jug.is_none()
        && from.is_none()
        && verb.as_deref().is_some_and(|verb| !verb.contains(' '))
    {
        (to, None)
    } else {
        (jug, to)
    };
    let phrases = [
        verb,
        amount.map(|amount| format!("{amount} litres {}", if is_fill { "in" } else { "of water" })),
        jug,
        from.map(|from| format!("from {from}")),
        to.map(|to| format!("to {to}")),
        levels.map(|levels| format!("-> ({levels})")),
    ];
    Ok(phrases.into_iter().flatten().chain(others).join(" "))
}
