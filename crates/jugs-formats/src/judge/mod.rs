//! Online judges' formats. Each is a description, in [`FORMATS`], over the general model.

mod answer;
mod cases;
mod formats;
mod grade;

use jugs_core::{InvalidPuzzle, Jug, Move, Puzzle, Rules, Solution};

pub use answer::{AnswerWriter, Right, Unanswered};
pub use cases::{Case, Cases};
pub use formats::FORMATS;
pub use grade::Graded;

/// The numbers of one case, padded with zeros.
type Numbers = [u64; 4];

type Statement = fn(Numbers) -> Result<Puzzle, InvalidPuzzle>;

/// One judge's task, input and output.
pub struct Format {
    /// A short name, such as `poj3414`.
    pub name: &'static str,
    /// Where the task is set.
    pub source: &'static str,
    /// The names of a case's numbers.
    fields: &'static [&'static str],
    framing: Framing,
    /// What a case asks for.
    pub task: &'static str,
    /// The answer to a case, in words.
    pub output: &'static str,
    answer: Answer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Framing {
    /// The judge gives one case; more are answered too.
    Single,
    UntilEnd,
    /// The number of cases comes first.
    Counted,
    UntilZeros,
}

enum Answer {
    /// One right line about the solution, or `none`.
    Line { puzzle: Statement, line: fn(Numbers, &Solution) -> String, none: &'static str },
    /// A plan, or `none`. Any that meets the standard is right.
    Plan { puzzle: Statement, style: PlanStyle, standard: Standard, none: &'static str },
    /// What `jug` can hold while `empty` is empty, ascending.
    Amounts { rules: fn(Numbers) -> Result<Rules, InvalidPuzzle>, jug: Jug, empty: Jug },
}

struct PlanStyle {
    /// What comes before the moves. A plan with nothing there ends in `success` instead.
    head: &'static [Figure],
    /// The spelling of each of [`MOVES`].
    spellings: [&'static str; 6],
    /// What goes between the head and each move.
    separator: &'static str,
}

#[derive(Clone, Copy)]
enum Figure {
    Length,
    Cost,
}

enum Standard {
    /// Any plan that ends at the goal of this puzzle, which may be wider than the one solved.
    Valid(Statement),
    /// The least cost, with every move shifting water.
    Optimal,
}

const MOVES: [Move; 6] = {
    let (a, b) = (Jug(0), Jug(1));
    [
        Move::Fill(a),
        Move::Fill(b),
        Move::Empty(a),
        Move::Empty(b),
        Move::Pour(a, b),
        Move::Pour(b, a),
    ]
};

const CLOSING: &str = "success";

impl Format {
    /// The input, in words.
    pub fn input(&self) -> String {
        let case = format!("`{}`", self.fields.join(" "));
        match self.framing {
            Framing::Single => case,
            Framing::UntilEnd => format!("{case} until the end"),
            Framing::Counted => format!("t, then t × {case}"),
            Framing::UntilZeros => format!("{case} until all are 0"),
        }
    }
}
