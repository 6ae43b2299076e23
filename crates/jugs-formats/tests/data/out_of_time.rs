//! Work that a time limit cuts short says so, and passes for nothing else.

use jugs_core::{Limit, Limits, Rules, explore};
use jugs_formats::check::{Options, Reading, check};
use jugs_formats::{Remedies, json};
use serde_json::Value;

#[test]
fn a_survey_that_is_cut_short_is_still_one_line_of_json() {
    let space = explore(&Rules::new([100_000, 99_999]).unwrap(), &Limits::default()).unwrap();
    for (is_late, limit, status) in
        [(false, None, None), (true, Some(Limit::Time), Some("gave-up"))]
    {
        let mut line = Vec::new();
        assert_eq!(json::survey(&mut line, &space, || is_late, &Remedies::NONE).unwrap(), limit);
        let survey: Value = serde_json::from_slice(&line).unwrap();
        assert_eq!(survey["status"].as_str(), status);
        assert_eq!(survey["amounts"].as_array().unwrap().len() == 100_001, !is_late);
    }
}

#[test]
fn a_plan_that_is_cut_short_has_no_verdict() {
    let rules = Rules::new([3, 5]).unwrap();
    let past = std::time::Instant::now() - std::time::Duration::from_millis(1);
    let options = Options { deadline: Some(past), keeps_moves: true, ..Options::default() };
    let plan = "fill A\nempty A\n".repeat(1000);
    let verdict = check(&rules, &plan[..], &options, &Limits::default());
    assert_eq!(verdict.unwrap_err().limit, Limit::Time);
    assert!(Reading::new(&rules, &plan[..], &options).moves().len() <= 256);
}
