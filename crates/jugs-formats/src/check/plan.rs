//! A plan file, in lines or in JSON, played as it is read.

use std::cell::Cell;
use std::fmt;
use std::io::{self, BufReader, Read};

use jugs_core::Replay;
use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::steps::{Fault, Steps};
use crate::text::{LONGEST_LINE, too_long};
use crate::{InputError, Text};

/// Around a plan that was pasted from Markdown.
const FENCE: &str = "```";

/// Plays a plan file up to its first fault.
pub fn play_text(text: &mut Text, replay: &mut Replay) -> Result<Result<(), Fault>, InputError> {
    let is_fenced = text.skip_blanks()?.is_some() && text.ahead()?.starts_with(FENCE.as_bytes());
    if is_fenced {
        text.skip_line()?;
        text.skip_blanks()?;
    }
    let mut steps = Steps::new(replay);
    if is_json(text.ahead()?) {
        let unplayed = Cell::new(0);
        let metered = BufReader::new(Metered { source: text.rest(), unplayed: &unplayed });
        let mut json = serde_json::Deserializer::from_reader(metered);
        let played = play_json(&mut json, steps, &unplayed);
        return Ok(
            played.and_then(|()| if is_fenced { Ok(()) } else { json.end().map_err(unreadable) })
        );
    }
    let (mut bytes, first_line) = (Vec::new(), text.line);
    while text.skip_blanks()?.is_some() {
        bytes.clear();
        let fits = text.take_line(&mut bytes)?;
        let line = String::from_utf8_lossy(&bytes);
        let is_count = text.line == first_line && line.trim().parse::<u64>().is_ok();
        let played = match fits {
            false => Err(Fault::Unreadable(too_long())),
            true if is_count || line.starts_with('#') || line.starts_with(FENCE) => Ok(()),
            true => steps.play_line(&line),
        };
        match played {
            Ok(()) => {}
            Err(Fault::Unreadable(cause)) => {
                return Ok(Err(Fault::Unreadable(format!("line {}: {cause}", text.line))));
            }
            illegal => return Ok(illegal),
        }
    }
    Ok(Ok(()))
}

/// Plays the `plan` of a batch line: a list of moves, or a string that holds a plan file.
pub fn play_value(plan: &RawValue, replay: &mut Replay) -> Result<Result<(), Fault>, InputError> {
    match plan.get().starts_with('"').then(|| serde_json::from_str::<String>(plan.get())) {
        Some(Ok(text)) => play_text(&mut Text::from_bytes(text.as_bytes()), replay),
        _ => Ok(play_json(
            &mut serde_json::Deserializer::from_str(plan.get()),
            Steps::new(replay),
            &Cell::new(0),
        )),
    }
}

/// A list as Python prints it, and a line labelled `[1]`, are better read as lines of moves.
fn is_json(start: &[u8]) -> bool {
    match start {
        [b'[', rest @ ..] => !matches!(rest.trim_ascii_start(), [b'\'' | b'0'..=b'9', ..]),
        _ => start.starts_with(b"{"),
    }
}

fn play_json<'de, 'p, R: serde_json::de::Read<'de>>(
    json: &mut serde_json::Deserializer<R>,
    steps: Steps<'p, '_>,
    unplayed: &'p Cell<usize>,
) -> Result<(), Fault> {
    let mut player = Player { steps, unplayed, fault: None, in_list: false };
    (&mut player)
        .deserialize(json)
        .map_err(|error| player.fault.unwrap_or_else(|| unreadable(error)))
}

fn unreadable(error: serde_json::Error) -> Fault {
    Fault::Unreadable(error.to_string().chars().take(200).collect())
}

/// Visits a list of moves, or a result with one under `plan`.
struct Player<'p, 'r> {
    steps: Steps<'p, 'r>,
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
        self.fault = self.steps.play(text).err();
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
