//! A file of any length, in pieces that end where lines do.

use std::borrow::Cow;

use super::{Found, Tags};
use crate::text::{LONGEST_LINE, too_long};
use crate::{InputError, Text};

const PIECE: usize = 1 << 18;

pub(crate) fn read_stream<'r>(
    mut tags: Tags<'r>,
    text: &mut Text,
    is_late: impl Fn() -> bool,
) -> Result<Found<'r>, InputError> {
    let mut wanted = PIECE;
    loop {
        let ahead = text.peek(wanted)?;
        let is_last = ahead.len() < wanted;
        match if is_last { Some(ahead.len()) } else { cut(ahead) } {
            Some(length) => {
                let piece = &ahead[..length];
                // The strict test is several times as fast.
                tags.feed(
                    &str::from_utf8(piece)
                        .map_or_else(|_| String::from_utf8_lossy(piece), Cow::from),
                );
                text.advance(length);
                wanted = PIECE;
            }
            None if wanted < LONGEST_LINE => wanted *= 2,
            None => return Ok(tags.fail(too_long())),
        }
        if is_last || is_late() {
            return Ok(tags.finish());
        }
    }
}

/// After the last line end, or within a long line of JSON after the last element.
fn cut(bytes: &[u8]) -> Option<usize> {
    // A last carriage return may be half of a line end.
    let line_end = memchr::memrchr2(b'\n', b'\r', bytes.strip_suffix(b"\r").unwrap_or(bytes));
    let element_end = || {
        let ends_element =
            |three: &[u8]| matches!(three, [last, b']' | b'}' | b'"', b','] if *last != b'\\');
        bytes.windows(3).rposition(ends_element).map(|at| at + 2)
    };
    line_end.or_else(element_end).map(|at| at + 1)
}
