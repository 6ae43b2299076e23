//! The steps of a plan as people write them: labelled, several to a line, or closed by `success`.

use jugs_core::{Move, ParseMoveError, Replay};

/// What is wrong with the step after those that were played.
pub enum Fault {
    /// It breaks the rules.
    Illegal(String),
    /// It is not a move.
    Unreadable(String),
}

pub(super) struct Steps<'p, 'r> {
    replay: &'p mut Replay<'r>,
    is_closed: bool,
}

impl<'p, 'r> Steps<'p, 'r> {
    pub(super) fn new(replay: &'p mut Replay<'r>) -> Self {
        Self { replay, is_closed: false }
    }

    pub(super) fn play_line(&mut self, line: &str) -> Result<(), Fault> {
        let mut play =
            |item: &str| if without_label(item).is_empty() { Ok(()) } else { self.play(item) };
        let (mut start, mut end) = (0, 0);
        for piece in line.split_inclusive([',', ';']) {
            // A comma may also stand within a move, as in `POUR(1,2)`, but then no verb follows it.
            if end > 0
                && without_label(piece).bytes().take_while(u8::is_ascii_alphabetic).nth(3).is_some()
            {
                play(&line[start..end])?;
                start = end;
            }
            end += piece.len();
        }
        play(&line[start..])
    }

    pub(super) fn play(&mut self, item: &str) -> Result<(), Fault> {
        let item = without_label(item);
        if item.trim_end_matches(['.', '!']).eq_ignore_ascii_case("success") {
            self.is_closed = true;
            return Ok(());
        } else if self.is_closed {
            return Err(Fault::Unreadable(
                "the plan goes on after `success`; check one plan at a time".into(),
            ));
        }
        let step: Move = item.parse().map_err(|fault| match fault {
            ParseMoveError::NoSuchJug(_) => Fault::Illegal(fault.to_string()),
            _ => Fault::Unreadable(fault.to_string()),
        })?;
        self.replay.play(step).map(drop).map_err(|illegal| Fault::Illegal(illegal.to_string()))
    }
}

/// Takes off bullets, quotes, and numbers such as `3.`, `(3)` or `Step 3:`.
fn without_label(item: &str) -> &str {
    let is_wrapping =
        |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '`' | '*' | '[' | ']');
    let item = item
        .trim_start_matches(is_wrapping)
        .trim_end_matches(|c| is_wrapping(c) || c == ',' || c == ';');
    let after_step = item.split_at_checked(4).filter(|(word, _)| word.eq_ignore_ascii_case("step"));
    let is_label = |c: char| {
        c.is_ascii_digit() || is_wrapping(c) || matches!(c, '.' | ':' | '(' | ')' | '-' | '•')
    };
    let bare = after_step.map_or(item, |(_, rest)| rest).trim_start_matches(is_label);
    if bare.is_empty() { item } else { bare }
}
