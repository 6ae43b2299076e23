//! The phrases after a move's verb. Each part of a move may be said only once.

use super::cursor::Cursor;
use super::parts::{End, Parts, is_alike, once};
use super::token::{Action, Token};
use super::{Amount, Name};

/// They change nothing, since a move always shifts as much as it can.
const IDIOMS: &[&str] = &[
    "as much as possible",
    "as much as you can",
    "as much as fits",
    "as much as will fit",
    "as much water as possible",
    "as much water as you can",
    "as far as possible",
    "until no more fits",
    "until no more can be transferred",
    "all the way",
    "one more time",
    "a second time",
    "once more",
    "once again",
];

impl Cursor<'_> {
    /// Adds one phrase to the parts, which are unchanged if there is none.
    pub(super) fn phrase(&mut self, parts: &mut Parts) -> Option<()> {
        if matches!(self.peek(), Token::End | Token::Stop | Token::Close) {
            return None;
        }
        let rules = [Self::amount, Self::object, Self::second_jug, Self::link, Self::adverb];
        rules.into_iter().find_map(|rule| self.attempt(|cursor| rule(cursor, parts)))
    }

    /// "2 litres", where that is no jug's name.
    fn amount(&mut self, parts: &mut Parts) -> Option<()> {
        let is_with = parts.action == Action::Fill && self.eat(Token::With);
        (is_with || parts.object().is_none()).then_some(())?;
        let is_definite = self.eat(Token::The);
        let says_rest = self.eat(Token::Rest) || self.eat_word("last");
        self.eat_word("exactly");
        let (Token::Number(number) | Token::Spelled(number)) = self.bump() else { return None };
        self.eat_word("more");
        let is_plural = self.peek() == Token::Unit && self.text_at(0).ends_with('s');
        self.unit();
        let is_amount = match (parts.action, self.peek()) {
            (_, Token::Noun) => false,
            (Action::Fill, _) if says_rest && self.eat_phrase(&["space", "of space"]) => true,
            (_, Token::Of | Token::Water | Token::Rest) => true,
            (Action::Fill, Token::In | Token::To) if is_plural => true,
            (Action::Fill, _) => is_with && (is_plural || !is_definite),
            (_, Token::From) => true,
            (_, Token::In) if parts.is_out => true,
            (Action::Pour, _) => says_rest || is_plural,
            (Action::Empty, next) => says_rest || is_plural && next == Token::In,
        };
        is_amount.then_some(())?;
        (parts.has_with, parts.says_rest) = (is_with, parts.says_rest || says_rest || is_definite);
        once(&mut parts.amount, Amount::Shifted(number))
    }

    fn object(&mut self, parts: &mut Parts) -> Option<()> {
        parts.object().is_none().then_some(())?;
        if self.eat_phrase(&["its contents", "its water"]) {
            return once(parts.object(), End::Jug(Name::It.into()));
        }
        let bare_amount = self.bare_number();
        *parts.object() = Some(End::Jug(self.jug()?));
        parts.bare_amount = bare_amount;
        Some(())
    }

    /// A number that comes next with no "the" before it and no "jug" after it.
    fn bare_number(&mut self) -> Option<u64> {
        self.look(|cursor| {
            let number = cursor.number()?;
            cursor.unit();
            (cursor.peek() != Token::Noun).then_some(number)
        })
    }

    /// The `B` of `pour A B`, `pour A, B` and `pour A-B`.
    fn second_jug(&mut self, parts: &mut Parts) -> Option<()> {
        let (Action::Pour, Some(End::Jug(from)), None, false) =
            (parts.action, parts.from, parts.to, parts.is_out)
        else {
            return None;
        };
        self.eat_any(&[Token::Comma, Token::Dash, Token::Bar, Token::Colon, Token::Equals]);
        parts.to = Some(End::Jug(self.jug().filter(|&to| is_alike(from, to))?));
        parts.bare_amount = None;
        Some(())
    }

    /// "From the tap", "into B", "to the brim" or "until it is full".
    fn link(&mut self, parts: &mut Parts) -> Option<()> {
        let is_fill = parts.action == Action::Fill;
        let link = self.bump();
        // `pour(from=A, to=B)`
        if matches!(link, Token::From | Token::To) {
            self.eat_any(&[Token::Equals, Token::Colon]);
        }
        match link {
            Token::Until => self.until(parts),
            Token::In if self.peek() == Token::To => Some(()),
            // "Pour it in" leaves out the jug that takes.
            Token::In if self.peek().ends_a_clause() || self.peek() == Token::Until => {
                (parts.action == Action::Pour).then_some(())?;
                once(&mut parts.taker, Name::Other.into())
            }
            Token::Comma if self.peek() == Token::To && parts.to.is_none() => Some(()),
            Token::In if parts.has_with => once(&mut parts.from, End::Jug(self.jug()?)),
            Token::To if self.brim() => Some(()),
            Token::To if is_fill && parts.to.is_some() => {
                let level = self.bare_number()?;
                self.bump();
                self.unit();
                once(&mut parts.amount, Amount::Until(level))
            }
            Token::To if self.eat_word("fill") => self.purpose(parts),
            Token::Comma if parts.to.is_some() && self.eat_word("filling") => self.purpose(parts),
            Token::Comma if self.peek() == Token::Until => Some(()),
            Token::In if parts.object().is_none() => once(parts.object(), End::Jug(self.jug()?)),
            Token::In if is_fill => self.end().filter(|end| matches!(end, End::Tap)).map(drop),
            Token::To | Token::In => self.destination(parts),
            Token::Arrow if parts.action == Action::Pour => self.destination(parts),
            Token::From | Token::Of => once(&mut parts.from, self.end()?),
            Token::With if is_fill => once(&mut parts.from, self.end()?),
            _ => None,
        }
    }

    fn destination(&mut self, parts: &mut Parts) -> Option<()> {
        let is_bare = self.bare_number().is_some();
        once(&mut parts.to, self.end()?)?;
        parts.bare_amount = parts.bare_amount.filter(|_| !is_bare);
        Some(())
    }

    pub(super) fn end(&mut self) -> Option<End> {
        self.jug().map(End::Jug).or_else(|| {
            self.eat(Token::The);
            self.attempt(|cursor| {
                (cursor.eat(Token::Water) && cursor.peek() == Token::Tap).then_some(())
            });
            if self.eat(Token::Drain) || self.eat_word("drain") {
                return Some(End::Drain);
            }
            self.eat(Token::Tap).then_some(End::Tap)
        })
    }

    /// What follows "to" in "to the brim" and "to its full capacity".
    fn brim(&mut self) -> bool {
        let brim = |cursor: &mut Self| {
            cursor.eat(Token::The);
            let is_full = cursor.eat_word("full maximum max");
            (cursor.eat_word("brim top capacity") || is_full).then_some(())
        };
        self.attempt(brim).is_some()
    }

    /// The jug of "to fill A", which must be the one that is poured into.
    fn purpose(&mut self, parts: &mut Parts) -> Option<()> {
        self.eat_word("up");
        let filled = self.jug()?;
        match &mut parts.to {
            None => parts.to = Some(End::Jug(filled)),
            Some(End::Jug(_)) if filled.name == Name::It => {}
            Some(End::Jug(to)) => once(&mut to.alias, filled.name)?,
            Some(_) => return None,
        }
        Some(())
    }

    /// "It is full", "A is full or B is empty", or "B holds 4".
    fn until(&mut self, parts: &mut Parts) -> Option<()> {
        let (mut level, mut is_full, mut is_empty) = (None, false, false);
        let mut subject = None;
        for _ in 0..32 {
            if let (Some(number), false) = (self.bare_number(), self.peek_at(1) == Token::Be) {
                once(&mut level, number)?;
                self.bump();
            } else if self.eat_word("full filled") {
                is_full = true;
            } else if self.eat_word("empty emptied") {
                is_empty = true;
            } else if let Some(jug) = self.jug() {
                subject = Some(jug).filter(|jug| jug.name != Name::It);
            } else if !self.eat_word("or either there only its it's that that's") {
                use Token::{Adverb, Be, Holds, In, Of, Subject, Unit, Water};
                if !self.eat_any(&[Be, Holds, Adverb, In, Of, Water, Unit, Subject]) {
                    break;
                }
            }
        }
        let stop = match (level, is_full, is_empty) {
            (Some(level), ..) => return once(&mut parts.amount, Amount::Until(level)),
            (None, false, false) => return None,
            (None, true, true) => return Some(()),
            (None, true, false) => {
                parts.taker = subject.or(parts.taker);
                Amount::UntilFull
            }
            (None, false, true) => Amount::UntilEmpty,
        };
        parts.amount.get_or_insert(stop);
        Some(())
    }

    /// "Completely", "all the water", or a remark in brackets in the middle of the move.
    fn adverb(&mut self, parts: &mut Parts) -> Option<()> {
        if self.eat(Token::Open) {
            let is_remark = self.clause(true).is_remark_in_brackets() && self.eat(Token::Close);
            let goes_on =
                matches!(self.peek(), Token::To | Token::From | Token::With | Token::Until)
                    || self.peek() == Token::Comma && self.text_at(1) == "filling"
                    || parts.to.is_none() && parts.action == Action::Pour;
            return (is_remark && goes_on).then_some(());
        }
        if self.peek().ends_a_clause() {
            return None;
        }
        if self.eat_phrase(IDIOMS) {
            return Some(());
        }
        let is_with = self.eat(Token::With);
        if self.eat_phrase(&["what is left", "what's left", "what remains"]) {
            parts.has_with |= is_with;
            parts.says_rest = true;
            return Some(());
        }
        let is_governed = is_with | self.eat(Token::Of) | self.eat(Token::The);
        self.eat_word("entire whole");
        match self.bump() {
            Token::Water => parts.says_water = true,
            Token::Rest => parts.says_rest = true,
            Token::Adverb | Token::Full if !is_governed => {}
            Token::Holds
                if self.peek() == Token::In && (parts.has_with || parts.object().is_none()) => {}
            Token::Out if !is_governed => parts.is_out = true,
            _ => return None,
        }
        parts.has_with |= is_with && parts.action == Action::Fill;
        Some(())
    }
}
