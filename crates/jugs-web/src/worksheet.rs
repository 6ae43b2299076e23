//! A worksheet of fresh puzzles and the teacher's own.

use jugs_core::{Outcome, solve_within};
use jugs_formats::number;
use jugs_formats::worksheet::{Question, Worksheet};
use serde::Deserialize;

use crate::fields::Fields;
use crate::fresh::{self, Difficulty};
use crate::said::Fault;

pub(crate) const MOST_FRESH: usize = 50;

/// Blank fields are left out.
#[derive(Deserialize)]
pub(crate) struct Form {
    #[serde(default)]
    title: String,
    #[serde(default)]
    unit: String,
    count: Option<String>,
    difficulty: Difficulty,
}

pub(crate) fn html(form: &Form, own: &[Fields], seed: u64) -> Result<String, Fault> {
    let in_count = |fault| Fault::in_field("count", fault);
    let count =
        match form.count.as_deref().map_or(Ok(0), number::whole::<u128>).map_err(in_count)? {
            0 if own.is_empty() => {
                Err("ask for at least one, or add a puzzle of your own".to_owned())
            }
            count if count > MOST_FRESH as u128 => Err(format!("ask for at most {MOST_FRESH}")),
            count => Ok(count as usize),
        };
    let fresh = fresh::several(form.difficulty, count.map_err(in_count)?, seed)?;

    let (limits, mut questions) = (crate::limits(None), Vec::new());
    for fields in own {
        let puzzle = fields.puzzle()?;
        let outcome = solve_within(&puzzle, &limits);
        questions.push(Question::new(puzzle, outcome, &limits));
    }
    for (puzzle, solution) in fresh {
        questions.push(Question::new(puzzle, Outcome::Solved(solution), &limits));
    }
    Ok(Worksheet::new(questions).title(&form.title).unit(&form.unit).html())
}
