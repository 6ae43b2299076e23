//! What a puzzle's keys mean.

use jugs_core::{Cost, Rules};
use jugs_formats::json::{PuzzleSpec, Shape};

fn from_json(json: &str) -> Result<Rules, String> {
    let spec = PuzzleSpec::read(&mut serde_json::Deserializer::from_str(json), Shape::Bare);
    spec.and_then(PuzzleSpec::rules).map_err(|fault| fault.to_string())
}

fn from_toml(text: &str) -> Result<Rules, String> {
    let spec = PuzzleSpec::read(toml::Deserializer::parse(text).unwrap(), Shape::Bare);
    spec.and_then(PuzzleSpec::rules).map_err(|fault| fault.to_string())
}

#[test]
fn json_numbers_are_exact() {
    let rules = from_json(r#"{"capacities":[1e18,9.99999999999999999e17,5.000]}"#).unwrap();
    assert_eq!(rules.capacities(), [1_000_000_000_000_000_000, 999_999_999_999_999_999, 5]);
    assert!(from_json(r#"{"capacities":[1.0000000000000000001]}"#).is_err());
}

#[test]
fn another_format_s_floats_count_unless_they_may_have_been_rounded() {
    let rules = from_toml("capacities = [1e18, 5.0]").unwrap();
    assert_eq!(rules.capacities(), [1_000_000_000_000_000_000, 5]);
    for (number, fault) in [
        ("123456789012345678.0", "may have been rounded"),
        ("1.5", "not a whole number"),
        ("-1", "negative"),
        ("nan", "not a number"),
        ("1e30", "too large"),
        ("true", "expected a whole number"),
        ("{a = 1}", "expected a whole number"),
        ("'5'", "without quotes"),
    ] {
        let message = from_toml(&format!("capacities = [3, {number}]")).unwrap_err();
        assert!(message.starts_with("capacities[1]: ") && message.contains(fault), "{message}");
    }
}

fn prices(jugs: usize, cost: &str) -> Result<String, String> {
    let rules = from_json(&format!(r#"{{"capacities":{:?},"cost":{cost}}}"#, vec![1; jugs]))?;
    let Cost::Prices(prices) = rules.cost() else { panic!("{rules:?}") };
    Ok(itertools::join(prices.iter().map(|(step, price)| format!("{step}={price}")), ", "))
}

#[test]
fn the_more_specific_price_wins() {
    assert_eq!(
        prices(3, r#"{"pour A B":9,"pour _ _":2,"pour A _":5,"empty C":null}"#).unwrap(),
        "pour A B=9, pour A C=5, pour B A=2, pour B C=2, pour C A=2, pour C B=2"
    );
    assert_eq!(prices(2, r#"{"fill B":1,"fill _":4}"#).unwrap(), "fill A=4, fill B=1");
    assert_eq!(prices(2, r#"{"pour A _":2,"pour _ B":3,"pour A B":4}"#).unwrap(), "pour A B=4");
}

#[test]
fn doubtful_prices_are_refused() {
    for (jugs, cost, fault) in [
        (2, r#"{"pour A _":2,"pour _ B":3}"#, "give `pour A B` two prices"),
        (2, r#"{"fill _":2,"FILL _":3}"#, "`fill _` has two prices"),
        (2, r#"{"pour C _":2}"#, "there is no jug C"),
        (2, r#"{"pour A A":2}"#, "into itself"),
        (4096, r#"{"pour _ _":2}"#, "at most 131072"),
    ] {
        let message = prices(jugs, cost).unwrap_err();
        assert!(message.contains(fault), "{message}");
    }
}
