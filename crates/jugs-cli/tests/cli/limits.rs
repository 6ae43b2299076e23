use std::io::Write;
use std::process::Stdio;

use serde_json::json;

use crate::{DIE_HARD, command, jugs, piped};

const TOO_HARD: &str = "1000003 2000029 3000073 4000037 5000011 --goal 500001,777777";

#[test]
fn a_limit_is_never_reported_as_an_answer() {
    for (flags, remedy) in [("--memory 1MiB", "--memory"), ("--timeout 10ms", "--timeout")] {
        for task in ["solve", "solve --cost volume", "explore"] {
            let puzzle = if task == "explore" { "407 484 556 565" } else { TOO_HARD };
            let run = jugs(&format!("{task} {puzzle} {flags} --format json"));
            assert_eq!(
                (run.each("status"), run.code),
                (vec![json!("gave-up")], 3),
                "{task} {flags}"
            );
            assert!(run.out.contains(remedy) && run.each("at_least")[0].is_u64());
        }
    }
}

#[test]
fn a_space_too_large_to_list_is_refused_at_once() {
    let run = jugs("explore 1e18 3 --format json");
    assert_eq!((run.each("status"), run.code), (vec![json!("gave-up")], 3));
    assert!(run.out.contains("more states than jugs can count"));
}

#[test]
fn a_batch_s_exit_code_is_its_gravest() {
    let hard =
        r#"{"capacities":[1000003,2000029,3000073,4000037],"goal":{"amounts":[500001,777777]}}"#;
    let code = |lines: &[&str]| piped("solve --batch - --memory 1MiB", lines.join("\n")).code;
    assert_eq!(code(&[DIE_HARD, r#"{"capacities":[2],"goal":{"total":1}}"#]), 0);
    assert_eq!(code(&[hard, DIE_HARD]), 3);
    assert_eq!(code(&["{}", hard]), 2);
}

#[test]
fn a_puzzle_too_large_for_its_share_gets_all_the_memory() {
    let lines = r#"{"capacities":[23,29,31,37],"goal":{"state":[11,0,15,20]},"cost":"volume"}"#
        .to_owned()
        + "\n";
    let run = piped("solve --batch - --memory 16MiB --threads 64", lines.repeat(3));
    assert_eq!(run.each("status"), ["solved"; 3]);
}

#[test]
fn input_past_a_limit_is_refused_and_the_next_line_is_read() {
    let with = |key: &str, value: String| format!("{{\"{key}\":{value},\"goal\":{{\"total\":0}}}}");
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    for (line, reason) in [
        (with("capacities", format!("{:?}", vec![1; 4097])), "at most 4096"),
        (with("avoid", format!("{:?}", vec![[1; 4096]; 33])), "at most 131072"),
        (DIE_HARD.replacen('{', &format!(r#"{{"id":{deep},"#), 1), "at most 100 levels"),
        (with("id", format!("{:?}", "x".repeat(17 << 20))), "limit of 16 MiB"),
    ] {
        let run = piped("solve --batch -", format!("{line}\n{DIE_HARD}"));
        assert_eq!(run.each("status"), ["error", "solved"]);
        assert!(run.out.contains(reason), "{}", run.out);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let batch = "solve --batch tests/cli/stored.jsonl";
    for args in
        ["solve 3 5 --goal 4", batch, "explore 3 5 --format states", "generate", "man", "--help"]
    {
        let output =
            command(args).stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{args}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"), "{args}");
    }
}

#[test]
fn a_timeout_ends_a_plan_that_does_not() {
    let mut endless = command("check 3 5 --goal 4 --plan - --timeout 1ms");
    let mut child = endless.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let (mut stdin, moves) = (child.stdin.take().unwrap(), "fill A\nempty A\n".repeat(1000));
    while stdin.write_all(moves.as_bytes()).is_ok() {}
    assert_eq!(child.wait().unwrap().code(), Some(3));
}
