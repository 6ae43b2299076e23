//! Words that are no step: whether they only describe, or may be a move in other words.
//!
//! A remark is safe to pass over. Its words are all known, up to where it has said that something
//! "holds 4" or "is the goal"; none of them acts, denies or doubts.

use super::cursor::Cursor;
use super::token::{Action, Token};

/// A clause that is longer is no remark.
const LONGEST: usize = 64;

/// What the words of a clause, or of a sentence, have shown.
#[derive(Clone, Copy, Default)]
pub(super) struct Clause {
    pub(super) length: usize,
    /// It has a word such as "holds", "is" or "full".
    pub(super) describes: bool,
    /// It has said what something holds or is, so unknown words can only add to that.
    has_described: bool,
    is_unclear: bool,
    starts_unknown: bool,
    acts: bool,
    pub(super) corrects: bool,
    pub(super) hedges: bool,
    pub(super) names_a_jug: bool,
    has_pronoun: bool,
    has_number: bool,
    /// The first amount that something is said to hold.
    pub(super) figure: Option<u64>,
    pub(super) wishes: bool,
    pub(super) continues: bool,
    pub(super) says_step: bool,
    pub(super) says_plan: bool,
    pub(super) says_answer: bool,
    /// It ends in "the answer is" or "the steps are".
    pub(super) introduces: bool,
}

impl Clause {
    pub(super) fn is_remark(&self) -> bool {
        let needs_no_verb = self.says_plan && !self.names_a_jug;
        self.is_remark_in_brackets()
            && (self.describes || needs_no_verb || !self.names_a_jug && !self.has_number)
    }

    /// In brackets, an amount needs no verb.
    pub(super) fn is_remark_in_brackets(&self) -> bool {
        !(self.is_unclear || self.acts || self.corrects || self.hedges)
            && (self.describes || !self.names_a_jug)
    }

    /// Whether it may hold a move that the plan after it leaves out, as "after filling B:" does.
    pub(super) fn acts_unless_answer(&self) -> bool {
        self.acts && !self.says_answer && (!self.says_plan || self.continues)
    }

    pub(super) fn may_be_a_move(&self) -> bool {
        let is_order = self.starts_unknown && (self.has_pronoun || self.continues);
        self.acts || (self.names_a_jug || is_order) && !self.has_described
    }
}

impl Token {
    pub(super) fn ends_a_clause(self) -> bool {
        use Token::{Arrow, Bar, Close, Colon, Comma, Dash, Equals, Open, Semicolon};
        self.ends_a_sentence()
            || matches!(
                self,
                Comma | Semicolon | Open | Close | Bar | Dash | Arrow | Equals | Colon
            )
    }

    pub(super) fn ends_a_sentence(self) -> bool {
        matches!(self, Self::Stop | Self::Question | Self::Colon | Self::List | Self::End)
    }
}

