//! The worst of many drawn puzzles: by ratio to the peer, and by time for the length of the plan.

use anyhow::{Result, ensure};
use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use tabled::Table;

use super::versus::answers;
use super::{Bench, OUTPUT, Run, draw};
use crate::markdown_table;

const DRAWS: usize = 250;
const SECONDS: u32 = 2;
/// Below this the peer visits under about 10^5 states, and starting a process is most of the time.
const LEAST_PEER_SECONDS: f64 = 0.03;
const ROWS: usize = 6;

struct Drawn {
    kind: String,
    puzzle: Value,
    peer: Run,
    jugs: Run,
    /// `None` without a plan.
    length: Option<u64>,
}

impl Drawn {
    fn ratio(&self) -> f64 {
        self.peer.seconds / self.jugs.seconds
    }

    fn seconds_per_move(&self) -> f64 {
        self.jugs.seconds / self.length.unwrap_or(0).max(1) as f64
    }

    fn row(&self, worst_by: &str) -> [String; 6] {
        eprintln!("{}: {}", self.kind, self.puzzle);
        let (peer, ratio) = match self.peer.code {
            0 => (self.peer.time(), format!("{:.1}×", self.ratio())),
            _ => (format!("over {SECONDS}s"), String::new()),
        };
        let length = self.length.map_or_else(|| "none".to_owned(), |length| length.to_string());
        [worst_by.to_owned(), self.kind.clone(), length, peer, self.jugs.time(), ratio]
    }
}

pub(super) fn run(bench: &Bench, random: &mut ChaCha8Rng) -> Result<Table> {
    let drawn: Vec<Drawn> = (0..DRAWS).map(|_| race(bench, draw::puzzle(random))).try_collect()?;
    let (answered, gave_up): (Vec<_>, Vec<_>) =
        drawn.iter().partition(|drawn| drawn.jugs.code == 0);
    gave_up.iter().for_each(|drawn| eprintln!("gave up on {}: {}", drawn.kind, drawn.puzzle));
    ensure!(
        gave_up.iter().all(|drawn| drawn.peer.code != 0),
        "jugs gave up where the peer did not"
    );

    let is_timed =
        |drawn: &&Drawn| drawn.peer.code == 0 && drawn.peer.seconds >= LEAST_PEER_SECONDS;
    let by_ratio = drawn
        .iter()
        .filter(is_timed)
        .sorted_by(|a, b| a.ratio().total_cmp(&b.ratio()))
        .collect_vec();
    let by_time =
        answered.iter().sorted_by(|a, b| b.seconds_per_move().total_cmp(&a.seconds_per_move()));
    println!(
        "Of {DRAWS} puzzles, jugs gave up on {} after {SECONDS}s, and the peer on {}. The median ratio is {:.0}×, over the {} that took the peer from {}ms.\n",
        gave_up.len(),
        drawn.iter().filter(|drawn| drawn.peer.code != 0).count(),
        by_ratio.get(by_ratio.len() / 2).map_or(f64::NAN, |drawn| drawn.ratio()),
        by_ratio.len(),
        LEAST_PEER_SECONDS * 1000.0,
    );
    let rows = by_ratio.iter().take(ROWS).map(|drawn| drawn.row("ratio"));
    let rows = rows.chain(by_time.take(ROWS).map(|drawn| drawn.row("time a move")));
    Ok(markdown_table(&["worst by", "puzzle", "moves", "peer", "jugs", "ratio"], rows))
}

fn race(bench: &Bench, (kind, puzzle): (String, Value)) -> Result<Drawn> {
    bench.sh.write_file("input", puzzle.to_string())?;
    let peer = bench.once(&bench.peer, &format!("batch input {SECONDS}"))?;
    ensure!([0, 3].contains(&peer.code), "the peer failed on {puzzle}");
    let expected = answers(bench)?;

    let args = format!("solve --batch input --timeout {SECONDS}s");
    let mut jugs = bench.once(&bench.jugs, &args)?;
    ensure!([0, 3].contains(&jugs.code), "jugs failed on {puzzle}");
    ensure!(
        peer.code + jugs.code > 0 || answers(bench)? == expected,
        "the answers differ on {puzzle}"
    );
    let length = serde_json::from_str::<Value>(&bench.sh.read_file(OUTPUT)?)?["length"].as_u64();
    // A short run is easily disturbed.
    if jugs.seconds < 0.1 {
        jugs.seconds = jugs.seconds.min(bench.once(&bench.jugs, &args)?.seconds);
    }
    Ok(Drawn { kind, puzzle, peer, jugs, length })
}
