//! What the jugs hold: a row of numbers, or a jug with its level.

use super::cursor::Cursor;
use super::token::Token;
use super::{Levels, Name};

impl Cursor<'_> {
    /// In the middle of a clause, numbers are levels only between brackets.
    pub(super) fn levels(&mut self, may_be_bare: bool) -> Option<Levels> {
        let bracketed = |cursor: &mut Self| {
            cursor.eat(Token::Open).then_some(())?;
            cursor.row().filter(|_| cursor.eat(Token::Close))
        };
        let bare = |cursor: &mut Self| {
            let may_be_a_sum = cursor.peek_at(1) == Token::Dash;
            let row = cursor.row()?;
            // "7-2=5" and "7-2 is 5".
            let is_sum =
                may_be_a_sum && matches!(cursor.peek(), Token::Equals | Token::Be | Token::Holds);
            let is_alone =
                matches!(cursor.peek(), Token::End | Token::Bar | Token::Arrow | Token::Comma);
            (is_alone || row.len() > 1 && cursor.peek() != Token::Noun && !is_sum).then_some(row)
        };
        let all = match self.peek() {
            Token::Open => self.attempt(bracketed),
            Token::Number(_) if may_be_bare => self.attempt(bare),
            _ => None,
        };
        all.map(Levels::All).or_else(|| self.attempt(Self::one_level))
    }

    /// As many numbers as there are jugs, and no more.
    fn row(&mut self) -> Option<Vec<u64>> {
        let mut row = Vec::new();
        loop {
            row.push(self.number()?);
            self.unit();
            let is_separator = matches!(self.peek(), Token::Comma | Token::Bar | Token::Slash)
                || self.peek() == Token::Dash && self.is_tight();
            let goes_on = matches!(self.peek_at(is_separator.into()), Token::Number(_));
            if row.len() == self.jugs {
                return (!goes_on).then_some(row);
            }
            if is_separator {
                self.bump();
            }
        }
    }

    /// `B=5`, `B: 5L`, `B: 5/7` or `B: 7->5`.
    fn one_level(&mut self) -> Option<Levels> {
        let name = self.described_jug()?.name;
        (name != Name::Other && self.eat_any(&[Token::Equals, Token::Colon])).then_some(())?;
        let mut level = self.number()?;
        self.unit();
        if let (Token::Arrow | Token::Slash, Token::Number(next)) = (self.peek(), self.peek_at(1)) {
            level = if self.bump() == Token::Arrow { next } else { level };
            self.bump();
            self.unit();
        }
        let is_sum = matches!(self.peek(), Token::Unknown | Token::Equals | Token::Slash)
            || self.peek() == Token::Dash && matches!(self.peek_at(1), Token::Number(_));
        (!is_sum).then_some(Levels::One(name, level))
    }

    /// Whether another row of levels comes next, as in "(0, 7) -> (2, 5)".
    pub(super) fn more_levels_follow(&mut self) -> bool {
        self.look(|cursor| {
            cursor.eat_any(&[Token::Arrow, Token::To, Token::Bar]) && cursor.levels(true).is_some()
        })
    }
}
