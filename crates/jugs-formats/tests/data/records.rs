//! Cutting a batch into records, and the shapes that a record may have.

use std::io::{self, Read};

use jugs_core::Limits;
use jugs_formats::Text;
use jugs_formats::json::{Entry, Numbering, PLAN_KEY, Records, RulesOrPuzzle};

const GOOD: &str = r#"{"capacities":[3,5],"goal":{"amounts":[4]}}"#;

/// A pipe that pauses after every few bytes.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let most = into.len().min(self.1);
        self.0.read(&mut into[..most])
    }
}

/// The line of each good record, or the reason for a bad one.
fn all(mut records: Records) -> Vec<Result<u64, String>> {
    let mut found = Vec::new();
    while let Some(record) = records.read().unwrap() {
        let entry = record.parse(PLAN_KEY).map_err(|bad| bad.reason);
        found.push(entry.map(|entry: Entry| entry.line));
    }
    found
}

/// As [`all`], and checks that the timing makes no difference.
fn read(text: &str) -> Vec<Result<u64, String>> {
    let at_once = all(Records::new(Text::from_bytes(text.as_bytes())));
    for bytes in [1, 2, 7] {
        let slowly = all(Records::new(Text::new(Trickle(text.as_bytes(), bytes), "a pipe")));
        assert_eq!(slowly, at_once, "{text:?}, {bytes} at a time");
    }
    at_once
}

fn which_are_good(text: &str) -> String {
    read(text).iter().map(|record| if record.is_ok() { '+' } else { '-' }).collect()
}

#[test]
fn valid_json_may_break_between_any_tokens() {
    let tokens = r#"{ "id" : [ { "capacities" : "}" } , {} , "\"}{" ] , "capacities" : [ 3 , 5 ] , "goal" : { "amounts" : [ 4 ] } }"#;
    let gaps: Vec<usize> = tokens.match_indices(' ').map(|(at, _)| at).collect();
    for (first, second) in itertools::iproduct!(&gaps, &gaps).filter(|(a, b)| a <= b) {
        for end in ["\n", "\r"] {
            let mut object = tokens.to_owned();
            object.replace_range(first..=first, end);
            object.replace_range(second..=second, end);
            let next = 3 + u64::from(first != second);
            assert_eq!(read(&format!("{object}{end}{GOOD}")), [Ok(1), Ok(next)], "{object}");
            assert_eq!(read(&format!("[{object},{end}{GOOD}]")), [Ok(1), Ok(next)], "{object}");
        }
    }
}

#[test]
fn a_brace_in_a_string_is_no_brace() {
    let text = "{\"id\":\"}\",\"goal\":{\"total\":3}\n,\"capacities\":[3]}";
    assert_eq!(read(text), [Ok(1)]);
}

#[test]
fn a_line_cut_anywhere_costs_no_other() {
    let whole = r#"{"id":["a",true,1.5,{}],"capacities":[3,5],"goal":{"amounts":[4]}}"#;
    let pretty = GOOD.replace('{', "{\n  ");
    for cut in (1..whole.len()).map(|length| &whole[..length]) {
        assert_eq!(
            which_are_good(&format!("{cut}\n{GOOD}\n{cut}\n{cut}\n{pretty}\n{cut}")),
            "-+--+-",
            "{cut}"
        );
    }
}

#[test]
fn a_broken_element_costs_no_other() {
    for bad in [
        r#"{"capacities":[1,000]}"#,
        "7",
        r#"{'a':1}"#,
        r#"{"capacities":[3,5]"#,
        "null",
        "{“a”:1}",
    ] {
        for comma in [",", ", ", ",\n"] {
            let array = format!("[{GOOD}{comma}{bad}{comma}{GOOD}{comma}{bad}]");
            assert_eq!(
                which_are_good(&format!("{array}\n{array}\n{GOOD}")),
                "+-+-+-+-+",
                "{array}"
            );
        }
    }
}

#[test]
fn an_array_after_a_title_is_still_an_array() {
    assert_eq!(which_are_good(&format!("Puzzles\n[\n  {GOOD},\n  {GOOD}\n]\n")), "-++");
    assert_eq!(which_are_good(&format!("Puzzles\n[{GOOD},{GOOD}]\n")), "-++");
}

