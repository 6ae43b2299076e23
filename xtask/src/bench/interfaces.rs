//! jugs on its own, through each command and at growing sizes.

use anyhow::Result;
use itertools::Itertools;
use rand::Rng;
use rand_chacha::ChaCha8Rng;
use tabled::Table;

use super::inputs::{Shape, capacities_for, cases, lines};
use super::{Bench, OUTPUT};
use crate::markdown_table;

struct Rows<'a> {
    bench: &'a Bench<'a>,
    rows: Vec<[String; 3]>,
}

impl Rows<'_> {
    fn time(&mut self, args: &str) -> Result<()> {
        self.time_as(&format!("`{args}`"), args)
    }

    fn time_as(&mut self, load: &str, args: &str) -> Result<()> {
        eprintln!("{load}");
        let run = self.bench.best(&self.bench.jugs, args)?;
        self.rows.push([load.to_owned(), run.time(), run.memory()]);
        Ok(())
    }

    fn table(self) -> Table {
        markdown_table(&["load", "time", "memory"], self.rows)
    }
}

pub(super) fn everyday(bench: &Bench, random: &mut ChaCha8Rng) -> Result<Table> {
    let mut rows = Rows { bench, rows: Vec::new() };
    let keep_output = |name| bench.sh.copy_file(OUTPUT, name);
    rows.time("solve 3 5 --goal 4")?;
    for format in ["moves", "json"] {
        let puzzle = "1 1e8 --goal 5e6";
        bench.once(&bench.jugs, &format!("solve {puzzle} --format {format}"))?;
        keep_output("plan")?;
        rows.time_as(
            &format!("`check`, ten million moves as `{format}`"),
            &format!("check {puzzle} --plan plan"),
        )?;
    }
    rows.time("generate --jugs 4 --max-capacity 50 --length 10 --count 100000")?;
    keep_output("generated")?;
    rows.time_as("`check --batch` on those", "check --batch generated")?;
    rows.time("generate --jugs 7 --max-capacity 23 --length 20.. --count 100")?;
    rows.time("generate --jugs 4 --max-capacity 50 --length 12 --count 1000 --goal-kind state")?;
    rows.time("generate --jugs 4 --max-capacity 50 --length 12 --count 1000 --closed")?;

    hints_and_plans(&mut rows, random)?;

    const CASES: usize = 10_000;
    for (name, is_counted, bounds) in [
        ("pour-water", false, &[1000, 1000, 1000][..]),
        ("uva571", false, &[1000, 1000, 1000]),
        ("poj3414", false, &[100, 100, 100]),
        ("spoj-pour1", true, &[40_000, 40_000, 40_000]),
        ("luogu-p1432", true, &[1000, 1000, 1000]),
        ("cses3213", false, &[1000, 1000, 1000]),
        ("cses3214", true, &[1_000_000_000; 3]),
        ("uva10603", true, &[200; 4]),
        ("usaco-milk3", false, &[200; 3]),
        ("usaco-pails", false, &[100, 100, 100, 200]),
        ("hdu1495", false, &[100; 3]),
        ("boj14867", false, &[100_000; 4]),
    ] {
        let count = if is_counted { format!("{CASES}\n") } else { String::new() };
        bench.sh.write_file("input", count + &cases(CASES, bounds, random))?;
        rows.time_as(
            &format!("`judge {name}`, {CASES} cases to {}", bounds[0]),
            &format!("judge {name} input"),
        )?;
        if name == "pour-water" {
            keep_output("answers")?;
            rows.time_as(
                "`--check` on those answers",
                &format!("judge {name} input --check answers"),
            )?;
        }
    }
    Ok(rows.table())
}

