//! Cutting a batch into one text for each puzzle, so that other threads can parse them.
//!
//! A batch is JSON Lines, pretty-printed objects or arrays of objects. A record ends where the JSON
//! parser says that it does, so valid JSON is read however it is laid out and whenever it arrives.
//! A broken record costs no other: see [`Resumption`].

use jugs_core::Limits;

use super::extent::{self, Resumption};
use crate::text::{LONGEST_LINE, too_long};
use crate::{InputError, Text, quoted};

/// One puzzle's text, not yet parsed.
#[derive(Debug)]
pub struct Record {
    pub(super) line: u64,
    pub(super) json: Result<String, Unread>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Unread {
    #[error("{0}")]
    Bad(String),
    #[error("it is too long to read within the memory limit")]
    PastMemory,
}

impl Record {
    /// The text, unless it could not be taken for an object at all.
    pub fn text(&self) -> Option<&str> {
        self.json.as_deref().ok()
    }

    /// Whether it was passed over because of [`Records::within`], and so may well be valid.
    pub fn is_past_memory_limit(&self) -> bool {
        matches!(self.json, Err(Unread::PastMemory))
    }
}

/// Cuts a batch into records.
pub struct Records<'a> {
    text: Text<'a>,
    limits: Option<Limits>,
    array: Option<Array>,
    /// Whether the rest of a broken record is still to be passed over.
    is_recovering: bool,
    /// The bytes that the parser has read beyond broken records, and so must read again.
    reread: usize,
}

/// The array whose elements are being read.
#[derive(Clone, Copy)]
struct Array {
    line: u64,
    /// Whether its `]` may have been passed over with a broken record.
    may_be_closed: bool,
}

/// Each of many records that are cut short could send the parser through all the others. Past this
/// much rereading, no record goes beyond a place where reading could resume: time stays linear.
const MOST_REREAD: usize = LONGEST_LINE;
/// How much of a broken record is kept beyond its fault, for the message.
const CONTEXT: usize = 1024;
const EXAMPLE: &str = r#"write each puzzle like {"capacities":[3,5],"goal":{"amounts":[4]}}"#;

impl<'a> Records<'a> {
    /// Starts at the first record.
    pub fn new(text: Text<'a>) -> Self {
        Self { text, limits: None, array: None, is_recovering: false, reread: 0 }
    }

    /// Passes over any record that is too long for this memory limit.
    #[must_use]
    pub fn within(self, limits: &Limits) -> Self {
        Self { limits: Some(limits.clone()), ..self }
    }

    /// The next record, waiting for it if need be.
    pub fn read(&mut self) -> Result<Option<Record>, InputError> {
        if self.is_recovering {
            self.recover()?;
        }
        while let Some(first) = self.text.skip_blanks()? {
            let line = self.text.line;
            let json = match first {
                b'{' => self.take_object()?,
                b',' | b']' if first == b',' || self.array.take().is_some() => {
                    self.text.advance(1);
                    continue;
                }
                b'[' if self.array.is_none_or(|array| array.may_be_closed) => {
                    self.text.advance(1);
                    if matches!(self.text.skip_blanks()?, Some(b'{' | b']')) {
                        self.array = Some(Array { line, may_be_closed: false });
                        continue;
                    }
                    self.is_recovering = true;
                    Err(Unread::Bad(format!("this list holds no puzzles; {EXAMPLE}")))
                }
                _ => self.take_broken(1)?.and_then(|text| {
                    Err(Unread::Bad(format!("{} is not a puzzle; {EXAMPLE}", quoted(&text))))
                }),
            };
            return Ok(Some(Record { line, json }));
        }
        Ok(self.array.take().filter(|array| !array.may_be_closed).map(|Array { line, .. }| {
            let fault = "the array that begins here is cut short; close it with `]`";
            Record { line, json: Err(Unread::Bad(fault.to_owned())) }
        }))
    }

