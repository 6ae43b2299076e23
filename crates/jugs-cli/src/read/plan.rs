//! Plans as people and programs write them, played as they are read.

use std::cell::Cell;
use std::fmt;
use std::io::{self, BufReader, Read};

use jugs_core::{Move, ParseMoveError, Replay};
use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{LONGEST_LINE, Text, too_long};
use crate::exit::Failure;

/// Around a plan that was pasted from Markdown.
const FENCE: &str = "```";

/// What is wrong with the step after those that were played.
pub(crate) enum Fault {
    Illegal(String),
    Unreadable(String),
}

/// Plays a plan file up to its first fault.
pub(crate) fn play_text(
    text: &mut Text,
    replay: &mut Replay,
) -> Result<Result<(), Fault>, Failure> {
    let is_fenced =
        text.skip_blanks()? == Some(b'`') && text.ahead()?.starts_with(FENCE.as_bytes());
    if is_fenced {
        text.skip_line()?;
    }
    // A list as Python prints it is no JSON, but reads well enough as a line of moves.
    if matches!(text.skip_blanks()?, Some(b'[' | b'{')) && !text.ahead()?.starts_with(b"['") {
        let unplayed = Cell::new(0);
        let metered = BufReader::new(Metered { source: text.rest(), unplayed: &unplayed });
        let mut json = serde_json::Deserializer::from_reader(metered);
        let played = play_json(&mut json, replay, &unplayed);
        return Ok(
            played.and_then(|()| if is_fenced { Ok(()) } else { json.end().map_err(unreadable) })
        );
    }
    let (mut bytes, mut is_closed) = (Vec::new(), false);
    while text.skip_blanks()?.is_some() {
        bytes.clear();
        let played = if text.take_line(&mut bytes)? {
            play_line(&String::from_utf8_lossy(&bytes), replay, &mut is_closed)
        } else {
            Err(Fault::Unreadable(too_long()))
        };
        let at_line = |cause| format!("line {}: {cause}", text.line);
        match played {
            Ok(()) => {}
            Err(Fault::Unreadable(cause)) => return Ok(Err(Fault::Unreadable(at_line(cause)))),
            illegal => return Ok(illegal),
        }
    }
    Ok(Ok(()))
}

/// Plays the `plan` of a batch line: a list of moves, or a string that holds a plan file.
pub(crate) fn play_value(
    plan: &RawValue,
    replay: &mut Replay,
) -> Result<Result<(), Fault>, Failure> {
    match plan.get().starts_with('"').then(|| serde_json::from_str::<String>(plan.get())) {
        Some(Ok(text)) => play_text(&mut Text::from_bytes(text.as_bytes()), replay),
        _ => Ok(play_json(
            &mut serde_json::Deserializer::from_str(plan.get()),
            replay,
            &Cell::new(0),
        )),
    }
}

fn play_line(line: &str, replay: &mut Replay, is_closed: &mut bool) -> Result<(), Fault> {
    let is_count = replay.length() == 0 && line.trim().bytes().all(|byte| byte.is_ascii_digit());
    if is_count || line.starts_with('#') || line.starts_with(FENCE) {
        return Ok(());
    }
    let mut play_item = |item: &str| {
        let item = without_label(item);
        if item.trim_end_matches(['.', '!']).eq_ignore_ascii_case("success") {
            *is_closed = true;
        } else if !item.is_empty() {
            if *is_closed {
                return Err(Fault::Unreadable(
                    "the plan goes on after `success`; check one plan at a time".into(),
                ));
            }
            play(item, replay)?;
        }
        Ok(())
    };
    // A comma may also stand within a move, as in `POUR(1,2)`, but then no verb follows it.
    let mut start = 0;
    for at in memchr::memchr2_iter(b',', b';', line.as_bytes()) {
        if without_label(&line[at + 1..])
            .bytes()
            .take_while(u8::is_ascii_alphabetic)
            .nth(3)
            .is_some()
        {
            play_item(&line[start..at])?;
            start = at + 1;
        }
    }
    play_item(&line[start..])
}

/// Takes off bullets, quotes, and numbers such as `3.`, `(3)` or `Step 3:`.
fn without_label(item: &str) -> &str {
    let is_wrapping =
        |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '`' | '*' | '[' | ']');
    let item = item
        .trim_start_matches(is_wrapping)
        .trim_end_matches(|c| is_wrapping(c) || c == ',' || c == ';');
    let after_step = item.split_at_checked(4).filter(|(word, _)| word.eq_ignore_ascii_case("step"));
    let is_label = |c: char| {
        c.is_ascii_digit() || is_wrapping(c) || matches!(c, '.' | ':' | '(' | ')' | '-' | '•')
    };
    let bare = after_step.map_or(item, |(_, rest)| rest).trim_start_matches(is_label);
    if bare.is_empty() { item } else { bare }
}

fn play(text: &str, replay: &mut Replay) -> Result<(), Fault> {
    let step: Move = text.parse().map_err(|fault| match fault {
        ParseMoveError::NoSuchJug(_) => Fault::Illegal(fault.to_string()),
        ParseMoveError::Unreadable(_) => Fault::Unreadable(fault.to_string()),
    })?;
    replay.play(step).map(drop).map_err(|illegal| Fault::Illegal(illegal.to_string()))
}

fn play_json<'de, R: serde_json::de::Read<'de>>(
    json: &mut serde_json::Deserializer<R>,
    replay: &mut Replay,
    unplayed: &Cell<usize>,
) -> Result<(), Fault> {
    let mut player = Player { replay, unplayed, fault: None, in_list: false };
    (&mut player)
        .deserialize(json)
        .map_err(|error| player.fault.unwrap_or_else(|| unreadable(error)))
}

fn unreadable(error: serde_json::Error) -> Fault {
    Fault::Unreadable(error.to_string().chars().take(200).collect())
}

/// Visits a list of moves, or a result with one under `plan`.
struct Player<'p, 'r> {
    replay: &'p mut Replay<'r>,
    unplayed: &'p Cell<usize>,
    fault: Option<Fault>,
    in_list: bool,
}

impl<'de> DeserializeSeed<'de> for &mut Player<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        if self.in_list { json.deserialize_str(self) } else { json.deserialize_any(self) }
    }
}

impl<'de> Visitor<'de> for &mut Player<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.in_list { r#"a move such as "fill A""# } else { "a list of moves" })
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.unplayed.set(0);
        if text.eq_ignore_ascii_case("success") {
            return Ok(());
        }
        self.fault = play(without_label(text), self.replay).err();
        if self.fault.is_some() { Err(E::custom("see the fault")) } else { Ok(()) }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut moves: A) -> Result<(), A::Error> {
        self.in_list = true;
        while moves.next_element_seed(&mut *self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut result: A) -> Result<(), A::Error> {
        while let Some(key) = result.next_key::<String>()? {
            if key == "plan" {
                result.next_value_seed(&mut *self)?;
            } else {
                result.next_value::<IgnoredAny>()?;
            }
        }
        if self.in_list {
            Ok(())
        } else {
            Err(A::Error::custom("this object has no list under `plan`"))
        }
    }
}

/// Fails once a line's worth of bytes has passed without a move, since the parser keeps a whole
/// string in memory.
struct Metered<'a, R> {
    source: R,
    unplayed: &'a Cell<usize>,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unplayed.get() > LONGEST_LINE {
            return Err(io::Error::other(too_long()));
        }
        self.source.read(buffer).inspect(|bytes| self.unplayed.set(self.unplayed.get() + bytes))
    }
}
