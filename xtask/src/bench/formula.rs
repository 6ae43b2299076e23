//! One amount from many huge jugs, empty or all part-filled, on random capacities and on each
//! skewed family.

use anyhow::{Result, ensure};
use itertools::Itertools;
use jugs_core::MAX_AMOUNT;
use jugs_core::testing::{divisor, families::FAMILIES};
use rand::Rng;
use rand_chacha::ChaCha8Rng;
use tabled::Table;

use super::{Bench, Run};
use crate::markdown_table;

const DRAWS: usize = 3;
const TIMEOUT: &str = "10s";

pub(super) fn run(bench: &Bench, random: &mut ChaCha8Rng) -> Result<Table> {
    let mut rows = Vec::new();
    let empty = [3, 4, 8, 12, 16, 20, 24].map(|jugs| (jugs, MAX_AMOUNT, false));
    let part_filled = [3, 4, 6, 8, 10].map(|jugs| (jugs, MAX_AMOUNT, true));
    let small = [false, true].map(|is_part_filled| (100, 1000, is_part_filled));
    for (jugs, most, is_part_filled) in empty.into_iter().chain(part_filled).chain(small) {
        let mut runs: Vec<(Run, &str, String)> = Vec::new();
        for (name, family) in FAMILIES.iter().flat_map(|family| [family; DRAWS]) {
            let capacities = family(random, jugs, most);
            let divisor = divisor(&capacities);
            let amount =
                divisor * random.random_range(1..=capacities.iter().max().unwrap_or(&1) / divisor);
            let mut args =
                format!("solve {} --goal {amount} --length-only", capacities.iter().join(" "));
            if is_part_filled {
                let level = |&capacity: &u64| random.random_range(1..capacity.max(2));
                args += &format!(" --start {}", capacities.iter().map(level).join(","));
            }
            let run = bench.once(&bench.jugs, &format!("{args} --timeout {TIMEOUT}"))?;
            ensure!(
                [0, 3].contains(&run.code),
                "`{args}` has a plan, but exited with {}",
                run.code
            );
            runs.push((run, name, args));
        }
        runs.sort_by(|a, b| a.0.seconds.total_cmp(&b.0.seconds));
        let (median, (worst, family, args)) = (runs[runs.len() / 2].0, &runs[runs.len() - 1]);
        eprintln!("slowest of {jugs} jugs: {args}");
        let gave_up = runs.iter().filter(|(run, ..)| run.code == 3).count();
        let capacity = format!("10^{}", most.ilog10());
        rows.push([
            jugs.to_string(),
            capacity,
            if is_part_filled { "part-filled" } else { "empty" }.to_owned(),
            median.time(),
            worst.time(),
            (*family).to_owned(),
            format!("{gave_up} of {}", runs.len()),
        ]);
    }
    Ok(markdown_table(
        &[
            "jugs",
            "capacities to",
            "start",
            "median",
            "slowest",
            "its family",
            &format!("over {TIMEOUT}"),
        ],
        rows,
    ))
}
