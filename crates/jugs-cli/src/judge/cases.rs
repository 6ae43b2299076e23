//! Reading a judge's input: numbers, grouped into cases.

use std::collections::VecDeque;

use super::{Format, Framing, Numbers};
use crate::exit::Failure;
use crate::read::{Text, number, quoted, too_long};
use crate::relay::Source;

pub(super) struct Case {
    /// From 1.
    pub(super) number: u64,
    pub(super) line: u64,
    pub(super) numbers: Numbers,
}

impl Case {
    /// How a message names it.
    pub(super) fn name(&self, format: &Format) -> String {
        let numbers = itertools::join(&self.numbers[..format.fields.len()], " ");
        format!("case {} ({numbers}, at input line {})", self.number, self.line)
    }
}

pub(super) struct Cases<'a> {
    format: &'static Format,
    text: Text<'a>,
    bytes: Vec<u8>,
    /// What is left of the current line, up to its first fault.
    numbers: VecDeque<u64>,
    fault: Option<String>,
    line: u64,
    /// The first line whose numbers did not make whole cases, to help find a missing one.
    uneven_line: Option<u64>,
    announced: Option<u64>,
    taken: u64,
}

impl<'a> Cases<'a> {
    pub(super) fn new(format: &'static Format, text: Text<'a>) -> Self {
        let (bytes, numbers, fault, uneven_line, announced) = Default::default();
        Self { format, text, bytes, numbers, fault, line: 1, uneven_line, announced, taken: 0 }
    }

    fn number(&mut self) -> Result<Option<u64>, Failure> {
        while self.numbers.is_empty() {
            if let Some(fault) = self.fault.take() {
                return Err(self.failure(self.line, &fault));
            }
            if self.text.skip_blanks()?.is_none() {
                return Ok(None);
            }
            self.read_line()?;
        }
        Ok(self.numbers.pop_front())
    }

    fn read_line(&mut self) -> Result<(), Failure> {
        self.line = self.text.line;
        self.bytes.clear();
        if !self.text.take_line(&mut self.bytes)? {
            return Err(self.failure(self.line, &too_long()));
        }
        let line = String::from_utf8_lossy(&self.bytes);
        let mut words = line.split(number::is_separator).filter(|word| !word.is_empty());
        self.fault = words
            .try_for_each(|word| number::whole(word).map(|number| self.numbers.push_back(number)))
            .err();

        let arity = self.format.fields.len();
        if self.numbers.len() != arity {
            if let Some(word) = thousands(&line) {
                self.numbers.clear();
                self.fault = Some(format!(
                    "{} could be one number or several; write it without commas, or put spaces after them",
                    quoted(word)
                ));
            }
            let is_count = self.format.framing == Framing::Counted && self.announced.is_none();
            if !is_count && !self.numbers.len().is_multiple_of(arity) {
                self.uneven_line.get_or_insert(self.line);
            }
        }
        Ok(())
    }

    fn failure(&self, line: u64, fault: &str) -> Failure {
        format!("line {line}: {fault} (the input is {})", self.format.input()).into()
    }

    fn cut_short(&self, line: u64, found: usize) -> Failure {
        let (case, arity) = (self.taken + 1, self.format.fields.len());
        let suspect = self.uneven_line.filter(|&uneven| uneven < line);
        let hint = suspect
            .map_or_else(String::new, |uneven| format!("; the first uneven line is {uneven}"));
        self.failure(
            line,
            &format!("case {case} is cut short, with {found} of its {arity} numbers{hint}"),
        )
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

impl Source for Cases<'_> {
    type Item = Case;

    fn next(&mut self) -> Result<Option<Case>, Failure> {
        let framing = self.format.framing;
        if framing == Framing::Counted && self.announced.is_none() {
            self.announced = self.number()?;
        }
        let Some(first) = self.number()? else {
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
        };
        let line = self.line;
        if self.announced == Some(self.taken) {
            return Err(self.failure(
                line,
                &format!("the input goes on after its {} cases; correct the count", self.taken),
            ));
        }
        let mut numbers = [first, 0, 0, 0];
        for (found, number) in numbers[..self.format.fields.len()].iter_mut().enumerate().skip(1) {
            *number = self.number()?.ok_or_else(|| self.cut_short(line, found))?;
        }
        self.taken += 1;
        let is_end = framing == Framing::UntilZeros && numbers == [0; 4];
        Ok((!is_end).then_some(Case { number: self.taken, line, numbers }))
    }

    fn is_ready(&mut self) -> bool {
        self.announced != Some(self.taken)
            && (self.numbers.len() >= self.format.fields.len() || self.text.has_line_ready())
    }
}
