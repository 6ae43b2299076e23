//! Reading moves as people and programs write them.

use std::str::FromStr;

use arrayvec::ArrayVec;

use super::{Jug, Move, MovePattern};

/// Why a text is not a move, or not a jug.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The text does not have the shape of a move.
    #[error("{0:?} is not a move; write `fill A`, `empty A` or `pour A B`")]
    Unreadable(String),
    /// The text is a move, but with a jug that no puzzle has, such as number 0.
    #[error("there is no jug {0}; jugs are A, B, C… or 1, 2, 3…")]
    NoSuchJug(String),
}

impl FromStr for Jug {
    type Err = ParseMoveError;

    fn from_str(name: &str) -> Result<Self, ParseMoveError> {
        Self::named(name.trim()).ok_or_else(|| ParseMoveError::NoSuchJug(excerpt(name)))
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        parse(text, |name| jug(text, name))
    }
}

impl FromStr for MovePattern {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        parse(text, |name| (name != "_").then(|| jug(text, name)).transpose())
    }
}

fn parse<J>(
    text: &str,
    jug: impl Fn(&str) -> Result<J, ParseMoveError>,
) -> Result<Move<J>, ParseMoveError> {
    let mut words = ArrayVec::<&str, 5>::new();
    // No jug is called JUG: that would be number 7,313.
    for word in text.split(is_separator).filter(|word| !is(word, &["", "jug", "the"])) {
        words.try_push(word).map_err(|_| unreadable(text))?;
    }
    let pours = |verb| is(verb, &["pour", "move", "transfer"]);
    let towards = |word| is(word, &["to", "into"]);
    let pour = |from, to| Ok(Move::Pour(jug(from)?, jug(to)?));
    match words[..] {
        [verb, name] if is(verb, &["fill"]) => jug(name).map(Move::Fill),
        [verb, name] if is(verb, &["empty", "drop", "dump", "drain"]) => jug(name).map(Move::Empty),
        [verb, from, to] if pours(verb) => pour(from, to),
        [verb, from, link, to] if pours(verb) && towards(link) => pour(from, to),
        [verb, word, from, link, to] if pours(verb) && is(word, &["from"]) && towards(link) => {
            pour(from, to)
        }
        _ => Err(unreadable(text)),
    }
}

fn jug(text: &str, name: &str) -> Result<Jug, ParseMoveError> {
    let all = |test: fn(&u8) -> bool| name.as_bytes().iter().all(test);
    if !all(u8::is_ascii_alphabetic) && !all(u8::is_ascii_digit) {
        return Err(unreadable(text));
    }
    Jug::named(name).ok_or_else(|| ParseMoveError::NoSuchJug(excerpt(name)))
}

/// A leftward arrow is not among these: `A<-B` must not read as `A->B`.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, '(' | ')' | ',' | '-' | '=' | '>' | '→' | '.' | ':')
}

fn is(word: &str, spellings: &[&str]) -> bool {
    spellings.iter().any(|spelling| word.eq_ignore_ascii_case(spelling))
}

fn unreadable(text: &str) -> ParseMoveError {
    ParseMoveError::Unreadable(excerpt(text))
}

fn excerpt(text: &str) -> String {
    text.trim().chars().take(60).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_spellings_are_read() {
        for (text, meaning) in [
            ("FILL(1)", "fill A"),
            ("DROP(2)", "empty B"),
            ("MOVE A B", "pour A B"),
            ("pour from b to a", "pour B A"),
            ("pour A → C", "pour A C"),
            ("pour A TO", "pour A TO"),
            ("pour TO to A", "pour TO A"),
        ] {
            assert_eq!(text.parse::<Move>().unwrap().to_string(), meaning);
        }
        assert_eq!("pour d _".parse::<MovePattern>().unwrap().to_string(), "pour D _");
    }

    #[test]
    fn doubtful_spellings_are_refused() {
        for text in ["pour A<-B", "pour into A from B", "fill", "fill A B", "fill _", "fill A1"] {
            assert_eq!(text.parse::<Move>(), Err(ParseMoveError::Unreadable(text.into())));
        }
        assert_eq!("FILL(0)".parse::<Move>(), Err(ParseMoveError::NoSuchJug("0".into())));
    }
}
