//! Lines that are read as a whole: comments, headers, and what jugs prints around a plan.

use super::Item;
use super::cursor::Cursor;
use super::token::{Action, Token};

/// How `solve` begins the lines that state a puzzle's rules.
const RULES: [&str; 5] = ["Avoid: ", "Banned: ", "Prices: ", "Limit: ", "Goal: "];

/// The text of a line that starts with `#`, if it is a heading to be read and not a comment; and
/// [`Item::Heading`] if only that marks it as a step.
pub(super) fn heading(line: &str, jugs: usize) -> Option<(&str, Option<Item>)> {
    let text = line.trim_start_matches('#');
    let is_markdown = line.len() - text.len() > 1;
    let mut cursor = Cursor::new(text, jugs);
    if cursor.label(true).is_some() {
        return (is_markdown || cursor.written_move(false).is_some()).then_some((text, None));
    }
    let is_order = !cursor.is("move") && cursor.look(Cursor::verb).is_some();
    if is_markdown && (is_order || cursor.written_move(true).is_some()) {
        return Some((text, Some(Item::Heading)));
    }
    let clause = cursor.clause(false);
    let is_lead_in = match is_markdown {
        true => clause.says_answer || clause.says_plan || clause.corrects,
        false => clause.says_answer && clause.length <= 2,
    };
    is_lead_in.then_some((text, None))
}

/// The text after a bullet.
pub(super) fn after_bullet(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(['-', '*', '+', '•', '◦', '‣', '–'])?;
    let is_bullet = rest.starts_with(char::is_whitespace) || line.starts_with('•');
    is_bullet.then(|| rest.trim_start().trim_start_matches("[x]"))
}

pub(super) fn whole_line(line: &str, cursor: &mut Cursor) -> Option<Item> {
    let states_jugs = (line.starts_with("Jugs A (") || line.starts_with("Jug A ("))
        && (line.ends_with("drain.") || line.ends_with("tap."));
    if states_jugs
        || line.ends_with('.')
            && !line.starts_with("Goal: (")
            && RULES.iter().any(|rule| line.starts_with(rule))
    {
        return Some(Item::LeadIn { kind: super::LeadIn::Unclear, ends_line: true });
    }
    // What judges print for no plan.
    if line == "-1" || line == "NO" {
        return Some(Item::Claim);
    }
    if line == "no moves" {
        return Some(Item::Count(0));
    }
    // A header is set in columns, and `MOVE A B` is not.
    let start = &line.as_bytes()[..line.len().min(80)];
    let has_columns =
        start.windows(2).any(|pair| matches!(pair, [b'|' | b'&' | b'\t', _] | [b' ', b' ']));
    cursor.attempt(Cursor::count).or_else(|| cursor.attempt(|cursor| cursor.columns(has_columns)))
}

impl Cursor<'_> {
    /// "6 moves", "1. 6 moves", "Plan 1, 6 moves:" or "Solved in 6 moves, the fewest possible."
    fn count(&mut self) -> Option<Item> {
        let entry = |cursor: &mut Self| {
            let sign = if cursor.eat_word("plan") { Token::Comma } else { Token::Stop };
            cursor.number().filter(|_| cursor.eat(sign))
        };
        let is_entry = self.attempt(entry).is_some();
        if self.eat_word("solved reached") {
            self.number();
            self.eat_phrase(&["at the start ,"]);
            self.eat(Token::In).then_some(())?;
        }
        let count = self.number()?;
        self.eat_word("move moves step steps").then_some(())?;
        if self.eat_phrase(&["with a volume of", "with a price of"]) {
            self.number()?;
        }
        self.eat_phrase(&[", the fewest possible", ", the least possible"]);
        self.eat_any(&[Token::Stop, Token::Colon]);
        let item = if is_entry { Item::KeyEntry(count) } else { Item::Count(count) };
        (self.peek() == Token::End).then_some(item)
    }

    /// "step  move  A  B" or "| Action | 5L | 3L |": every jug once, and no sentence.
    fn columns(&mut self, has_columns: bool) -> Option<Item> {
        let (mut names, mut is_table, mut has_words) = (Vec::new(), false, false);
        for _ in 0..4 * self.jugs + 32 {
            if let Some(named) = self.described_jug() {
                names.push(named.name);
                // "Jug A (3L)"
                self.attempt(|cursor| {
                    cursor.eat(Token::Open).then_some(())?;
                    cursor.number();
                    (cursor.unit() && cursor.eat(Token::Close)).then_some(())
                });
                continue;
            }
            let (is_move, is_to_do) = (self.is("move"), self.text_at(1) == "do");
            match self.bump() {
                Token::End => {
                    let is_header = names.len() == self.jugs && (is_table || !has_words);
                    return is_header.then_some(Item::Columns(names));
                }
                Token::Bar | Token::Step => is_table = true,
                Token::Verb(Action::Pour) if is_move && (is_table || has_columns) => {
                    is_table = true
                }
                Token::Open | Token::Close | Token::Comma | Token::Slash | Token::Semicolon => {}
                Token::Colon if self.peek() == Token::End => {}
                Token::To if is_to_do => {}
                Token::Plain | Token::Plan | Token::Unit | Token::Water | Token::In | Token::Of => {
                    has_words = true;
                }
                _ => return None,
            }
        }
        None
    }
}
