//! `jugs generate --format html`

use std::io::{self, Write};
use std::path::Path;

use jugs_core::{Outcome, Puzzle, solve_within};
use jugs_formats::json::{Entry, PLAN_KEY, Records};
use jugs_formats::words;
use jugs_formats::worksheet::{MOST_PUZZLES, Question, Worksheet};

use crate::args::GenerateArgs;
use crate::exit::{Failure, Status, tell};
use crate::input;
use crate::remedies::REMEDIES;
use crate::resources::Resources;

/// Makes a sheet of a teacher's own puzzles. A bad line is reported, and costs no other its place.
pub(super) fn of_batch(
    path: &Path,
    args: &GenerateArgs,
    resources: &Resources,
    out: &mut impl Write,
) -> Result<Status, Failure> {
    let mut records = Records::new(input::open(path)?).within(&resources.limits);
    let (mut solved, mut status) = (Vec::new(), Status::Success);
    while let Some(record) = records.read()? {
        if solved.len() as u64 == MOST_PUZZLES {
            return Err(
                format!("a worksheet has at most {MOST_PUZZLES} puzzles; split the file").into()
            );
        }
        let Entry { line, puzzle, .. } = match record.parse(PLAN_KEY) {
            Ok(entry) => entry,
            Err(bad) => {
                tell(format_args!("Left out {}.", bad.reason));
                status = Status::Error;
                continue;
            }
        };
        let outcome = resources.watched(|limits| solve_within(&puzzle, limits));
        if let Outcome::GaveUp(_) = outcome {
            let why = words::outcome(puzzle.rules(), &outcome, &REMEDIES);
            tell(format_args!("The key has no plan for line {line}. {why}"));
            status = status.max(Status::GaveUp);
        }
        solved.push((puzzle, outcome));
    }
    if solved.is_empty() {
        return Err("the file has no puzzle to put on a worksheet".to_owned().into());
    }
    status.even_if_unread(write(out, solved, args, resources).map(|()| status).map_err(Into::into))
}

/// Writes nothing if there are no puzzles.
pub(super) fn write(
    out: &mut impl Write,
    solved: Vec<(Puzzle, Outcome)>,
    args: &GenerateArgs,
    resources: &Resources,
) -> io::Result<()> {
    if solved.is_empty() {
        return Ok(());
    }
    let question = |(puzzle, outcome)| Question::new(puzzle, outcome, &resources.limits);
    let sheet = Worksheet::new(solved.into_iter().map(question).collect())
        .title(args.title.as_deref().unwrap_or_default())
        .unit(args.unit.as_deref().unwrap_or_default());
    out.write_all(sheet.html().as_bytes())
}
