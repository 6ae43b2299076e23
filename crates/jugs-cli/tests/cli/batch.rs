use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use insta::assert_snapshot;
use serde_json::json;

use crate::{DIE_HARD, command, piped};

#[test]
fn stored_puzzles_with_every_key_still_open() {
    let run = piped("solve --batch -", include_str!("stored.jsonl"));
    assert_eq!(run.each("length"), [json!(2), json!(9), json!(null), json!(8), json!(1), json!(7)]);
    assert_eq!(run.code, 0);
}

#[test]
fn a_bad_line_costs_no_other() {
    let bad = [
        r#"{"id":1,"capacities":[3,5],"goal":{"amounts":[4]},"strat":[1,1]}"#,
        r#"{"id":2,"capacities":[3,5]}"#,
        r#"{"id":3,"capacities":[3,5],"goal":{"amounts":[4],"total":4}}"#,
        r#"{"id":4,"capacities":[3,1.5],"goal":{"total":4}}"#,
        r#"{"id":5,"capacities":[3,"5"],"goal":{"total":4}}"#,
        r#"{"id":6,"capacities":[3,5],"goal":{"total":4},"cost":"money"}"#,
        r#"{"id":7,"capacities":[3,5],"goal":4}"#,
        r#"{"\u001b[2J":0}"#,
        r#"{"capacities":[1,000],"goal":{"total":4}}"#,
        r#"{"capacities":[3,5],"goal":{"amounts":[4]}"#,
        r#"{"capacities":[3,5],"goal":"#,
        r#"{"capacities":[3,5],"ban":["fill"#,
        r#"{"capacities":[3,5],"goal":{"amounts":[4]}} and more"#,
        "Puzzles for Tuesday\nby the class",
        "[3,5]",
    ];
    let run = piped(
        "solve --batch - --length-only",
        bad.map(|line| format!("{line}\n{DIE_HARD}\n")).concat(),
    );
    let (errors, solved): (Vec<_>, Vec<_>) =
        run.out.lines().partition(|line| line.contains(r#""status":"error""#));
    assert_eq!((errors.len(), solved.len(), run.code), (bad.len(), bad.len(), 2));
    assert_snapshot!(errors.join("\n"));
}

#[test]
fn ids_are_echoed_exactly_and_stay_text() {
    for (id, echo) in [
        ("null", "null"),
        ("123456789012345678901234567890.10", "123456789012345678901234567890.10"),
        (r#"{ "b": [1, " }"], "a": 2 }"#, r#"{"b":[1," }"],"a":2}"#),
        ("\"\\u001b\u{9b}\u{2028}é\"", r#""\u001b\u009b\u2028é""#),
    ] {
        let run = piped(
            "solve --batch -",
            format!(r#"{{"id":{id},"capacities":[],"goal":{{"total":0}}}}"#),
        );
        let rest = r#""status":"solved","length":0,"cost":0,"plan":[],"end":[]"#;
        assert_eq!(run.out, format!("{{\"id\":{echo},{rest}}}\n"));
    }
}

#[test]
fn totals_and_costs_pass_64_bits() {
    let capacities = vec![1_000_000_000_000_000_000_u64; 20];
    let line = format!(
        r#"{{"capacities":{capacities:?},"start":{capacities:?},"goal":{{"total":2e19}}}}"#
    );
    assert_eq!(piped("solve --batch -", line).each("length"), [0]);
    let line =
        r#"{"capacities":[1e18,999999999999999999],"goal":{"amounts":[100]},"cost":"volume"}"#;
    assert!(
        piped("solve --batch -", line)
            .out
            .contains(r#""length":398,"cost":298999999999999999801,"#)
    );
}

#[test]
fn results_keep_their_order_on_any_number_of_threads() {
    let line = |n: u64| match n % 500 {
        // Longer than a thread's buffer, so that it must wait for its turn.
        0 => json!({"id": n, "capacities": [1, 100_000], "goal": {"amounts": [30_000]}}),
        _ => json!({"id": n, "capacities": [n % 7, n % 11, n % 13], "goal": {"total": n % 17}}),
    };
    let input = itertools::join((0..3000).map(line), "\n");
    let alone = piped("solve --batch - --threads 1", &input);
    assert!(alone.each("id").into_iter().eq(0..3000));
    assert!(alone == piped("solve --batch - --threads 5", &input));
}

#[test]
fn a_caller_who_waits_gets_each_answer() {
    let with_plan = DIE_HARD.replace("}}", r#"},"plan":[]}"#);
    for (args, questions, answer) in [
        ("solve --batch -", [DIE_HARD, "{oops", DIE_HARD], "status"),
        ("check --batch -", [&with_plan; 3].map(String::as_str), "missed"),
        ("judge boj14867", ["3 5 3 4", "3 5 3 4\n", "3 5\n3 4"], "6"),
    ] {
        let mut child = command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for question in questions {
            writeln!(child.stdin.as_ref().unwrap(), "{question}").unwrap();
            assert!(answers.next().unwrap().unwrap().contains(answer));
        }
        child.wait().unwrap();
    }
}
