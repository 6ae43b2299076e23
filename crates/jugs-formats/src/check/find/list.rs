//! A list or an object, in JSON or nearly so, whose steps are played as they arrive.
//!
//! Models also write single quotes, no quotes, comments and stray commas, so this is no JSON parser.
//! It is as strict as one about what matters: no element is passed over.

use std::borrow::Cow;

use logos::Logos;

use super::answer::Answer;
use super::element::{self, Value};
use crate::check::grammar::Item;
use crate::check::play::Source;

const PLAN_KEYS: [&str; 11] = [
    "plan",
    "plans",
    "moves",
    "steps",
    "actions",
    "answer",
    "final_answer",
    "solution",
    "sequence",
    "path",
    "trace",
];
/// Bounds on what is held in memory, which only the list of steps itself is free of.
const DEEPEST: usize = 32;
const LARGEST_ELEMENT: usize = 1 << 20;

#[derive(Logos, Clone, Copy, PartialEq, Eq)]
#[logos(skip r"\s+")]
enum Token {
    #[token("[")]
    OpenList,
    #[token("{")]
    OpenObject,
    #[regex(r"[\]}]")]
    Close,
    #[regex("[,，]")]
    Comma,
    #[token(":")]
    Colon,
    #[regex(r#""([^"\\]|\\.)*"|'[^']*'|“[^“”]*”"#)]
    Quoted,
    #[regex(r#"([^\[\]{},，:"'“#/()\s]|\([^()]*\))([^\[\]{},，:"“#/()]|\([^()]*\))*"#)]
    Bare,
    #[regex("//|#[^0-9]")]
    LineComment,
    #[regex(r"/\*[^*]*\*/")]
    Comment,
}

enum Frame {
    /// An object around the plan, and the key whose value is next.
    Wrapper(Option<String>),
    /// The plan itself; or a list of plans, of which there must be one.
    Steps {
        elements: usize,
        holds_plans: bool,
    },
    /// A value that is beside the plan.
    Skipped,
    List(Vec<Value>),
    /// Keys and values in turn.
    Object(Vec<Value>),
}

#[derive(Default)]
pub(super) struct List {
    frames: Vec<Frame>,
    element_size: usize,
    has_plan: bool,
}

impl List {
    /// Reads part of a line, and returns where the list ends if it does so there.
    pub(super) fn feed(&mut self, answer: &mut Answer, source: Source) -> Option<usize> {
        let mut lexer = Token::lexer(source.text);
        while let Some(token) = lexer.next() {
            let at = Source { text: lexer.slice(), ..source };
            let read = match token {
                Ok(Token::OpenList | Token::OpenObject) => {
                    self.open(token == Ok(Token::OpenList), answer)
                }
                Ok(Token::Close) => self.close(answer, at),
                Ok(Token::Quoted) => self.text(answer, Source { text: &unquoted(at.text), ..at }),
                Ok(Token::Bare) => self.text(answer, Source { text: at.text.trim_end(), ..at }),
                Ok(Token::Comma | Token::Colon | Token::Comment) => Ok(()),
                Ok(Token::LineComment) => return None,
                Err(()) => Err("is cut short, or has no place in a list"),
            };
            if let Err(cause) = read {
                answer.fail(|| {
                    Source { text: &source.text[lexer.span().start..], ..source }.reason(cause)
                });
                return Some(source.text.len());
            } else if self.frames.is_empty() {
                if !self.has_plan {
                    answer.fail(|| {
                        "this object holds no plan; put the moves under \"plan\"".to_owned()
                    });
                }
                return Some(lexer.span().end);
            }
        }
        None
    }

