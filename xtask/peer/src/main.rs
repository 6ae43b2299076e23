//! Water jugs on the `pathfinding` crate at its best: states packed in a `u64`, successors on the
//! stack, and the number of jugs known to the compiler.
//!
//! `peer batch FILE` prints plans as jugs does, or counts the states of a puzzle with no goal,
//! and `peer uva10603 FILE` answers that judge.

use std::io::{self, BufWriter, Write};

use anyhow::bail;
use arrayvec::ArrayVec;
use pathfinding::prelude::{bfs, bfs_reach, dijkstra_reach};
use serde::Deserialize;

#[derive(Deserialize)]
struct Puzzle {
    capacities: Vec<u64>,
    tap: Option<bool>,
    goal: Option<Goal>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Goal {
    Amounts([u64; 1]),
    State(Vec<u64>),
}

struct Jugs<const N: usize> {
    capacities: [u64; N],
    is_open: bool,
    /// Bits for each jug: as few as will do, which the crate's hash likes best.
    width: usize,
}

impl<const N: usize> Jugs<N> {
    fn new(capacities: [u64; N], is_open: bool) -> Self {
        let width = capacities.iter().fold(1, |all, capacity| all | capacity).ilog2() as usize + 1;
        Self { capacities, is_open, width }
    }

    /// What one of this jug's units adds to a state. A closed puzzle's last level is not stored.
    fn unit(&self, jug: usize) -> u64 {
        u64::from(self.is_open || jug + 1 < N) << (self.width * jug)
    }

    fn pack(&self, levels: &[u64]) -> u64 {
        levels.iter().enumerate().map(|(jug, level)| level * self.unit(jug)).sum()
    }

    fn unpack(&self, state: u64) -> [u64; N] {
        let mut levels =
            std::array::from_fn(|jug| state >> (self.width * jug) & ((1 << self.width) - 1));
        if !self.is_open {
            levels[N - 1] = self.capacities[N - 1] - levels.iter().sum::<u64>();
        }
        levels
    }

    /// Each move that shifts water, as `entry(next state, volume)`.
    fn successors<T, const MOST: usize>(
        &self,
        state: u64,
        entry: impl Fn(u64, u64) -> T,
    ) -> ArrayVec<T, MOST> {
        let (levels, mut entries) = (self.unpack(state), ArrayVec::new());
        let unit = |jug| self.unit(jug);
        let mut shift = |volume: u64, gained: u64, lost: u64| {
            if volume > 0 {
                entries.push(entry(state + volume * gained - volume * lost, volume));
            }
        };
        for from in 0..N {
            if self.is_open {
                shift(self.capacities[from] - levels[from], unit(from), 0);
                shift(levels[from], 0, unit(from));
            }
            for to in (0..N).filter(|&to| to != from) {
                shift(levels[from].min(self.capacities[to] - levels[to]), unit(to), unit(from));
            }
        }
        entries
    }

    fn write_move(&self, out: &mut impl Write, before: u64, after: u64) -> io::Result<()> {
        let (before, after) = (self.unpack(before), self.unpack(after));
        let name = |jug| b'A' + jug as u8;
        let from = (0..N).find(|&jug| after[jug] < before[jug]).map(name);
        let to = (0..N).find(|&jug| after[jug] > before[jug]).map(name);
        match (from, to) {
            (Some(from), Some(to)) => {
                out.write_all(b"\"pour ").and(out.write_all(&[from, b' ', to, b'"']))
            }
            (Some(jug), None) => out.write_all(b"\"empty ").and(out.write_all(&[jug, b'"'])),
            (None, jug) => {
                out.write_all(b"\"fill ").and(out.write_all(&[jug.unwrap_or(b'?'), b'"']))
            }
        }
    }
}

/// In a closed puzzle the last jug starts full.
fn answer<const N: usize, const MOST: usize>(
    puzzle: &Puzzle,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let jugs = Jugs::<N>::new(puzzle.capacities[..].try_into()?, puzzle.tap.unwrap_or(true));
    let start = 0;
    let successors = |&state: &u64| jugs.successors::<_, MOST>(state, |next, _| next);
    let path = match &puzzle.goal {
        None => {
            return Ok(writeln!(out, r#"{{"states":{}}}"#, bfs_reach(start, successors).count())?);
        }
        Some(Goal::Amounts([amount])) => {
            bfs(&start, successors, |&state| jugs.unpack(state).contains(amount))
        }
        Some(Goal::State(levels)) => {
            let goal = jugs.pack(levels);
            bfs(&start, successors, |&state| state == goal)
        }
    };
    let Some(path) = path else { return Ok(writeln!(out, r#"{{"status":"impossible"}}"#)?) };
    write!(out, r#"{{"status":"solved","length":{},"plan":["#, path.len() - 1)?;
    for (at, pair) in path.windows(2).enumerate() {
        if at > 0 {
            out.write_all(b",")?;
        }
        jugs.write_move(out, pair[0], pair[1])?;
    }
    Ok(out.write_all(b"]}\n")?)
}

/// The least volume to the nearest amount at or below the wanted one, stopping if that is met.
fn uva10603([a, b, c, wanted]: [u64; 4]) -> (u64, u64) {
    let jugs = Jugs::new([a, b, c], false);
    let mut best = (0, 0);
    for reached in
        dijkstra_reach(&0, |&state| jugs.successors::<_, 6>(state, |next, volume| (next, volume)))
    {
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

fn main() -> anyhow::Result<()> {
    let [_, task, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: peer TASK FILE")
    };
    let input = std::fs::read_to_string(path)?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if task == "uva10603" {
        let numbers: Vec<u64> =
            input.split_ascii_whitespace().skip(1).map(str::parse).collect::<Result<_, _>>()?;
        for (volume, amount) in numbers.as_chunks().0.iter().copied().map(uva10603) {
            writeln!(out, "{volume} {amount}")?;
        }
        return Ok(out.flush()?);
    }
    for line in input.lines() {
        let puzzle: Puzzle = serde_json::from_str(line)?;
        match puzzle.capacities.len() {
            2 => answer::<2, 6>(&puzzle, &mut out)?,
            3 => answer::<3, 12>(&puzzle, &mut out)?,
            4 => answer::<4, 20>(&puzzle, &mut out)?,
            5 => answer::<5, 30>(&puzzle, &mut out)?,
            _ => answer::<6, 42>(&puzzle, &mut out)?,
        }
    }
    Ok(out.flush()?)
}
