//! A short cut for the spellings that long plans are written in.

use jugs_core::{Jug, Move};

/// Reads exactly `fill A`, `empty A`, `pour A B` or `pour A->B`, as the grammar would.
#[inline]
pub(crate) fn plain_move(text: &str) -> Option<Move> {
    let jug = |letter: u8| letter.is_ascii_uppercase().then(|| Jug((letter - b'A').into()));
    match *text.as_bytes() {
        [b'f', b'i', b'l', b'l', b' ', letter] => jug(letter).map(Move::Fill),
        [b'e', b'm', b'p', b't', b'y', b' ', letter] => jug(letter).map(Move::Empty),
        [b'p', b'o', b'u', b'r', b' ', from, b' ', to]
        | [b'p', b'o', b'u', b'r', b' ', from, b'-', b'>', to] => {
            Some(Move::Pour(jug(from)?, jug(to)?))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::super::{Item, Line, Role};
    use super::*;

    #[test]
    fn the_grammar_agrees() {
        for (a, b, jugs) in iproduct!('A'..='Z', 'A'..='Z', [1, 2, 30]) {
            for text in ["fill 1", "empty 1", "pour 1 2", "pour 1->2"] {
                let text = text.replace('1', &a.to_string()).replace('2', &b.to_string());
                let items = Line::new(&text, jugs).map(|(item, _)| item).collect_vec();
                let step = plain_move(&text).unwrap();
                assert_eq!(items, [Item::Move(step.into(), Role::Next)], "{text}");
            }
        }
    }
}
