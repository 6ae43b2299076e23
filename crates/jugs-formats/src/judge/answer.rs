//! Answering a judge's cases.

use std::io::{self, Write};

use jugs_core::{
    AmountSet, InvalidPuzzle, Limit, Limits, Move, Outcome, Solution, amounts_while_empty,
    solve_within,
};

use super::cases::Case;
use super::{Answer, CLOSING, Figure, Format, MOVES, PlanStyle};
use crate::InputError;
use crate::plan::Speller;

/// The right answer to one case.
pub enum Right {
    /// The only one, but for its spacing.
    Text(String),
    /// One of perhaps several plans.
    Plan(Solution),
    /// A list that is made as it is written.
    Amounts(AmountSet),
}

/// Why a case has no answer.
#[derive(Debug)]
pub enum Unanswered {
    /// Its numbers state no puzzle.
    Invalid(InputError),
    /// A limit came first.
    Limit(Limit),
}

impl Format {
    /// Solves one case.
    pub fn answer(&self, case: &Case, limits: &Limits) -> Result<Right, Unanswered> {
        let invalid = |fault: InvalidPuzzle| {
            Unanswered::Invalid(format!("{}: {fault}", case.name(self)).into())
        };
        let solve = |puzzle: Result<_, _>| match solve_within(&puzzle.map_err(invalid)?, limits) {
            Outcome::GaveUp(gave_up) => Err(Unanswered::Limit(gave_up.limit)),
            outcome => Ok(outcome.solution()),
        };
        Ok(match &self.answer {
            Answer::Line { puzzle, line, none } => Right::Text(
                solve(puzzle(case.numbers))?
                    .map_or_else(|| (*none).to_owned(), |solution| line(case.numbers, &solution)),
            ),
            Answer::Plan { puzzle, none, .. } => solve(puzzle(case.numbers))?
                .map_or_else(|| Right::Text((*none).to_owned()), Right::Plan),
            Answer::Amounts { rules, jug, empty } => {
                let rules = rules(case.numbers).map_err(invalid)?;
                let amounts = amounts_while_empty(&rules, *jug, *empty, limits);
                Right::Amounts(amounts.map_err(Unanswered::Limit)?)
            }
        })
    }
}

type Spell = Box<dyn Fn(Move) -> String>;

/// Writes answers as one format's judge expects them.
pub struct AnswerWriter {
    format: &'static Format,
    speller: Option<Speller<Spell>>,
}

impl AnswerWriter {
    /// A writer for the answers of `format`.
    pub fn new(format: &'static Format) -> Self {
        Self { format, speller: None }
    }

    /// Writes the answer to one case.
    pub fn write(&mut self, out: &mut impl Write, right: &Right) -> io::Result<()> {
        match (right, &self.format.answer) {
            (Right::Text(text), _) => out.write_all(text.as_bytes())?,
            (Right::Amounts(amounts), _) => {
                for (at, amount) in amounts.iter().enumerate() {
                    out.write_all(if at == 0 { b"" } else { b" " })?;
                    out.write_all(itoa::Buffer::new().format(amount).as_bytes())?;
                }
            }
            (Right::Plan(solution), Answer::Plan { style, .. }) => {
                let figures =
                    style.head.iter().map(|figure| figure.of(solution.length(), solution.cost()));
                out.write_all(itertools::join(figures, " ").as_bytes())?;
                self.speller
                    .get_or_insert_with(|| Speller::new(Box::new(|step| style.spell(step))))
                    .write(out, solution, 0)?;
                if style.head.is_empty() {
                    out.write_all(CLOSING.as_bytes())?;
                }
            }
            (Right::Plan(_), _) => return Err(io::Error::other("this format has no plans")),
        }
        out.write_all(b"\n")
    }
}

impl Figure {
    pub(super) fn of(self, length: u64, cost: u128) -> u128 {
        match self {
            Self::Length => length.into(),
            Self::Cost => cost,
        }
    }
}

impl PlanStyle {
    /// With the separator on the side of the head or of the closing word.
    fn spell(&self, step: Move) -> String {
        let spelling = MOVES.iter().zip(self.spellings).find(|&(&known, _)| known == step);
        let mut parts = [self.separator, spelling.map_or("", |(_, spelling)| spelling)];
        if self.head.is_empty() {
            parts.reverse();
        }
        parts.concat()
    }
}
