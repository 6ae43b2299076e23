use insta::assert_snapshot;

use crate::{Run, jugs, piped, with_files};

/// An input for each format, and its answer with `/` for each line end.
const SAMPLES: [(&str, &str, &str); 12] = [
    (
        "pour-water",
        "2 7 5\n2 4 3\n2 7 0\n2 7 4",
        "fill B/pour B A/success/impossible/success/fill A/pour A B/fill A/pour A B/success/",
    ),
    ("uva571", "2 7 2", "fill A/pour A B/success/"),
    ("poj3414", "2 7 5", "2/FILL(2)/POUR(2,1)/"),
    ("spoj-pour1", "2\n2\n7\n4\n2\n4\n3", "4/-1/"),
    ("luogu-p1432", "3\n2 7 5\n2 7 0\n2 4 3", "2 2 5/0/-1/"),
    ("cses3213", "7 2 5", "2 9/FILL A/MOVE A B/"),
    ("cses3214", "2\n1e18 999999999999999999 12345\n2 7 5", "YES/NO/"),
    ("uva10603", "2\n3 5 8 4\n2 4 6 3", "19 4/2 2/"),
    ("usaco-milk3", "1 2 4", "2 3 4/"),
    ("usaco-pails", "3 10 1 8", "2/"),
    ("hdu1495", "8 5 3\n9 5 4\n0 0 0\n8 5 3", "7/NO/"),
    ("boj14867", "3 5 3 4", "6/"),
];

fn check(name: &str, input: &str, output: &str) -> Run {
    let output = output.replace('/', "\n");
    with_files(
        &format!("judge {name} in --check out"),
        &[("in", input.as_bytes()), ("out", output.as_bytes())],
    )
}

#[test]
fn each_format_answers_and_accepts_its_answer() {
    assert_eq!(jugs("judge --list").out.lines().count(), SAMPLES.len());
    for (name, input, answer) in SAMPLES {
        let run = piped(&format!("judge {name}"), input);
        assert_eq!((run.out.replace('\n', "/").as_str(), run.code), (answer, 0), "{name}");
        assert_eq!(check(name, input, answer).code, 0, "{name}");
    }
}

#[test]
fn every_spoilt_answer_is_wrong() {
    for (name, input, answer) in SAMPLES {
        let words: Vec<&str> = answer.split([' ', '/']).filter(|word| !word.is_empty()).collect();
        let mut spoilt = vec![String::new(), format!("{answer} 1")];
        for at in 0..words.len() {
            let (before, after) = (words[..at].join(" "), words[at + 1..].join(" "));
            spoilt.extend([format!("{before} {after}"), format!("{before} 77 {after}")]);
        }
        for output in spoilt {
            assert_eq!(check(name, input, &output).code, 1, "{name}: {output}");
        }
    }
}

#[test]
fn other_right_answers_pass() {
    for (name, input, output) in [
        ("pour-water", "2 7 5", "fill A/empty A/empty A/fill B/pour B A/success"),
        ("uva571", "2 7 2", "fill A/success"),
        ("poj3414", "4 4 4", "1/FILL(1)"),
        ("poj3414", "4 4 4", "1/FILL(2)"),
    ] {
        assert_eq!(check(name, input, output).code, 0, "{name}: {output}");
    }
}

#[test]
fn a_failed_check_names_the_case_and_the_cause() {
    let runs = [
        check("pour-water", "2 7 0\n2 7 5", "success/fill B/pour B A/empty B/success"),
        check("pour-water", "2 7 5", "impossible"),
        check("pour-water", "2 4 3", "fill A/success"),
        check("pour-water", "2 7 5", "fill B/pour B C"),
        check("poj3414", "2 7 5", "3/FILL(2)/POUR(2,1)/DROP(1)"),
        check("poj3414", "2 7 5", "99999999999999999999/FILL(2)"),
        check("cses3213", "7 2 5", "3 9/FILL A/FILL A/MOVE A B"),
        check("cses3213", "7 2 5", "2 8/FILL A/MOVE A B"),
        check("spoj-pour1", "1 2 7 4", "5"),
        check("spoj-pour1", "2 2 7 4", "5"),
    ];
    assert_snapshot!(itertools::join(runs, ""));
}

#[test]
fn bad_input_is_named_and_earlier_answers_stay() {
    let runs = [
        ("boj14867", "a b c d\n3 5 3 4"),
        ("boj14867", "3 5 3 4\n3 5 3"),
        ("boj14867", "3 5 3 4\n3 5 3\n3 5 3 4\n3 5 3 4"),
        ("boj14867", "3 5 3 4\n3,,3,4"),
        ("boj14867", "3 1,000 3 4"),
        ("boj14867", "3 1,500 3 4"),
        ("boj14867", "3 5.5 3 4"),
        ("boj14867", "3 5 3 4\n3 2e18 3 4\n3 5 3 4"),
        ("boj14867", ""),
        ("cses3214", "2\n3 5 1"),
        ("cses3214", "1\n3 5 1\n3 5 1"),
        ("pour-water", "1 1e9 5e8\n2 7 2"),
        ("uva", ""),
    ];
    let shown = runs.map(|(name, input)| {
        format!("{name} {input:?}\n{}", piped(&format!("judge {name}"), input))
    });
    assert_snapshot!(shown.join("\n"));
}
