//! The text that counts, as lines, fences and lists.

use jugs_core::Rules;

use super::answer::Answer;
use super::list::List;
use super::{Found, element, judges, traces};
use crate::check::Options;
use crate::check::grammar::{Item, Line, plain_move};
use crate::check::play::Source;

const FENCE: &str = "```";
/// These name a fence's language even where its text follows on the same line.
const LANGUAGES: [&str; 4] = ["json", "python", "plaintext", "text"];

pub(crate) struct Lines<'r> {
    answer: Answer<'r>,
    list: Option<List>,
    is_fenced: bool,
    /// Whether all of the text is the answer, as it is in a tag.
    is_tagged: bool,
    is_blank: bool,
    /// Whether a fence has opened, and nothing has followed.
    awaits_head: bool,
    is_in_trace: bool,
}

impl<'r> Lines<'r> {
    pub(crate) fn new(rules: &'r Rules, options: &Options) -> Self {
        let answer = Answer::new(rules, options);
        Self {
            answer,
            list: None,
            is_fenced: false,
            is_tagged: false,
            is_blank: true,
            awaits_head: false,
            is_in_trace: false,
        }
    }

    /// Forgets all that was fed.
    pub(super) fn restart(&mut self, is_tagged: bool) {
        if !self.is_blank || self.is_tagged {
            *self = Self::new(self.answer.rules, &self.answer.options);
        }
        self.is_tagged = is_tagged;
        if is_tagged {
            self.answer.open_block(Source { text: "", line: 0 });
        }
    }

    /// Reads a list whose elements are apart already.
    pub(crate) fn read_steps(mut self, steps: &[&str]) -> Found<'r> {
        self.restart(true);
        for text in steps {
            element::read_text(&mut self.answer, Source { text, line: 0 });
        }
        if steps.is_empty() {
            self.answer.no_steps();
        }
        self.finish(false)
    }

    /// Reads JSON, in which nothing is a tag.
    pub(crate) fn read_json(mut self, json: &str) -> Found<'r> {
        self.restart(true);
        self.feed(json, 0);
        self.finish(false)
    }

    /// Returns the line at the end of the text. A `line` of 0 stays 0.
    pub(super) fn feed(&mut self, text: &str, mut line: u64) -> u64 {
        let mut start = 0;
        if self.is_blank && !text.trim_start().is_empty() {
            self.is_blank = false;
            start = judges::read_head(&mut self.answer, text);
        }
        let bytes = text.as_bytes();
        let counts = line > 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            if end >= start {
                self.line(Source { text: &text[start..end], line });
                start = end + 1;
                if self.awaits_head && !text[start..].starts_with('\n') {
                    self.awaits_head = false;
                    start += judges::read_head(&mut self.answer, &text[start..]);
                }
            }
            line += u64::from(counts && !bytes[end..].starts_with(b"\r\n"));
        }
        self.line(Source { text: &text[start..], line });
        line
    }

    #[inline]
    fn line(&mut self, source: Source) {
        self.answer.markers.begin_line();
        match plain_move(source.text) {
            Some(step) => self.answer.plain_move(step, source),
            None if source.text.is_empty() => {}
            None => self.fenced_line(source),
        }
    }

    fn fenced_line(&mut self, mut source: Source) {
        if source.text.starts_with("~~~") {
            return self.fence(source);
        }
        while let Some(at) = memchr::memchr_iter(b'`', source.text.as_bytes())
            .find(|&at| source.text[at..].starts_with(FENCE))
        {
            self.unfenced(Source { text: &source.text[..at], ..source });
            self.fence(Source { text: &source.text[at..], ..source });
            source.text = source.text[at..].trim_start_matches('`');
            if self.is_fenced {
                source.text = after_language(source.text);
            }
        }
        self.unfenced(source);
    }

    fn fence(&mut self, source: Source) {
        self.end_list();
        self.is_fenced = !self.is_fenced;
        self.awaits_head = self.is_fenced;
        match self.is_fenced {
            true => self.answer.open_block(source),
            false => self.answer.close_block(),
        }
    }

    fn unfenced(&mut self, mut source: Source) {
        source.text = source.text.trim_end();
        if let Some(header) = traces::header(source.text) {
            (source.text, self.is_in_trace) = (header, true);
        } else if self.is_in_trace && self.list.is_none() {
            source.text = traces::without_distances(source.text);
            self.answer.candidate.may_be_empty = true;
        }
        while !source.text.is_empty() {
            self.awaits_head = false;
            let rest = match &mut self.list {
                Some(list) => list.feed(&mut self.answer, source).inspect(|_| {
                    self.list = None;
                    self.answer.close_block();
                }),
                None => self.items(source),
            };
            source.text = rest.map_or("", |rest| &source.text[rest..]);
        }
    }

    /// Returns where a list begins, if one does.
    fn items(&mut self, source: Source) -> Option<usize> {
        for (item, text) in Line::new(source.text, self.answer.rules.capacities().len()) {
            if let Item::List(start) = item {
                self.answer.open_block(Source { text: &source.text[start..], ..source });
                self.list = Some(List::default());
                return Some(start);
            }
            self.answer.item(item, Source { text, ..source });
        }
        None
    }

    fn end_list(&mut self) {
        if self.list.take().is_some() {
            self.answer.fail(|| "the list is never closed".to_owned());
            self.answer.close_block();
        }
    }

    /// Blank text is a plan of no moves, if it `may_be_blank`.
    pub(super) fn finish(mut self, may_be_blank: bool) -> Found<'r> {
        self.end_list();
        if self.is_fenced && !self.is_tagged {
            self.answer.fail(|| "the fenced block is never closed".to_owned());
        } else if self.is_blank && may_be_blank {
            self.answer.no_steps();
        }
        self.answer.finish()
    }
}

fn after_language(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let word = &text[..text.len() - rest.len()];
    let is_language = rest.trim_start().is_empty()
        || LANGUAGES.iter().any(|name| name.eq_ignore_ascii_case(word));
    if is_language { rest } else { text }
}
