//! What must hold of the reader for any text. The property tests and a fuzzer both call this.

use jugs_core::{Goal, Puzzle, Rules, solve};

use super::{Options, Reading, Verdict};
use crate::Text;

/// Answers that are wrong for 5 from jugs of 2 and 7, and that no further step can mend.
const TAGGED: [&str; 3] = [
    r#"<answer>["fill B"]</answer>"#,
    "<think>fill B, pour B A</think><answer>fill B, pour B A, empty B</answer>",
    "<answer>impossible</answer>",
];
/// The same without tags; `_` stands for some wasted moves.
const UNTAGGED: [&str; 5] = [
    r#"["_", "fill B"]"#,
    "```\n_\nfill B\n```",
    r"\boxed{_, fill B}",
    "1. _, fill B\n2. Pour B into C",
    "_, fill B (0, 6)",
];

/// Adds `text` before, after and within wrong answers.
///
/// # Panics
///
/// If that makes one of them right, other than by a right answer in `text` itself; or if any
/// verdict is unsound.
pub fn added_text_mends_nothing(text: &str) {
    let puzzle = Rules::new([2, 7]).and_then(|rules| Puzzle::new(rules, Goal::amount(5)));
    let puzzle = puzzle.expect("the puzzle is valid");
    let judge = |reply: String| sound_verdict(&puzzle, &reply);
    judge(text.to_owned());

    // After a line end, the text is no bare JSON, in which tags don't count.
    let alone = judge(format!("\n{text}"));
    for wrong in TAGGED {
        let before = judge(format!("{text}\n{wrong}"));
        assert!(!before.is_right(), "{wrong:?} is mended by {text:?} before it");
        let after = judge(format!("{wrong}\n{text}"));
        assert!(!after.is_right() || after == alone, "{wrong:?} is mended by {text:?} after it");
    }
    // A new answer has none of the old one's moves, so it can't matter how many those were.
    for wrong in UNTAGGED {
        let [short, long] = ["empty A", "empty A, empty A"]
            .map(|wasted| judge(format!("{}\n{text}", wrong.replace('_', wasted))));
        assert!(!short.is_right() || short == long, "{wrong:?} is mended by {text:?} after it");
    }
    // Nothing but a tag can make the reader pass over the last step.
    if !text.contains('<') {
        let within = judge(format!("<answer>fill B\npour B A\n{text}\nempty B</answer>"));
        assert!(!within.is_right(), "{text:?} hides a step");
    }
}

/// The verdict, which must be that of the moves that were read, and the same for a stream.
fn sound_verdict(puzzle: &Puzzle, reply: &str) -> Verdict {
    let options = Options { keeps_moves: true, ..Options::default() };
    let verdict_of = |reading: &Reading| reading.verdict(solve).expect("two jugs need no search");
    let reading = Reading::new(puzzle, reply, &options);
    let verdict = verdict_of(&reading);

    let rest = puzzle.after(reading.moves().iter().copied()).expect("the kept moves are legal");
    let end = rest.rules().start();
    assert!(verdict.end.as_ref().is_none_or(|said| said == end), "{reply:?}");
    assert!(!verdict.is_right() || puzzle.goal().is_met(end), "{reply:?}");
    assert!(!verdict.reason.iter().any(|reason| reason.contains(char::is_control)), "{reply:?}");

    // A file loses its byte-order mark.
    if !reply.starts_with('\u{FEFF}') {
        let streamed = Reading::streamed(puzzle, &mut Text::from_bytes(reply.as_bytes()), &options);
        assert_eq!(verdict_of(&streamed.expect("bytes can be read")), verdict, "{reply:?}");
    }
    verdict
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const FRAGMENTS: &str = "fill B~pour B A~pour B A~empty B~fill B, pour B A~\"fill B\",~\"pour B->A\"~\
        \n~\n~\n~\n~ ~ ~, ~. ~: ~(~)~[~]~{~}~\"~'~```~# ~//~|~ -> ~- ~1. ~2. ~3. ~Step 2~0~2~7~\
        (0, 0)~(0, 7)~(2, 5)~A=2~B=5~A B~<answer>~</answer>~<think>~</think>~\\boxed{~\"plan\":~\
        Answer:~the plan is~Instead:~then ~first ~it ~not ~B holds 5~success~impossible~2 moves~banana ";

    #[test]
    fn no_added_text_mends_a_wrong_answer() {
        let fragments: Vec<&str> = FRAGMENTS.split('~').collect();
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let puzzle = Puzzle::new(Rules::new([2, 7]).unwrap(), Goal::amount(5)).unwrap();
        let mut new_answers = 0;
        for _ in 0..3000 {
            let length = random.random_range(1..10);
            let text: String =
                (0..length).map(|_| *fragments.choose(&mut random).unwrap()).collect();
            added_text_mends_nothing(&text);
            new_answers += u32::from(sound_verdict(&puzzle, &text).is_right());
        }
        assert!(new_answers > 10, "the texts should come near to being answers");
    }
}
