//! A move: a verb, and phrases in any order that say where the water comes from and goes.

use jugs_core::Move;

use super::cursor::Cursor;
use super::parts::{End, Parts, is_alike};
use super::token::{Action, Token};
use super::{Amount, Caveat, Name, Named, Written};

/// More phrases, or more words before the verb, than any move needs.
const MOST_PHRASES: usize = 16;
const BEFORE_GERUND: &[&str] = &["start by", "started by", "begin by", "began by", "followed by"];
const BEFORE_VERB: &str = "now again completely carefully i i'd i'll let's just will last";

impl Cursor<'_> {
    /// A move with the words that lead up to it, if all that hangs on it is a remark.
    pub(super) fn written_move(&mut self, may_lack_verb: bool) -> Option<Written> {
        self.attempt(|cursor| {
            let written = match cursor.lead_up()? {
                Some(action) => cursor.active(action, None)?,
                None if cursor.eat_word("use") => cursor.use_to_fill()?,
                None if cursor.eat_word("take") => cursor.take_and()?,
                None if may_lack_verb => {
                    cursor.attempt(Self::without_verb).or_else(|| cursor.passive())?
                }
                None => return None,
            };
            cursor.look(Self::ends_a_move).then_some(written)
        })
    }

    pub(super) fn verb(&mut self) -> Option<Action> {
        let action = self.lead_up()?;
        action.or_else(|| self.is("use").then_some(Action::Fill))
    }

    /// Passes over "then we" or "start by", and gives the action of the verb if one is next.
    fn lead_up(&mut self) -> Option<Option<Action>> {
        let mut takes_gerund = false;
        for _ in 0..MOST_PHRASES {
            match self.peek() {
                Token::Verb(action) => return Some(Some(action)),
                Token::Gerund(action) if takes_gerund => return Some(Some(action)),
                Token::Ordinal(2..) if self.peek_at(1) == Token::Noun => return Some(None),
                Token::And | Token::Then | Token::Subject | Token::Ordinal(2..) => _ = self.bump(),
                Token::Start | Token::Unknown if self.eat_phrase(BEFORE_GERUND) => {
                    takes_gerund = true
                }
                Token::Plain if self.eat_phrase(&["after that", "after this", "after which"]) => {}
                Token::Letter if self.jugs >= 9 => return Some(None),
                Token::Adverb | Token::Letter | Token::Plain if self.eat_word(BEFORE_VERB) => {}
                _ => return Some(None),
            }
        }
        None
    }

    /// From the verb on. `it` is the jug that an object "it" means.
    fn active(&mut self, action: Action, it: Option<Named>) -> Option<Written> {
        let caveat = self.is("top topped topping").then_some(Caveat::TopUp);
        self.bump();
        let mut parts = Parts::new(action);
        let has_sign = self.eat_any(&[
            Token::Colon,
            Token::Comma,
            Token::Dash,
            Token::Bar,
            Token::Equals,
            Token::Arrow,
        ]);
        // After a sign, numbers in brackets are more likely levels.
        let is_call = (!has_sign || self.peek_at(1) == Token::Letter) && self.eat(Token::Open);
        if let Some(it) = it {
            *parts.object() = self.eat(Token::It).then_some(End::Jug(it));
            parts.object().as_ref()?;
        }
        self.phrases(&mut parts);
        (!is_call || self.eat(Token::Close)).then_some(())?;
        Some(Written { caveat, ..parts.written(is_call)? })
    }

    fn phrases(&mut self, parts: &mut Parts) {
        for _ in 0..MOST_PHRASES {
            if self.phrase(parts).is_none() {
                break;
            }
        }
    }

    /// "Use the water in B to fill A".
    fn use_to_fill(&mut self) -> Option<Written> {
        self.eat_phrase(&["the water in", "the water from", "water from"]);
        let from = self.jug()?;
        (self.eat(Token::To) && self.peek() == Token::Verb(Action::Fill)).then_some(())?;
        let Written { step: Move::Fill(to), amount, .. } = self.active(Action::Fill, None)? else {
            return None;
        };
        Some(Written { amount, ..Written::of(Move::Pour(from, to)) })
    }

    /// "Take B and pour it into A".
    fn take_and(&mut self) -> Option<Written> {
        let taken = self.described_jug()?;
        self.eat(Token::Comma);
        let action = self.lead_up()??;
        self.active(action, Some(taken))
    }

    /// `B->A`, `tap -> B` or `BigToSmall`.
    fn without_verb(&mut self) -> Option<Written> {
        let step = match (self.end()?, self.bump(), self.end()?) {
            (End::Jug(from), Token::Arrow | Token::To, End::Jug(to)) if is_alike(from, to) => {
                Move::Pour(from, to)
            }
            (End::Tap, Token::Arrow, End::Jug(to)) => Move::Fill(to),
            (End::Jug(from), Token::Arrow, End::Drain) => Move::Empty(from),
            _ => return None,
        };
        Some(Written::of(step))
    }

    /// "B is filled" or "water is poured from B into A".
    fn passive(&mut self) -> Option<Written> {
        let jug = self.described_jug().filter(|jug| jug.name != Name::Other);
        (jug.is_some() || self.eat_word("water")).then_some(())?;
        self.eat_word("is was").then_some(())?;
        self.eat_word("then");
        let is_participle = self.text_at(0).ends_with("ed");
        let (true, Token::Verb(action)) = (is_participle, self.bump()) else { return None };
        let mut parts = Parts::new(action);
        *parts.object() = jug.map(End::Jug);
        self.phrases(&mut parts);
        let written = parts.written(false)?;
        let has_number = written.amount.is_some_and(Amount::is_number);
        (!has_number).then_some(Written { caveat: Some(Caveat::Passive), ..written })
    }

    fn ends_a_move(&mut self) -> bool {
        match self.peek() {
            Token::Question | Token::With | Token::Of | Token::In => false,
            // "Fill A and B full" is no `fill A`.
            Token::And => {
                self.bump();
                self.jug().is_none() || !matches!(self.peek(), Token::Full | Token::Verb(_))
            }
            Token::Then | Token::Verb(_) => true,
            token if token.ends_a_clause() => true,
            _ if self.levels(true).is_some() || self.label(false).is_some() => true,
            _ => {
                let clause = self.clause(true);
                clause.is_remark() && clause.describes
            }
        }
    }
}
