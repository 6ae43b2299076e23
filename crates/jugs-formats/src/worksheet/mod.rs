//! Puzzles to hand out, and their answer key: as a page to print, or as plain text.
//!
//! ```
//! use jugs_core::{Goal, Limits, Puzzle, Rules, solve};
//! use jugs_formats::worksheet::{Question, Worksheet};
//!
//! let puzzle = Puzzle::new(Rules::new([3, 5])?, Goal::amount(4))?;
//! let outcome = solve(&puzzle);
//! let questions = vec![Question::new(puzzle, outcome, &Limits::default())];
//! let html = Worksheet::new(questions).title("Class 7B").unit("litres").html();
//! assert!(html.contains("4 litres in any jug"));
//! # Ok::<(), jugs_core::InvalidPuzzle>(())
//! ```

mod key;
mod question;
mod text;
mod unit;

use std::time::Duration;

use jugs_core::{Limits, Outcome, Puzzle, Rules, has_one_optimal_plan};
use maud::{DOCTYPE, Markup, PreEscaped, html};
pub use text::write;
use unit::Unit;

/// The answer key comes last, so every puzzle is held until then.
pub const MOST_PUZZLES: u64 = 10_000;

const SAY_WHY: &str = "If a goal cannot be reached, say why.";

/// A puzzle, and what the key says of it.
#[derive(Clone, Debug)]
pub struct Question {
    puzzle: Puzzle,
    outcome: Outcome,
    /// `None` if there is no plan, or a limit came first.
    has_one_plan: Option<bool>,
}

impl Question {
    /// Takes the puzzle's outcome, and looks for other optimal plans for a few seconds at most.
    pub fn new(puzzle: Puzzle, outcome: Outcome, limits: &Limits) -> Self {
        const LONGEST_LOOK: Duration = Duration::from_secs(2);
        let time = limits.time_limit().map_or(LONGEST_LOOK, |time| time.min(LONGEST_LOOK));
        let has_one_plan = match outcome {
            Outcome::Solved(_) => has_one_optimal_plan(&puzzle, &limits.clone().time(time)).ok(),
            _ => None,
        };
        Self { puzzle, outcome, has_one_plan }
    }

    fn length(&self) -> Option<u64> {
        match &self.outcome {
            Outcome::Solved(solution) => Some(solution.length()),
            _ => None,
        }
    }
}

/// One HTML page, which needs no other file, and prints on A4 or Letter.
#[derive(Clone, Debug)]
#[must_use]
pub struct Worksheet {
    title: String,
    unit: Unit,
    questions: Vec<Question>,
}

impl Worksheet {
    /// Puts the questions in order from easy to hard: by the length of the plan, then by the
    /// number of jugs. Those without a plan come last.
    pub fn new(mut questions: Vec<Question>) -> Self {
        questions.sort_by_key(|question| {
            (question.length().unwrap_or(u64::MAX), question.puzzle.rules().capacities().len())
        });
        Self { title: "Water-jug puzzles".to_owned(), unit: Unit::default(), questions }
    }

    /// The heading. A blank one changes nothing.
    pub fn title(self, title: &str) -> Self {
        if title.trim().is_empty() { self } else { Self { title: title.trim().to_owned(), ..self } }
    }

    /// What the amounts are in, in the plural: "litres", "cups" or "ml".
    pub fn unit(self, unit: &str) -> Self {
        Self { unit: Unit::new(unit), ..self }
    }

    /// The whole page.
    pub fn html(&self) -> String {
        let numbered = || (1..).zip(&self.questions);
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    style { (PreEscaped(include_str!("sheet.css"))) }
                }
                body { main {
                    h1 { (self.title) }
                    p.blanks { span { "Name" } span { "Date" } }
                    (self.instructions())
                    @for (number, question) in numbered() {
                        (question::section(number, question, &self.unit))
                    }
                    section.key {
                        h2 { "Answer key: " (self.title) }
                        .answers {
                            @for (number, question) in numbered() { (key::answer(number, question)) }
                        }
                    }
                } }
            }
        };
        page.into_string() + "\n"
    }

    fn instructions(&self) -> Markup {
        let any = |test: fn(&Rules) -> bool| self.questions.iter().any(|q| test(q.puzzle.rules()));
        html! {
            p.instructions {
                "The jugs have no marks. In one move you may "
                @if any(Rules::has_tap) { b { "fill" } " a jug to the brim from the tap, or " }
                @if any(Rules::has_drain) { b { "empty" } " a jug down the drain, or " }
                b { "pour" } " one jug into another until the first is empty or the second is full. "
                "Reach each goal in as few moves as you can. "
                "Write down each move, and what the jugs hold after it."
                @if self.questions.iter().any(|q| matches!(q.outcome, Outcome::Impossible(_))) {
                    " " (SAY_WHY)
                }
            }
        }
    }
}
