//! A move: a verb, and phrases in any order that say where the water comes from and goes.

use std::mem::discriminant;

use jugs_core::Move;

use super::cursor::Cursor;
use super::phrases::{End, Parts};
use super::token::{Action, Token};
use super::{Amount, Name, Named, Written};

/// More phrases, or more words before the verb, than any move needs.
const MOST_PHRASES: usize = 16;

impl Cursor<'_> {
    /// A move with the words that lead up to it, if all that hangs on it is a remark.
    pub(super) fn written_move(&mut self, may_lack_verb: bool) -> Option<Written> {
        self.attempt(|cursor| {
            let written = match cursor.attempt(Self::verb) {
                Some(action) => cursor.phrases(action)?,
                None if cursor.look(Self::uses) => cursor.use_to_fill()?,
                None if may_lack_verb => cursor.without_verb()?,
                None => return None,
            };
            cursor.look(Self::ends_a_move).then_some(written)
        })
    }

    /// "Then we fill" or "start by filling".
    pub(super) fn verb(&mut self) -> Option<Action> {
        let mut takes_gerund = false;
        for _ in 0..MOST_PHRASES {
            match self.peek() {
                Token::Verb(action) => return Some(action).inspect(|_| _ = self.bump()),
                Token::Gerund(action) if takes_gerund => {
                    return Some(action).inspect(|_| _ = self.bump());
                }
                Token::And | Token::Then | Token::Subject | Token::Ordinal(2..) => _ = self.bump(),
                Token::Start | Token::Plain
                    if self.eat_phrase(&["start by", "begin by", "after that", "after this"]) =>
                {
                    takes_gerund = true;
                }
                Token::Adverb | Token::Letter | Token::Plain
                    if self.eat_word("now again completely carefully i let's just will last") => {}
                _ => return None,
            }
        }
        None
    }

    fn uses(&mut self) -> bool {
        self.eat(Token::And);
        self.eat(Token::Then);
        self.eat_word("use")
    }

    /// "Use B to fill A".
    fn use_to_fill(&mut self) -> Option<Written> {
        self.uses();
        let from = self.jug()?;
        (self.eat(Token::To) && self.eat(Token::Verb(Action::Fill))).then_some(())?;
        let Written { step: Move::Fill(to), amount } = self.phrases(Action::Fill)? else {
            return None;
        };
        Some(Written { step: Move::Pour(from, to), amount })
    }

    /// `B->A` or `BigToSmall`.
    fn without_verb(&mut self) -> Option<Written> {
        self.eat(Token::And);
        self.eat(Token::Then);
        let from = self.jug()?;
        self.eat_any(&[Token::Arrow, Token::To]).then_some(())?;
        let to = self.jug()?;
        is_alike(from, to).then_some(Written { step: Move::Pour(from, to), amount: None })
    }

    fn phrases(&mut self, action: Action) -> Option<Written> {
        let mut parts = Parts::new(action);
        let is_call = self.eat(Token::Open);
        self.eat_any(&[Token::Colon, Token::Comma, Token::Dash, Token::Bar, Token::Equals]);
        self.eat(Token::Arrow);
        for _ in 0..MOST_PHRASES {
            if self.attempt(|cursor| cursor.phrase(&mut parts)).is_none() {
                break;
            }
        }
        (!is_call || self.eat(Token::Close)).then_some(())?;
        parts.written(is_call)
    }

    fn ends_a_move(&mut self) -> bool {
        match self.peek() {
            Token::Question => false,
            // "Fill A and B" is no `fill A`.
            Token::And => {
                self.bump();
                self.jug().is_none() || !matches!(self.peek(), Token::Full | Token::Verb(_))
            }
            Token::Then | Token::Verb(_) => true,
            token if token.ends_a_clause() => true,
            _ => self.look(|cursor| {
                cursor.levels(true).is_some() || cursor.label(false).is_some() || {
                    let clause = cursor.clause(true);
                    clause.is_remark() && clause.describes
                }
            }),
        }
    }
}

impl Parts {
    fn written(self, is_call: bool) -> Option<Written> {
        let Self { action, mut from, to, mut amount, says_rest, is_out, bare_amount } = self;
        // In "pour 2L into the big jug", 2L may well be an amount.
        if let (Action::Pour, Some(number), Some(End::Jug(_)), None) =
            (action, bare_amount, to, amount)
        {
            (from, amount) = (None, Some(Amount::Shifted(number)));
        }
        let jug = |named: Named| match named.name {
            Name::Number(number) if is_call => Name::Place(number).into(),
            _ => named,
        };
        let step = match (action, from, to) {
            (_, Some(End::Jug(from)), Some(End::Jug(to))) => Move::Pour(jug(from), jug(to)),
            (Action::Fill, None, Some(End::Jug(to)))
            | (Action::Fill | Action::Pour, Some(End::Tap), Some(End::Jug(to))) => {
                Move::Fill(jug(to))
            }
            (Action::Empty, Some(End::Jug(from)), None)
            | (Action::Empty | Action::Pour, Some(End::Jug(from)), Some(End::Drain)) => {
                Move::Empty(jug(from))
            }
            (Action::Pour, Some(End::Jug(from)), None) if is_out => Move::Empty(jug(from)),
            (Action::Pour | Action::Empty, None, Some(End::Jug(to))) => {
                let says_how_much = says_rest || matches!(amount, Some(Amount::Shifted(_)));
                Move::Pour(Name::Unsaid { says_how_much }.into(), jug(to))
            }
            _ => return None,
        };
        Some(Written { step, amount })
    }
}

/// Whether two names with no word between them can be the two jugs of a pour.
pub(super) fn is_alike(a: Named, b: Named) -> bool {
    let is_rank = |named: Named| matches!(named.name, Name::Big | Name::Middle | Name::Small);
    discriminant(&a.name) == discriminant(&b.name) && a.name != Name::It || is_rank(a) && is_rank(b)
}
