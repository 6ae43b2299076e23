//! Each type goes through self-describing formats and a positional one, and comes back the same.

use std::fmt::Debug;

use jugs_core::{Limit, Limits, Puzzle, Rules, Which, explore, hint, solve};
use jugs_formats::Remedies;
use jugs_formats::check::{Options, check};
use jugs_formats::hint::HintReport;
use jugs_formats::json::{PlanLines, PuzzleSpec, Report, Survey};
use jugs_formats::plans::{Listing, PlansReport};
use jugs_formats::trace::TracedMove;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

fn round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value, "{json}");
    assert_eq!(&serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value, "{json}");

    let mut cbor = Vec::new();
    ciborium::into_writer(value, &mut cbor).unwrap();
    assert_eq!(&ciborium::from_reader::<T, _>(&cbor[..]).unwrap(), value, "CBOR of {json}");

    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value, "postcard of {json}");

    // TOML has no null to put in a list.
    if !json.contains("null") {
        let text = toml::to_string(value).unwrap();
        assert_eq!(&toml::from_str::<T>(&text).unwrap(), value, "{text}");
    }
}

fn puzzle(json: &str) -> Puzzle {
    serde_json::from_str::<PuzzleSpec>(json).unwrap().puzzle().unwrap()
}

const PUZZLES: [&str; 7] = [
    r#"{"capacities":[3,5],"goal":{"amounts":[4]}}"#,
    r#"{"capacities":[4,6],"goal":{"amounts":[3]}}"#,
    r#"{"capacities":[10,7,3],"tap":false,"drain":false,"goal":{"state":[5,5,null]}}"#,
    r#"{"capacities":[3,5],"goal":{"state":[0,4]},"cost":{"fill B":2,"pour A B":5}}"#,
    r#"{"capacities":[14,50],"goal":{"total":32},"max_moves":2,"nearest":"either"}"#,
    r#"{"capacities":[3,5],"start":[0,5],"goal":{"amounts":[1]},"cost":"volume","avoid":[[3,0]],"ban":["fill A","pour _ B"]}"#,
    r#"{"capacities":[1000000000000000000,999999999999999999],"goal":{"amounts":[100]},"cost":"volume"}"#,
];

#[test]
fn puzzles() {
    for json in PUZZLES {
        let spec = PuzzleSpec::from(&puzzle(json));
        assert_eq!(serde_json::to_string(&spec).unwrap(), json);
        round_trips(&spec);
    }
    round_trips(&PuzzleSpec::from(&puzzle(r#"{"capacities":[1],"goal":{"total":4e21}}"#)));
}

#[test]
fn results() {
    for json in PUZZLES {
        let outcome = solve(&puzzle(json));
        let report = Report::new(&outcome, |_| true, &Remedies::NONE);
        round_trips(&report);

        let mut streamed = Vec::new();
        PlanLines::default()
            .outcome(&mut streamed, None, &outcome, |_| true, &Remedies::NONE)
            .unwrap();
        assert_eq!(serde_json::from_slice::<Report>(&streamed).unwrap(), report);
    }
    round_trips(&Report::gave_up(Limit::Time, u128::MAX, &Remedies::NONE));
    round_trips(&Report::error("bad".into()));
}

#[test]
fn verdicts() {
    for (json, reply) in
        itertools::iproduct!(&PUZZLES[..6], ["fill A", "fill F", "impossible", "?"])
    {
        round_trips(&check(&puzzle(json), reply, &Options::default(), &Limits::default()).unwrap());
    }
}

#[test]
fn surveys() {
    let space = explore(&Rules::new([4, 6]).unwrap(), &Limits::default()).unwrap();
    round_trips(&Survey::from(&space));
}

#[test]
fn a_puzzle_may_be_flattened_into_a_user_s_own_type() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Homework {
        title: String,
        #[serde(flatten)]
        puzzle: PuzzleSpec,
    }
    let homework: Homework =
        serde_json::from_str(r#"{"title":"One","capacities":[3,5.0],"goal":{"amounts":[4]}}"#)
            .unwrap();
    assert_eq!(homework.puzzle.puzzle().unwrap(), puzzle(PUZZLES[0]));
}

#[test]
fn hints_traces_and_plans() {
    let limits = Limits::default();
    for json in PUZZLES {
        let puzzle = puzzle(json);
        for limits in [&limits, &Limits::default().memory(0)] {
            let start = puzzle.rules().start();
            round_trips(&HintReport::new(&hint(&puzzle, limits), start, &Remedies::NONE));
            let listing = Listing::list(&puzzle, Which::Optimal, 2, limits);
            let (report, mut streamed) = (listing.report(&Remedies::NONE), Vec::new());
            round_trips(&report);
            listing.write(&mut streamed, None, &mut PlanLines::default(), &Remedies::NONE).unwrap();
            assert_eq!(serde_json::from_slice::<PlansReport>(&streamed).unwrap(), report);
        }
    }

    let many = puzzle(&format!(r#"{{"capacities":{:?},"goal":{{"total":39}}}}"#, [1; 40]));
    let report = Listing::count(&many, Which::Optimal, &limits).report(&Remedies::NONE);
    assert!(report.count.as_ref().is_some_and(|count| count.0.to_u128().is_none()));
    round_trips(&report);

    for to_go in [r#","to_go":5"#, r#","to_go":null"#, ""] {
        let json = format!(r#"{{"move":"fill B","levels":[0,5]{to_go}}}"#);
        let step: TracedMove = serde_json::from_str(&json).unwrap();
        assert_eq!(serde_json::to_string(&step).unwrap(), json);
        round_trips(&step);
    }
}
