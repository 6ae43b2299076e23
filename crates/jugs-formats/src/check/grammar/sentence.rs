//! The items of a line that are no steps: remarks, lead-ins, claims and prose.

use super::clause::Clause;
use super::cursor::Cursor;
use super::line::Line;
use super::token::Token;
use super::{Figure, Item, LeadIn, Role};

/// What the sentence has had so far.
#[derive(Default)]
pub(super) struct Sentence {
    pub(super) has_step: bool,
    pub(super) has_words: bool,
    pub(super) wishes: bool,
}

impl Line<'_> {
    pub(super) fn words(&mut self) -> Item {
        if self.cursor.is("success") && self.cursor.peek_at(1).ends_a_clause() {
            self.cursor.bump();
            return Item::Success;
        }
        if self.cursor.claim().is_some() {
            return Item::Claim;
        }
        let is_capital = self.cursor.text_at(0).starts_with(char::is_uppercase);
        let gives_reason = self.cursor.is("since because as sorry unfortunately");
        let is_on_a_step = self.is_labelled || self.last_move.is_some();
        let held = is_on_a_step.then(|| self.cursor.look(Cursor::held)).flatten();
        let mut clause = self.cursor.clause(self.last_move.is_some());
        let is_remark = clause.is_remark() || self.in_brackets && clause.is_remark_in_brackets();
        if !is_remark && self.rest_of_sentence(&mut clause, gives_reason) {
            return Item::Claim;
        }
        self.sentence.has_words |= !(clause.continues && clause.length == 1);
        self.sentence.wishes |= clause.wishes;

        if let Some(kind) = self.lead_in(&clause, is_remark) {
            (self.last_move, self.role) = (None, Role::Next);
            let wishes = clause.wishes && kind == LeadIn::Unclear;
            self.sentence = Sentence { wishes, ..Sentence::default() };
            Item::LeadIn { kind, ends_line: self.cursor.peek_at(1) == Token::End }
        } else if is_remark {
            let is_checked = is_on_a_step && !clause.wishes;
            Item::Remark {
                names_a_jug: clause.names_a_jug,
                figure: held.or(clause.figure.map(Figure::Loose)).filter(|_| is_checked),
            }
        } else if self.sentence.has_step {
            Item::Unread
        } else {
            let is_one_word =
                self.at_start && clause.length == 1 && self.cursor.peek() == Token::End;
            let denies_what_follows = clause.denies && self.cursor.peek() == Token::Colon;
            Item::Prose {
                may_be_a_move: clause.may_be_a_move()
                    || clause.corrects
                    || denies_what_follows
                    || is_one_word && !is_capital,
                continues: clause.continues && !clause.says_plan && !clause.says_answer,
            }
        }
    }

    /// Reads on after a clause that is no remark. Returns whether the sentence ends in a claim,
    /// which is looked for once, to keep the time linear.
    fn rest_of_sentence(&mut self, clause: &mut Clause, gives_reason: bool) -> bool {
        let (mut previous, mut may_claim) = (Token::Unknown, !self.sentence.has_step);
        while !self.cursor.peek().ends_a_sentence() {
            self.cursor.commit();
            let follows_reason = gives_reason
                && previous == Token::Comma
                && !matches!(self.cursor.peek(), Token::Number(_));
            if may_claim
                && !clause.hedges
                && (follows_reason || self.cursor.is("so therefore thus hence"))
            {
                may_claim = false;
                if self.cursor.claim().is_some() {
                    return true;
                }
            }
            previous = self.cursor.word(clause, previous, false);
        }
        false
    }

    fn lead_in(&mut self, clause: &Clause, is_remark: bool) -> Option<LeadIn> {
        let &Clause { says_answer, says_plan, corrects, continues, .. } = clause;
        let is_heading =
            (says_plan || says_answer) && self.at_start && clause.length <= 3 && !clause.describes;
        let (introduces, ends_line) = match self.cursor.peek() {
            Token::Colon => (true, self.cursor.peek_at(1) == Token::End),
            Token::List => (true, true),
            Token::End => (is_heading || is_remark && clause.introduces, true),
            _ => (is_remark && clause.introduces, false),
        };
        // "State:", "B holds:" and "then:" are part of a step.
        let is_in_step = is_remark
            && (clause.says_step
                || clause.names_a_jug
                || !ends_line && (continues || self.levels_follow()));
        match () {
            () if !introduces || self.sentence.has_step => None,
            () if says_answer => Some(LeadIn::Answer),
            // "After filling B:" holds a move that the steps after it leave out.
            () if clause.acts && (continues || !says_plan) => None,
            () if (says_plan || corrects) && !continues => Some(LeadIn::Plan),
            () if says_plan => Some(LeadIn::More),
            () if is_in_step || clause.denies || clause.may_be_a_move() && !is_remark => None,
            () if continues => Some(LeadIn::More),
            () => Some(LeadIn::Unclear),
        }
    }

    fn levels_follow(&mut self) -> bool {
        self.cursor.look(|cursor| cursor.eat(Token::Colon) && cursor.levels(true).is_some())
    }
}
