//! The graph of states and moves, in Graphviz's DOT language.

use std::collections::{HashMap, HashSet};
use std::io::Write;

use itertools::Itertools;

use super::canvas::{FAINT, GOAL, PAPER, PATH};
use super::{Error, Map};

/// A graph of more states is refused.
pub const MOST_STATES: usize = 500;
/// Up to here there is room for every shortest way to a state, and for a label on every move.
const FEW_STATES: usize = 40;

/// Which moves a graph shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// The plan, and the shortest ways to each state: all of them in a small graph, or else one.
    Shortest,
    /// Every move, dashed where it leads no further from the start.
    All,
}

/// Writes the graph, with the states at each distance from the start in line.
pub fn write(out: &mut impl Write, map: &Map, moves: Moves) -> Result<(), Error> {
    if map.states.len() > MOST_STATES {
        return Err(Error::TooManyStates);
    }
    let caption = map.caption().iter().flat_map(|line| textwrap::wrap(line, 80)).join("\\n");
    let direction = direction(map);
    writeln!(out, "digraph jugs {{")?;
    writeln!(
        out,
        r#"  graph [label="{caption}\n ", labelloc=t, fontname=Helvetica, rankdir={direction}, nodesep=0.15, ranksep=0.3, pad=0.2, nslimit=2, mclimit=0.5];"#
    )?;
    writeln!(out, "  node [shape=box, style=rounded, fontname=Helvetica, height=0.3];")?;
    writeln!(out, r#"  edge [fontname=Helvetica, fontsize=10, color="{FAINT}", arrowsize=0.7];"#)?;
    for (levels, distance) in &map.states {
        let start = (*distance == 0).then(|| "peripheries=2".to_owned());
        let goal = map
            .is_goal(levels)
            .then(|| format!(r#"style="rounded,filled", color="{GOAL}", fontcolor="{PAPER}""#));
        match start.into_iter().chain(goal).join(", ") {
            look if look.is_empty() => writeln!(out, "  {};", name(levels))?,
            look => writeln!(out, "  {} [{look}];", name(levels))?,
        }
    }
    write_moves(out, map, moves)?;
    Ok(writeln!(out, "}}")?)
}

fn name(levels: &[u64]) -> String {
    format!("\"{}\"", levels.iter().join(" "))
}

/// Downwards or rightwards, whichever is narrower. Labels make a step rightwards about as wide as
/// two states.
fn direction(map: &Map) -> &'static str {
    let sizes = map.states.iter().counts_by(|(_, distance)| distance);
    if sizes.values().any(|&size| size > 2 * sizes.len()) { "LR" } else { "TB" }
}

fn write_moves(out: &mut impl Write, map: &Map, moves: Moves) -> Result<(), Error> {
    let path = map.path()?;
    let on_path: HashSet<(&Vec<u64>, &Vec<u64>)> = path.iter().tuple_windows().collect();
    let distances: HashMap<&Vec<u64>, u64> =
        map.states.iter().map(|(levels, distance)| (levels, *distance)).collect();
    // The states that a drawn move leads out to. The plan's own moves go before any other.
    let mut entered: HashSet<Vec<u64>> = on_path
        .iter()
        .filter(|(from, to)| distances.get(to) > distances.get(from))
        .map(|(_, to)| to.to_vec())
        .collect();
    let is_small = map.states.len() <= FEW_STATES;

    let may_move = |(_, distance): &&(_, u64)| Some(*distance) != map.rules.max_moves();
    for (levels, distance) in map.states.iter().filter(may_move) {
        for (step, next) in map.rules.successors(levels) {
            let is_on_path = on_path.contains(&(levels, &next));
            let leads_out = distances.get(&next) == Some(&(distance + 1));
            let is_needed = is_on_path || leads_out && (is_small || entered.insert(next.clone()));
            if !is_needed && moves == Moves::Shortest {
                continue;
            }
            // Too many labels make the layout slow and unreadable.
            let is_labelled = is_on_path || is_small || moves == Moves::Shortest;
            let key = if is_labelled { "label" } else { "tooltip" };
            write!(out, r#"  {} -> {} [{key}=" {step} ""#, name(levels), name(&next))?;
            if is_on_path {
                write!(out, r#", color="{PATH}", penwidth=3"#)?;
            }
            // Only the moves that lead outwards place the states.
            if !leads_out {
                write!(out, ", constraint=false, style=dashed")?;
            }
            writeln!(out, "];")?;
        }
    }
    Ok(())
}
