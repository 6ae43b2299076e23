use insta::assert_snapshot;
use serde_json::json;

use crate::{jugs, piped};

const CHECK: &str = "check 2 7 --goal 5 --plan -";

#[test]
fn plans_are_read_as_people_and_programs_write_them() {
    let printed =
        ["moves", "json"].map(|format| jugs(&format!("solve 2 7 --goal 5 --format {format}")).out);
    let written = [
        "FILL B\nPour b->a",
        "fill B\npour B to A\nsuccess\n",
        "2\nFILL(2)\nPOUR(2,1)\n",
        "1. fill B\n2) pour B A\n",
        "Step 1: Fill jug B.\nStep 2: Pour jug B into jug A.",
        "# my plan\n- fill B\n- pour B → A\n",
        "fill B, POUR(2,1); success",
        "[\n  \"fill B\",\n  \"pour B-\\u003eA\"\n]\n",
        "[ 'fill B', 'pour B->A' ]",
        "[1] fill B\n[2] pour B A",
        r#"["fill B", "pour B A", "Success."]"#,
        "```json\n[\"fill B\", \"pour B->A\"]\n```\n",
    ];
    for plan in written.into_iter().chain(printed.iter().map(String::as_str)) {
        let run = piped(&format!("{CHECK} --format json"), plan);
        assert_eq!(run.json(), [json!({"verdict": "optimal", "length": 2, "best": 2})], "{plan}");
        assert_eq!(run.code, 0);
    }
}

#[test]
fn verdicts() {
    let cases = [
        ("", "fill B\npour B A"),
        ("", "fill B\nfill B\npour B A"),
        ("--cost volume", "fill A\nempty A\nfill B\npour B A"),
        ("", "fill B\npour B A\nempty B"),
        ("", ""),
        ("", "fill B\npour B C"),
        ("", "FILL(0)"),
        ("--closed", "fill A"),
        ("--max-moves 2", "fill B\nfill B\npour B A"),
        ("", "fill B\n\nshake \x1b[31mB"),
        ("", "fill B\nsuccess\nfill A"),
        ("", r#"["fill B", "success", "pour B A"]"#),
        ("", "7\n8\nfill B"),
        ("", r#"["fill B", 7]"#),
        ("", r#"["fill B", "pour B A""#),
        ("", r#"{"status":"impossible"}"#),
    ];
    let shown = cases.map(|(flags, plan)| {
        let [words, json] = ["table", "json"]
            .map(|format| piped(&format!("{CHECK} {flags} --format {format}"), plan));
        format!("{plan:?} {flags}\n{}{json}", words.out)
    });
    assert_snapshot!(shown.join("\n"));
}

#[test]
fn legality_does_not_depend_on_the_search() {
    let check = "check 1000003 2000029 3000073 4000037 5000011 --total 1000003 --memory 1B --cost volume --plan - --format json";
    let valid = piped(check, "fill B\nempty B\nfill A");
    assert_eq!(
        (valid.each("verdict"), valid.each("best"), valid.code),
        (vec![json!("valid")], vec![json!(null)], 0)
    );
    assert_eq!(piped(check, "fill A\nfill F").each("step"), [2]);
}

#[test]
fn a_long_run_of_commas_is_read_in_one_pass() {
    assert_eq!(piped(CHECK, format!("fill B{}pour B A", ",".repeat(1 << 20))).code, 0);
}

#[test]
fn the_nearest_value_is_the_goal() {
    let verdict = |plan| {
        piped("check 4 6 --goal 3 --nearest either --plan - --format json", plan).each("verdict")
    };
    assert_eq!(verdict("fill B\npour B A"), ["optimal"]);
    assert_eq!(verdict("fill A"), ["missed"]);
}

#[test]
fn verdicts_do_not_affect_a_batch_s_exit_code() {
    let line = |plan| {
        json!({"id": 1, "capacities": [2, 7], "goal": {"amounts": [5]}, "plan": plan}).to_string()
            + "\n"
    };
    let plans =
        [json!(["fill B", "pour B A"]), json!("1. fill B"), json!(r#"["fill C"]"#), json!(7)];
    let run = piped("check --batch -", plans.map(line).concat());
    assert_eq!(run.each("verdict"), ["optimal", "missed", "illegal", "unreadable"]);
    assert_eq!(run.code, 0);

    let run = piped("check --batch -", line(json!(null)));
    assert_eq!(
        (run.each("status"), run.each("id"), run.code),
        (vec![json!("error")], vec![json!(1)], 2)
    );
}
