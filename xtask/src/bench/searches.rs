//! Single large searches beside the peer, one row for each engine and storage.

use anyhow::Result;
use serde_json::{Value, json};
use tabled::Table;

use super::Bench;
use super::versus::{HEADER, Race};
use crate::markdown_table;

/// Each takes the peer through 10^5 to 10^7 states.
fn loads() -> Vec<(&'static str, Value)> {
    let prices = json!({"fill A": 3, "empty B": 2, "pour B A": 5, "pour C B": 4});
    let avoided: Vec<_> = (0..1000).map(|x| [x % 43, 0, x % 59, x % 67]).collect();
    let four = [43, 47, 59, 67];
    let state = |levels: &[u64]| json!({"state": levels});
    let amounts = |amounts: &[u64]| json!({"amounts": amounts});
    vec![
        (
            "volume, 3 jugs",
            json!({"capacities": [401, 463, 541], "goal": state(&[0, 230, 301]), "cost": "volume"}),
        ),
        (
            "volume, 4 jugs",
            json!({"capacities": four, "goal": state(&[0, 23, 30, 41]), "cost": "volume"}),
        ),
        (
            "volume, 5 jugs",
            json!({"capacities": [13, 16, 17, 19, 23], "goal": amounts(&[7, 8, 9, 11]), "cost": "volume"}),
        ),
        (
            "prices, 3 jugs",
            json!({"capacities": [401, 463, 541], "goal": amounts(&[230, 301]), "cost": prices}),
        ),
        (
            "prices, 4 jugs",
            json!({"capacities": four, "goal": state(&[0, 23, 30, 41]), "cost": prices}),
        ),
        (
            "prices, 5 jugs",
            json!({"capacities": [13, 16, 17, 19, 23], "goal": state(&[7, 8, 9, 0, 11]), "cost": prices}),
        ),
        (
            "hashed, 3 jugs to 10^5",
            json!({"capacities": [61_051, 77_687, 99_991], "goal": amounts(&[21_743, 34_201])}),
        ),
        (
            "hashed, 5 jugs to 10^4",
            json!({"capacities": [2111, 3079, 4013, 5039, 6011], "goal": amounts(&[1026, 1809])}),
        ),
        (
            "hashed, 4 jugs to 10^9",
            json!({"capacities": [412_345_679, 598_765_433, 734_567_891, 999_999_937], "goal": amounts(&[265_432_046, 401_234_504, 791_358_057])}),
        ),
        (
            "hashed, volume, 3 jugs",
            json!({"capacities": [61_051, 77_687, 99_991], "goal": amounts(&[21_743, 34_201]), "cost": "volume"}),
        ),
        (
            "hashed, volume, 4 jugs",
            json!({"capacities": [2111, 3079, 4013, 5039], "goal": amounts(&[1026, 1809]), "cost": "volume"}),
        ),
        (
            "hashed, 8 jugs",
            json!({"capacities": [23, 37, 41, 53, 67, 79, 83, 97], "goal": amounts(&[1, 10])}),
        ),
        (
            "bans",
            json!({"capacities": four, "goal": amounts(&[23, 30, 41]), "ban": ["fill D", "pour A B", "empty C"]}),
        ),
        (
            "1,000 avoided states",
            json!({"capacities": four, "goal": amounts(&[23, 30, 41]), "avoid": avoided}),
        ),
        (
            "nearest, closed",
            json!({"capacities": [40, 50, 60, 70, 80, 90, 201], "tap": false, "drain": false, "goal": amounts(&[35]), "nearest": "below"}),
        ),
        (
            "equal jugs",
            json!({"capacities": [13, 13, 13, 13, 13, 17], "goal": amounts(&[1, 2, 3])}),
        ),
        (
            "7 jugs",
            json!({"capacities": [3, 4, 5, 7, 8, 9, 11], "goal": amounts(&[1, 2, 6, 6, 10])}),
        ),
        (
            "12 jugs, closed",
            json!({"capacities": [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 40], "tap": false, "drain": false, "goal": amounts(&[1, 1, 2, 14])}),
        ),
        (
            "18 jugs",
            json!({"capacities": (20..38).map(|x| 3 * x + x % 2).collect::<Vec<_>>(), "goal": amounts(&[20, 22, 4])}),
        ),
    ]
}

pub(super) fn run(bench: &Bench) -> Result<Table> {
    let mut rows = Vec::new();
    for (name, mut puzzle) in loads() {
        for key in ["tap", "drain"] {
            puzzle[key] = json!(puzzle[key] != false);
        }
        let race =
            Race::run(bench, name.to_owned(), &puzzle.to_string(), "batch", "solve --batch input")?;
        rows.push(race.row());
    }
    Ok(markdown_table(HEADER, rows))
}
