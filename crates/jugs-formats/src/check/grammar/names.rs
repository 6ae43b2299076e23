//! The ways to name a jug.

use jugs_core::{Jug, Move};

use super::cursor::Cursor;
use super::token::Token;
use super::{Name, Named};

impl Cursor<'_> {
    /// A jug in a move, where a number alone or "it" will do.
    pub(super) fn jug(&mut self) -> Option<Named> {
        let mut named = self.described_jug().or_else(|| {
            self.attempt(|cursor| match cursor.bump() {
                Token::Number(number) => Some(Name::Number(number).into()),
                Token::Hashed(number) => Some(Name::Place(number).into()),
                Token::It => Some(Name::It.into()),
                _ => None,
            })
        })?;
        named.alias = named.alias.or_else(|| self.attempt(Self::alias));
        Some(named)
    }

    /// A jug by any name that could mean nothing else.
    pub(super) fn described_jug(&mut self) -> Option<Named> {
        self.attempt(|cursor| {
            let is_article = cursor.text_at(0) == "a" && cursor.look(Self::size_follows);
            let is_definite =
                !is_article && cursor.is_letters().is_none() && cursor.eat(Token::The);
            if is_article {
                cursor.bump();
            }
            if is_definite {
                cursor.eat_word("now");
                cursor.eat_word("full empty filled");
            }
            cursor.by_letter(is_definite).map(Named::from).or_else(|| match cursor.peek() {
                Token::Noun => cursor.after_noun().map(Named::from),
                _ => cursor.before_noun(is_definite),
            })
        })
    }

    fn size_follows(&mut self) -> bool {
        self.bump();
        self.size(false).is_some()
    }

    /// `A`, or `J2`.
    fn by_letter(&mut self, is_definite: bool) -> Option<Name> {
        if let (true, Token::Number(place)) = (self.is("j") && self.jugs < 10, self.peek_at(1)) {
            self.bump();
            self.bump();
            return Some(Name::Place(place));
        }
        let jug = self.is_letters()?;
        if !is_definite && self.text_at(0) == "a" && self.peek_at(1) == Token::Noun {
            return None;
        }
        self.bump();
        if is_definite {
            self.eat(Token::Noun);
        }
        Some(Name::Letter(jug))
    }

    /// Past Z, capitals name a jug only if the puzzle has it, since they may spell a word too.
    fn is_letters(&mut self) -> Option<Jug> {
        let text = self.text_at(0);
        if self.peek() == Token::Letter {
            return Some(Jug(u16::from(text.as_bytes()[0] & 31) - 1));
        }
        let is_word = self.peek() != Token::Unknown;
        let fits = |byte: u8| byte.is_ascii_uppercase() || byte.is_ascii_lowercase() && !is_word;
        if self.jugs <= 26 || text.len() > 3 || !text.bytes().all(fits) {
            return None;
        }
        match format!("fill {text}").parse::<Move>() {
            Ok(Move::Fill(jug)) if jug.index() < self.jugs => Some(jug),
            _ => None,
        }
    }

    /// "Jug A", "jug 2", "jug 5L" or "jug of 5 litres".
    fn after_noun(&mut self) -> Option<Name> {
        self.bump();
        if self.eat_phrase(&["of capacity", "of size", "with capacity", "of"]) {
            return self.size(true).map(Name::Size);
        }
        if self.peek() == Token::Dash && self.is_tight() {
            self.bump();
        }
        self.eat_word("number");
        let size = self.size(false).map(Name::Size);
        size.or_else(|| self.by_letter(false)).or_else(|| match self.bump() {
            Token::Number(place) | Token::Hashed(place) | Token::Spelled(place) => {
                Some(Name::Place(place))
            }
            _ => None,
        })
    }

    /// "The big one", "the 5-litre jug", "the second jug" or "the other".
    fn before_noun(&mut self, is_definite: bool) -> Option<Named> {
        let rank = self.attempt(|cursor| cursor.rank(is_definite));
        let size = self.size(is_definite && rank.is_none()).map(Name::Size);
        let mut named = match (size, rank, self.peek()) {
            (Some(name), alias, _) => Named { name, alias },
            (None, Some(rank), _) => rank.into(),
            (None, None, Token::Ordinal(place)) => {
                self.bump();
                (is_definite || self.peek() == Token::Noun).then_some(Name::Ordinal(place))?.into()
            }
            _ => (is_definite && self.eat_word("other")).then_some(Name::Other)?.into(),
        };
        if self.peek() == Token::Noun {
            let is_lettered = self.peek_at(1) == Token::Letter
                && self.text_at(1) != "a"
                && !matches!(self.peek_at(2), Token::Equals | Token::Holds | Token::Be);
            self.bump();
            if is_lettered && named.alias.is_none() {
                named.alias = self.by_letter(false);
            }
        } else if !self.text_at(1).eq_ignore_ascii_case("more") {
            self.eat(Token::Spelled(1));
        }
        Some(named)
    }

    fn rank(&mut self, is_definite: bool) -> Option<Name> {
        // Which of three jugs is "the larger" depends on the jug that it is compared with.
        if self.is("bigger larger smaller") && self.jugs != 2 || self.is("little") && !is_definite {
            return None;
        }
        match self.bump() {
            Token::Big => Some(Name::Big),
            Token::Middle => Some(Name::Middle),
            Token::Small => Some(Name::Small),
            _ => None,
        }
    }

    /// "5L" or "five-gallon"; or "5", if that is enough or a noun follows.
    fn size(&mut self, is_enough: bool) -> Option<u64> {
        self.attempt(|cursor| {
            let (Token::Number(size) | Token::Spelled(size)) = cursor.bump() else { return None };
            let is_noun = |cursor: &mut Self| {
                cursor.peek() == Token::Noun && !matches!(cursor.peek_at(1), Token::Number(_))
            };
            (cursor.unit() || is_enough || is_noun(cursor)).then_some(size)
        })
    }

    pub(super) fn unit(&mut self) -> bool {
        let unit = |cursor: &mut Self| {
            cursor.eat(Token::Dash);
            let is_short = cursor.peek() == Token::Letter
                && cursor.peek_at(1) != Token::Equals
                && cursor.eat_word("l g");
            (is_short
                || cursor.eat(Token::Unit)
                || cursor.peek_at(1) == Token::Noun && cursor.eat_word("cup"))
            .then_some(())
        };
        self.attempt(unit).is_some()
    }

    /// "(B)" or "(the big jug)". A number alone in brackets may be a level, so it is no alias.
    fn alias(&mut self) -> Option<Name> {
        self.eat(Token::Open).then_some(())?;
        let is_amount = matches!(self.peek(), Token::Number(_)) && self.peek_at(2) != Token::Noun;
        let named = self.described_jug().filter(|_| !is_amount)?;
        self.eat(Token::Close).then_some(named.name)
    }
}