impl Cursor<'_> {
    /// Reads up to punctuation, levels or the next move. After a move, a clause may say where its
    /// water went.
    pub(super) fn clause(&mut self, follows_move: bool) -> Clause {
        let (mut clause, mut previous) = (Clause::default(), Token::End);
        while !self.is_clause_end(&clause, previous) {
            previous = self.word(&mut clause, previous, follows_move);
            if previous == Token::Be && clause.introduces && clause.is_remark() {
                break;
            }
            clause.is_unclear |= clause.length > LONGEST;
            if clause.length > LONGEST {
                break;
            }
        }
        clause
    }

    fn is_clause_end(&mut self, clause: &Clause, previous: Token) -> bool {
        let is_name = previous == Token::Letter;
        match self.peek() {
            Token::Equals | Token::Colon if is_name && !clause.describes => {
                matches!(self.peek_at(1), Token::Verb(_) | Token::End) && self.text_at(1) != "empty"
            }
            Token::Dash if self.is_tight() => false,
            token if token.ends_a_clause() => true,
            _ if clause.length == 0 => false,
            Token::And | Token::Then if clause.has_described => true,
            Token::And | Token::Then => self.look(Self::verb).is_some(),
            _ => {
                let may_be_bare = matches!(previous, Token::Start | Token::Step | Token::Then);
                self.look(|cursor| cursor.levels(may_be_bare)).is_some()
            }
        }
    }

    /// Takes one word, or one jug's name, and returns its class.
    pub(super) fn word(
        &mut self,
        clause: &mut Clause,
        previous: Token,
        follows_move: bool,
    ) -> Token {
        use Token::*;
        let is_first = clause.length == 0 || matches!(previous, And | Then);
        clause.length += 1;
        clause.introduces = false;
        if self.mentions_a_jug() {
            clause.names_a_jug = true;
            clause.describes |= previous == In && clause.has_number;
            clause.has_described |= previous == Holds;
            clause.acts |= matches!(previous, From | To | Arrow) && !follows_move;
            return Letter;
        }
        let is_complement = matches!(previous, Holds | Be);
        let is_noun = matches!(previous, The | Number(_) | Spelled(_) | Ordinal(_));
        let text = self.text_at(0);
        let is = |words: &str| words.split(' ').any(|word| word.eq_ignore_ascii_case(text));
        clause.continues |= is("then next finally after also now rest remaining more part last");
        let token = self.bump();
        match token {
            Number(number) | Spelled(number) => {
                clause.has_number |= token != Spelled(1) || self.peek() == Unit;
                clause.has_described |= is_complement;
                let is_amount = previous == Holds || clause.length == 1 || {
                    self.look(|cursor| cursor.unit() | true && cursor.is("left remain remains"))
                };
                if is_amount && self.peek() != Plan {
                    clause.figure = clause.figure.or(Some(number));
                }
                self.unit();
            }
            Holds if is_first && is("get obtain hold have leave") => clause.is_unclear = true,
            Holds | Start => clause.describes = true,
            Be | Equals | Colon => {
                clause.describes = true;
                let opens = matches!(self.peek(), Verb(_) | Open | End | Impossible | Doubt);
                clause.introduces = matches!(previous, Plan | Answer) && opens;
                return Be;
            }
            Full => (clause.describes, clause.has_described) = (true, true),
            Verb(Action::Empty)
                if is("empty")
                    && (!is_first || self.peek().ends_a_clause())
                    && self.is_adjective() =>
            {
                clause.is_unclear |= is_first && !follows_move;
                (clause.describes, clause.has_described) = (true, true);
            }
            Verb(Action::Fill)
                if is("filled") && previous == Be && (follows_move || self.eat(With)) =>
            {
                return Holds;
            }
            Verb(_)
                if is("move")
                    && self.look(Self::described_jug).is_none()
                    && !matches!(self.peek(), It | Water | The | Number(_)) =>
            {
                clause.says_step = true;
            }
            Verb(_)
                if is("pour pours fill fills transfer top drain")
                    && (is_noun || previous == Plain && self.peek().ends_a_clause()) => {}
            Verb(_) | Gerund(_) | Deed => clause.acts = true,
            Adverb if is("again") => clause.acts |= !clause.describes,
            // These stand between a verb and what it says.
            Adverb | Plain if is_complement && is("now exactly precisely only just still us") => {
                return previous;
            }
            Subject if previous == Holds => return previous,
            With if previous == Holds => return previous,
            The | Water | Goal => {
                clause.has_described |= is_complement;
                clause.has_pronoun |= token == Water;
                clause.wishes |= token == Goal;
                clause.describes |= token == Goal;
            }
            It | Rest => clause.has_pronoun = true,
            Plain if is_first && is("do") => clause.acts = true,
            Plain if is("capacity") => clause.describes = true,
            Step => clause.says_step = true,
            Plan => clause.says_plan = true,
            Answer => clause.says_answer = true,
            Correction => clause.corrects = true,
            Hedge => clause.hedges = true,
            Ordinal(1) if previous != The => clause.is_unclear = true,
            Doubt | Impossible | Until | Tap | Drain | Out | Question => clause.is_unclear = true,
            Letter if is("a i") || text.starts_with("I'") => clause.has_described |= is_complement,
            Unknown | Letter | Hashed(_) | Slash => {
                clause.starts_unknown |= is_first;
                clause.is_unclear |=
                    !clause.has_described || !text.starts_with(char::is_alphanumeric);
            }
            _ => {}
        }
        token
    }

    /// Takes a jug's name, but not "a", "I", a letter that no jug has, or an amount.
    fn mentions_a_jug(&mut self) -> bool {
        let is_word = self.text_at(0) == "a"
            && !matches!(self.peek_at(1), Token::Holds | Token::Be | Token::End);
        let is_amount = self.look(|cursor| {
            cursor.eat(Token::The);
            let is_number = matches!(cursor.bump(), Token::Number(_) | Token::Spelled(_));
            cursor.unit();
            is_number && cursor.peek() != Token::Noun
        });
        let is_pronoun = self.is("i i'll i'm i've i'd") && self.jugs < 9;
        let is_ordinal = self.peek() == Token::The
            && matches!(self.peek_at(1), Token::Ordinal(_))
            && self.peek_at(2) != Token::Noun;
        !(is_word || is_amount || is_pronoun || is_ordinal) && self.described_jug().is_some()
    }

    /// Whether "empty", which was just read, has no object.
    fn is_adjective(&mut self) -> bool {
        !matches!(
            self.peek(),
            Token::It | Token::Out | Token::Water | Token::The | Token::Number(_)
        ) && !self.is("both them each")
            && self.look(Self::described_jug).is_none()
    }
}
