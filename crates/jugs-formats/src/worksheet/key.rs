//! One answer of the key.

use jugs_core::{Cost, Outcome, Solution};
use maud::{Markup, html};

use super::Question;
use crate::{Remedies, words};

/// A longer plan is cut short: nobody marks it by hand, and it may be too long for any paper.
const MOST_MOVES: u64 = 200;

pub(super) fn answer(number: usize, question: &Question) -> Markup {
    let rules = question.puzzle.rules();
    let best = if *rules.cost() == Cost::Moves { "shortest" } else { "best" };
    html! {
        section.answer {
            h3 { "Question " (number) }
            p { (words::outcome(rules, &question.outcome, &Remedies::NONE)) }
            @if let Outcome::Solved(solution) = &question.outcome {
                p {
                    @match question.has_one_plan {
                        Some(true) => { "This is the only " (best) " plan." }
                        Some(false) => b { "Other " (best) " plans exist." },
                        None => { "There may be other " (best) " plans." }
                    }
                }
                (plan(question, solution))
            }
        }
    }
}

fn plan(question: &Question, solution: &Solution) -> Markup {
    let rules = question.puzzle.rules();
    let steps = (1..=MOST_MOVES).zip(solution.moves()).zip(solution.states().skip(1));
    let row = |label: String, levels: &[u64]| {
        html! { tr { td { (label) } @for level in levels { td { (level) } } } }
    };
    html! {
        table {
            thead { tr { th { "Move" } @for jug in rules.jugs() { th { (jug) } } } }
            tbody {
                (row("start".to_owned(), rules.start()))
                @for ((number, step), levels) in steps { (row(format!("{number}. {step}"), &levels)) }
                @if let Some(rest @ 1..) = solution.length().checked_sub(MOST_MOVES) {
                    (row(format!("after {}", words::count(rest, "more move")), solution.end()))
                }
            }
        }
    }
}
