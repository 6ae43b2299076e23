//! The remarks that say plainly what one jug holds.

use super::Figure;
use super::cursor::Cursor;
use super::token::Token;

impl Cursor<'_> {
    /// A whole clause such as "leaving 2 in B", "B now holds 2" or "B is full".
    pub(super) fn held(&mut self) -> Option<Figure> {
        self.eat_any(&[Token::And, Token::Then]);
        let held = self.attempt(Self::left_in_jug).or_else(|| self.jug_holds())?;
        (self.peek().ends_a_clause() || self.peek() == Token::And).then_some(held)
    }

    fn left_in_jug(&mut self) -> Option<Figure> {
        self.eat_word("this that which");
        self.eat_word("leaving leaves").then_some(())?;
        let level = self.water()?;
        self.eat(Token::In).then_some(())?;
        let name = self.described_jug()?.name;
        Some(Figure::Held { name, level: Some(level), afterwards: true })
    }

    fn jug_holds(&mut self) -> Option<Figure> {
        let is_left = self.eat_word("now leaving");
        let name = self.described_jug()?.name;
        let mut afterwards = is_left | self.eat_word("now");
        let level = if self.eat_word("has holds contains") {
            Some(self.water()?)
        } else {
            self.eat_word("is");
            afterwards |= self.eat_word("now");
            let is_empty = self.eat_word("empty");
            (is_empty || self.eat(Token::Full)).then_some(is_empty.then_some(0))?
        };
        afterwards |= self.eat_word("now");
        Some(Figure::Held { name, level, afterwards })
    }

    /// "Exactly 2 litres of water left".
    fn water(&mut self) -> Option<u64> {
        self.eat_word("exactly precisely only just");
        let (Token::Number(amount) | Token::Spelled(amount)) = self.bump() else { return None };
        self.unit();
        self.eat_phrase(&["of water"]);
        self.eat_word("left remaining");
        Some(amount)
    }
}
