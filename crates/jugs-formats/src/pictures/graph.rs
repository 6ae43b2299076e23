//! The graph of states and moves, in Graphviz's DOT language.

use std::collections::{HashMap, HashSet};
use std::io::Write;

use itertools::Itertools;

use super::canvas::{FAINT, GOAL, PATH};
use super::{Error, Map};

/// Larger graphs are refused.
pub const MOST_STATES: usize = 500;
/// Beyond this, labels on every edge make the layout slow and unreadable, so they are tooltips.
const MOST_LABELLED_STATES: usize = 40;

/// Writes the graph.
pub fn write(out: &mut impl Write, map: &Map) -> Result<(), Error> {
    if map.states.len() > MOST_STATES {
        return Err(Error::TooManyStates);
    }
    let name = |levels: &[u64]| format!("\"{}\"", levels.iter().join(" "));
    let path = map.path()?;
    let on_path: HashSet<(&[u64], &[u64])> =
        path.iter().map(Vec::as_slice).tuple_windows().collect();
    let distances: HashMap<&[u64], u64> =
        map.states.iter().map(|(levels, distance)| (&levels[..], *distance)).collect();

    writeln!(out, "digraph jugs {{")?;
    writeln!(
        out,
        r#"  graph [label="{}", labelloc=t, fontname=Helvetica, nslimit=2, mclimit=0.2];"#,
        map.caption().join("\\n")
    )?;
    writeln!(out, "  node [shape=box, style=rounded, fontname=Helvetica];")?;
    writeln!(out, r#"  edge [fontname=Helvetica, fontsize=10, color="{FAINT}"];"#)?;
    for (levels, distance) in &map.states {
        let attributes = match distance {
            _ if path.last() == Some(levels) => format!(r#" [color="{GOAL}", penwidth=3]"#),
            0 => " [peripheries=2]".to_owned(),
            _ => String::new(),
        };
        writeln!(out, "  {}{attributes};", name(levels))?;
    }
    for (levels, distance) in
        map.states.iter().filter(|(_, distance)| Some(*distance) != map.rules.max_moves())
    {
        for (step, next) in map.rules.successors(levels) {
            let is_on_path = on_path.contains(&(levels, &next));
            let key = if is_on_path || map.states.len() <= MOST_LABELLED_STATES {
                "label"
            } else {
                "tooltip"
            };
            let look =
                if is_on_path { format!(r#", color="{PATH}", penwidth=3"#) } else { String::new() };
            // Only the moves that lead outwards place the states, so each row is one distance.
            let leads_out = distances.get(&next[..]) == Some(&(distance + 1));
            let weight = if leads_out { "" } else { ", constraint=false, style=dashed" };
            writeln!(
                out,
                r#"  {} -> {} [{key}="{step}"{look}{weight}];"#,
                name(levels),
                name(&next)
            )?;
        }
    }
    Ok(writeln!(out, "}}")?)
}
