//! A plan as a row of frames: the jugs to scale, with the move between each frame and the next.

use std::io::Write;

use jugs_core::{Jug, Puzzle, Rules, Solution};

use super::Error;
use super::canvas::{CHARACTER, Canvas, FAINT, GOAL, INK, WATER};
use crate::{plan, words};

pub(super) const MOST_JUGS: usize = 12;
pub(super) const MOST_MOVES: u64 = 60;

const TALLEST: f64 = 84.0;
const JUG_WIDTH: f64 = 26.0;
const ARROW_WIDTH: f64 = 84.0;
const ROW_HEIGHT: f64 = TALLEST + 66.0;

/// Refuses too many jugs, before any time is spent on solving.
pub fn check_jugs(rules: &Rules) -> Result<(), Error> {
    match rules.capacities().len() {
        jugs if jugs > MOST_JUGS => Err(Error::TooManyJugs(jugs)),
        _ => Ok(()),
    }
}

/// Draws the storyboard as SVG.
pub fn write(out: &mut impl Write, puzzle: &Puzzle, solution: &Solution) -> Result<(), Error> {
    if solution.length() > MOST_MOVES {
        return Err(Error::TooManyMoves(solution.length()));
    }
    let rules = puzzle.rules();
    let frames = plan::frames(rules, solution.moves())?;
    let digits =
        |jug: Jug| frames.iter().map(|(_, levels)| levels[jug.index()].to_string().len()).max();
    let slots: Vec<f64> = rules
        .jugs()
        .map(|jug| (digits(jug).unwrap_or(1) as f64 * CHARACTER).max(JUG_WIDTH) + 8.0)
        .collect();
    let cell = ARROW_WIDTH + slots.iter().sum::<f64>();
    // Near the shape of a slide, with rows of even length.
    let ideal = (frames.len() as f64 * ROW_HEIGHT * 1.6 / cell).sqrt().ceil() as usize;
    let rows = frames.len().div_ceil(ideal.max(1));
    let per_row = frames.len().div_ceil(rows);

    let mut canvas = Canvas::default();
    let at_goal = solution.jugs_at_goal(puzzle);
    for (number, (step, levels)) in frames.iter().enumerate() {
        let (left, floor) = (
            (number % per_row) as f64 * cell,
            (number / per_row) as f64 * ROW_HEIGHT + TALLEST + 8.0,
        );
        let (middle, height) = (left + ARROW_WIDTH / 2.0, floor - 26.0);
        if let Some(step) = step {
            canvas.text(
                (middle, height - 29.0),
                &format!(r#"fill="{FAINT}" font-size="12""#),
                number,
            );
            canvas.text((middle, height - 11.0), r#"font-weight="bold""#, step);
            canvas.arrow((left, height), (left + ARROW_WIDTH, height), 12.0, FAINT);
        } else {
            canvas.text((middle, height - 11.0), r#"font-weight="bold""#, "start");
        }
        let mut x = left + ARROW_WIDTH;
        for (jug, slot) in rules.jugs().zip(&slots) {
            let is_goal = number + 1 == frames.len() && at_goal.contains(&jug);
            draw_jug(
                &mut canvas,
                (x + slot / 2.0, floor),
                rules,
                jug,
                levels[jug.index()],
                is_goal,
            );
            x += slot;
        }
    }
    let mut caption = words::rules(rules);
    caption.push(format!("Goal: {}. {}", words::goal(puzzle), words::solved(rules, solution)));
    Ok(canvas.write(out, &caption, (per_row as f64 * cell, rows as f64 * ROW_HEIGHT - 22.0))?)
}

fn draw_jug(
    canvas: &mut Canvas,
    (x, floor): (f64, f64),
    rules: &Rules,
    jug: Jug,
    level: u64,
    is_goal: bool,
) {
    let capacity = rules.capacities()[jug.index()].max(1) as f64;
    let largest = rules.capacities().iter().fold(1, |largest, &other| other.max(largest)) as f64;
    // A thimble beside a lake must still be seen, and so must a drop in the lake.
    let height = (TALLEST * capacity / largest).max(6.0);
    let (left, colour) = (x - JUG_WIDTH / 2.0, if is_goal { GOAL } else { WATER });
    if level > 0 {
        let depth = (height * level as f64 / capacity).max(2.0);
        canvas.add(format!(r#"<rect x="{left:.1}" y="{:.1}" width="{JUG_WIDTH}" height="{depth:.1}" fill="{colour}"/>"#, floor - depth));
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
    canvas.text((x, floor + 17.0), &emphasis, level);
    canvas.text((x, floor + 34.0), &format!(r#"fill="{FAINT}" font-size="12""#), jug);
}
