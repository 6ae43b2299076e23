//! jugs and the peer on the same input. Their answers must agree.

use anyhow::{Result, ensure};
use itertools::{Itertools, iproduct};
use jugs_core::testing::divisor;
use rand::Rng;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use tabled::Table;

use super::inputs::{Shape, capacities_for, lines};
use super::{Bench, OUTPUT, Run};
use crate::markdown_table;

pub(super) const HEADER: &[&str] =
    &["load", "peer", "jugs", "ratio", "on one thread", "peer's memory", "jugs' memory", "ratio"];

pub(super) struct Race {
    load: String,
    peer: Run,
    jugs: Run,
    one_thread: Run,
}

impl Race {
    pub(super) fn run(
        bench: &Bench,
        load: String,
        input: &str,
        peer_task: &str,
        jugs_args: &str,
    ) -> Result<Self> {
        eprintln!("{load}");
        bench.sh.write_file("input", input)?;
        let peer = bench.best(&bench.peer, &format!("{peer_task} input"))?;
        let expected = answers(bench)?;
        let timed = |args: &str| {
            let run = bench.best(&bench.jugs, args)?;
            ensure!(
                !expected.is_empty() && answers(bench)? == expected,
                "the answers differ on {load}"
            );
            Ok(run)
        };
        let (jugs, one_thread) = (timed(jugs_args)?, timed(&format!("{jugs_args} --threads 1"))?);
        Ok(Self { load, peer, jugs, one_thread })
    }

    /// Of time, of time on one thread, and of memory.
    fn ratios(&self) -> [f64; 3] {
        let Self { peer, jugs, one_thread, .. } = self;
        [
            peer.seconds / jugs.seconds,
            peer.seconds / one_thread.seconds,
            peer.bytes as f64 / jugs.bytes as f64,
        ]
    }

    pub(super) fn row(&self) -> Vec<String> {
        let Self { load, peer, jugs, .. } = self;
        let [time, one_thread, memory] = self.ratios().map(times);
        vec![
            load.clone(),
            peer.time(),
            jugs.time(),
            time,
            one_thread,
            peer.memory(),
            jugs.memory(),
            memory,
        ]
    }
}

fn times(ratio: f64) -> String {
    format!("{ratio:.1}×")
}

/// What must agree in each line of the last output: plans may differ, but not their costs.
pub(super) fn answers(bench: &Bench) -> Result<Vec<String>> {
    let summary = |line: &str| match serde_json::from_str::<Value>(line) {
        Ok(json) if json["reached"].is_u64() => json["reached"].to_string(),
        Ok(json) => format!("{} {} {}", json["states"], json["cost"], json["plan"].is_array()),
        Err(_) => line.to_owned(),
    };
    Ok(bench.sh.read_file(OUTPUT)?.lines().map(summary).collect())
}

pub(super) fn explore(bench: &Bench, random: &mut ChaCha8Rng) -> Result<Table> {
    let mut races = Vec::new();
    for (closed, jugs) in iproduct!([false, true], 3..=6) {
        let capacities = capacities_for(5e6, jugs, closed, random);
        let puzzle = Shape { jugs, most: 0, closed }.puzzle(&capacities, None);
        let command = format!(
            "explore {}{}",
            capacities.iter().join(" "),
            if closed { " --closed" } else { "" }
        );
        races.push(Race::run(
            bench,
            format!("`{command}`"),
            &puzzle.to_string(),
            "batch",
            &format!("{command} --format json"),
        )?);
    }
    let mean = |at: usize| {
        times(
            races
                .iter()
                .map(|race| race.ratios()[at])
                .product::<f64>()
                .powf(1.0 / races.len() as f64),
        )
    };
    let means = ["geometric mean", "", "", &mean(0), &mean(1), "", "", &mean(2)]
        .map(str::to_owned)
        .to_vec();
    Ok(markdown_table(HEADER, races.iter().map(Race::row).chain([means])))
}

pub(super) fn batches(bench: &Bench, random: &mut ChaCha8Rng) -> Result<Table> {
    let mut races = Vec::new();
    for (count, jugs, most, closed, is_exact) in [
        (300, 4, 50, false, true),
        (300, 5, 60, true, true),
        (1000, 4, 200, false, false),
        (20_000, 2, 1000, false, false),
        (100_000, 3, 200, true, false),
    ] {
        let shape = Shape { jugs, most, closed };
        let input = lines(count, || {
            if is_exact { shape.state_puzzle(random) } else { shape.amount_puzzle(random) }
        });
        let (kind, goal) = (
            if closed { "closed" } else { "open" },
            if is_exact { "an exact state" } else { "one amount" },
        );
        let load = format!("{count} × {jugs} {kind} jugs to {most}, {goal}");
        races.push(Race::run(bench, load, &input, "batch", "solve --batch input")?);
    }

    let drawn = std::iter::repeat_with(|| std::array::from_fn(|_| random.random_range(1..=200)));
    let coprime = drawn.filter(|case: &[u64; 4]| divisor(&case[..3]) == 1).take(10_000);
    let cases = format!("10000\n{}\n", coprime.map(|case| case.iter().join(" ")).join("\n"));
    races.push(Race::run(
        bench,
        "`judge uva10603`, 10000 cases".into(),
        &cases,
        "uva10603",
        "judge uva10603 input",
    )?);
    Ok(markdown_table(HEADER, races.iter().map(Race::row)))
}
