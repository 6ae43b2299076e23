//! The numbers with which online judges have a plan begin.

use itertools::Itertools;
use jugs_core::{Jug, Move};

use super::answer::Answer;
use crate::check::grammar::Item;
use crate::check::play::Source;

const A: Jug = Jug(0);
const B: Jug = Jug(1);
/// Luogu writes these as 1 to 6.
const CODES: [Move; 6] = [
    Move::Fill(A),
    Move::Fill(B),
    Move::Empty(A),
    Move::Empty(B),
    Move::Pour(B, A),
    Move::Pour(A, B),
];

/// Reads a first line that holds a count; a count and a volume; or a count and coded moves. Returns
/// how many bytes that was. Numbers that could be the levels after a first move are left alone.
pub(super) fn read_head(answer: &mut Answer, text: &str) -> usize {
    let trimmed = text.trim_start();
    if !trimmed.starts_with(|c: char| c.is_ascii_digit()) {
        return 0;
    }
    let (head, rest) = trimmed.split_once(['\n', '\r']).unwrap_or((trimmed, ""));
    let numbers = || head.split_whitespace().map(|number| number.parse::<u64>().ok());
    let words_follow = rest.trim_start().starts_with(|c: char| c.is_ascii_alphabetic());
    let is_alone = matches!(rest.trim_start().chars().next(), None | Some('`'));
    let is_two_empty_jugs = answer.rules.start() == [0, 0];
    let source = Source { text: head, line: 0 };
    match numbers().take(3).collect_vec()[..] {
        [Some(count)] if words_follow || answer.rules.start().len() > 1 => {
            answer.item(Item::Count(count), source)
        }
        [Some(count @ 1..), Some(volume @ 1..)] if words_follow && is_two_empty_jugs => {
            answer.item(Item::Count(count), source);
            answer.candidate.volume = Some(volume);
        }
        [Some(count @ 1..), ..] if is_two_empty_jugs && is_alone => {
            let code = |number: Option<u64>| {
                CODES.get(usize::try_from(number?).ok()?.checked_sub(1)?).copied()
            };
            if !numbers().skip(1).all(|number| code(number).is_some())
                || numbers().count() as u64 - 1 != count
            {
                return 0;
            }
            numbers().skip(1).filter_map(code).for_each(|step| answer.plain_move(step, source));
        }
        _ => return 0,
    }
    text.len() - trimmed.len() + head.len()
}
