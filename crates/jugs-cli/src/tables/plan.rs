//! A plan for a person to read.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use jugs_core::{Outcome, Puzzle, Rules, Solution};
use jugs_formats::{columns, plan, words};

use crate::remedies::{REMEDIES, flags_to_print_all};

const MOST_ROWS: usize = 100;
const WATER: Style = AnsiColor::Blue.on_default();
const GOAL: Style = AnsiColor::Green.on_default().bold();

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    /// With a bar for each level, and the goal marked.
    Terminal,
}

impl Look {
    pub(crate) fn of_stdout() -> Self {
        match anstream::AutoStream::choice(&io::stdout()) {
            anstream::ColorChoice::Never => Self::Plain,
            _ => Self::Terminal,
        }
    }
}

/// The puzzle in words, the steps if they are to have a `look`, and a closing line.
pub(crate) fn write(
    out: &mut impl Write,
    puzzle: &Puzzle,
    outcome: &Outcome,
    look: Option<Look>,
) -> io::Result<()> {
    writeln!(out, "{}\n", words::puzzle(puzzle).join("\n"))?;
    if let (Outcome::Solved(solution), Some(look)) = (outcome, look) {
        steps(out, puzzle, solution, look)?;
        writeln!(out)?;
    }
    writeln!(out, "{}", words::outcome(puzzle.rules(), outcome, &REMEDIES))
}

fn steps(out: &mut impl Write, puzzle: &Puzzle, solution: &Solution, look: Look) -> io::Result<()> {
    let rules = puzzle.rules();
    let frames = plan::frames(rules, solution.moves().take(MOST_ROWS))?;
    let step_width = solution.length().to_string().len().max("step".len());
    let widths = rules.capacities().iter().map(|capacity| capacity.to_string().len()).collect_vec();
    let at_goal = solution.jugs_at_goal(puzzle);

    let row = |number: u64, name: String, levels: &[u64]| {
        let is_marked = look == Look::Terminal && number == solution.length();
        let mut cells = rules.jugs().zip(levels).zip(&widths).map(|((jug, &level), &width)| {
            let style = if is_marked && at_goal.contains(&jug) { GOAL } else { WATER };
            match look {
                Look::Plain => format!("{level:>width$}"),
                Look::Terminal => {
                    format!("{level:>width$} {style}{}{style:#}", bar(rules, jug.index(), level))
                }
            }
        });
        let mark = if is_marked { format!("  {GOAL}← goal{GOAL:#}") } else { String::new() };
        format!("{number:>step_width$}\t{name}\t{}{mark}", cells.join("\t"))
    };
    let mut names = rules.jugs().zip(&widths).map(|(jug, &width)| format!("{jug:>width$}"));
    let mut rows = vec![format!("{:>step_width$}\tmove\t{}", "step", names.join("\t"))];
    rows.extend((0..).zip(&frames).map(|(number, (step, levels))| {
        row(number, step.map_or_else(|| "start".to_owned(), |step| step.to_string()), levels)
    }));

    let hidden = solution.length().saturating_sub(MOST_ROWS as u64);
    if hidden > 0 {
        rows.push(row(solution.length(), "…end".to_owned(), solution.end()));
    }
    columns(out, rows)?;
    if hidden > 0 {
        let (hidden, flags) = (words::count(hidden, "move"), flags_to_print_all(solution.length()));
        writeln!(out, "\nThe table is cut short by {hidden}; {flags} prints them all.")?;
    }
    Ok(())
}

/// A jug lying on its side, to the scale of the largest. Only an empty jug looks empty, and only
/// a full one looks full.
fn bar(rules: &Rules, jug: usize, level: u64) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let longest = (40 / rules.capacities().len() as u64).clamp(2, 10);
    let (capacity, largest) = (rules.capacities()[jug], rules.capacities().iter().max());
    let cells = (capacity * longest).div_ceil(largest.map_or(1, |&largest| largest.max(1)));
    let eighths = match level {
        0 => 0,
        _ => (u128::from(level) * u128::from(8 * cells) / u128::from(capacity)).max(1) as usize,
    };
    let water = "█".repeat(eighths / 8) + EIGHTHS[eighths % 8];
    format!("{water:·<cells$}", cells = cells as usize)
}
