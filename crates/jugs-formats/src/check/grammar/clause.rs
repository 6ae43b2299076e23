//! Words that are no step: whether they only describe, or may be a move in other words.
//!
//! A remark is safe to pass over. Its words are all known, up to where it has said that something
//! "holds 4" or "is the goal"; none of them acts, denies or doubts.

use super::cursor::Cursor;
use super::token::Token;

/// A clause of more words is no remark.
const LONGEST: usize = 64;

/// What the words of a clause, or of a sentence, have shown.
#[derive(Clone, Copy, Default)]
pub(super) struct Clause {
    pub(super) length: usize,
    /// It has a word such as "holds", "is" or "full".
    pub(super) describes: bool,
    /// It has said what something holds or is, so unknown words can only add to that.
    pub(super) has_described: bool,
    pub(super) is_unclear: bool,
    pub(super) starts_unknown: bool,
    pub(super) acts: bool,
    pub(super) denies: bool,
    pub(super) corrects: bool,
    pub(super) hedges: bool,
    pub(super) names_a_jug: bool,
    /// It has "it", "the rest" or "both", which may be what a missing verb acts on.
    pub(super) has_pronoun: bool,
    pub(super) has_number: bool,
    /// The first amount that something is said to hold.
    pub(super) figure: Option<u64>,
    pub(super) wishes: bool,
    pub(super) continues: bool,
    pub(super) says_step: bool,
    pub(super) says_plan: bool,
    pub(super) says_answer: bool,
    /// It ends in "the answer is" or "the steps are", before a step.
    pub(super) introduces: bool,
}

impl Clause {
    /// Without a verb, "then B" or "and the rest" would borrow that of the last move.
    pub(super) fn is_remark(&self) -> bool {
        let needs_verb = self.has_number || self.has_pronoun;
        self.is_remark_in_brackets() && (self.describes || self.says_plan || !needs_verb)
    }

    /// In brackets, an amount needs no verb.
    pub(super) fn is_remark_in_brackets(&self) -> bool {
        !(self.is_unclear || self.acts || self.denies || self.corrects || self.hedges)
            && (self.describes || !self.names_a_jug)
    }

    pub(super) fn may_be_a_move(&self) -> bool {
        let is_order = self.starts_unknown && (self.has_pronoun || self.continues)
            || self.has_pronoun && self.continues && !self.describes;
        self.acts || (self.names_a_jug || is_order) && !self.has_described
    }
}

impl Token {
    pub(super) fn ends_a_clause(self) -> bool {
        use Token::{Arrow, Bar, Close, Comma, Dash, Equals, Open, Semicolon};
        self.ends_a_sentence()
            || matches!(self, Comma | Semicolon | Open | Close | Bar | Dash | Arrow | Equals)
    }

    pub(super) fn ends_a_sentence(self) -> bool {
        matches!(self, Self::Stop | Self::Question | Self::Colon | Self::List | Self::End)
    }
}

impl Cursor<'_> {
    /// Reads up to punctuation, levels or the next move. If it `follows_move` on its line, a clause
    /// may say where that move's water went.
    pub(super) fn clause(&mut self, follows_move: bool) -> Clause {
        let (mut clause, mut previous) = (Clause::default(), Token::End);
        while clause.length <= LONGEST && !self.is_clause_end(&clause, previous) {
            previous = self.word(&mut clause, previous, follows_move);
            if clause.introduces && clause.is_remark() {
                break;
            }
        }
        clause.is_unclear |= clause.length > LONGEST;
        clause
    }

    fn is_clause_end(&mut self, clause: &Clause, previous: Token) -> bool {
        match self.peek() {
            // "A: full" is one clause.
            Token::Equals | Token::Colon if previous == Token::Letter && !clause.describes => {
                matches!(self.peek_at(1), Token::Verb(_) | Token::End) && self.text_at(1) != "empty"
            }
            Token::Dash if self.is_tight() => false,
            token if token.ends_a_clause() => true,
            _ if clause.length == 0 => false,
            Token::And | Token::Then => clause.has_described || self.look(Self::verb).is_some(),
            Token::Subject if clause.says_step => self.look(Self::verb).is_some(),
            _ => {
                let may_be_bare = matches!(previous, Token::Start | Token::Step | Token::Then);
                self.look(|cursor| cursor.levels(may_be_bare)).is_some()
            }
        }
    }
}
