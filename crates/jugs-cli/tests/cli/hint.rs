use insta::assert_snapshot;
use serde_json::json;

use crate::{jugs, piped, transcript};

#[test]
fn hints() {
    assert_snapshot!(transcript(&[
        "hint 3 5 --goal 4",
        "hint 6 10 15 --goal 13",
        "hint 3 5 --goal 4 --start 0,4",
        "hint 3 5 --goal 4 --cost volume",
        "hint 4 6 --goal 3",
        "hint 4 6 --goal 3 --nearest either",
        "hint 4 6 --goal 3 --nearest either --format json",
        "hint 19 25 30 32 --state 0,7,11,13 --memory 1B",
        "hint 19 25 30 32 --state 0,7,11,13 --memory 1B --format json",
        "hint 3 5 --format json",
        "hint --batch - --format table",
    ]));
}

#[test]
fn hints_after_some_moves() {
    let cases = [
        ("", "fill A, pour A B"),
        ("--max-moves 6", "fill B"),
        ("--max-moves 6", "fill A"),
        ("", "fill A\nfill C"),
        ("", "fill A\nshake A"),
        ("", ""),
    ];
    let shown = cases.map(|(flags, plan)| {
        let [words, json] = ["table", "json"].map(|format| {
            piped(&format!("hint 3 5 --goal 4 --plan - {flags} --format {format}"), plan)
        });
        format!("{plan:?} {flags}\n{words}{json}")
    });
    assert_snapshot!(shown.join("\n"));
}

#[test]
fn a_batch_goes_on_from_each_plan_and_a_bad_one_costs_no_other() {
    let line = |(id, plan)| {
        json!({"id": id, "capacities": [3, 5], "goal": {"amounts": [4]}, "plan": plan}).to_string()
            + "\n"
    };
    let plans = [json!(null), json!(["fill C"]), json!("1. fill B\n2. pour B into A")];
    let run = piped("hint --batch -", plans.into_iter().enumerate().map(line).collect::<String>());
    assert_eq!(run.each("id"), [0, 1, 2]);
    assert_eq!(run.each("status"), ["solved", "error", "solved"]);
    assert_eq!((run.each("to_go"), run.code), (vec![json!(6), json!(null), json!(4)], 2));
}

#[test]
fn the_nearest_value_stays_that_of_the_start() {
    let hint =
        |plan| piped("hint 4 6 --start 1,0 --goal 3 --nearest below --plan - --format json", plan);
    assert_eq!(hint("fill B").each("reached"), [3]);
    assert_eq!(hint("empty A").each("status"), ["impossible"]);
}

#[test]
fn huge_jugs_have_hints() {
    let puzzle = "1e18 999_999_999_999_999_937 314_159_265_358_979_323 --goal 1 --format json";
    let [hint, solved] =
        ["hint", "solve --length-only"].map(|name| jugs(&format!("{name} {puzzle}")));
    assert_eq!((hint.each("to_go"), hint.code), (solved.each("length"), 0));
}

#[test]
fn traces() {
    let cases = [
        ("3 5 --goal 4", "fill B, fill A, empty A"),
        ("2 7 --goal 5", "fill B, pour B A"),
        ("2 7 --goal 5 --cost volume", "fill B, fill B, empty B"),
        ("4 6 --start 1,0 --goal 3", "empty A, fill B"),
        ("4 6 --goal 3", "fill A"),
        ("3 5 --goal 4 --max-moves 7", "fill B, fill B, fill B"),
        ("3 5 --goal 4", "fill B, pour B C"),
        ("3 5 --goal 4", "<answer>fill B, shake B</answer>"),
        ("19 25 30 32 --state 0,7,11,13 --memory 2KiB", "fill B"),
        ("3 5", "fill B"),
    ];
    let shown = cases.map(|(puzzle, plan)| {
        let [table, json] = ["table", "json"].map(|format| {
            piped(&format!("check {puzzle} --plan - --trace --format {format}"), plan)
        });
        format!("{plan:?} {puzzle}\n{table}{json}")
    });
    assert_snapshot!(shown.join("\n"));
}

#[test]
fn a_long_trace_shows_where_ground_was_first_lost() {
    let plan = "fill A\npour A B\n".repeat(200) + "fill B\n";
    let run = piped("check 1 1e18 --goal 1e17 --plan - --trace", plan);
    assert!(run.out.contains("Step 401, fill B, first lost ground"), "{run}");
    assert_eq!(run.out.lines().filter(|line| line.ends_with("← lost ground")).count(), 1);
    assert!(run.out.lines().count() < 110);
}

#[test]
fn a_batch_has_traces() {
    let line = json!({"id": 1, "capacities": [2, 7], "goal": {"amounts": [5]}, "plan": "fill B"});
    let run = piped("check --batch - --trace", line.to_string());
    assert_eq!(run.each("trace"), [json!([{"move": "fill B", "levels": [0, 7], "to_go": 1}])]);
    assert_eq!((run.each("id"), run.code), (vec![json!(1)], 0));
}
