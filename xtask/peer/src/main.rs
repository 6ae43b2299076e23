//! Water jugs on the `pathfinding` crate at its best: states packed in one integer, successors on
//! the stack, and the number of jugs known to the compiler.
//!
//! `peer batch FILE [SECONDS]` prints plans as jugs does, or counts the states of a puzzle with no
//! goal, and `peer uva10603 FILE` answers that judge. After `SECONDS` it exits with 3.

mod jugs;
mod puzzle;

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use anyhow::bail;
use pathfinding::prelude::{bfs, bfs_reach, dijkstra, dijkstra_reach};

use crate::jugs::{Jugs, Key, width};
use crate::puzzle::{Cost, Goal, Puzzle, spell};

fn answer<K: Key, const N: usize, const MOST: usize>(
    puzzle: &Puzzle,
    out: &mut impl Write,
) -> io::Result<()> {
    let jugs = Jugs::<K, N>::new(puzzle);
    let by_volume = matches!(puzzle.cost, Some(Cost::Volume(_)));
    let successors = |&state: &K| jugs.successors::<_, MOST>(state, |next, _, _| next);
    let weighted = |&state: &K| {
        jugs.successors::<_, MOST>(state, |next, volume, price| {
            (next, if by_volume { volume } else { price })
        })
    };
    let Some(goal) = &puzzle.goal else {
        return writeln!(out, r#"{{"states":{}}}"#, bfs_reach(jugs.start, successors).count());
    };
    if puzzle.nearest.is_some() {
        // Only the value is found, and not the way to it, which favours the peer.
        let reached = match puzzle.cost {
            None => nearest(&jugs, goal, bfs_reach(jugs.start, successors)),
            Some(_) => {
                nearest(&jugs, goal, dijkstra_reach(&jugs.start, weighted).map(|item| item.node))
            }
        };
        return writeln!(out, "{}", serde_json::json!({"reached": reached}));
    }

    let exact = match goal {
        Goal::State(state) if !state.contains(&None) => {
            Some(jugs.pack(state.iter().flatten().copied()))
        }
        _ => None,
    };
    let is_goal =
        |&state: &K| exact.map_or_else(|| goal.is_met(&jugs.unpack(state)), |exact| state == exact);
    let found = match puzzle.cost {
        None => bfs(&jugs.start, successors, is_goal).map(|path| (path.len() as u64 - 1, path)),
        Some(_) => dijkstra(&jugs.start, weighted, is_goal).map(|(path, cost)| (cost, path)),
    };
    let Some((cost, path)) = found else { return writeln!(out, r#"{{"status":"impossible"}}"#) };
    write!(out, r#"{{"status":"solved","cost":{cost},"plan":["#)?;
    for (at, pair) in path.windows(2).enumerate() {
        let (before, after) = (jugs.unpack(pair[0]), jugs.unpack(pair[1]));
        let from = (0..N).find(|&jug| after[jug] < before[jug]);
        let to = (0..N).find(|&jug| after[jug] > before[jug]);
        out.write_all(if at > 0 { b",\"" } else { b"\"" })?;
        out.write_all(&spell(from, to))?;
        out.write_all(b"\"")?;
    }
    out.write_all(b"]}\n")
}

fn nearest<K: Key, const N: usize>(
    jugs: &Jugs<K, N>,
    goal: &Goal,
    states: impl Iterator<Item = K>,
) -> Option<u64> {
    let mut best = None;
    for state in states {
        let (value, wanted) = goal.nearest_below(&jugs.unpack(state));
        best = best.max(value);
        if best == Some(wanted) {
            break;
        }
    }
    best
}

/// The least volume to the nearest amount at or below the wanted one, stopping if that is met.
fn uva10603([a, b, c, wanted]: [u64; 4]) -> (u64, u64) {
    let jugs = Jugs::<u64, 3>::closed([a, b, c]);
    let successors =
        |&state: &u64| jugs.successors::<_, 6>(state, |next, volume, _| (next, volume));
    let mut best = (0, 0);
    for reached in dijkstra_reach(&0, successors) {
        for amount in jugs.unpack(reached.node) {
            if best.1 < amount && amount <= wanted {
                best = (reached.total_cost, amount);
            }
        }
        if best.1 == wanted {
            break;
        }
    }
    best
}

fn dispatch(puzzle: &Puzzle, out: &mut impl Write) -> anyhow::Result<()> {
    let jugs = puzzle.capacities.len();
    let stored = jugs - usize::from(!puzzle.tap && !puzzle.drain);
    macro_rules! by_size {
        ($($n:literal)*) => {
            match (jugs, stored * width(&puzzle.capacities)) {
                $(($n, ..=64) => answer::<u64, $n, { $n * ($n + 1) }>(puzzle, out)?,
                ($n, ..=128) => answer::<u128, $n, { $n * ($n + 1) }>(puzzle, out)?,)*
                _ => bail!("the peer is not built for these {jugs} jugs"),
            }
        };
    }
    by_size!(2 3 4 5 6 7 8 10 12 18);
    Ok(())
}

fn main() -> anyhow::Result<()> {
    let [_, task, path, seconds @ ..] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: peer TASK FILE [SECONDS]")
    };
    if let Some(seconds) = seconds.first() {
        let time = Duration::from_secs(seconds.parse()?);
        std::thread::spawn(move || {
            std::thread::sleep(time);
            std::process::exit(3)
        });
    }
    let input = std::fs::read_to_string(path)?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if task == "uva10603" {
        let numbers: Vec<u64> =
            input.split_ascii_whitespace().skip(1).map(str::parse).collect::<Result<_, _>>()?;
        for (volume, amount) in numbers.as_chunks().0.iter().copied().map(uva10603) {
            writeln!(out, "{volume} {amount}")?;
        }
    } else {
        input.lines().try_for_each(|line| dispatch(&serde_json::from_str(line)?, &mut out))?;
    }
    Ok(out.flush()?)
}
