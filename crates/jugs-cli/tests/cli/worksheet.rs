use insta::assert_snapshot;
use itertools::Itertools;

use crate::{DIE_HARD, jugs, piped, transcript};

const OWN: &str = "generate --format html --batch -";

/// The text of each element that opens with `tag`, up to its next tag.
fn texts<'a>(html: &'a str, tag: &str) -> Vec<&'a str> {
    html.split(tag).skip(1).map(|rest| rest.split('<').next().unwrap()).collect()
}

#[test]
fn questions_go_from_easy_to_hard_and_the_key_follows() {
    let batch = [
        r#"{"capacities":[4,6],"goal":{"amounts":[3]}}"#,
        DIE_HARD,
        r#"{"capacities":[2,3],"goal":{"state":[2,3]}}"#,
        r#"{"capacities":[1,3],"goal":{"amounts":[1]}}"#,
    ];
    let run = piped(&format!("{OWN} --unit litres"), batch.join("\n"));
    let (questions, key) = run.out.split_once(r#"<section class="key">"#).unwrap();
    assert_eq!(run.code, 0);
    assert_eq!(
        texts(questions, "<h2>"),
        [
            "1. Get 1 litre in any jug.",
            "2. Get 2 litres in A and 3 litres in B.",
            "3. Get 4 litres in any jug.",
            "4. Get 3 litres in any jug.",
        ]
    );
    assert_eq!(questions.matches("<svg").count(), 8);
    assert!(questions.contains("say why") && !questions.contains("Solved"));

    let answers = key.split("<h3>").skip(1).collect_vec();
    assert!(answers[1].contains("Other shortest plans exist"));
    assert!(answers[2].contains("the only shortest plan"));
    assert!(answers[2].contains("<td>6. pour B A</td><td>3</td><td>4</td>"));
    assert!(answers[3].contains("Impossible"));
}

#[test]
fn a_generated_sheet_has_the_generators_puzzles() {
    let flags = "generate --length 3..9 --count 12 --seed 5";
    let lengths = jugs(flags).each("plan").into_iter().map(|plan| plan.as_array().unwrap().len());
    let html = jugs(&format!("{flags} --format html")).out;
    let expected = lengths.sorted().map(|length| format!("{length} moves, the fewest possible."));
    assert_eq!(texts(&html, "<p>Solved in "), expected.collect_vec());
}

#[test]
fn a_title_and_a_unit_stay_text() {
    let html = piped(&format!("{OWN} --title </title><i>&~co --unit \"><i>"), DIE_HARD).out;
    assert_eq!(texts(&html, "<h1>"), ["&lt;/title&gt;&lt;i&gt;&amp; co"]);
    assert!(html.contains("5 &quot;&gt;&lt;i&gt;") && !html.contains("<i>"));
}

#[test]
fn a_bad_line_costs_no_other_and_a_long_plan_is_cut() {
    let long = r#"{"capacities":[1,1e12],"goal":{"amounts":[5e11]}}"#;
    let run = piped(OWN, format!("{{\"capacities\":[3]}}\n{long}"));
    assert!(run.code == 2 && run.err.starts_with("Left out line 1: "), "{}", run.err);
    assert!(run.out.contains("after 999999999800 more moves</td><td>0</td><td>500000000000<"));
}

#[test]
fn refusals() {
    assert_snapshot!(transcript(&[
        "generate --title Sums",
        "generate --batch - --format table",
        "generate --batch - --format html --count 3",
        "generate --batch - --format html",
        "generate --count 10001 --format html",
    ]));
}
