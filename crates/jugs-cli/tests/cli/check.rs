use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::{command, finish, jugs, piped};

const CHECK: &str = "check 2 7 --goal 5 --plan -";

/// Checks that a text is an optimal answer to a puzzle.
fn is_optimal(puzzle: &str, text: &str) {
    for reply in
        [text.to_owned(), format!("<answer>\n{text}</answer>"), format!("See:\n```\n{text}```")]
    {
        let run = piped(&format!("check {puzzle} --plan -"), &reply);
        assert!(run.out.starts_with("optimal: ") && run.code == 0, "{reply}\n{run}");
    }
}

#[test]
fn what_solve_prints_is_read_back() {
    let thirty_jugs = (101..131).map(|size| format!("{size} ")).collect::<String>() + "--goal 29";
    let puzzles = [
        "3 5 --goal 4",
        "7 --goal 7",
        "3 5 --goal 0",
        "4 6 --goal 3",
        "10 6 3 --closed --goal 5",
        "3 5 --goal 4 --max-moves 5",
        "8 5 3 --closed --state 4,4,_ --cost volume",
        "3 5 --goal 4 --price fill~B=9 --avoid 3,5 --ban empty~A",
        "20 27 --no-tap --start 20,25 --goal 15 --nearest below",
        "14 50 --total 32 --nearest either --max-moves 2",
        &thirty_jugs,
    ];
    for puzzle in puzzles {
        for format in ["table", "json", "moves", "states"] {
            let printed = jugs(&format!("solve {puzzle} --format {format}")).out;
            if !printed.is_empty() {
                is_optimal(puzzle, &printed);
            }
        }
        let mut in_colour = command(&format!("solve {puzzle}"));
        in_colour.env("CLICOLOR_FORCE", "1");
        is_optimal(puzzle, &finish(in_colour, "").out);
    }
}

#[test]
fn what_plans_and_a_trace_print_is_read_back() {
    for puzzle in ["3 5 --goal 4", "3 5 --goal 0", "4 6 --goal 3", "5 3 --state 4,_ --cost volume"]
    {
        for format in ["table", "json"] {
            is_optimal(puzzle, &jugs(&format!("plans {puzzle} --limit 1 --format {format}")).out);
        }
    }
    let two_plans = jugs("plans 3 5 --goal 4 --which direct").out;
    assert!(piped("check 3 5 --goal 4 --plan -", two_plans).out.contains("several plans"));

    for plan in ["", "fill B, pour B A", "fill A, empty A, fill B, pour B A", "fill B, empty B"] {
        for format in ["table", "json"] {
            let traced = piped(&format!("{CHECK} --trace --format {format}"), plan).out;
            assert_eq!(piped(CHECK, traced), piped(CHECK, plan));
        }
    }
}

#[test]
fn a_table_that_is_cut_short_is_unreadable() {
    let table = jugs("solve 1 1000 --goal 400").out;
    let run = piped("check 1 1000 --goal 400 --plan - --format json", table);
    assert_eq!(
        (run.each("verdict"), run.each("step")),
        (vec![json!("unreadable")], vec![json!(101)])
    );
}

#[test]
fn what_the_judges_print_is_read_back() {
    for (judge, input, puzzle) in [
        ("pour-water", "3 5 4", "3 5 --goal 4"),
        ("uva571", "4 6 3", "4 6 --goal 3"),
        ("poj3414", "3 5 4", "3 5 --goal 4"),
        ("luogu-p1432", "1\n3 5 4", "3 5 --state _,4"),
        ("luogu-p1432", "1\n3 5 5", "3 5 --state _,5"),
        ("cses3213", "5 3 4", "5 3 --state 4,_ --cost volume"),
        ("cses3213", "4 6 3", "4 6 --state 3,_ --cost volume"),
    ] {
        is_optimal(puzzle, &piped(&format!("judge {judge}"), input).out);
    }
}

#[test]
fn what_generate_prints_is_read_back() {
    let generate =
        |format| jugs(&format!("generate --jugs 3 --length 6 --count 1 --format {format}"));
    let line = &generate("jsonl").json()[0];
    let numbers = |list: &Value| list.to_string().replace(['[', ']'], "");
    let puzzle =
        format!("{} --goal {}", numbers(&line["capacities"]), numbers(&line["goal"]["amounts"]));
    let sheet = generate("table").out;
    is_optimal(&puzzle, sheet.split_once("Answer key").unwrap().1);
    for whole in [sheet, generate("jsonl").out, generate("reasoning-gym").out] {
        assert_eq!(piped(&format!("check {puzzle} --plan -"), &whole).code, 0, "{whole}");
    }
    let entry = generate("reasoning-gym").out;
    assert_eq!(piped("check --batch - --plan-key answer", entry).each("verdict"), ["optimal"]);
}

#[test]
fn a_line_s_own_numbering_comes_before_the_flag() {
    let line = |numbering: Value| {
        let (capacities, plan) = ([2, 3, 5], "fill 3\npour 3 into 2");
        json!({"capacities": capacities, "goal": {"amounts": [1]}, "plan": plan, "numbering": numbering}).to_string() + "\n"
    };
    let lines = line(json!(null)) + &line(json!("from-1")) + &line(json!("from-0"));
    assert_eq!(
        piped("check --batch -", &lines).each("verdict"),
        ["unreadable", "missed", "illegal"]
    );
    let by_size = piped("check --batch - --numbering size", &lines);
    assert_eq!(by_size.each("verdict"), ["optimal", "missed", "illegal"]);
}

#[test]
fn a_goal_is_optional() {
    let run = piped("check 2 7 --plan -", "fill B, pour B A, empty A");
    assert_eq!((run.out.as_str(), run.code), ("valid: 3 moves, ending at (0, 5)\n", 0));
    assert_eq!(
        piped("check 2 7 --plan - --format json", "impossible").each("verdict"),
        ["unreadable"]
    );
}

#[test]
fn a_claim_that_the_solver_cannot_settle_has_no_verdict() {
    let check = "check 77 82 85 99 --state 1,2,3,0 --memory 1B --plan - --format json";
    let run = piped(check, "impossible");
    assert_eq!((run.each("status"), run.code), (vec![json!("gave-up")], 3));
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
        ("", "FILL(3)"),
        ("", "fill 5"),
        ("--start 0,5", "fill 2"),
        ("--numbering size", "fill 1"),
        ("--max-moves 1", "impossible"),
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
    let chat = json!([{"role": "assistant", "content": "<answer>fill B, pour B A</answer>"}]);
    let plans = [
        json!(["fill B", "pour B A"]),
        json!("1. fill B"),
        json!(r#"["fill C"]"#),
        json!(0),
        json!(null),
        chat,
    ];
    let run = piped("check --batch -", plans.map(line).concat());
    let verdicts = ["optimal", "missed", "illegal", "unreadable", "unreadable", "optimal"];
    assert_eq!((run.each("verdict"), run.code), (verdicts.map(Value::from).to_vec(), 0));

    let run = piped("check --batch - --plan-key reply", r#"{"id":1,"capacities":[2]}"#);
    assert_eq!(
        (run.each("status"), run.each("id"), run.code),
        (vec![json!("error")], vec![json!(1)], 2)
    );
}
