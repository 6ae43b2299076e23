//! What is drawn on the billiard table: states, steps, moves and their legend.

use crate::pictures::canvas::{Canvas, FAINT, PAPER, PATH, Spot, WATER};

/// The radius of the circle with a step's number.
const BADGE: f64 = 10.0;

pub(super) fn draw_move(canvas: &mut Canvas, from: Spot, to: Spot) {
    canvas.arrow(from, to, BADGE, PATH);
}

pub(super) fn draw_state(canvas: &mut Canvas, (x, y): Spot, is_reachable: bool) {
    let (radius, fill, stroke) = if is_reachable { (5, WATER, WATER) } else { (3, PAPER, FAINT) };
    canvas.add(format!(
        r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{fill}" stroke="{stroke}"/>"#
    ));
}

pub(super) fn draw_step(canvas: &mut Canvas, (x, y): Spot, step: usize, colour: &str) {
    canvas.add(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{BADGE}" fill="{colour}"/>"#));
    let size = if step < 100 { 11 } else { 9 };
    let look = format!(r#"fill="{PAPER}" font-size="{size}" font-weight="bold""#);
    canvas.text((x, y + 4.0), &look, step);
}

pub(super) fn draw_legend(canvas: &mut Canvas, (middle, y): Spot, has_path: bool) {
    let left = middle - if has_path { 190.0 } else { 100.0 };
    let mut label = |offset: f64, text| {
        canvas.text((left + offset + 15.0, y + 4.0), r#"text-anchor="start" font-size="12""#, text);
        (left + offset, y)
    };
    let (reachable, unreachable) = (label(0.0, "reachable"), label(110.0, "unreachable"));
    if let Some(step) = has_path.then(|| label(235.0, "after this many moves")) {
        draw_step(canvas, step, 1, PATH);
    }
    draw_state(canvas, reachable, true);
    draw_state(canvas, unreachable, false);
}
