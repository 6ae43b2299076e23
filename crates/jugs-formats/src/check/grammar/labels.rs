//! The numbers before steps.

use super::cursor::Cursor;
use super::token::Token;

impl Cursor<'_> {
    /// Within a line a number is a label only before a verb, since a sentence may end in one.
    pub(super) fn label(&mut self, at_line_start: bool) -> Option<u64> {
        self.attempt(|cursor| {
            let is_move = cursor.is("move");
            // A textbook's rules are not applied in the order of their numbers.
            let has_word = !cursor.is("rule") && cursor.eat(Token::Step) || cursor.eat_word("move");
            let is_bracketed = cursor.eat(Token::Open);
            let (number, is_marked) = match cursor.bump() {
                Token::Number(number) => (number, has_word && !is_move),
                Token::Spelled(number) if has_word => (number, true),
                Token::Hashed(number) => (number, true),
                _ => return None,
            };
            // "State 0, 7" and `MOVE 1 2` have no label.
            if has_word && matches!(cursor.peek(), Token::Number(_)) && is_move
                || has_word
                    && cursor.peek() == Token::Comma
                    && matches!(cursor.peek_at(1), Token::Number(_))
                || is_bracketed && cursor.peek() != Token::Close
            {
                return None;
            }
            let has_sign = cursor.eat_any(&[Token::Stop, Token::Close, Token::Colon, Token::Bar]);
            let is_label = is_marked
                || has_sign && (at_line_start || has_word)
                || cursor.look(|cursor| cursor.step_follows(at_line_start));
            is_label.then_some(number)
        })
    }

    /// "b)" or "(ii)", before a verb.
    pub(super) fn lettered_label(&mut self, at_line_start: bool) -> bool {
        let label = |cursor: &mut Self| {
            (cursor.eat(Token::Open) || at_line_start).then_some(())?;
            let text = cursor.text_at(0);
            let is_roman = text.bytes().all(|letter| b"ivx".contains(&letter));
            let is_letter = cursor.bump() == Token::Letter && text.starts_with(char::is_lowercase);
            (is_roman || is_letter).then_some(())?;
            cursor.eat_any(&[Token::Close, Token::Stop]).then_some(())?;
            cursor.look(Self::verb)
        };
        self.attempt(label).is_some()
    }

    fn step_follows(&mut self, at_line_start: bool) -> bool {
        self.eat_any(&[Token::Dash, Token::Comma]);
        match self.peek() {
            Token::Verb(_) => !self.is("move") || self.peek_at(1) == Token::Letter,
            Token::Start => at_line_start,
            _ => {
                at_line_start && (self.levels(true).is_some() || self.written_move(true).is_some())
            }
        }
    }
}
