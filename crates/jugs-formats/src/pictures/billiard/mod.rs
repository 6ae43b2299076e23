//! The billiard diagram: states on a triangular grid, where each move rolls along a line until
//! it meets a cushion.

mod marks;

use std::collections::HashSet;
use std::io::{self, Write};

use itertools::{Itertools, iproduct};
use jugs_core::{Jug, Rules};
use marks::{draw_legend, draw_move, draw_state, draw_step};

use super::canvas::{Canvas, FAINT, GOAL, INK, PATH, RULE, Spot};
use super::{Error, Map};

pub(super) const LONGEST_SIDE: u64 = 40;
const SIN_60: f64 = 0.866_025_4;
/// Room for the axes' labels.
const BORDER: f64 = 56.0;

/// The levels of the jug along the bottom and of the jug up the side.
type Point = [u64; 2];

/// What stays the same along each of the three directions that a move can take.
const DIRECTIONS: [fn(Point) -> u64; 3] = [|[x, _]| x, |[_, y]| y, |[x, y]| x + y];

/// The lattice of points on which the states of some rules lie.
pub struct Table {
    axes: [Jug; 2],
    /// Every point that is a state, reachable or not, in order.
    points: Vec<Point>,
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
        Ok(Self { axes, points })
    }

    /// Draws the diagram as SVG.
    pub fn write(&self, out: &mut impl Write, map: &Map) -> io::Result<()> {
        let point_of = |levels: &Vec<u64>| self.axes.map(|jug| levels[jug.index()]);
        let path = map.path()?.iter().map(point_of).collect_vec();
        let reachable: HashSet<Point> =
            map.states.iter().map(|(levels, _)| point_of(levels)).collect();

        // Across, in half spacings; the axes meet at the least levels, which may be no state.
        let ([left, _], [south, north]) = (self.extent(|[x, _]| x), self.extent(|[_, y]| y));
        let (west, [_, east]) = (2 * left + south, self.extent(|[x, y]| 2 * x + y));
        let (columns, rows) = ((east - west) as f64 / 2.0, (north - south) as f64);
        // Between neighbouring badges, an arrow needs room.
        let is_short = |(a, b): (&Point, &Point)| a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) == 1;
        let has_short_move = path.iter().tuple_windows().any(is_short);
        let spacing = (640.0 / columns).clamp(if has_short_move { 42.0 } else { 28.0 }, 64.0);
        let place = |[x, y]: Point| {
            let across = (2 * x + y - west) as f64 / 2.0;
            (BORDER + across * spacing, 24.0 + (north - y) as f64 * spacing * SIN_60)
        };
        let size = (2.0 * BORDER + columns * spacing, rows * spacing * SIN_60 + 116.0);

        let mut canvas = Canvas::default();
        self.draw_grid(&mut canvas, place);
        self.draw_scales(&mut canvas, [left, south], place);
        for (&from, &to) in path.iter().tuple_windows() {
            draw_move(&mut canvas, place(from), place(to));
        }
        for &point in &self.points {
            match path.iter().position(|&visited| visited == point) {
                Some(step) => {
                    let colour = if step + 1 == path.len() { GOAL } else { PATH };
                    draw_step(&mut canvas, place(point), step, colour);
                }
                None => draw_state(&mut canvas, place(point), reachable.contains(&point)),
            }
        }
        draw_legend(&mut canvas, (size.0 / 2.0, size.1 - 6.0), !path.is_empty());
        canvas.write(out, &map.caption(), size)
    }

    /// The least and the greatest of a measure of the points.
    fn extent(&self, measure: fn(Point) -> u64) -> [u64; 2] {
        self.points.iter().copied().map(measure).minmax().into_option().unwrap_or_default().into()
    }

    /// The lines of the three directions, with the outermost of each as cushions.
    fn draw_grid(&self, canvas: &mut Canvas, place: impl Fn(Point) -> Spot) {
        for constant in DIRECTIONS {
            let [least, greatest] = self.extent(constant);
            for value in least..=greatest {
                let line = self.points.iter().filter(|&&point| constant(point) == value);
                let Some((&first, &last)) = line.minmax().into_option() else { continue };
                let stroke = if value == least || value == greatest {
                    format!(r#"stroke="{INK}" stroke-width="1.5""#)
                } else {
                    format!(r#"stroke="{RULE}""#)
                };
                canvas.line(place(first), place(last), &stroke);
            }
        }
    }

    /// Each number stands right under or beside the place where its line meets the axis.
    fn draw_scales(&self, canvas: &mut Canvas, origin: Point, place: impl Fn(Point) -> Spot) {
        let small = format!(r#"fill="{FAINT}" font-size="12""#);
        let offsets = [[(0.0, 27.0), (0.0, 48.0)], [(-23.0, 4.0), (-46.0, 4.0)]];
        for (axis, [to_number, to_name]) in offsets.into_iter().enumerate() {
            let firsts = self.points.iter().unique_by(|point| point[axis]);
            let firsts = firsts.sorted_by_key(|point| point[axis]).collect_vec();
            for (at, &&first) in firsts.iter().enumerate() {
                let mut foot = origin;
                foot[axis] = first[axis];
                let (x, y) = place(foot);
                // Where a corner of the table is cut off, dashes lead on to the axis.
                if foot != first {
                    let dashes = format!(r#"stroke="{RULE}" stroke-dasharray="3""#);
                    canvas.line((x, y), place(first), &dashes);
                }
                canvas.text((x + to_number.0, y + to_number.1), &small, first[axis]);
                if at == firsts.len() / 2 {
                    let name = (x + to_name.0, y + to_name.1);
                    canvas.text(name, r#"font-weight="bold""#, self.axes[axis]);
                }
            }
        }
    }
}
