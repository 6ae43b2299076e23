//! Replies and what they mean; all are model-written and model-labelled.
//!
//! In the files, a line `@@ CAPACITIES to AMOUNT => MEANING` begins a group, and `@@` parts its
//! replies. A fault's meaning may stop anywhere before the end of its reason.

use itertools::Itertools;
use jugs_formats::Text;
use jugs_formats::check::Reading;

use crate::{KEEPING, meaning, puzzle};

fn each_means_what_it_should(file: &str) {
    let (mut asked, mut expected, mut wrong) = (puzzle(&[1], 1), "", Vec::new());
    for case in file.split("\n@@").skip(1) {
        let (head, reply) = case.split_once('\n').unwrap_or((case, ""));
        if let Some((numbers, meant)) = head.split_once(" => ") {
            let numbers = numbers.split(' ').filter_map(|word| word.parse().ok()).collect_vec();
            let (amount, capacities) = numbers.split_last().unwrap();
            (asked, expected) = (puzzle(capacities, *amount), meant);
        }
        let found = meaning(&Reading::new(&asked, reply, &KEEPING));
        if !found.starts_with(expected) {
            wrong.push(format!("{reply}\n  means {expected}\n  is read as {found}"));
        }
        let from_windows = format!("\u{FEFF}{}", reply.replace('\n', "\r\n"));
        let mut text = Text::from_bytes(from_windows.as_bytes());
        assert_eq!(meaning(&Reading::streamed(&asked, &mut text, &KEEPING).unwrap()), found);
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn steps() {
    each_means_what_it_should(include_str!("spellings/steps.txt"));
}

#[test]
fn lists_and_tables() {
    each_means_what_it_should(include_str!("spellings/lists.txt"));
}

#[test]
fn replies() {
    each_means_what_it_should(include_str!("spellings/replies.txt"));
}

#[test]
fn faults() {
    each_means_what_it_should(include_str!("spellings/faults.txt"));
}