    /// Whether the next record has arrived.
    pub fn is_ready(&mut self) -> bool {
        // What has arrived may hold no record: only a closing bracket, or lines to pass over.
        while !self.is_recovering && self.text.has_line_ready() {
            match self.text.skip_blanks() {
                Ok(Some(b',')) => self.text.advance(1),
                Ok(first) => return first == Some(b'{'),
                Err(_) => break,
            }
        }
        false
    }

    fn take_object(&mut self) -> Result<Result<String, Unread>, InputError> {
        let in_array = self.array.is_some();
        let stop = (self.reread > MOST_REREAD).then(|| Resumption::new(in_array));
        let limits = self.limits.as_ref();
        let fits = |length| check_length(length, limits).is_ok();
        let extent = extent::of_object(&mut self.text, in_array, stop, fits)?;
        if let Err(unread) = check_length(extent.length, limits) {
            self.reread += extent.length - extent.first_line;
            self.text.advance(1);
            self.is_recovering = true;
            return Ok(Err(unread));
        }
        if extent.is_broken { self.take_broken(extent.length) } else { self.take(extent.length) }
    }

    /// Takes as far as the line of the fault, which is in the last of the `parsed` bytes, unless
    /// reading resumes before that.
    #[cold]
    fn take_broken(&mut self, parsed: usize) -> Result<Result<String, Unread>, InputError> {
        let (mut resumption, mut length) = (Resumption::new(self.array.is_some()), 1);
        while let Some(&byte) = self.text.peek(length + 1)?.get(length) {
            let ends_line = matches!(byte, b'\n' | b'\r') && length + 1 >= parsed;
            let begins_character = byte & 0xC0 != 0x80;
            let is_enough = length > parsed + CONTEXT + if begins_character { 0 } else { 4 };
            if ends_line || is_enough || resumption.is_at(byte) {
                break;
            }
            length += 1;
        }
        if let Some(array) = &mut self.array {
            array.may_be_closed |= self.text.peek(length)?[..length].contains(&b']');
        }
        self.reread += parsed.saturating_sub(length + 1);
        self.is_recovering = true;
        self.take(length)
    }

    /// Leaves the blanks and the comma at the end.
    fn take(&mut self, length: usize) -> Result<Result<String, Unread>, InputError> {
        let bytes = self.text.peek(length)?[..length].trim_ascii_end();
        let length = bytes.strip_suffix(b",").unwrap_or(bytes).trim_ascii_end().len();
        let fault = match String::from_utf8(self.text.take(length)) {
            Ok(text) if !text.contains('\0') => return Ok(Ok(text)),
            Ok(_) => "this holds zero bytes, as UTF-16 without a byte-order mark does",
            Err(_) => "this is not Unicode",
        };
        Ok(Err(Unread::Bad(format!("{fault}; save the file as UTF-8"))))
    }

    /// Passes over the rest of a broken record.
    #[cold]
    fn recover(&mut self) -> Result<(), InputError> {
        self.is_recovering = false;
        let mut resumption = Resumption::new(self.array.is_some());
        let mut just_opened = None;
        while let Some(byte) = self.text.skip_blanks()? {
            if self.text.starts_line {
                resumption.is_at(b'\n');
            }
            if resumption.is_at(byte) {
                self.array = just_opened.or(self.array);
                return Ok(());
            }
            let array = Array { line: self.text.line, may_be_closed: true };
            just_opened = (byte == b'[' && self.text.starts_line).then_some(array);
            if byte == b']' {
                self.array = self.array.and(Some(array));
            }
            if resumption.is_not_on_this_line() {
                self.text.skip_line()?;
            } else {
                self.text.advance(1);
            }
        }
        self.array = None;
        Ok(())
    }
}

fn check_length(length: usize, limits: Option<&Limits>) -> Result<(), Unread> {
    /// Records up to this long are read under any memory limit.
    const SHORT: usize = 1 << 18;
    /// The copies of a record's text that may be held at once, while it is read and answered.
    const COPIES: usize = 4;

    if length > LONGEST_LINE {
        Err(Unread::Bad(too_long()))
    } else if length > SHORT && limits.is_some_and(|limits| length > limits.memory_bytes() / COPIES)
    {
        Err(Unread::PastMemory)
    } else {
        Ok(())
    }
}
