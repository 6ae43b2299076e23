//! Reading a judge's input: numbers, grouped into cases.

use std::collections::VecDeque;

use super::{Format, Framing, Numbers};
use crate::text::too_long;
use crate::{InputError, Text, number, quoted};

/// One question in the input.
pub struct Case {
    /// From 1.
    pub(super) number: u64,
    pub(super) line: u64,
    pub(super) numbers: Numbers,
}

impl Case {
    /// How a message names it.
    pub fn name(&self, format: &Format) -> String {
        let numbers = itertools::join(&self.numbers[..format.fields.len()], " ");
        format!("case {} ({numbers}, at input line {})", self.number, self.line)
    }
}

/// Reads a judge's input.
pub struct Cases<'a> {
    format: &'static Format,
    text: Text<'a>,
    bytes: Vec<u8>,
    /// Those that have been read and not yet used, up to the first fault, each with its line.
    numbers: VecDeque<(u64, u64)>,
    fault: Option<String>,
    line: u64,
    /// Whether the numbers stop within a long line.
    is_mid_line: bool,

    announced: Option<u64>,
    taken: u64,
}

impl<'a> Cases<'a> {
    /// Starts at the first case.
    pub fn new(format: &'static Format, text: Text<'a>) -> Self {
        let (bytes, numbers, fault, announced) = Default::default();
        Self {
            format,
            text,
            bytes,
            numbers,
            fault,
            line: 1,
            is_mid_line: false,
            announced,
            taken: 0,
        }
    }

    /// Reads until `is_enough` holds for the count of waiting numbers, and whether they end a
    /// line. Returns `false` at the end of the input.
    fn read_until(&mut self, is_enough: impl Fn(usize, bool) -> bool) -> Result<bool, InputError> {
        while !is_enough(self.numbers.len(), !self.is_mid_line) {
            if let Some(fault) = self.fault.take() {
                return Err(self.failure(self.line, &fault));
            }
            if self.text.skip_blanks()?.is_none() {
                return Ok(false);
            }
            self.line = self.text.line;
            self.bytes.clear();
            self.fault = if self.take_line()? { self.parse_line().err() } else { Some(too_long()) };
        }
        Ok(true)
    }

    /// Takes a long line in parts, so that its numbers are never all in memory. A part ends before
    /// a number: after a space if there is one soon, since a comma may be a thousands separator.
    fn take_line(&mut self) -> Result<bool, InputError> {
        const PART: usize = 1 << 16;
        let mut length = 0;
        self.is_mid_line = false;
        self.text.take_until(&mut self.bytes, |piece| {
            length += piece.len();
            if length < PART {
                return None;
            }
            let separates = |byte| {
                matches!(byte, b' ' | b'\t') || length > 2 * PART && matches!(byte, b',' | b';')
            };
            let end =
                piece.windows(2).position(|pair| separates(pair[0]) && pair[1].is_ascii_digit())?;
            self.is_mid_line = true;
            Some(end + 1)
        })
    }

    fn parse_line(&mut self) -> Result<(), String> {
        let line = String::from_utf8_lossy(&self.bytes);
        let words = line.split(number::is_separator).filter(|word| !word.is_empty());
        if line.contains(',') {
            let inner = line.trim_start_matches(number::is_separator);
            let inner =
                if self.is_mid_line { inner } else { inner.trim_end_matches(number::is_separator) };
            if inner.contains(",,") {
                return Err("a number is missing between two commas".into());
            }
            if let Some(word) =
                thousands(&line).filter(|_| words.clone().count() != self.format.fields.len())
            {
                return Err(format!(
                    "{} could be one number or several; write it without commas, or put spaces after them",
                    quoted(word)
                ));
            }
        }
        for word in words {
            let unquoted = word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            self.numbers.push_back((number::whole(unquoted.unwrap_or(word))?, self.line));
        }
        Ok(())
    }

    fn failure(&self, line: u64, fault: &str) -> InputError {
        format!("line {line}: {fault} (the input is {})", self.format.input()).into()
    }
}

/// A word such as `1,500` on a line whose other numbers are set apart by spaces.
fn thousands(line: &str) -> Option<&str> {
    let is_grouped = |word: &&str| {
        let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
        word.split_once(',').is_some_and(|(first, rest)| {
            (1..=3).contains(&first.len())
                && is_digits(first)
                && rest.split(',').all(|group| group.len() == 3 && is_digits(group))
        })
    };
    let words = line.split_whitespace();
    words.clone().nth(1).and(words.into_iter().find(is_grouped))
}

impl Cases<'_> {
    /// The next case, waiting for it if need be.
    pub fn read(&mut self) -> Result<Option<Case>, InputError> {
        const FURTHEST_LOOK_AHEAD: usize = 1 << 17;

        let (framing, arity) = (self.format.framing, self.format.fields.len());
        if framing == Framing::Counted
            && self.announced.is_none()
            && self.read_until(|count, _| count > 0)?
        {
            self.announced = self.numbers.pop_front().map(|(cases, _)| cases);
        }
        if !self.read_until(|count, _| count > 0)? {
            return match (framing, self.announced) {
                (Framing::Counted | Framing::Single, None) if self.taken == 0 => {
                    Err(self.failure(1, "there are no numbers"))
                }
                (_, Some(cases)) if self.taken < cases => {
                    let fault =
                        format!("the input is cut short, with {} of its {cases} cases", self.taken);
                    Err(self.failure(self.line, &fault))
                }
                _ => Ok(None),
            };
        }
        self.read_until(|count, ends_line| count >= arity || ends_line)?;
        let (found, (_, line)) = (self.numbers.len(), self.numbers[0]);
        if self.announced == Some(self.taken) {
            return Err(self.failure(
                line,
                &format!("the input goes on past its count of {}; correct the count", self.taken),
            ));
        }
        // A case may run over several lines. If it lacks a number instead, no later line will end
        // with a case, and all the answers from here on would be to the wrong questions.
        if found < arity
            && !self.read_until(|count, ends_line| {
                ends_line && count.is_multiple_of(arity) || count > FURTHEST_LOOK_AHEAD
            })?
        {
            return Err(self.failure(
                line,
                &format!("case {} is cut short; it needs {arity} numbers", self.taken + 1),
            ));
        }
        let mut numbers = [0; 4];
        numbers
            .iter_mut()
            .zip(self.numbers.drain(..arity))
            .for_each(|(slot, (number, _))| *slot = number);
        self.taken += 1;
        let is_end = framing == Framing::UntilZeros && numbers == [0; 4];
        Ok((!is_end).then_some(Case { number: self.taken, line, numbers }))
    }

    /// Whether the next case has arrived.
    pub fn is_ready(&mut self) -> bool {
        self.announced != Some(self.taken)
            && (self.numbers.len() >= self.format.fields.len() || self.text.has_line_ready())
    }
}
