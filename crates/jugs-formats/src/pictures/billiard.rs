//! The billiard diagram: states on a triangular grid, where each move rolls along a line until
//! it meets a cushion.

use std::collections::HashSet;
use std::io::{self, Write};

use itertools::{Itertools, iproduct};
use jugs_core::{Jug, Rules};

use super::canvas::{Canvas, FAINT, GOAL, INK, PAPER, PATH, RULE, WATER};
use super::{Error, Map};

pub(super) const LONGEST_SIDE: u64 = 40;
const SIN_60: f64 = 0.866_025_4;
/// Room for the axes' labels.
const BORDER: f64 = 48.0;

/// The levels of the jug along the bottom and of the jug up the side.
type Point = [u64; 2];

/// The lattice of points on which the states of some rules lie.
pub struct Table {
    axes: [Jug; 2],
    /// Every point that is a state, reachable or not, in order.
    points: Vec<Point>,
    spacing: f64,
}

impl Table {
    /// Lays out the diagram, if the rules have one.
    pub fn new(rules: &Rules) -> Result<Self, Error> {
        let capacity = |jug: Jug| rules.capacities()[jug.index()];
        let descending =
            rules.jugs().sorted_by_key(|&jug| std::cmp::Reverse(capacity(jug))).collect_vec();
        let (axes, third) = match descending[..] {
            [bottom, side] => ([bottom, side], None),
            [third, bottom, side] if rules.is_closed() => ([bottom, side], Some(third)),
            _ => return Err(Error::NotPlanar),
        };
        let [width, height] = axes.map(capacity);
        if width > LONGEST_SIDE {
            return Err(Error::SideTooLong(axes[0], width));
        }
        let water: u64 = rules.start().iter().sum();
        let totals =
            third.map_or(0..=u64::MAX, |third| water.saturating_sub(capacity(third))..=water);
        let points = iproduct!(0..=width, 0..=height)
            .filter(|(x, y)| totals.contains(&(x + y)))
            .map_into()
            .collect();
        let spacing = (640.0 / (width as f64 + height as f64 / 2.0)).clamp(24.0, 64.0);
        Ok(Self { axes, points, spacing })
    }

    /// Draws the diagram as SVG.
    pub fn write(&self, out: &mut impl Write, map: &Map) -> io::Result<()> {
        let extent = |measure: fn(&Point) -> u64| {
            self.points.iter().map(measure).minmax().into_option().unwrap_or_default()
        };
        let ((west, east), (south, north)) = (extent(|&[x, y]| 2 * x + y), extent(|&[_, y]| y));
        let place = |[x, y]: Point| {
            (
                BORDER + (2 * x + y - west) as f64 * self.spacing / 2.0,
                24.0 + (north - y) as f64 * self.spacing * SIN_60,
            )
        };
        let point_of = |levels: &Vec<u64>| self.axes.map(|jug| levels[jug.index()]);
        let size = (
            2.0 * BORDER + (east - west) as f64 * self.spacing / 2.0,
            (north - south) as f64 * self.spacing * SIN_60 + 112.0,
        );
        let mut canvas = Canvas::default();

        self.draw_grid(&mut canvas, place);
        let path = map.path()?.iter().map(point_of).collect_vec();
        for (&from, &to) in path.iter().tuple_windows() {
            canvas.arrow(place(from), place(to), 10.0, PATH);
        }
        let reachable: HashSet<Point> =
            map.states.iter().map(|(levels, _)| point_of(levels)).collect();
        for &point in &self.points {
            match path.iter().position(|&visited| visited == point) {
                Some(step) => draw_step(
                    &mut canvas,
                    place(point),
                    step,
                    if step + 1 == path.len() { GOAL } else { PATH },
                ),
                None => draw_state(&mut canvas, place(point), reachable.contains(&point)),
            }
        }
        draw_legend(&mut canvas, (size.0 / 2.0, size.1 - 6.0), !path.is_empty());
        canvas.write(out, &map.caption(), size)
    }

    /// The lines of the three directions, the outermost of each as cushions, and the scales.
    fn draw_grid(&self, canvas: &mut Canvas, place: impl Fn(Point) -> (f64, f64)) {
        let directions: [fn(&Point) -> u64; 3] = [|&[x, _]| x, |&[_, y]| y, |&[x, y]| x + y];
        for (direction, constant) in directions.into_iter().enumerate() {
            let values = self.points.iter().map(constant).sorted().dedup().collect_vec();
            for (at, &value) in values.iter().enumerate() {
                let line = self.points.iter().filter(|point| constant(point) == value);
                let Some((&first, &last)) = line.minmax().into_option() else { continue };
                let is_cushion = at == 0 || at + 1 == values.len();
                let stroke = if is_cushion {
                    format!(r#"stroke="{INK}" stroke-width="1.5""#)
                } else {
                    format!(r#"stroke="{RULE}""#)
                };
                canvas.line(place(first), place(last), &stroke);

                let ((x, y), small) = (place(first), format!(r#"fill="{FAINT}" font-size="12""#));
                let Some(jug) = self.axes.get(direction) else { continue };
                let (label, name) = if direction == 0 {
                    ((x - 11.0, y + 24.0), (x - 21.0, y + 44.0))
                } else {
                    ((x - 22.0, y + 4.0), (x - 44.0, y + 4.0))
                };
                canvas.text(label, &small, value);
                if at == values.len() / 2 {
                    canvas.text(name, r#"font-weight="bold""#, jug);
                }
            }
        }
    }
}

fn draw_state(canvas: &mut Canvas, (x, y): (f64, f64), is_reachable: bool) {
    let (radius, fill, stroke) = if is_reachable { (5, WATER, WATER) } else { (3, PAPER, FAINT) };
    canvas.add(format!(
        r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{fill}" stroke="{stroke}"/>"#
    ));
}

fn draw_step(canvas: &mut Canvas, (x, y): (f64, f64), step: usize, colour: &str) {
    canvas.add(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="10" fill="{colour}"/>"#));
    canvas.text(
        (x, y + 4.0),
        &format!(r#"fill="{PAPER}" font-size="11" font-weight="bold""#),
        step,
    );
}

fn draw_legend(canvas: &mut Canvas, (middle, y): (f64, f64), has_path: bool) {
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