#[test]
fn very_many_lines_that_are_cut_short_each_get_a_result() {
    let text = "{\"a\":\n".repeat(100_000) + GOOD;
    let found = all(Records::new(Text::from_bytes(text.as_bytes())));
    assert_eq!((found.len(), &found[100_000]), (100_001, &Ok(100_001)));
}

#[test]
fn a_record_too_long_for_the_memory_is_passed_over() {
    let long = GOOD.replacen('{', &format!(r#"{{"id":"{}","#, "x".repeat(1 << 20)), 1);
    for text in [format!("{long}\n{GOOD}"), format!("[{long},\n{GOOD}]")] {
        let within = |bytes| {
            all(Records::new(Text::from_bytes(text.as_bytes()))
                .within(&Limits::default().memory(bytes)))
        };
        assert_eq!(within(8 << 20), [Ok(1), Ok(2)]);
        let reason = "line 1: it is too long to read within the memory limit";
        assert_eq!(within(2 << 20), [Err(reason.to_owned()), Ok(2)]);
    }
}

/// The capacities, whether there is a goal, the plan and the numbering.
fn parts(json: &str, plan_key: &str) -> Result<String, String> {
    let record = Records::new(Text::from_bytes(json.as_bytes())).read().unwrap().unwrap();
    let Entry::<RulesOrPuzzle> { puzzle, plan, numbering, .. } =
        record.parse(plan_key).map_err(|bad| bad.reason)?;
    let (capacities, has_goal) = (puzzle.rules().capacities(), puzzle.puzzle().is_some());
    let (plan, is_by_size) =
        (plan.map_or("-", |plan| plan.get()), numbering == Some(Numbering::Size));
    Ok(format!("{capacities:?} {has_goal} {plan} {is_by_size}"))
}

#[test]
fn every_shape_of_record() {
    for (json, plan_key, expected) in [
        (
            r#"{"capacities":[3],"plan":null,"goal":null,"numbering":"size"}"#,
            "plan",
            "[3] false null true",
        ),
        (r#"{"capacities":[3],"plan":1,"reply":2}"#, "reply", "[3] false 2 false"),
        (r#"{"capacities":[3],"plan":1}"#, "reply", "[3] false - false"),
        (
            r#"{"cost":0.5,"goal":"x","metadata":7,"plan":1,"puzzle":{"capacities":[3],"goal":{"total":3,"state":null},"start":null}}"#,
            "plan",
            "[3] true 1 false",
        ),
        (
            r#"{"question":"?","answer":"a","metadata":{"x":1,"puzzle":{"jug_capacities":[2,7],"target":5,"min_moves":2}}}"#,
            "answer",
            r#"[2, 7] true "a" false"#,
        ),
    ] {
        assert_eq!(parts(json, plan_key).as_deref(), Ok(expected), "{json}");
    }
}

#[test]
fn a_fault_is_named_in_the_terms_of_the_record_s_shape() {
    for (json, fault) in [
        (r#"{"capacities":[3],"metadata":{}}"#, "metadata: unknown field"),
        (r#"{"capacities":[3],"reply":""}"#, "reply: unknown field"),
        (r#"{"capacities":[3],"closed":true}"#, r#"closed: unknown field; write "tap":false"#),
        (r#"{"capacities":[3],"capacities":[4]}"#, "duplicate field `capacities`"),
        (r#"{"capacities":[3],"goal":[4]}"#, "expected a goal such as"),
        (r#"{"capacities":[3],"goal":{}}"#, "goal: give exactly one"),
        (r#"{"capacities":[3],"nearest":"below"}"#, "nearest: "),
        (r#"{"capacities":[3],"numbering":"from-2"}"#, "numbering: unknown variant"),
        (r#"{"capacities":null}"#, "missing field `capacities`"),
        (r#"{"prompt":"","puzzle":{"capacities":[3],"gaol":4}}"#, "puzzle.gaol: unknown field"),
        (r#"{"prompt":"","puzzle":{"capacities":[3"#, "cut short"),
        (
            r#"{"metadata":{"puzzle":{"jug_capacities":[2]}}}"#,
            "metadata.puzzle: missing field `target`",
        ),
    ] {
        let reason = parts(json, PLAN_KEY).unwrap_err();
        assert!(reason.contains(fault), "{reason}");
    }
}
