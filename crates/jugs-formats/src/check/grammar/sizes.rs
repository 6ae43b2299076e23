//! Sizes that the words before a plan give to the jugs, as in "let A be the 5-litre jug".

use super::Name;
use super::cursor::Cursor;
use super::token::Token;

/// Each jug that is named by a letter or a place, with the amount that it is said to be or hold.
pub(crate) fn sizes_said(text: &str, jugs: usize) -> impl Iterator<Item = (Name, u64)> {
    let mut cursor = Cursor::new(text, jugs);
    std::iter::from_fn(move || {
        while cursor.peek() != Token::End {
            cursor.commit();
            if let found @ Some(_) = cursor.attempt(Cursor::size_said) {
                return found;
            }
            cursor.bump();
        }
        None
    })
}

impl Cursor<'_> {
    fn size_said(&mut self) -> Option<(Name, u64)> {
        use Token::{Be, Colon, Equals, Holds, Of, Open, The, With};

        let is_article = self.is("a") && matches!(self.peek_at(1), Token::Number(_));
        let named = self.described_jug().filter(|_| !is_article)?;
        if let (Name::Size(size), Some(letter)) = (named.name, named.alias) {
            return Some((letter, size));
        }
        for _ in 0..5 {
            if !self.eat_any(&[Be, Holds, Equals, Colon, Open, The, Of, With])
                && !self.eat_word("a can capacity")
            {
                break;
            }
        }
        Some((named.name, self.number()?))
    }
}
