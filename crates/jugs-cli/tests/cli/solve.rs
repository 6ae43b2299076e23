use insta::assert_snapshot;

use crate::{command, finish, jugs, transcript};

#[test]
fn the_oil_is_split_to_the_letter() {
    let run = jugs("solve 10 7 3 --closed --state 5,5,_ --format states");
    assert_eq!(run.out, "3 7 0\n3 4 3\n6 4 0\n6 1 3\n9 1 0\n9 0 1\n2 7 1\n2 5 3\n5 5 0\n");
    assert_eq!(run.code, 0);
}

#[test]
fn known_lengths() {
    for (puzzle, length) in [
        ("23 23 22 22 23 22 23 --goal 11", 40_u64),
        ("5 3 3 --goal 4", 5),
        ("1e9 999999999 --goal 5e8 --avoid 2e9,0", 1_999_999_996),
        ("17 9 4 4 --closed --goal 8", 1),
        ("9 4 4 --goal 8", 4),
        ("0 5 --closed --goal 0", 0),
        ("1 2 1e18 --goal 5e17", 500_000_000_000_000_000),
        ("1e9 1_000_000_001 1_000_000_002 --goal 5e8", 999_999_998),
        ("1e18 999999999999999999 --state 5e17,0", 1_999_999_999_999_999_998),
        (
            "12 5 3 12 12 12 --closed --ban pour~D~_ --ban pour~E~_ --ban pour~F~_ --state 0,0,0,4,4,4",
            11,
        ),
    ] {
        let run = jugs(&format!("solve {puzzle} --length-only --format moves"));
        assert_eq!(run.out, format!("{length}\n"), "{puzzle}");
    }
}

#[test]
fn many_jugs_reach_a_near_state_without_filling_the_memory() {
    let capacities = itertools::join(101..141, ",");
    let state = itertools::join((101..141).map(|x| if x % 4 == 0 { x } else { 0 }), ",");
    let solve = |flags| {
        jugs(&format!("solve {capacities} --state {state} --memory 30MiB --format json {flags}"))
    };
    for flags in ["", "--max-moves 10", "--cost volume"] {
        assert_eq!(solve(flags).each("length"), [10], "{flags}");
    }
    assert_eq!(solve("--max-moves 9").each("status"), ["impossible"]);
}

#[test]
fn formats() {
    assert_snapshot!(transcript(&[
        "solve 3 5 --goal 4",
        "solve 3,5 --goal 4 --length-only",
        "solve 3 5 --goal 4 --format moves",
        "solve 3 5 --goal 4 --format json",
        "solve 3 5 --goal 0",
        "solve 5 3 --state 4,_ --cost volume --length-only",
        "solve 3 5 --goal 4 --price fill~B=9 --avoid 3,5 --ban empty~A --length-only",
        "solve 14 50 --total 32 --nearest either --max-moves 2 --format json",
        "solve 20 27 --no-tap --start 20,25 --goal 15 --nearest below --length-only",
    ]));
}

#[test]
fn every_reason_for_impossible() {
    let puzzles = [
        "4 6 --goal 3",
        "3 5 --goal 6",
        "3 5 --goal 1,1,1",
        "8 5 3 --closed --goal 5,4",
        "8 5 3 --closed --state 1,0,0",
        "3 5 --state 1,1",
        "12 9 7 --closed --goal 6",
        "100 4 3 --closed --goal 17",
        "4 6 --start 1,1 --state 3,0 --no-drain",
        "101 4 6 8 --closed --goal 3",
        "10 6 3 --closed --goal 5",
        "6 9 --start 1,0 --goal 2",
        "3 5 --goal 4 --avoid 1,_ --avoid _,2",
        "3 3 3 3 3 7 --no-drain --goal 1,1,2,2,2",
        "7 9 11 --no-drain --state 1,1,0",
        "3 5 --goal 4 --max-moves 5",
        "3 5 --no-drain --start 3,0 --total 2 --nearest below",
    ];
    let lines = puzzles.map(|puzzle| format!("solve {puzzle} --format moves"));
    assert_snapshot!(transcript(&lines.each_ref().map(String::as_str)));
}

#[test]
fn bad_input() {
    assert_snapshot!(transcript(&[
        "solve",
        "solve 3 5",
        "solve 3 -5 --goal 4",
        "solve 1,000 5 --goal 4",
        "solve 1.5 4 --goal 2",
        "solve 2e18 5 --goal 4",
        "solve 3 5 --state 4",
        "solve 3 5 --state 4,,0",
        "solve 3 5 --goal 4 --start 4,0",
        "solve 3 5 --goal 4 --total 4",
        "solve 3 5 --goal 4 --ban fill~C",
        "solve 3 5 --goal 4 --price fill~A=0",
        "solve 3 5 --goal 4 --price fill~A=2 --price FILL(1)=3",
        "solve 3 5 --goal 4 --cost volume --max-moves 3",
        "solve 3 5 --goal 4,1 --nearest below",
        "solve 3 five --goal 4 --format json",
        "solve 3 5 --batch -",
        "solve --batch - --format table",
    ]));
}

#[test]
fn a_long_plan_is_cut_short_or_withheld() {
    let table = jugs("solve 1 1e9 --goal 5e8").out;
    assert!(table.lines().count() < 120);
    assert!(table.contains("cut short by 999999900 moves; --format moves --full prints them all"));
    assert_snapshot!(transcript(&[
        "solve 1 1e9 --goal 50000001 --format json",
        "solve 1 1e9 --goal 50000001 --format moves",
        "solve 1 1e9 --goal 50000001 --format states",
    ]));
}

#[test]
fn bars_show_unless_colour_is_refused() {
    let with = |variables: &[&str]| {
        let mut command = command("solve 8 5 3 --closed --goal 4,4");
        command.envs(variables.iter().map(|name| (name, "1")));
        finish(command, "").out
    };
    assert_snapshot!(with(&["CLICOLOR_FORCE"]).replace('\x1b', "␛"));
    assert_eq!(with(&["CLICOLOR_FORCE", "NO_COLOR"]), with(&[]));
    assert!(with(&[]).is_ascii());
}
