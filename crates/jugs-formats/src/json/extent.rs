//! Where a record of a batch ends, found by looking ahead.

use std::io::{self, Read};

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::text::line_end;
use crate::{InputError, Text};

pub(super) struct Extent {
    /// To the end of the object, to its first fault, or to where it ceased to fit.
    pub(super) length: usize,
    /// The bytes among those that are known to lie on its first line.
    pub(super) first_line: usize,
    pub(super) is_broken: bool,
}

/// Measures the object at the next byte, and consumes nothing. The parser goes no further than
/// `stop` or `fits` lets it.
pub(super) fn of_object(
    text: &mut Text,
    in_array: bool,
    stop: Option<Resumption>,
    fits: impl Fn(usize) -> bool,
) -> Result<Extent, InputError> {
    // Outside an array a record takes its whole line, so that one line gives one result.
    let first_line = if in_array { 0 } else { line_length(text, &fits)? };
    let extent = |length: usize, is_broken| {
        let length = if is_broken { length } else { length.max(first_line) };
        Ok(Extent { length, first_line: first_line.min(length), is_broken })
    };
    let ahead = text.ahead()?;
    let (line, rest) = ahead.split_at(first_line);
    // No JSON value has `{` after `}`, so most lines need not be parsed here at all.
    if line.ends_with(b"}") && rest.trim_ascii_start().starts_with(b"{") || !fits(first_line) {
        return extent(first_line, false);
    }
    let mut arrived = serde_json::Deserializer::from_slice(ahead).into_iter::<IgnoredAny>();
    if stop.is_none() && arrived.next().is_some_and(|object| object.is_ok()) {
        return extent(arrived.byte_offset(), false);
    }
    let mut peeker = Peeker { text, length: 0, stop, fits, failure: None };
    let parsed = IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(&mut peeker));
    peeker.failure.map_or_else(|| extent(peeker.length, parsed.is_err()), Err)
}

/// Stops early at a length that does not fit.
fn line_length(text: &mut Text, fits: impl Fn(usize) -> bool) -> Result<usize, InputError> {
    let mut length = 0;
    while fits(length) {
        let fresh = &text.peek(length + 1)?[length..];
        match line_end(fresh) {
            None if !fresh.is_empty() => length += fresh.len(),
            end => return Ok(length + end.unwrap_or(0)),
        }
    }
    Ok(length)
}

/// Hands the parser one byte at a time, waiting for each, so that it takes none after the object.
struct Peeker<'t, 'a, F> {
    text: &'t mut Text<'a>,
    length: usize,
    stop: Option<Resumption>,
    fits: F,
    failure: Option<InputError>,
}

impl<F: Fn(usize) -> bool> Read for Peeker<'_, '_, F> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let ahead = self.text.peek(self.length + 1).unwrap_or_else(|failure| {
            self.failure = Some(failure);
            &[]
        });
        let (Some(&byte), Some(slot)) = (ahead.get(self.length), into.first_mut()) else {
            return Ok(0);
        };
        if !(self.fits)(self.length) || self.stop.as_mut().is_some_and(|stop| stop.is_at(byte)) {
            return Ok(0);
        }
        *slot = byte;
        self.length += 1;
        Ok(1)
    }
}

/// Finds where reading resumes after a broken record: at the next `{` that begins a line or, in an
/// array, follows a comma.
pub(super) struct Resumption {
    in_array: bool,
    /// Whether a `{` would do now.
    is_open: bool,
    starts_line: bool,
}

impl Resumption {
    pub(super) fn new(in_array: bool) -> Self {
        Self { in_array, is_open: false, starts_line: false }
    }

    /// Is told each byte in turn.
    pub(super) fn is_at(&mut self, byte: u8) -> bool {
        match byte {
            b'{' if self.is_open => return true,
            b'\n' | b'\r' => (self.is_open, self.starts_line) = (true, true),
            // Blanks, and the bytes of a byte-order mark.
            b' ' | b'\t' | 0xEF | 0xBB | 0xBF => {}
            b'[' | b',' if self.starts_line => self.starts_line = false,
            _ => (self.is_open, self.starts_line) = (self.in_array && byte == b',', false),
        }
        false
    }

    pub(super) fn is_not_on_this_line(&self) -> bool {
        !self.in_array && !self.is_open
    }
}
