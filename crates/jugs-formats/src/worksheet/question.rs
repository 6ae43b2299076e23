//! One question: its words, a picture of its jugs, and room to work.

use jugs_core::{Jug, Rules};
use maud::{Markup, html};

use super::{Question, Unit};
use crate::{commentary, pictures, words};

const TALLEST: f64 = 96.0;
const JUG_WIDTH: f64 = 44.0;
/// With more jugs, the picture and the table each need the whole width of the page.
const MOST_JUGS_SIDE_BY_SIDE: usize = 3;

pub(super) fn section(number: usize, question: &Question, unit: &Unit) -> Markup {
    let (puzzle, rules) = (&question.puzzle, question.puzzle.rules());
    let is_wide = rules.capacities().len() > MOST_JUGS_SIDE_BY_SIDE
        || rules.capacities().iter().any(|&capacity| capacity > 9999);
    let rows = rows_to_work_in(question.length()) / 2;
    html! {
        section.question.wide[is_wide] {
            h2 { (number) ". Get " (unit.in_phrase(&words::goal(puzzle))) "." }
            p { (commentary::rules(rules)) }
            .work {
                .jugs { @for jug in rules.jugs() { (picture(rules, jug, unit)) } }
                (blank_table(rules, 0..rows))
                (blank_table(rules, rows..2 * rows))
            }
        }
    }
}

/// Leaves some to spare, and comes in few sizes, so that it does not give the length away.
fn rows_to_work_in(length: Option<u64>) -> u64 {
    (length.unwrap_or(0).min(36) + 2).div_ceil(10) * 10
}

fn picture(rules: &Rules, jug: Jug, unit: &Unit) -> Markup {
    let (level, capacity) = (rules.start()[jug.index()], rules.capacities()[jug.index()]);
    let (height, depth) = pictures::heights(rules, jug, level, TALLEST);
    let (rim, surface) = (TALLEST - height, TALLEST - depth);
    let (grip, handle) = (rim + height * 0.15, (height * 0.5).min(30.0));
    let bulge = (handle * 0.7).min(13.0);
    let outline = format!(
        "M0 {rim:.1}V{TALLEST}H{JUG_WIDTH}V{rim:.1}M{JUG_WIDTH} {grip:.1}c{bulge:.1} 0 {bulge:.1} {handle:.1} 0 {handle:.1}"
    );
    html! {
        figure {
            svg viewBox={ "-12 -1 " (JUG_WIDTH + 24.0) " " (TALLEST + 3.0) } role="img"
                aria-label={ "Jug " (jug) ", with " (unit.of(level)) " in it" } {
                @if level > 0 {
                    path.water d=(format!("M0 {surface:.1}H{JUG_WIDTH}V{TALLEST}H0z")) {}
                }
                path.glass d=(outline) {}
            }
            figcaption { b { (jug) } br; (unit.of(capacity)) }
        }
    }
}

fn blank_table(rules: &Rules, rows: std::ops::Range<u64>) -> Markup {
    html! {
        table {
            thead { tr { th { "Move" } @for jug in rules.jugs() { th { (jug) } } } }
            tbody { @for row in rows { tr { td { (row + 1) } @for _ in rules.jugs() { td {} } } } }
        }
    }
}
