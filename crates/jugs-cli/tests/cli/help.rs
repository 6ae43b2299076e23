use insta::assert_snapshot;

use crate::{jugs, transcript, with_files};

const COMMANDS: [&str; 8] =
    ["-h", "solve -h", "check -h", "hint -h", "plans -h", "explore -h", "generate -h", "judge -h"];

#[test]
fn help() {
    assert_snapshot!(transcript(&COMMANDS));
}

#[test]
fn every_example_in_the_help_works() {
    let files: [(&str, &[u8]); 4] = [
        ("puzzles.jsonl", br#"{"capacities":[3],"goal":{"total":3},"plan":["fill A"]}"#),
        ("plan.txt", b"fill B, pour B A, empty A, pour B A, fill B, pour B A"),
        ("input.txt", b"2 7 2"),
        ("output.txt", b"fill A\nsuccess"),
    ];
    for help in COMMANDS.map(|args| jugs(args).out) {
        let examples: Vec<&str> =
            help.lines().filter_map(|line| line.strip_prefix("  jugs ")).collect();
        assert!(examples.len() >= 2);
        for example in examples {
            let run = with_files(example, &files);
            assert_eq!((run.code, run.out.is_empty()), (0, false), "{example}: {run}");
        }
    }
}

#[test]
fn the_binary_prints_its_completions_and_man_page() {
    assert!(jugs("completions bash").out.contains("--length-only"));
    assert!(jugs("completions fish").out.contains(r#"-f -a "pour-water uva571 "#));
    let man = jugs("man").out;
    assert!(man.starts_with(r#".TH JUGS 1 "" "jugs "#) && man.contains(r"\-\-length\-only"));
    assert!(man.contains(".SS SYNOPSIS\n\\fBjugs solve\\fR"));
}
