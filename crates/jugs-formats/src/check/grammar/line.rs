//! A line as a sequence of items.

use super::cursor::Cursor;
use super::sentence::Sentence;
use super::token::Token;
use super::{Caveat, Item, Levels, Role, Setting, Written, layout};

/// Yields each item with its text.
pub(crate) struct Line<'t> {
    text: &'t str,
    /// How many bytes before `text` were passed over.
    skipped: usize,
    pub(super) cursor: Cursor<'t>,
    first: Option<Item>,
    is_in_list: bool,
    pub(super) at_start: bool,
    pub(super) is_labelled: bool,
    /// Whether the line has had a move since its last label, and if so whether in brackets.
    pub(super) last_move: Option<bool>,
    pub(super) in_brackets: bool,
    pub(super) role: Role,
    pub(super) sentence: Sentence,
}

impl<'t> Line<'t> {
    /// `line` ends in no blanks.
    pub(crate) fn new(line: &'t str, jugs: usize) -> Self {
        let mut text = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        let mut marker = None;
        if text.starts_with('#') && !text[1..].starts_with(|c: char| c.is_ascii_digit()) {
            (text, marker) = layout::heading(text, jugs).unwrap_or_default();
        } else if text.starts_with("% ") || text.starts_with("; ") {
            text = "";
        }
        if let Some(rest) = layout::after_bullet(text) {
            (text, marker) = (rest, Some(Item::Bullet));
        }
        let mut this = Self { skipped: line.len() - text.len(), ..Self::in_list(text, jugs) };
        this.is_in_list = false;
        this.first = marker.or_else(|| {
            layout::whole_line(text, &mut this.cursor)
                .inspect(|_| this.cursor = Cursor::new("", jugs))
        });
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
            Token::Colon | Token::Dash if self.last_move.is_some() => self.role = Role::Restates,
            Token::Bar if self.last_move.is_some() => self.role = Role::MayRestate,
            _ => {}
        }
    }

    fn step(&mut self) -> Option<Item> {
        if self.cursor.lettered_label(self.at_start) {
            (self.last_move, self.role, self.sentence) = (None, Role::Next, Sentence::default());
            return Some(Item::Bullet);
        }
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
        // After a move in its sentence, "A is filled" only tells of that move.
        let stands =
            |written: &Written| !self.sentence.has_step || written.caveat != Some(Caveat::Passive);
        let written = self.cursor.attempt(|cursor| cursor.written_move(true).filter(stands))?;
        let role = match self.role {
            _ if is_next && self.last_move.is_some() => Role::Next,
            _ if is_aside => Role::Restates,
            role => role,
        };
        (self.last_move, self.role) = (Some(self.in_brackets), Role::Next);
        self.sentence.has_step = true;
        Some(Item::Move(written, role))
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
            let end = self.cursor.offset() + usize::from(self.cursor.peek() == Token::Question);
            return Some((item, self.text[start..end.max(start)].trim_end()));
        }
    }
}
