use insta::assert_snapshot;
use serde_json::json;

use crate::{DIE_HARD, jugs, piped, transcript};

#[test]
fn lists_and_counts() {
    assert_snapshot!(transcript(&[
        "plans 3 5 --goal 4 --which direct",
        "plans 3 5 --goal 4 --which all --limit 3",
        "plans 3 5 --goal 4 --which all --limit 0 --format json",
        "plans 3 5 --goal 2 --which all --limit 2 --cost volume",
        "plans 6 10 15 --goal 13 --which all --limit 1",
        "plans 6 10 15 --goal 13 --which all --limit 1 --format json",
        "plans 3 5 --goal 0 --which all",
        "plans 4 6 --goal 3",
        "plans 4 6 --goal 3 --count",
        "plans 4 6 --goal 3 --format json",
        "plans 4 6 --goal 3 --nearest below --format json",
        "plans 1 1e18 --goal 1e17 --format json",
        "plans 1 1e18 --goal 1e17 --which direct --format json",
        "plans 19 25 30 32 --state 0,7,11,13 --memory 1B --count --format json",
    ]));
}

#[test]
fn the_classic_puzzles_have_their_known_counts() {
    for (puzzle, counts) in
        [("3 5 --goal 4", [1, 2, 14]), ("8 5 3 --closed --state 4,4,0", [1, 2, 16])]
    {
        for (which, count) in ["optimal", "direct", "all"].into_iter().zip(counts) {
            assert_eq!(
                jugs(&format!("plans {puzzle} --which {which} --count")).out,
                format!("{count}\n")
            );
        }
    }
}

#[test]
fn a_count_keeps_every_digit() {
    let run = jugs(&format!("plans {} --total 273 --count --format json", "7 ".repeat(40)));
    let factorial = "815915283247897734345611269596115894272000000000";
    assert_eq!(run.out, format!("{{\"status\":\"solved\",\"count\":{factorial}}}\n"));
}

#[test]
fn a_count_out_of_reach_gives_up_with_what_it_found_and_costs_no_other() {
    let endless = json!({"capacities": [6, 10, 15], "goal": {"amounts": [13]}});
    let run = piped(
        "plans --batch - --which all --count --timeout 500ms",
        format!("{endless}\n{DIE_HARD}"),
    );
    assert_eq!((run.each("status"), run.code), (vec![json!("gave-up"), json!("solved")], 3));
    assert_eq!(run.each("count"), [json!(null), json!(14)]);
    assert!(run.each("found")[0].as_u64() >= Some(1));
}

#[test]
fn check_accepts_each_listed_plan_of_huge_jugs() {
    let puzzle =
        "1e18 999_999_999_999_999_937 314_159_265_358_979_323 --goal 57_522_203_923_061_968";
    let plans = jugs(&format!("plans {puzzle} --limit 4 --format json")).each("plans");
    let plans = plans[0].as_array().unwrap();
    assert_eq!(plans.len(), 4);
    for plan in plans {
        let run = piped(&format!("check {puzzle} --plan - --format json"), plan.to_string());
        assert_eq!(run.each("verdict"), ["optimal"]);
    }
}
