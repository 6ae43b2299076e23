//! Cutting a batch into one text for each puzzle.
//!
//! A batch is JSON Lines, pretty-printed objects or arrays of objects. Cutting only follows
//! brackets and quotes, so that the parsing can happen on other threads, and so that a broken
//! record costs no other.

use crate::text::too_long;
use crate::{InputError, Text, quoted};

/// One puzzle's text, not yet parsed.
pub struct Record {
    /// Where it begins.
    pub(crate) line: u64,
    pub(crate) json: Result<String, String>,
}

/// Cuts a batch into records.
pub struct Records<'a> {
    text: Text<'a>,
    /// The line of the `[` whose elements are being read.
    array_from: Option<u64>,
    /// After a broken record, everything is passed over up to a line that starts with `{`.
    recovering: bool,
}

impl<'a> Records<'a> {
    /// Starts at the first record.
    pub fn new(text: Text<'a>) -> Self {
        Self { text, array_from: None, recovering: false }
    }

    /// Reads from the current byte to the end of its record. `None` if that is too long.
    fn take_record(&mut self) -> Result<Option<Vec<u8>>, InputError> {
        let (mut bytes, mut nesting) = (Vec::new(), Nesting::default());
        let indent = self.text.indent.unwrap_or(0);
        let mut fits = match self.array_from {
            Some(_) => self.text.take_until(&mut bytes, |piece| nesting.find_end(piece))?,
            None => self.take_first_line(&mut bytes, &mut nesting)?,
        };
        while fits && nesting.depth > 0 {
            let last_line = self.text.line;
            if !self.goes_on(&bytes, &nesting, indent)? {
                self.recovering = true;
                break;
            }
            // The line ends stay, so that the parser's line numbers hold.
            bytes.extend((last_line..self.text.line).take(1 << 16).map(|_| b'\n'));
            nesting.in_string = false;
            fits = self.text.take_until(&mut bytes, |piece| nesting.find_end(piece))?;
        }
        Ok(fits.then_some(bytes))
    }

    /// Outside an array a record takes its whole line, so that one line gives one result.
    fn take_first_line(
        &mut self,
        bytes: &mut Vec<u8>,
        nesting: &mut Nesting,
    ) -> Result<bool, InputError> {
        let fits = self.text.take_line(bytes)?;
        bytes.truncate(bytes.trim_ascii_end().len());
        let count = |brace| bytes.iter().filter(|&&byte| byte == brace).count();
        let looks_whole = bytes.ends_with(b"}") && count(b'{') == count(b'}');
        if !bytes.starts_with(b"{") {
            self.recovering = true;
        } else if !looks_whole && nesting.find_end(bytes).is_some() {
            bytes.pop_if(|last| *last == b',');
        }
        Ok(fits)
    }

    /// Whether an unclosed record continues on the next line, rather than being cut short.
    fn goes_on(
        &mut self,
        bytes: &[u8],
        nesting: &Nesting,
        indent: usize,
    ) -> Result<bool, InputError> {
        let last = bytes.trim_ascii_end().last();
        // Whoever wrote one line that does not promise another may be waiting to hear it is bad.
        let promises_more = matches!(last, Some(b'{' | b'[' | b',' | b':'))
            || memchr::memrchr(b'\n', bytes).is_some();
        if !promises_more && self.array_from.is_none() && self.text.may_be_waiting() {
            return Ok(false);
        }
        Ok(match self.text.skip_blanks()? {
            Some(b'{') if self.text.indent <= Some(indent) => {
                let awaits_value =
                    matches!(last, Some(b':' | b'[')) || last == Some(&b',') && nesting.depth > 1;
                let next_line =
                    self.text.ahead()?.split(|&byte| byte == b'\n').next().unwrap_or_default();
                awaits_value && memchr::memmem::find(next_line, b"\"capacities\"").is_none()
            }
            next => next.is_some(),
        })
    }
}

impl Records<'_> {
    /// The next record, waiting for it if need be.
    pub fn read(&mut self) -> Result<Option<Record>, InputError> {
        let fault = |line, fault: &str| Ok(Some(Record { line, json: Err(fault.to_owned()) }));
        while let Some(first) = self.text.skip_blanks()? {
            let line = self.text.line;
            self.recovering &= first != b'{' || self.text.indent.is_none();
            match first {
                _ if self.recovering => self.text.skip_line()?,
                b',' if self.array_from.is_some() || self.text.indent.is_none() => {
                    self.text.advance(1)
                }
                b']' if self.array_from.take().is_some() => self.text.advance(1),
                b'[' if self.array_from.is_none() => {
                    self.text.advance(1);
                    if !matches!(self.text.skip_blanks()?, Some(b'{' | b']')) {
                        self.recovering = true;
                        return fault(line, &format!("this list holds no puzzles; {EXAMPLE}"));
                    }
                    self.array_from = Some(line);
                }
                _ => {
                    let Some(bytes) = self.take_record()? else {
                        self.recovering = true;
                        return fault(line, &too_long());
                    };
                    return Ok(Some(Record { line, json: object_text(bytes) }));
                }
            }
        }
        match self.array_from.take().filter(|_| !self.recovering) {
            Some(line) => fault(line, "the array that begins here is cut short; close it with `]`"),
            None => Ok(None),
        }
    }

    /// Whether the next record has arrived.
    pub fn is_ready(&mut self) -> bool {
        // What has arrived may hold no record: only a closing bracket, or lines to pass over.
        while self.text.has_line_ready() && !self.recovering {
            match self.text.skip_blanks() {
                Ok(Some(b',')) if self.array_from.is_some() => self.text.advance(1),
                Ok(first) => return first == Some(b'{'),
                Err(_) => break,
            }
        }
        false
    }
}

impl Record {
    /// The bytes of text that it holds.
    pub fn size(&self) -> usize {
        self.json.as_ref().map_or(0, String::len)
    }
}

const EXAMPLE: &str = r#"write each puzzle like {"capacities":[3,5],"goal":{"amounts":[4]}}"#;

fn object_text(bytes: Vec<u8>) -> Result<String, String> {
    let text =
        String::from_utf8(bytes).map_err(|_| "this is not Unicode; save the file as UTF-8")?;
    if text.contains('\0') {
        Err("this holds zero bytes, as UTF-16 without a byte-order mark does; save the file as UTF-8".into())
    } else if text.starts_with('{') {
        Ok(text)
    } else {
        Err(format!("{} is not a puzzle; {EXAMPLE}", quoted(&text)))
    }
}

/// Follows JSON's brackets and quotes, a byte at a time.
#[derive(Default)]
pub(super) struct Nesting {
    pub(super) depth: usize,
    pub(super) in_string: bool,
    escaped: bool,
    has_begun: bool,
}

impl Nesting {
    #[inline]
    pub(super) fn follow(&mut self, byte: u8) {
        match byte {
            _ if self.escaped => self.escaped = false,
            b'"' => self.in_string = !self.in_string,
            _ if self.in_string => self.escaped = byte == b'\\',
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }

    /// Where the value ends, if it does so in this piece.
    fn find_end(&mut self, piece: &[u8]) -> Option<usize> {
        for (at, &byte) in piece.iter().enumerate() {
            let was_nested = self.depth > 0;
            if !was_nested && self.has_begun && !self.in_string && matches!(byte, b',' | b']') {
                return Some(at);
            }
            self.has_begun = true;
            self.follow(byte);
            if was_nested && self.depth == 0 {
                return Some(at + 1);
            }
        }
        None
    }
}
