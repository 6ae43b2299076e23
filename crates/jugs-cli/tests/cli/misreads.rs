//! Slips on the command line are refused, not taken for something else.

use insta::assert_snapshot;

use crate::{jugs, piped, transcript};

#[test]
fn slips() {
    assert_snapshot!(
        transcript(&[
            "solve 8 5 3 --goal 4 4 --closed",
            "explore 8 5 --closed 3",
            "solve 3 5 --goal 4 --memory 512",
            "solve 3 5 --goal 4 --length-only --format svg",
            "solve 3 5 --target 4",
            "judge pour-water --check /no/such/file",
        ])
        .replace(
            "The system cannot find the path specified. (os error 3)",
            "No such file or directory (os error 2)"
        )
    );
}

#[test]
fn capacities_may_come_before_or_after_the_flags() {
    assert_eq!(jugs("solve --closed --goal 4,4 8 5 3"), jugs("solve 8 5 3 --goal 4,4 --closed"));
}

#[test]
fn a_price_may_be_for_any_jug() {
    let run = jugs("solve 3 5 --goal 4 --price pour~_~_=10 --price pour~B~A=2 --format json");
    assert_eq!(run.each("cost"), [9]);
}

#[test]
fn verbose_names_the_engine_and_changes_no_result() {
    let run = jugs("solve 3 5 --goal 4 --verbose");
    assert_eq!(
        (run.out, &run.err[..]),
        (jugs("solve 3 5 --goal 4").out, "engine: two-jug arithmetic\n")
    );
    let run = piped("solve --batch - -v", format!("\n{}", crate::DIE_HARD));
    assert_eq!(run.err, "line 2: engine: two-jug arithmetic\n");
}

#[test]
fn a_folder_is_bad_input_and_not_a_wrong_output() {
    assert_eq!(piped("judge pour-water --check .", "3 5 4").code, 2);
}
