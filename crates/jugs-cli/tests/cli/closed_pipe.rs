//! A closed pipe is quiet, and never turns a failure into success.

use std::io::Write;
use std::process::Stdio;

use tempfile::TempDir;

use crate::{DIE_HARD, command};

/// The exit code when no one reads the output. Without `files`, standard input never ends.
fn unread(args: &str, files: &[(&str, &str)]) -> i32 {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = command(args);
    command.current_dir(&folder).stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, lines) = (child.stdin.take().unwrap(), format!("{DIE_HARD}\n").repeat(100));
    while files.is_empty() && stdin.write_all(lines.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(!String::from_utf8_lossy(&output.stderr).contains("error"), "{args}: {output:?}");
    output.status.code().unwrap()
}

#[test]
fn a_command_keeps_its_status() {
    let bad_last = format!("{DIE_HARD}\n{DIE_HARD}\n{{}}\n");
    let bad_first = format!("{{}}\n{}\n", r#"{"capacities":[1,1e18],"goal":{"total":5e17}}"#);
    let files = [
        ("plan", "fill A\nsuccess\n"),
        ("case", "3 5 4\n"),
        ("bad_last", &bad_last),
        ("bad_first", &bad_first),
    ];
    for (args, code) in [
        ("solve 3 5 --goal 4", 0),
        ("solve 1 1e18 --goal 5e17 --format moves --full", 0),
        ("explore 1e9 999999999 --format states", 0),
        ("--help", 0),
        ("solve 4 6 --goal 3", 1),
        ("check 3 5 --goal 4 --plan plan", 1),
        ("judge pour-water case --check plan", 1),
        ("generate --jugs 2 --max-capacity 3 --length 2 --count 99", 1),
        ("solve --batch bad_last", 2),
        ("solve --batch bad_first --full", 2),
    ] {
        assert_eq!(unread(args, &files), code, "{args}");
    }
}

#[test]
fn a_batch_that_cannot_finish_stops_and_does_not_claim_success() {
    assert_eq!(unread("solve --batch -", &[]), 141);
}