    fn open(&mut self, is_list: bool, answer: &mut Answer) -> Result<(), &'static str> {
        let key = match self.frames.last_mut() {
            None => Some(PLAN_KEYS[0].to_owned()),
            Some(Frame::Wrapper(key)) => Some(key.take().ok_or("has no key")?),
            Some(_) => None,
        };
        let frame = match (key, self.frames.last()) {
            (Some(key), _) if !PLAN_KEYS.contains(&key.as_str()) => Frame::Skipped,
            (Some(key), _) if is_list => {
                self.begin_plan(answer);
                Frame::Steps { elements: 0, holds_plans: key == "plans" }
            }
            (Some(_), _) => Frame::Wrapper(None),
            (None, Some(Frame::Skipped)) => Frame::Skipped,
            (None, _) if is_list => Frame::List(Vec::new()),
            (None, _) => Frame::Object(Vec::new()),
        };
        self.frames.push(frame);
        if self.frames.len() > DEEPEST { Err("is nested too deeply") } else { Ok(()) }
    }

    fn begin_plan(&mut self, answer: &mut Answer) {
        if std::mem::replace(&mut self.has_plan, true) {
            answer.expect_plan();
        }
    }

    fn close(&mut self, answer: &mut Answer, source: Source) -> Result<(), &'static str> {
        match self.frames.pop() {
            Some(Frame::List(values)) => self.value(answer, Value::List(values), source),
            Some(Frame::Object(values)) => self.value(answer, Value::Object(values), source),
            Some(Frame::Steps { elements: 0, holds_plans: false }) => {
                answer.no_steps();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn text(&mut self, answer: &mut Answer, source: Source) -> Result<(), &'static str> {
        match self.frames.last_mut() {
            Some(Frame::Steps { elements, holds_plans: false }) => {
                *elements += 1;
                element::read_text(answer, source);
            }
            Some(Frame::Wrapper(key @ None)) => *key = Some(source.text.to_ascii_lowercase()),
            Some(Frame::Wrapper(key)) => {
                let key = key.take().unwrap_or_default();
                self.field(answer, &key, source);
            }
            _ => return self.value(answer, Value::Text(source.text.to_owned()), source),
        }
        Ok(())
    }

    fn field(&mut self, answer: &mut Answer, key: &str, source: Source) {
        match (key, source.text, source.text.parse()) {
            ("length", _, Ok(count)) => answer.item(Item::Count(count), source),
            ("status", "impossible", _) | ("possible" | "solvable", "false", _) => {
                self.has_plan = true;
                answer.item(Item::Claim, source);
            }
            // Its trace stops before the step that was at fault.
            ("verdict", "illegal", _) => {
                answer.fail(|| "this verdict holds only the legal part of a plan".to_owned());
            }
            (_, "null", _) | (_, _, Ok(_)) => {}
            // {"step1": "fill B"}
            _ if key
                .trim_start_matches("step")
                .trim_start_matches([' ', '_'])
                .parse::<u64>()
                .is_ok() =>
            {
                self.has_plan = true;
                element::read_text(
                    answer,
                    Source { text: &format!("{key}: {}", source.text), ..source },
                );
            }
            _ if PLAN_KEYS.contains(&key) => {
                self.begin_plan(answer);
                element::read_text(answer, source);
            }
            _ => {}
        }
    }

    fn value(
        &mut self,
        answer: &mut Answer,
        value: Value,
        source: Source,
    ) -> Result<(), &'static str> {
        match self.frames.last_mut() {
            Some(Frame::List(values) | Frame::Object(values)) => {
                values.push(value);
                self.element_size += 1;
            }
            Some(Frame::Steps { elements, holds_plans }) => {
                *holds_plans |= value.is_plan();
                *elements += 1;
                if *holds_plans && *elements > 1 {
                    return Err("ends a second plan; check one plan at a time");
                }
                self.element_size = 0;
                element::read(answer, &value, source.line);
            }
            _ => {}
        }
        if self.element_size > LARGEST_ELEMENT { Err("is in too large a step") } else { Ok(()) }
    }
}

#[inline]
fn unquoted(quoted: &str) -> Cow<'_, str> {
    let width = if quoted.starts_with('“') { '“'.len_utf8() } else { 1 };
    let text = &quoted[width..quoted.len() - width];
    // LaTeX in a string is not escaped, and would read as a tab or a carriage return.
    let is_escaped = text.bytes().any(|byte| byte == b'\\')
        && !["\\to", "\\text", "\\right"].iter().any(|latex| text.contains(latex));
    is_escaped.then(|| serde_json::from_str(quoted).ok()).flatten().map_or(text.into(), Cow::Owned)
}
