//! A plan with the distance to the goal after each move, for a person to read.

use std::io::{self, Write};

use itertools::Itertools;
use jugs_core::{Rules, ToGo, Trace};
use jugs_formats::{columns, trace, words};

use crate::remedies::REMEDIES;

const MOST_ROWS: usize = 100;

/// Of a long plan it shows the part where ground was first lost.
pub(crate) fn write(out: &mut impl Write, rules: &Rules, trace: &Trace) -> io::Result<()> {
    let length = trace.steps().len();
    let first_loss = trace.steps().position(|step| step.lost_ground).unwrap_or(0);
    let skipped = first_loss.saturating_sub(MOST_ROWS / 2).min(length.saturating_sub(MOST_ROWS));

    let step_width = length.to_string().len().max("step".len());
    let widths = rules.capacities().iter().map(|capacity| capacity.to_string().len()).collect_vec();
    let row = |number: usize, name: String, levels: &[u64], to_go: ToGo| {
        let levels = levels.iter().zip(&widths).map(|(level, &width)| format!("{level:>width$}"));
        let to_go = match to_go {
            ToGo::Cost(cost) => cost.to_string(),
            ToGo::NoPlan => "none".to_owned(),
            ToGo::Unknown(_) => "?".to_owned(),
        };
        format!("{number:>step_width$}\t{name}\t{}\t{to_go:>5}", levels.format("\t"))
    };
    let names = rules.jugs().zip(&widths).map(|(jug, &width)| format!("{jug:>width$}"));
    let mut rows = vec![
        format!("{:>step_width$}\tmove\t{}\tto go", "step", names.format("\t")),
        row(0, "start".to_owned(), rules.start(), trace.at_start()),
    ];
    for (number, step) in (1..).zip(trace.steps()).skip(skipped).take(MOST_ROWS) {
        let mark = if step.lost_ground { "  ← lost ground" } else { "" };
        rows.push(row(number, step.step.to_string(), step.levels, step.to_go) + mark);
    }
    columns(out, rows)?;

    if length > MOST_ROWS {
        let hidden = words::count((length - MOST_ROWS) as u64, "move");
        writeln!(out, "\nThe table is cut short by {hidden}; --format json prints them all.")?;
    }
    writeln!(out, "\n{}", trace::in_words(rules, trace, &REMEDIES))
}
