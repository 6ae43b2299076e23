//! What the SVG pictures share: the card, the caption and the colours.

use std::fmt::Display;
use std::io::{self, Write};

pub(super) const INK: &str = "#1f2933";
pub(super) const FAINT: &str = "#66727f";
pub(super) const RULE: &str = "#d5dbe1";
pub(super) const PAPER: &str = "#ffffff";
pub(super) const WATER: &str = "#3d8fd9";
pub(super) const GOAL: &str = "#1b8a4b";
pub(super) const PATH: &str = "#d1480f";

const MARGIN: f64 = 24.0;
const LINE: f64 = 22.0;

/// A place on the canvas, in pixels from the left and from the top.
pub(super) type Spot = (f64, f64);

/// About how wide text is in DejaVu Sans, the widest of the fonts that viewers fall back on.
pub(super) fn text_width(text: &str, font_size: f64) -> f64 {
    text.chars().map(|c| if c.is_ascii_digit() { 0.64 } else { 0.52 }).sum::<f64>() * font_size
}

/// The elements of a drawing, whose origin lies under the caption.
#[derive(Default)]
pub(super) struct Canvas(Vec<String>);

impl Canvas {
    pub(super) fn add(&mut self, element: String) {
        self.0.push(element);
    }

    /// Centred on `x`, unless the attributes say otherwise.
    pub(super) fn text(&mut self, (x, y): Spot, attributes: &str, text: impl Display) {
        self.add(format!(r#"<text x="{x:.1}" y="{y:.1}" {attributes}>{text}</text>"#));
    }

    pub(super) fn line(&mut self, (x1, y1): Spot, (x2, y2): Spot, attributes: &str) {
        self.add(format!(r#"<path d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}" {attributes}/>"#));
    }

    /// A line with a head, stopping `gap` short of each end.
    pub(super) fn arrow(&mut self, from: Spot, to: Spot, gap: f64, colour: &str) {
        let length = ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt();
        let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let at = |along: f64, across: f64| {
            (from.0 + along * dx - across * dy, from.1 + along * dy + across * dx)
        };
        let neck = length - gap - 9.0;
        self.line(at(gap, 0.0), at(neck, 0.0), &format!(r#"stroke="{colour}" stroke-width="2""#));
        let corners = [at(neck, 4.5), at(length - gap, 0.0), at(neck, -4.5)]
            .map(|(x, y)| format!("{x:.1},{y:.1}"));
        self.add(format!(r#"<polygon points="{}" fill="{colour}"/>"#, corners.join(" ")));
    }

    /// The card is opaque, so that the picture reads the same on light and dark pages.
    pub(super) fn write(
        self,
        out: &mut impl Write,
        caption: &[String],
        (width, height): (f64, f64),
    ) -> io::Result<()> {
        const NARROWEST: f64 = 580.0;
        let inner = width.max(NARROWEST);
        let columns = |line: &str| (line.len() as f64 * inner / text_width(line, 14.0)) as usize;
        let lines: Vec<_> =
            caption.iter().flat_map(|line| textwrap::wrap(line, columns(line))).collect();
        let top = MARGIN + LINE * lines.len() as f64 + 12.0;
        let (card_width, card_height) =
            ((inner + 2.0 * MARGIN).ceil(), (top + height + MARGIN).ceil());
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{card_width}" height="{card_height}" viewBox="0 0 {card_width} {card_height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="14" fill="{INK}">"#
        )?;
        writeln!(out, "<title>{}</title>", caption.join(" "))?;
        writeln!(
            out,
            r#"<rect x="0.5" y="0.5" width="{}" height="{}" rx="10" fill="{PAPER}" stroke="{RULE}"/>"#,
            card_width - 1.0,
            card_height - 1.0
        )?;
        for (row, line) in (0..).zip(&lines) {
            writeln!(
                out,
                r#"<text x="{MARGIN}" y="{}">{line}</text>"#,
                MARGIN + 12.0 + LINE * f64::from(row)
            )?;
        }
        writeln!(
            out,
            r#"<g transform="translate({:.1} {top})" text-anchor="middle">"#,
            MARGIN + (inner - width) / 2.0
        )?;
        writeln!(out, "{}\n</g>\n</svg>", self.0.join("\n"))
    }
}
