//! Replies that are longer than one piece of a stream.

use itertools::Itertools;
use jugs_core::solve;
use jugs_formats::Text;
use jugs_formats::check::{Kind, Options, Reading, Verdict};

use crate::puzzle;

/// The same whether it is streamed or not.
fn verdict(reply: &str) -> Verdict {
    let (asked, options) = (puzzle(&[2, 7], 5), Options::default());
    let whole = Reading::new(&asked, reply, &options).verdict(solve).unwrap();
    let streamed = Reading::streamed(&asked, &mut Text::from_bytes(reply.as_bytes()), &options);
    assert_eq!(streamed.unwrap().verdict(solve).unwrap(), whole);
    whole
}

#[test]
fn no_step_is_lost_between_pieces() {
    const WASTED: usize = 50_000;
    let moves = || std::iter::repeat_n("empty A", WASTED).chain(["fill B", "pour B A"]);
    let list = format!("[\"{}\"]", moves().join("\",\""));
    let replies = [
        moves().join("\r\n"),
        moves().join(", "),
        format!("{{\"plan\":{list},\"end\":[2,5]}}"),
        format!("<think>{list}</think>\n<answer>{list}</answer>\n{list}"),
        format!("<answer>{}</answer>\n<answer>{list}</answer>", "fill A\n".repeat(WASTED)),
    ];
    for reply in replies {
        let verdict = verdict(&reply);
        assert_eq!((verdict.verdict, verdict.length), (Kind::Valid, Some(WASTED as u64 + 2)));
    }
}

#[test]
fn a_fault_far_into_a_file_has_its_line() {
    let verdict = verdict(&("fill A\r\n".repeat(100_000) + "shake A"));
    assert_eq!(verdict.step, Some(100_001));
    assert!(verdict.reason.unwrap().starts_with("line 100001: "));
}

#[test]
fn a_line_past_the_limit_is_refused() {
    let (asked, line) = (puzzle(&[2, 7], 5), vec![b'x'; 17 << 20]);
    let reading = Reading::streamed(&asked, &mut Text::from_bytes(&line), &Options::default());
    assert!(reading.unwrap().verdict(solve).unwrap().reason.unwrap().contains("limit of 16 MiB"));
}

#[test]
fn long_runs_of_one_fragment_hide_no_step() {
    let fragments = [
        ",",
        "[",
        "(",
        "{",
        "[ ",
        "[\"",
        "[(",
        "“",
        "1 ",
        "1,",
        "up ",
        "then ",
        "fill ",
        "the ",
        "so ",
        "so impossible because ",
        "A=1 ",
        "<",
        "<answer>",
        "\\boxed{",
        "```",
        "`",
        "#",
        "-",
        "=",
        "[]",
    ];
    for (start, fragment) in ["", "fill B ", "["].into_iter().cartesian_product(fragments) {
        let reply = format!("{start}{} but shake B", fragment.repeat(4000 / fragment.len()));
        assert!(!verdict(&reply).is_right(), "{start}{fragment}");
    }
}
