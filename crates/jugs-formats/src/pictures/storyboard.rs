//! A plan as a row of frames: the jugs to scale, with the move between each frame and the next.

use std::io::Write;

use jugs_core::{Jug, Move, Outcome, Puzzle, Rules};

use super::canvas::{Canvas, FAINT, GOAL, INK, Spot, WATER, text_width};
use super::{Error, caption, heights};
use crate::plan;

pub(super) const MOST_JUGS: usize = 12;
pub(super) const MOST_MOVES: u64 = 60;

const TALLEST: f64 = 84.0;
const JUG_WIDTH: f64 = 26.0;
const ARROW_WIDTH: f64 = 84.0;
const ROW_HEIGHT: f64 = TALLEST + 82.0;

/// Refuses too many jugs, before any time is spent on solving.
pub fn check_jugs(rules: &Rules) -> Result<(), Error> {
    match rules.capacities().len() {
        jugs if jugs > MOST_JUGS => Err(Error::TooManyJugs(jugs)),
        _ => Ok(()),
    }
}

/// Draws the storyboard as SVG. Without a plan, it shows the start and says why there is none.
pub fn write(out: &mut impl Write, puzzle: &Puzzle, outcome: &Outcome) -> Result<(), Error> {
    let rules = puzzle.rules();
    check_jugs(rules)?;
    let (frames, at_goal) = match outcome {
        Outcome::Solved(solution) if solution.length() > MOST_MOVES => {
            return Err(Error::TooManyMoves(solution.length()));
        }
        Outcome::Solved(solution) => {
            (plan::frames(rules, solution.moves())?, solution.jugs_at_goal(puzzle))
        }
        _ => (vec![(None, rules.start().to_vec())], Vec::new()),
    };
    let slots: Vec<f64> = rules.capacities().iter().map(|&capacity| slot(capacity)).collect();
    let cell = ARROW_WIDTH + slots.iter().sum::<f64>();
    // Near the shape of a slide, with rows of even length.
    let ideal = (frames.len() as f64 * ROW_HEIGHT * 1.6 / cell).sqrt().ceil() as usize;
    let rows = frames.len().div_ceil(ideal.max(1));
    let per_row = frames.len().div_ceil(rows);

    let mut canvas = Canvas::default();
    for (number, (step, levels)) in frames.iter().enumerate() {
        let left = (number % per_row) as f64 * cell;
        let floor = (number / per_row) as f64 * ROW_HEIGHT + TALLEST + 8.0;
        draw_move(&mut canvas, (left, floor - 26.0), number, *step);
        let mut x = left + ARROW_WIDTH;
        for (jug, slot) in rules.jugs().zip(&slots) {
            let is_goal = number + 1 == frames.len() && at_goal.contains(&jug);
            draw_jug(&mut canvas, (x + slot / 2.0, floor), rules, jug, levels, is_goal);
            x += slot;
        }
    }
    let size = (per_row as f64 * cell, rows as f64 * ROW_HEIGHT - 22.0);
    Ok(canvas.write(out, &caption(rules, Some((puzzle, outcome))), size)?)
}

/// The width for a jug and its labels. Longer numbers need a wider gap to be told apart.
fn slot(capacity: u64) -> f64 {
    let level = text_width(&capacity.to_string(), 14.0);
    let label = text_width(&format!("of {capacity}"), 12.0);
    level.max(label).max(JUG_WIDTH) * 1.15 + 6.0
}

fn draw_move(canvas: &mut Canvas, (left, y): Spot, number: usize, step: Option<Move>) {
    const BOLD: &str = r#"font-weight="bold""#;
    let middle = left + ARROW_WIDTH / 2.0;
    let Some(step) = step else { return canvas.text((middle, y - 11.0), BOLD, "start") };
    canvas.text((middle, y - 29.0), &format!(r#"fill="{FAINT}" font-size="12""#), number);
    canvas.text((middle, y - 11.0), BOLD, step);
    canvas.arrow((left, y), (left + ARROW_WIDTH, y), 12.0, FAINT);
}

fn draw_jug(
    canvas: &mut Canvas,
    (x, floor): Spot,
    rules: &Rules,
    jug: Jug,
    levels: &[u64],
    is_goal: bool,
) {
    let (level, capacity) = (levels[jug.index()], rules.capacities()[jug.index()]);
    let (height, depth) = heights(rules, jug, level, TALLEST);
    let (left, colour) = (x - JUG_WIDTH / 2.0, if is_goal { GOAL } else { WATER });
    if level > 0 {
        canvas.add(format!(
            r#"<rect x="{left:.1}" y="{:.1}" width="{JUG_WIDTH}" height="{depth:.1}" fill="{colour}"/>"#,
            floor - depth
        ));
    }
    canvas.add(format!(
        r#"<path d="M{left:.1} {:.1}v{height:.1}h{JUG_WIDTH}v-{height:.1}" fill="none" stroke="{INK}" stroke-width="1.5"/>"#,
        floor - height
    ));
    let emphasis = if is_goal {
        format!(r#"fill="{GOAL}" font-weight="bold" text-decoration="underline""#)
    } else {
        format!(r#"fill="{INK}""#)
    };
    let small = format!(r#"fill="{FAINT}" font-size="12""#);
    canvas.text((x, floor + 17.0), &emphasis, level);
    canvas.text((x, floor + 33.0), &small, format_args!("of {capacity}"));
    canvas.text((x, floor + 50.0), &format!(r#"{small} font-weight="bold""#), jug);
}
