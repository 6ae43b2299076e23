//! A file as people save it: UTF-8 or UTF-16, with or without a byte-order mark, and with any
//! kind of line end.

use std::io::{BufRead, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::InputError;
use crate::lookahead::Lookahead;

/// In bytes. It also bounds a puzzle that spans several lines.
pub(crate) const LONGEST_LINE: usize = 16 << 20;

pub(crate) fn too_long() -> String {
    format!("this is longer than the limit of {} MiB; break it up", LONGEST_LINE >> 20)
}

/// Input for any reader: UTF-8 or UTF-16, with any kind of line end.
pub struct Text<'a> {
    reader: Lookahead<'a>,
    name: String,
    /// The line of the next byte, from 1.
    pub(crate) line: u64,
    /// Whether only blanks precede the next byte on its line.
    pub(crate) starts_line: bool,
    after_return: bool,
}

impl<'a> Text<'a> {
    /// Reads `source` as it is needed. `name` is how a message calls it.
    pub fn new(source: impl Read + Send + 'a, name: &str) -> Self {
        Self::with_capacity(source, name, 1 << 16)
    }

    /// Reads text that is already in memory.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        Self::with_capacity(bytes, "the text", bytes.len().clamp(16, 1 << 16))
    }

    fn with_capacity(source: impl Read + Send + 'a, name: &str, capacity: usize) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let reader = Lookahead::new(decoded, capacity);
        Self { reader, name: name.to_owned(), line: 1, starts_line: true, after_return: false }
    }

    /// The bytes that have arrived; empty only at the end.
    #[inline]
    pub(crate) fn ahead(&mut self) -> Result<&[u8], InputError> {
        self.reader.fill_buf().map_err(|error| format!("cannot read {}: {error}", self.name).into())
    }

    /// The bytes that have arrived, once there are `count` of them or the text has ended.
    #[inline]
    pub(crate) fn peek(&mut self, count: usize) -> Result<&[u8], InputError> {
        self.reader
            .peek(count)
            .map_err(|error| format!("cannot read {}: {error}", self.name).into())
    }

    /// Passes over bytes within a line.
    #[inline]
    pub(crate) fn advance(&mut self, bytes: usize) {
        self.reader.consume(bytes);
        (self.starts_line, self.after_return) = (false, false);
    }

    /// Takes bytes that [`Text::peek`] has shown, and that do not end in a line end. A bare carriage
    /// return becomes a line feed, so that a parser counts lines as we do.
    #[inline]
    pub(crate) fn take(&mut self, count: usize) -> Vec<u8> {
        let bytes = &self.reader.buffer()[..count];
        let mut taken = bytes.to_vec();
        for at in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            if !bytes[at..].starts_with(b"\r\n") {
                taken[at] = b'\n';
                self.line += 1;
            }
        }
        self.advance(count);
        self.reader.shrink();
        taken
    }

    /// Passes over blanks and line ends, and returns the next byte.
    #[inline]
    pub(crate) fn skip_blanks(&mut self) -> Result<Option<u8>, InputError> {
        while !self.ahead()?.is_empty() {
            match self.skip_buffered_blanks() {
                // A byte-order mark may have arrived only in part.
                Some(0xEF) if self.peek(3)?.starts_with("\u{FEFF}".as_bytes()) => {}
                Some(byte) => return Ok(Some(byte)),
                None => {}
            }
        }
        Ok(None)
    }

    #[inline]
    fn skip_buffered_blanks(&mut self) -> Option<u8> {
        loop {
            let width = match *self.reader.buffer() {
                [] => return None,
                [end @ (b'\n' | b'\r'), ..] => {
                    self.line += u64::from(end == b'\r' || !self.after_return);
                    (self.starts_line, self.after_return) = (true, end == b'\r');
                    1
                }
                // Joining files leaves byte-order marks inside, and DOS ends a file with ^Z.
                [0xEF, 0xBB, 0xBF, ..] => 3,
                [b' ' | b'\t' | b'\x0B' | b'\x0C' | b'\x1A', ..] => 1,
                [byte, ..] => return Some(byte),
            };
            self.reader.consume(width);
        }
    }

    /// Whether another line, or a good part of one, can be read without waiting.
    pub(crate) fn has_line_ready(&mut self) -> bool {
        self.skip_buffered_blanks();
        let ahead = self.reader.buffer();
        ahead.len() > 1024 || line_end(ahead).is_some()
    }

    /// Appends to `taken` up to the end of the line, or the earlier end that `find_end` finds in
    /// a piece of it. Returns `false` as soon as `taken` would pass [`LONGEST_LINE`].
    #[inline]
    pub(crate) fn take_until(
        &mut self,
        taken: &mut Vec<u8>,
        mut find_end: impl FnMut(&[u8]) -> Option<usize>,
    ) -> Result<bool, InputError> {
        loop {
            let ahead = self.ahead()?;
            // Looking far ahead for each short piece of a long line would take quadratic time.
            let ahead = &ahead[..ahead.len().min(256)];
            let line_end = line_end(ahead);
            let end = find_end(&ahead[..line_end.unwrap_or(ahead.len())]).or(line_end);
            let length = end.unwrap_or(ahead.len());
            if taken.len() + length > LONGEST_LINE {
                return Ok(false);
            }
            if taken.try_reserve(length).is_err() {
                return Err(
                    format!("line {}: there is not enough memory to read it", self.line).into()
                );
            }
            taken.extend_from_slice(&ahead[..length]);
            self.advance(length);
            if end.is_some() || length == 0 {
                return Ok(true);
            }
        }
    }

    pub(crate) fn skip_line(&mut self) -> Result<(), InputError> {
        loop {
            let ahead = self.ahead()?;
            let (end, length) = (line_end(ahead), ahead.len());
            self.advance(end.unwrap_or(length));
            if end.is_some() || length == 0 {
                return Ok(());
            }
        }
    }
}

#[inline]
pub(crate) fn line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}
