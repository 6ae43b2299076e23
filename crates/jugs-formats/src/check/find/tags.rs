//! Which text counts: none in `<think>`, and else the last `<answer>`, the last `\boxed{}`, or all.
//!
//! Text is passed on only at the end of a piece, so what a later tag overrules is never parsed.

use jugs_core::Rules;
use serde::de::IgnoredAny;

use super::{Found, Lines};
use crate::check::Options;

const THOUGHTS: [&str; 4] = ["think", "thinking", "thought", "reasoning"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Prose,
    /// With the number of open braces.
    InBox(usize),
    AfterBox,
    InAnswer,
    AfterAnswer,
}

#[derive(Clone, Copy)]
enum Mark {
    Thought { closes: bool },
    Answer { closes: bool },
    Box,
    Brace { closes: bool },
}

pub(crate) struct Tags<'r> {
    lines: Lines<'r>,
    place: Place,
    is_thinking: bool,
    /// Whether the reply has had a tag, and so is no plain plan, which may be empty.
    has_tags: bool,
    /// The line at which the next piece starts.
    line: u64,
}

impl<'r> Tags<'r> {
    pub(crate) fn new(rules: &'r Rules, options: &Options) -> Self {
        let lines = Lines::new(rules, options);
        Self { lines, place: Place::Prose, is_thinking: false, has_tags: false, line: 1 }
    }

    pub(crate) fn feed(&mut self, piece: &str) {
        let (mut counted, mut starts_afresh) = (Vec::new(), false);
        let (mut start, mut at) = (0, 0);
        // The tags in a data set's row are only part of its prompt.
        let is_json = self.line == 1
            && piece.starts_with('{')
            && serde_json::from_str::<IgnoredAny>(piece).is_ok();
        while let Some((mark, span)) = self.next_mark(piece, at).filter(|_| !is_json) {
            let counted_before = self.counts();
            let is_new = self.pass(mark);
            at = span.end;
            if is_new || counted_before != self.counts() {
                counted.extend(counted_before.then_some(start..span.start));
                start = at;
                self.has_tags = true;
            }
            if is_new {
                counted.clear();
                starts_afresh = true;
            }
        }
        counted.extend(self.counts().then_some(start..piece.len()));

        if starts_afresh {
            self.lines.restart(self.place != Place::Prose);
        }
        let mut passed = 0;
        for span in counted {
            self.line = self
                .lines
                .feed(&piece[span.clone()], self.line + line_ends(&piece[passed..span.start]));
            passed = span.end;
        }
        self.line += line_ends(&piece[passed..]);
    }

    fn counts(&self) -> bool {
        !self.is_thinking && !matches!(self.place, Place::AfterBox | Place::AfterAnswer)
    }

    /// Returns whether the mark overrules all that came before it.
    fn pass(&mut self, mark: Mark) -> bool {
        let (place, is_new) = match (mark, self.place) {
            (Mark::Thought { closes }, _) if closes == self.is_thinking => {
                self.is_thinking = !closes;
                return false;
            }
            _ if self.is_thinking => return false,
            // A chat template may have opened the thought, before the reply began.
            (Mark::Thought { .. }, _) => (Place::Prose, true),
            (Mark::Answer { closes: false }, _) => (Place::InAnswer, true),
            (Mark::Answer { closes: true }, Place::InAnswer) => (Place::AfterAnswer, false),
            (Mark::Box, Place::Prose | Place::AfterBox) => (Place::InBox(1), true),
            (Mark::Brace { closes: true }, Place::InBox(1)) => (Place::AfterBox, false),
            (Mark::Brace { closes: true }, Place::InBox(open)) => (Place::InBox(open - 1), false),
            (Mark::Brace { .. } | Mark::Box, Place::InBox(open)) => (Place::InBox(open + 1), false),
            _ => return false,
        };
        self.place = place;
        is_new
    }

    fn next_mark(&self, piece: &str, from: usize) -> Option<(Mark, std::ops::Range<usize>)> {
        let rest = &piece.as_bytes()[from..];
        let mark = |at: usize| {
            let (mark, length) = mark(&rest[at..])?;
            Some((mark, from + at..from + at + length))
        };
        match self.place {
            _ if self.is_thinking => memchr::memchr_iter(b'<', rest).find_map(mark),
            Place::InAnswer | Place::AfterAnswer => memchr::memchr_iter(b'<', rest).find_map(mark),
            Place::InBox(_) => memchr::memchr3_iter(b'<', b'{', b'}', rest).find_map(mark),
            Place::Prose | Place::AfterBox => {
                memchr::memchr2_iter(b'<', b'\\', rest).find_map(mark)
            }
        }
    }

    pub(crate) fn finish(self) -> Found<'r> {
        match self.place {
            _ if self.is_thinking => self.fail("`<think>` is never closed".to_owned()),
            Place::InAnswer => self.fail("`<answer>` is never closed".to_owned()),
            Place::InBox(_) => self.fail("`\\boxed{` is never closed".to_owned()),
            _ => self.lines.finish(!self.has_tags),
        }
    }

    pub(super) fn fail(self, reason: String) -> Found<'r> {
        self.lines.finish(false).unreadable(reason)
    }
}

/// The mark that `text` starts with, and its length.
fn mark(text: &[u8]) -> Option<(Mark, usize)> {
    const BOX: &[u8] = b"\\boxed{";
    match text[0] {
        b'\\' => text.starts_with(BOX).then_some((Mark::Box, BOX.len())),
        brace @ (b'{' | b'}') => Some((Mark::Brace { closes: brace == b'}' }, 1)),
        _ => {
            let length = text.iter().take(16).position(|&byte| byte == b'>')?;
            let closes = text[1] == b'/';
            let name = text[1 + usize::from(closes)..length].trim_ascii();
            let is = |tag: &str| name.eq_ignore_ascii_case(tag.as_bytes());
            let thought = THOUGHTS.into_iter().any(is).then_some(Mark::Thought { closes });
            Some((thought.or(is("answer").then_some(Mark::Answer { closes }))?, length + 1))
        }
    }
}

fn line_ends(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}
