//! The claim that there is no plan.

use super::cursor::Cursor;
use super::token::Token;

const SUBJECT: &str = "so therefore thus hence it it's this that that's the there there's puzzle \
                       problem task goal target is has exists simply one you required amount quantity";
const CLAIMS: &[&str] = &[
    "not possible",
    "not solvable",
    "not achievable",
    "not reachable",
    "cannot be done",
    "cannot be solved",
    "cannot be reached",
    "cannot be measured",
    "cannot do it",
    "can't do it",
    "can't be done",
    "can't be solved",
];
/// After any of these, the claim is about something less than the whole puzzle.
const LIMITS: &str = "but however although though except without fewer less shorter better faster \
                      than moves steps alone first";
const LONGEST_REASON: usize = 400;

impl Cursor<'_> {
    /// The claim, to the end of its sentence.
    pub(super) fn claim(&mut self) -> Option<()> {
        self.attempt(|cursor| {
            for _ in 0..8 {
                if !cursor.eat_word(SUBJECT) {
                    break;
                }
            }
            let is_one_word = cursor.eat(Token::Impossible);
            let is_claim = is_one_word
                || cursor.peek() == Token::Denial && cursor.eat_phrase(CLAIMS)
                || cursor.no_plan();
            is_claim.then_some(())?;
            cursor.reason(is_one_word)
        })
    }

    /// "No valid solution exists".
    fn no_plan(&mut self) -> bool {
        if !self.eat_word("no") {
            return false;
        }
        self.eat_word("valid such possible");
        let has_noun = self.eat_phrase(&["sequence of moves"])
            || self.eat_word("solution solutions plan sequence")
            || self.peek_at(1) == Token::To && self.eat_word("way");
        self.eat_phrase(&["exists", "exist", "is possible", "possible", "found"]);
        has_noun
    }

    /// "Impossible: no" and "impossible (not really)", unlike "impossible: not enough water".
    fn takes_it_back(&mut self) -> bool {
        if !self.peek().ends_a_clause() || self.bump() == Token::Stop {
            return false;
        }
        let is_no = self.eat_word("no not never none 0");
        is_no && (self.peek().ends_a_clause() || self.is("at really so true quite here this it"))
    }

    fn reason(&mut self, is_one_word: bool) -> Option<()> {
        // The reasons that `solve` gives after "Impossible:" are not held to the limiting words.
        let is_free = is_one_word && self.peek() == Token::Colon;
        let begins_well = self.peek().ends_a_clause() && self.peek() != Token::Question
            || self.eat_word("because since as for with")
            || self.eat(Token::To)
                && self.eat_word("get measure reach obtain solve make achieve this");
        (begins_well && !self.look(Self::takes_it_back)).then_some(())?;
        for _ in 0..LONGEST_REASON {
            match self.peek() {
                Token::Stop | Token::End => return Some(()),
                Token::Question | Token::Correction | Token::List => return None,
                Token::Hedge if !is_free || self.is("unless maybe perhaps probably") => {
                    return None;
                }
                Token::Verb(_) if self.look(|cursor| cursor.written_move(false)).is_some() => {
                    return None;
                }
                _ if !is_free && self.is(LIMITS) => return None,
                _ => self.bump(),
            };
        }
        None
    }
}