/// Each search is shown beside a solve of the same puzzle.
fn hints_and_plans(rows: &mut Rows, random: &mut ChaCha8Rng) -> Result<()> {
    let bench = rows.bench;
    for jugs in [3, 4] {
        let shape = Shape { jugs, most: 100, closed: false };
        let mut position = || {
            let mut puzzle = shape.amount_puzzle(random);
            let capacities = puzzle["capacities"].as_array().into_iter().flatten();
            let level = |capacity: &serde_json::Value| {
                random.random_range(0..=capacity.as_u64().unwrap_or(0))
            };
            puzzle["start"] = capacities.map(level).collect();
            puzzle
        };
        bench.sh.write_file("input", lines(100_000, &mut position))?;
        rows.time_as(
            &format!("`hint --batch`, 10^5 positions of {jugs} jugs to 100"),
            "hint --batch input",
        )?;
    }
    rows.time_as(
        "`check --trace --batch` on 10^5 generated puzzles",
        "check --trace --batch generated",
    )?;

    let puzzle = "77 82 85 99 --state 0,31,47,53";
    rows.time(&format!("solve {puzzle} --format moves"))?;
    let best = bench.sh.read_file(OUTPUT)?;
    rows.time_as("`hint` on that", &format!("hint {puzzle}"))?;
    rows.time_as("`plans --count` on that", &format!("plans {puzzle} --count"))?;
    let backwards = best.lines().rev().join("\n");
    for (name, plan) in [("its best plan", &best), ("that plan backwards", &backwards)] {
        // Only a batch exits 0 on a plan that misses the goal.
        let line = serde_json::json!({"capacities": [77, 82, 85, 99], "goal": {"state": [0, 31, 47, 53]}, "plan": plan});
        bench.sh.write_file("input", line.to_string())?;
        rows.time_as(&format!("`check --trace` on {name}"), "check --trace --batch input")?;
    }
    rows.time_as(
        "`plans`, 100 for four jugs near 10^18",
        "plans 1e18 999999999999999937 314159265358979323 271828182845904523 --goal 1",
    )?;
    rows.time("plans 12 8 5 --closed --goal 6 --which all --count")
}

pub(super) fn scale(bench: &Bench, random: &mut ChaCha8Rng) -> Result<Table> {
    let mut rows = Rows { bench, rows: Vec::new() };
    let mut hardest = (String::new(), serde_json::Value::Null);
    for power in 7..=9 {
        let capacities = capacities_for(10_f64.powi(power), 4, false, random).iter().join(" ");
        rows.time_as(
            &format!("`explore {capacities}`, 10^{power} states"),
            &format!("explore {capacities} --format json"),
        )?;
        hardest = (capacities, serde_json::from_str(&bench.sh.read_file(OUTPUT)?)?);
    }
    let (capacities, state) = (hardest.0, &hardest.1["hardest_state"]);
    let args = format!(
        "solve {capacities} --state {}",
        state["state"].to_string().trim_matches(['[', ']'])
    );
    rows.time_as(&format!("`{args}`, its hardest state"), &format!("{args} --format json"))?;
    let solved: serde_json::Value = serde_json::from_str(&bench.sh.read_file(OUTPUT)?)?;
    anyhow::ensure!(solved["length"] == state["length"], "solve and explore disagree on `{args}`");

    let shape = Shape { jugs: 4, most: 200, closed: false };
    let tenth = lines(100_000, || shape.amount_puzzle(random));
    for (copies, power) in [(1, 5), (10, 6)] {
        bench.sh.write_file("input", tenth.repeat(copies))?;
        rows.time_as(&format!("`solve --batch`, 10^{power} lines"), "solve --batch input")?;
    }
    for power in [7, 8] {
        rows.time_as(
            &format!("`solve --format moves`, 10^{power} moves"),
            &format!("solve 1 1e9 --goal 5e{} --format moves", power - 1),
        )?;
    }
    rows.time("explore 100000000 61803399 38196601 --closed")?;
    rows.time("solve 100000000 61803399 38196601 --closed --goal 50000000 --length-only")?;
    rows.time("explore 50000 3 3")?;
    rows.time("solve 50000 3 3 --state 25000,1,0 --length-only")?;
    let wide = Shape { jugs: 35, most: 1000, closed: false }.capacities(random);
    rows.time_as(
        "35 jugs, a total two moves away",
        &format!("solve {} --total {}", wide.iter().join(" "), wide[33] + wide[34]),
    )?;
    Ok(rows.table())
}
