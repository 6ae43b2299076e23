//! A line as a sequence of items.

use super::clauses::Clause;
use super::cursor::Cursor;
use super::token::Token;
use super::{Item, LeadIn, Levels, Role, Setting, layout};

/// Yields each item with its text.
pub(crate) struct Line<'t> {
    text: &'t str,
    /// How many bytes before `text` were passed over.
    skipped: usize,
    cursor: Cursor<'t>,
    first: Option<Item>,
    is_in_list: bool,
    at_start: bool,
    is_labelled: bool,
    /// Whether the line has had a move since its last label, and if so whether in brackets.
    last_move: Option<bool>,
    in_brackets: bool,
    role: Role,
    sentence: Sentence,
}

#[derive(Default)]
struct Sentence {
    has_step: bool,
    has_words: bool,
    wishes: bool,
}

impl<'t> Line<'t> {
    pub(crate) fn new(line: &'t str, jugs: usize) -> Self {
        let line = line.trim_end();
        let mut text = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        if text.starts_with('#') && !text[1..].starts_with(|c: char| c.is_ascii_digit()) {
            text = layout::heading(text, jugs).unwrap_or("");
        } else if text.starts_with("% ") {
            text = "";
        }
        let after_bullet = layout::after_bullet(text);
        let text = after_bullet.unwrap_or(text);
        let mut this = Self { skipped: line.len() - text.len(), ..Self::in_list(text, jugs) };
        this.is_in_list = false;
        this.first = match after_bullet {
            Some(_) => Some(Item::Bullet),
            None => layout::whole_line(text, &mut this.cursor),
        };
        if this.first.as_ref().is_some_and(|item| *item != Item::Bullet) {
            this.cursor = Cursor::new("", jugs);
        }
        this
    }

    /// The text of one element of a list, in which no other list begins.
    pub(crate) fn in_list(text: &'t str, jugs: usize) -> Self {
        Self {
            text,
            skipped: 0,
            cursor: Cursor::new(text, jugs),
            first: None,
            is_in_list: true,
            at_start: true,
            is_labelled: false,
            last_move: None,
            in_brackets: false,
            role: Role::Next,
            sentence: Sentence::default(),
        }
    }

    /// Passes over one sign, and notes what it means for the next move.
    fn punctuation(&mut self) {
        match self.cursor.bump() {
            Token::Stop | Token::Question => {
                self.sentence = Sentence::default();
                let may_restate = self.is_labelled && self.last_move.is_some();
                self.role = if may_restate { Role::MayRestate } else { Role::Next };
            }
            Token::Open => self.in_brackets = true,
            Token::Close => self.in_brackets = false,
            Token::Colon | Token::Dash | Token::Bar if self.last_move.is_some() => {
                self.role = Role::Restates
            }
            _ => {}
        }
    }

    fn step(&mut self) -> Option<Item> {
        let may_be_bare = !self.in_brackets || self.cursor.jugs > 1;
        let is_label_first = self.at_start && self.cursor.jugs == 1;
        let label = |line: &mut Self| {
            let label = line.cursor.label(line.at_start)?;
            (line.is_labelled, line.last_move, line.role) = (true, None, Role::Next);
            line.sentence = Sentence::default();
            Some(Item::Label(label))
        };
        if let Some(label) = is_label_first.then(|| label(self)).flatten() {
            return Some(label);
        }
        if let Some(levels) = self.cursor.levels(may_be_bare) {
            return Some(self.levels(levels));
        }
        label(self).or_else(|| self.written_move())
    }

    fn levels(&mut self, levels: Levels) -> Item {
        let setting = match &self.sentence {
            Sentence { wishes: true, .. } => Setting::Wish,
            _ if self.cursor.more_levels_follow() => Setting::BeforeMore,
            Sentence { has_words: true, .. } => Setting::Remark,
            _ => Setting::Bare,
        };
        self.sentence.has_step |= !self.sentence.has_words;
        self.role = if self.last_move.is_some() { Role::Next } else { Role::AfterLevels };
        Item::Levels(levels, setting)
    }

    fn written_move(&mut self) -> Option<Item> {
        if self.cursor.peek() == Token::Ordinal(1) && self.cursor.peek_at(1) != Token::Noun {
            self.cursor.bump();
            return Some(Item::First);
        }
        let is_aside = self.in_brackets && self.last_move == Some(false);
        let is_next = matches!(self.cursor.peek(), Token::And | Token::Then);
        let written = self.cursor.written_move(true)?;
        let role = match self.role {
            _ if is_aside => Role::Restates,
            Role::Restates | Role::MayRestate if is_next => Role::Next,
            role => role,
        };
        (self.last_move, self.role) = (Some(self.in_brackets), Role::Next);
        self.sentence.has_step = true;
        Some(Item::Move(written, role))
    }

