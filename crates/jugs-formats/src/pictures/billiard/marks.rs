//! What is drawn on the billiard table: states, steps, moves and their legend.

use itertools::Itertools;

use super::{DIRECTIONS, Point};
use crate::pictures::canvas::{Canvas, FAINT, PAPER, PATH, Spot, WATER};

/// The radius of the circle with a step's number.
const BADGE: f64 = 10.0;

/// The number of spacings between two points on one line of the grid.
pub(super) fn distance(a: Point, b: Point) -> u64 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1]))
}

/// A move that passes other steps bows towards the centre, so that it does not seem to stop there.
pub(super) fn draw_moves(
    canvas: &mut Canvas,
    path: &[Point],
    centre: Spot,
    place: impl Fn(Point) -> Spot,
) {
    const BOW: f64 = 44.0;
    for (&from, &to) in path.iter().tuple_windows() {
        let (start, end) = (place(from), place(to));
        let middle = ((start.0 + end.0) / 2.0, (start.1 + end.1) / 2.0);
        let is_passed = |&point: &Point| {
            let is_on_line = |measure: fn(Point) -> u64| {
                [from, to].iter().all(|&end| measure(end) == measure(point))
            };
            DIRECTIONS.into_iter().any(is_on_line)
                && distance(from, point).max(distance(point, to)) < distance(from, to)
        };
        let mut via = middle;
        if path.iter().any(is_passed) {
            let across = (start.1 - end.1, end.0 - start.0);
            let side = across.0 * (centre.0 - middle.0) + across.1 * (centre.1 - middle.1);
            let scale = BOW.copysign(side) / (across.0.powi(2) + across.1.powi(2)).sqrt();
            via = (middle.0 + across.0 * scale, middle.1 + across.1 * scale);
        }
        canvas.arrow([start, via, end], BADGE, PATH);
    }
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
