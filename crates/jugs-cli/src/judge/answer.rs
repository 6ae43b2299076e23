//! Answering a judge's cases.

use std::collections::BTreeSet;
use std::io::Write;
use std::ops::ControlFlow;

use jugs_core::{InvalidPuzzle, Limit, Limits, Move, Outcome, Solution, each_state, solve_within};

use super::cases::{Case, Cases};
use super::{Answer, CLOSING, Figure, Format, MOVES, PlanStyle};
use crate::exit::{Failure, Status, tell};
use crate::read::Text;
use crate::relay::{self, Leg};
use crate::resources::Crew;
use crate::write::plan::{self, Speller};
use crate::write::words;

/// The right answer to one case.
pub(super) enum Right {
    /// The only one, but for its spacing.
    Text(String),
    /// One of perhaps several plans.
    Plan(Solution, &'static PlanStyle),
}

/// Why a case has no answer.
pub(super) enum Unanswered {
    Invalid(InvalidPuzzle),
    Limit(Limit),
}

impl Unanswered {
    /// Bad input ends the run; a limit costs only its own case.
    pub(super) fn report(self, format: &Format, case: &Case) -> Result<Status, Failure> {
        match self {
            Self::Invalid(fault) => Err(format!("{}: {fault}", case.name(format)).into()),
            Self::Limit(limit) => {
                tell(format_args!("{}: gave up, as {}", case.name(format), words::gave_up(limit)));
                Ok(Status::GaveUp)
            }
        }
    }
}

pub(super) fn right(
    format: &'static Format,
    case: &Case,
    limits: &Limits,
) -> Result<Right, Unanswered> {
    let solve =
        |puzzle: Result<_, _>| match solve_within(&puzzle.map_err(Unanswered::Invalid)?, limits) {
            Outcome::GaveUp(gave_up) => Err(Unanswered::Limit(gave_up.limit)),
            outcome => Ok(outcome.solution()),
        };
    Ok(match &format.answer {
        Answer::Line { puzzle, line, none } => Right::Text(
            solve(puzzle(case.numbers))?
                .map_or_else(|| (*none).to_owned(), |solution| line(case.numbers, &solution)),
        ),
        Answer::Plan { puzzle, style, none, .. } => solve(puzzle(case.numbers))?.map_or_else(
            || Right::Text((*none).to_owned()),
            |solution| Right::Plan(solution, style),
        ),
        Answer::Values { rules, pick } => {
            let mut values = BTreeSet::new();
            each_state(&rules(case.numbers).map_err(Unanswered::Invalid)?, limits, |levels, _| {
                values.extend(pick(levels));
                ControlFlow::Continue(())
            })
            .map_err(Unanswered::Limit)?;
            Right::Text(itertools::join(values, " "))
        }
    })
}

pub(crate) fn all(
    format: &'static Format,
    input: Text,
    crew: &Crew,
    full: bool,
    out: &mut (dyn Write + Send),
) -> Result<Status, Failure> {
    let limit_met = |right: &Result<Right, Unanswered>| match right {
        Err(Unanswered::Limit(limit)) => Some(*limit),
        _ => None,
    };
    relay::run(Cases::new(format, input), crew.threads, out, || {
        let mut speller = None;
        move |case: Case, leg: &mut Leg| {
            match crew.run(|limits| right(format, &case, limits), limit_met) {
                Err(unanswered) => return unanswered.report(format, &case),
                Ok(Right::Text(text)) => leg.write_all(text.as_bytes())?,
                Ok(Right::Plan(solution, _)) if !plan::is_printable(&solution, full) => {
                    return Ok(plan::decline(&format!("{}: ", case.name(format)), &solution));
                }
                Ok(Right::Plan(solution, style)) => {
                    let figures = style
                        .head
                        .iter()
                        .map(|figure| figure.of(solution.length(), solution.cost()));
                    leg.write_all(itertools::join(figures, " ").as_bytes())?;
                    speller
                        .get_or_insert_with(|| Speller::new(|step| style.spell(step)))
                        .write(leg, &solution, 0)?;
                    if style.head.is_empty() {
                        leg.write_all(CLOSING.as_bytes())?;
                    }
                }
            }
            leg.write_all(b"\n")?;
            Ok(Status::Success)
        }
    })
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
