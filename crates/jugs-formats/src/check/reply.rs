//! The forms in which a reply is handed over.

use jugs_core::Rules;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::Options;
use super::find::{Found, Lines, Tags};

/// An answer as it was given.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Reply<'t> {
    /// Any text: a plan alone, or a reply that holds one.
    Text(&'t str),
    /// One step in each string.
    Steps(&'t [&'t str]),
    /// A value from a data set: a text, a list of steps, an object that holds one, or chat messages.
    Json(&'t RawValue),
    /// There was none.
    Missing,
}

impl<'t> From<&'t str> for Reply<'t> {
    fn from(text: &'t str) -> Self {
        Self::Text(text)
    }
}

impl<'t> From<&'t [&'t str]> for Reply<'t> {
    fn from(steps: &'t [&'t str]) -> Self {
        Self::Steps(steps)
    }
}

impl<'t> From<&'t RawValue> for Reply<'t> {
    fn from(json: &'t RawValue) -> Self {
        Self::Json(json)
    }
}

impl Reply<'_> {
    pub(super) fn find<'r>(self, rules: &'r Rules, options: &Options) -> Found<'r> {
        let lines = || Lines::new(rules, options);
        match self {
            Self::Text(text) => {
                let mut tags = Tags::new(rules, options);
                tags.feed(text);
                tags.finish()
            }
            Self::Steps(steps) => lines().read_steps(steps),
            Self::Json(json) if json.get() == "null" => Self::Missing.find(rules, options),
            Self::Json(json) => match text_in(json.get()) {
                Some(text) => Reply::Text(&text).find(rules, options),
                None if json.get().starts_with(['[', '{']) => lines().read_json(json.get()),
                None => lines().read_steps(&[json.get()]),
            },
            Self::Missing => lines().read_steps(&[]).unreadable("there is no answer".to_owned()),
        }
    }
}

/// A string, or the content of the last of some chat messages.
fn text_in(json: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Message<'a> {
        role: String,
        /// A message that only calls a tool has none.
        #[serde(borrow)]
        content: Option<&'a RawValue>,
    }

    /// One part of a content that is a list. Any but the text, such as reasoning, is no answer.
    #[derive(Deserialize)]
    struct Part {
        r#type: String,
        #[serde(default)]
        text: String,
    }

    if json.starts_with('"') {
        return serde_json::from_str(json).ok();
    }
    json.strip_prefix('[').filter(|list| list.trim_start().starts_with('{'))?;
    let last = serde_json::from_str::<Vec<Message>>(json).ok()?.pop()?;
    let content = last.content.filter(|_| last.role == "assistant")?.get();
    serde_json::from_str(content).ok().or_else(|| {
        let parts = serde_json::from_str::<Vec<Part>>(content).ok()?.into_iter();
        Some(parts.filter(|part| part.r#type == "text").map(|part| part.text).collect())
    })
}
