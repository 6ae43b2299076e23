//! Files as people save them give the clean file's result.

use serde_json::Value;

use crate::{DIE_HARD, piped, with_files};

fn as_saved(clean: &str) -> Vec<Vec<u8>> {
    let windows = clean.replace('\n', "\r\n");
    let marked = format!("\u{FEFF}{windows}");
    let texts = [
        clean.replace('\n', "\r"),
        clean.replace('\n', " \t\n\n"),
        format!("\n \n{}", clean.trim_end()),
        clean.replace('\n', "\n\u{FEFF}"),
    ];
    let wide = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|order| marked.encode_utf16().flat_map(order).collect());
    texts.into_iter().chain([windows, marked]).map(String::into_bytes).chain(wide).collect()
}

#[test]
fn every_reader_takes_every_way_of_saving() {
    let batch =
        format!("{DIE_HARD}\n{}\n", r#"{"id":"倒水","capacities":[2,7],"goal":{"total":5}}"#);
    for (args, clean) in [
        ("solve --batch file", &batch[..]),
        ("judge luogu-p1432 file", "2\n3 5 4\n2 7 5\n"),
        ("judge pour-water case --check file", "fill B\npour B A\nsuccess\n"),
        ("check 2 7 --goal 5 --plan file", "fill B\npour B A\n"),
        ("check 2 7 --goal 5 --plan file", "[\"fill B\", \"pour B A\"]"),
    ] {
        let run = |bytes: &[u8]| with_files(args, &[("file", bytes), ("case", b"2 7 5")]);
        let expected = run(clean.as_bytes());
        assert_eq!(expected.code, 0, "{args}");
        for bytes in as_saved(clean) {
            assert_eq!(run(&bytes), expected, "{args} on {:?}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn a_judge_s_numbers_may_be_separated_in_many_ways() {
    let expected = piped("judge pour-water", "3 500 4\n2 7 5");
    for separator in ["\t", ",", ", ", ";", "，", "；", "\u{3000}", "\u{A0}", "\n"] {
        assert_eq!(
            piped("judge pour-water", "3 500 4\n2 7 5".replace(' ', separator)),
            expected,
            "{separator:?}"
        );
    }
    for text in ["3 500\n4 2 7\n5", "3 500 4 2 7 5", "\"3\",\"500\",\"4\",\n2,7,5,\n,,,"] {
        assert_eq!(piped("judge pour-water", text), expected, "{text:?}");
    }
}

#[test]
fn pretty_puzzles_and_arrays_are_batches() {
    let puzzle: Value =
        serde_json::from_str(&DIE_HARD.replacen('{', r#"{"id":[{"a":"}\"{"}],"#, 1)).unwrap();
    let both = Value::Array(vec![puzzle.clone(); 2]);
    let expected = piped("solve --batch -", format!("{puzzle}\n{puzzle}"));
    assert_eq!(expected.each("length"), [6, 6]);
    for text in [
        format!("{puzzle:#}\n{puzzle:#}"),
        format!("{both}"),
        format!("{both:#}"),
        format!("{puzzle},\n{puzzle},"),
        format!("[]\n[{puzzle}]\n[{puzzle}]"),
    ] {
        assert_eq!(piped("solve --batch -", &text), expected, "{text}");
    }
}

#[test]
fn a_fault_in_a_pretty_array_has_its_own_line_and_costs_no_other_puzzle() {
    let text = format!(
        "[\n  {{\n    \"capacities\": [3, 5],\n\n    \"gaol\": 4\n  }},\n  7,\n  {DIE_HARD}\n"
    );
    let run = piped("solve --batch -", text);
    assert_eq!(run.each("status"), ["error", "error", "solved", "error"]);
    assert!(
        run.out.contains("line 5: gaol: unknown field")
            && run.out.contains("array that begins here is cut short")
    );
}
