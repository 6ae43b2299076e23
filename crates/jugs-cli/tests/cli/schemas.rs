//! The schemas match the program. Every run that the tests make is checked here.

use std::collections::HashMap;
use std::process::Command;
use std::sync::LazyLock;

use jsonschema::Validator;
use jugs_formats::Text;
use jugs_formats::json::{PLAN_KEY, PuzzleSpec, Records, Shape, schemas};
use serde_json::{Value, json};

use crate::piped;

static VALIDATORS: LazyLock<HashMap<&str, Validator>> = LazyLock::new(|| {
    let validator = |schema: &Value| jsonschema::validator_for(schema).unwrap();
    schemas().iter().map(|(name, schema)| (*name, validator(schema.as_value()))).collect()
});

fn words(command: &Command) -> impl Iterator<Item = &str> {
    command.get_args().filter_map(|word| word.to_str())
}

fn value_of<'a>(command: &'a Command, flag: &str) -> Option<&'a str> {
    words(command).skip_while(|&word| word != flag).nth(1)
}

/// The name of the schema for a command's JSON, which is its own unless it is listed here.
pub(crate) fn for_output(command: &Command) -> String {
    match words(command).next().unwrap_or_default() {
        "solve" => "result",
        "check" => "verdict",
        "explore" => "survey",
        "generate" => "puzzle",
        name => name,
    }
    .to_owned()
}

pub(crate) fn check_output(schema: &str, out: &str) {
    for line in out.lines().filter(|line| line.starts_with("{\"")) {
        let validator = VALIDATORS.get(schema).unwrap_or_else(|| panic!("{schema} has no schema"));
        if let Err(error) = validator.validate(&serde_json::from_str(line).unwrap()) {
            panic!("the {schema} schema refuses this output: {error}");
        }
    }
}

/// The schema takes each record of a batch that is valid, and none whose keys cannot be read.
/// Between those lies what no schema can say, such as a start that does not fit.
pub(crate) fn check_input(command: &Command, stdin: &[u8]) {
    let batch = match value_of(command, "--batch") {
        None => return,
        Some("-") => stdin.to_vec(),
        Some(file) => {
            let folder = command.get_current_dir().unwrap_or(".".as_ref());
            std::fs::read(folder.join(file)).unwrap_or_default()
        }
    };
    let mut records = Records::new(Text::from_bytes(&batch));
    while let Some(record) = records.read().unwrap() {
        let Some(Ok(Value::Object(mut keys))) = record.text().map(serde_json::from_str) else {
            continue;
        };
        keys.remove(value_of(command, "--plan-key").unwrap_or(PLAN_KEY));
        let value = Value::Object(keys);
        let fits = VALIDATORS["puzzle"].is_valid(&value);
        match PuzzleSpec::read(&value, Shape::of(|key| !value[key].is_null())) {
            Ok(spec) => assert!(fits || spec.rules_or_puzzle().is_err(), "refused: {value}"),
            // A schema cannot add up the lengths of lists.
            Err(fault) => assert!(!fits || fault.to_string().contains("in all"), "taken: {value}"),
        }
    }
}

#[test]
fn the_schema_and_the_reader_agree_on_null_and_empty_keys() {
    for (key, value, is_valid) in [
        ("goal", json!({"amounts": [4], "state": null, "total": null}), true),
        ("goal", json!({"amounts": null}), false),
        ("goal", json!({"amounts": []}), false),
        ("goal", json!({"amounts": [4], "state": []}), false),
        ("goal", json!({"total": 4.0}), true),
        ("goal", json!({}), false),
        ("goal", json!([[4], null, null]), false),
        ("capacities", json!(null), false),
        ("start", json!(null), true),
        ("cost", json!(null), true),
        ("cost", json!({}), true),
        ("cost", json!({"fill _": 2, "fill A": null}), true),
        ("cost", json!({"fill A": 0}), false),
        ("avoid", json!([]), true),
        ("ban", json!([null]), false),
        ("nearest", json!(null), true),
        ("numbering", json!(null), true),
        ("numbering", json!("from-2"), false),
        ("strat", json!(null), false),
    ] {
        let mut puzzle = json!({"capacities": [3, 5], "goal": {"amounts": [4]}});
        puzzle[key] = value;
        for record in [json!({"puzzle": puzzle, "split": "test"}), puzzle] {
            assert_eq!(VALIDATORS["puzzle"].is_valid(&record), is_valid, "{record}");
            assert_eq!(
                piped("solve --batch -", record.to_string()).code == 0,
                is_valid,
                "{record}"
            );
        }
    }
}

#[test]
fn a_schema_refuses_what_its_command_never_prints() {
    let solved = json!({"status": "solved", "length": 0, "cost": 0, "end": []});
    for (schema, line) in [
        ("result", json!({"status": "solved", "length": 0})),
        ("result", json!({"status": "gave-up", "reason": ""})),
        ("result", json!({"status": "unsure", "reason": ""})),
        ("verdict", solved.clone()),
        ("verdict", json!({"verdict": "fine"})),
        ("survey", solved),
        ("survey", json!({"states": 1})),
    ] {
        assert!(!VALIDATORS[schema].is_valid(&line), "{schema}: {line}");
    }
}