    fn words(&mut self) -> Item {
        if self.cursor.is("success") && self.cursor.peek_at(1).ends_a_clause() {
            self.cursor.bump();
            return Item::Success;
        }
        if self.cursor.claim().is_some() {
            return Item::Claim;
        }
        let mut clause = self.cursor.clause(self.last_move.is_some());
        let is_remark = clause.is_remark() || self.in_brackets && clause.is_remark_in_brackets();
        if !is_remark && self.rest_of_sentence(&mut clause) {
            return Item::Claim;
        }
        self.sentence.has_words |= !(clause.continues && clause.length == 1);
        self.sentence.wishes |= clause.wishes;
        match self.lead_in(&clause, is_remark) {
            Some(lead_in) => {
                (self.last_move, self.role) = (None, Role::Next);
                self.sentence = Sentence {
                    wishes: clause.wishes && lead_in == LeadIn::Unclear,
                    ..Sentence::default()
                };
                Item::LeadIn { kind: lead_in, ends_line: self.cursor.peek_at(1) == Token::End }
            }
            None if is_remark => {
                let is_checked = (self.is_labelled || self.last_move.is_some()) && !clause.wishes;
                let figure = clause.figure.filter(|_| is_checked);
                Item::Remark { names_a_jug: clause.names_a_jug, figure }
            }
            None => {
                let is_stray =
                    self.at_start && clause.length == 1 && self.cursor.peek() == Token::End;
                let may_be_a_move =
                    clause.may_be_a_move() || clause.corrects || self.sentence.has_step || is_stray;
                Item::Prose {
                    may_be_a_move,
                    continues: clause.continues && !clause.says_plan && !clause.says_answer,
                }
            }
        }
    }

    /// Reads on after a clause that is no remark. Returns whether the sentence ends in a claim.
    fn rest_of_sentence(&mut self, clause: &mut Clause) -> bool {
        let (mut previous, mut may_claim) = (Token::Unknown, !self.sentence.has_step);
        while !self.cursor.peek().ends_a_sentence() {
            self.cursor.commit();
            if may_claim && !clause.hedges && self.cursor.is("so therefore thus hence") {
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
        let names_plan = clause.says_plan || clause.says_answer;
        let introduces = match self.cursor.peek() {
            Token::Colon | Token::List => true,
            Token::End => names_plan && self.at_start && clause.length <= 3 && !clause.describes,
            _ => is_remark && clause.introduces,
        };
        if !introduces || self.sentence.has_step || clause.acts_unless_answer() {
            return None;
        }
        Some(match clause {
            Clause { says_answer: true, .. } => LeadIn::Answer,
            Clause { continues: false, corrects: true, .. } => LeadIn::Plan,
            Clause { continues: false, says_plan: true, .. } => LeadIn::Plan,
            Clause { says_plan: true, .. } => LeadIn::More,
            Clause { says_step: true, .. } | Clause { describes: true, names_a_jug: true, .. }
                if is_remark =>
            {
                return None;
            }
            Clause { continues: true, .. }
                if is_remark
                    && self.cursor.peek_at(1) != Token::End
                    && self.cursor.peek() != Token::List =>
            {
                return None;
            }
            Clause { continues: true, .. } => LeadIn::More,
            _ if !is_remark && clause.may_be_a_move() => return None,
            _ => LeadIn::Unclear,
        })
    }
}

impl<'t> Iterator for Line<'t> {
    type Item = (Item, &'t str);

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(item) = self.first.take() {
            return Some((item, self.text));
        }
        loop {
            self.cursor.commit();
            let start = self.cursor.offset();
            let item = match self.cursor.peek() {
                Token::End => return None,
                Token::List if !self.is_in_list => {
                    self.cursor = Cursor::new("", 0);
                    return Some((Item::List(self.skipped + start), ""));
                }
                Token::Open => self.step(),
                token if token.ends_a_clause() => None,
                _ => Some(self.step().unwrap_or_else(|| self.words())),
            };
            let Some(item) = item else {
                self.punctuation();
                continue;
            };
            self.at_start = false;
            return Some((item, self.text[start..self.cursor.offset().max(start)].trim_end()));
        }
    }
}
