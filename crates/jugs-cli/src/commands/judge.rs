//! `jugs judge`

use std::io::Write;

use jugs_core::Limit;
use jugs_formats::judge::{AnswerWriter, Case, Cases, FORMATS, Format, Graded, Right, Unanswered};
use jugs_formats::{Text, columns, words};

use crate::args::JudgeArgs;
use crate::exit::{Failure, Status, tell};
use crate::input;
use crate::pipeline::{self, Output, Source};
use crate::remedies::{REMEDIES, decline_to_print, is_printable};
use crate::resources::{Resources, Workers};

pub(super) fn run(
    args: &JudgeArgs,
    resources: &Resources,
    out: &mut (impl Write + Send),
) -> Result<Status, Failure> {
    let Some(format) = args.name else {
        let row = |format: &Format| format!("{}\t{}: {}", format.name, format.source, format.task);
        columns(out, FORMATS.iter().map(row))?;
        return Ok(Status::Success);
    };
    let input = input::open(&args.file)?;
    let Some(output) = &args.check else {
        return answer_all(format, input, &resources.for_batch(), args.full, out);
    };
    if output.as_os_str() == "-" && *output == args.file {
        return Err("the input and the output cannot both be standard input; name a file"
            .to_owned()
            .into());
    }
    Ok(match format.grade(input, input::open(output)?, &resources.limits)? {
        Graded::Right(cases) => {
            writeln!(out, "right: {}", words::count(cases, "case"))?;
            Status::Success
        }
        Graded::Wrong(cause) => {
            writeln!(out, "wrong: {cause}")?;
            Status::No
        }
        Graded::GaveUp(case, limit) => give_up(format, &case, limit),
    })
}

/// Bad input ends the run; a limit costs only its own case.
pub(crate) fn answer_all(
    format: &'static Format,
    input: Text,
    workers: &Workers,
    full: bool,
    out: &mut (dyn Write + Send),
) -> Result<Status, Failure> {
    let limit_met = |right: &Result<Right, Unanswered>| match right {
        Err(Unanswered::Limit(limit)) => Some(*limit),
        _ => None,
    };
    pipeline::run(Cases::new(format, input), workers, out, || {
        let mut writer = AnswerWriter::new(format);
        move |case: Case, out: &mut Output| match workers
            .run(|limits| format.answer(&case, limits), limit_met)
        {
            Err(Unanswered::Invalid(fault)) => Err(fault.into()),
            Err(Unanswered::Limit(limit)) => Ok(give_up(format, &case, limit)),
            Ok(Right::Plan(solution)) if !is_printable(&solution, full) => {
                Ok(decline_to_print(&format!("{}: ", case.name(format)), &solution))
            }
            Ok(right) => Ok(writer.write(out, &right).map(|()| Status::Success)?),
        }
    })
}

fn give_up(format: &Format, case: &Case, limit: Limit) -> Status {
    tell(format_args!("{}: gave up, as {}", case.name(format), REMEDIES.explain(limit)));
    Status::GaveUp
}

impl Source for Cases<'_> {
    type Item = Case;

    fn next(&mut self) -> Result<Option<Case>, Failure> {
        Ok(self.read()?)
    }

    fn is_ready(&mut self) -> bool {
        Cases::is_ready(self)
    }
}
