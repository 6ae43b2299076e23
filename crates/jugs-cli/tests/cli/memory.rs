//! The whole process keeps to its memory limit, as the system measures it.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::{DIE_HARD, command, finish};

/// The last of so many lines of output, and the most MiB that were resident until then.
fn peak(args: &str, input: &str, lines: usize) -> (String, u64) {
    let mut child = command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let last = std::thread::scope(|scope| {
        scope.spawn(|| stdin.write_all(input.as_bytes()).unwrap());
        BufReader::new(stdout).lines().nth(lines - 1).unwrap().unwrap()
    });
    // The process is still there, since its input is still open.
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let kib = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
    drop(stdin);
    child.wait().unwrap();
    (last, kib.parse::<u64>().unwrap() >> 10)
}

/// The last line, having checked that the work took at most a few MiB more than the limit.
fn within(mib: u64, args: &str, input: &str, lines: usize) -> String {
    let (_, idle) = peak("solve --batch -", &format!("{DIE_HARD}\n"), 1);
    let (last, used) = peak(&format!("{args} --memory {mib}MiB --threads 4"), input, lines);
    assert!(used <= idle + mib + 5, "{args} took {used} MiB, of which {idle} are the program");
    last
}

#[test]
fn threads_that_take_turns_with_all_the_memory() {
    let hard =
        r#"{"capacities":[1000003,2000029,3000073,4000037],"goal":{"amounts":[500001,777777]}}"#;
    let last = within(16, "solve --batch -", &format!("{hard}\n").repeat(4), 4);
    assert!(last.contains("gave-up"), "{last}");
}

#[test]
fn huge_lines() {
    let huge = DIE_HARD.replacen('{', &format!(r#"{{"id":"{}","#, "x".repeat(7 << 20)), 1) + "\n";
    let last = within(4, "solve --batch -", &huge.repeat(3), 3);
    assert!(last.contains("gave-up") && last.contains("raise --memory"), "{last}");
    assert!(within(32, "solve --batch -", &huge.repeat(3), 3).contains("solved"));
}

#[test]
fn lines_that_grow_when_parsed() {
    let avoid = vec!["[1]"; 30_000].join(",");
    let line = format!(r#"{{"capacities":[3],"goal":{{"total":3}},"avoid":[{avoid}]}}"#) + "\n";
    assert!(within(8, "solve --batch -", &line.repeat(8), 8).contains("solved"));
}

#[test]
fn a_judge_s_cases_all_on_one_line() {
    for separator in [" ", ","] {
        let line = "1 1 1 1 ".repeat(200_000).replace(' ', separator) + "\n3 5 3 4\n";
        assert_eq!(within(2, "judge boj14867", &line, 200_001), "6");
    }
}

#[test]
fn threads_fit_under_a_cap_on_address_space() {
    for args in ["generate --count 2", "generate --count 2 --threads 200"] {
        let mut shell = Command::new("sh");
        let script = format!("ulimit -v 262144; exec \"$0\" {args} --format table");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_jugs")]).env("RAYON_NUM_THREADS", "200");
        let run = finish(shell, "");
        assert_eq!((run.code, &run.err[..]), (0, ""));
    }
}
