//! `jugs judge`

use std::io::Write;

use crate::args::JudgeArgs;
use crate::exit::{Failure, Status};
use crate::judge::{FORMATS, answer, grade};
use crate::read::Text;
use crate::resources::Resources;
use crate::write::columns;

pub(super) fn run(
    args: &JudgeArgs,
    resources: &Resources,
    out: &mut (impl Write + Send),
) -> Result<Status, Failure> {
    let Some(format) = args.name else {
        columns(
            out,
            FORMATS
                .iter()
                .map(|format| format!("{}\t{}: {}", format.name, format.source, format.task)),
        )?;
        return Ok(Status::Success);
    };
    let input = Text::open(&args.file)?;
    match &args.check {
        None => answer::all(format, input, &resources.for_batch(), args.full, out),
        Some(output) if output.as_os_str() == "-" && *output == args.file => {
            Err("the input and the output cannot both be standard input; name a file"
                .to_owned()
                .into())
        }
        Some(output) => grade::all(format, input, Text::open(output), &resources.limits, out),
    }
}
