//! What every `--batch` shares: a line of JSON for each record, in order.

use std::io::Write;

use jugs_core::Limit;
use jugs_formats::json::{
    self, BadRecord, Entry, Line, PLAN_KEY, PuzzleSpec, Record, Records, Report,
};
use jugs_formats::{InputError, Text};

use crate::exit::{Failure, Status};
use crate::pipeline::{self, Output, Source};
use crate::remedies::REMEDIES;
use crate::resources::Workers;

/// Reports each bad record, and answers the others. `worker` makes each thread's function, whose
/// entry holds a `Puzzle`, or a `RulesOrPuzzle` if it can do without a goal.
pub(crate) fn run<P, W>(
    text: Text,
    workers: &Workers,
    out: &mut (dyn Write + Send),
    worker: impl Fn() -> W + Sync,
) -> Result<Status, Failure>
where
    P: TryFrom<PuzzleSpec, Error = InputError>,
    W: FnMut(Entry<P>, &mut Output) -> Result<Status, Failure>,
{
    run_with_plan_key(text, PLAN_KEY, workers, out, worker)
}

/// Like [`run`], with the plan under another key.
pub(crate) fn run_with_plan_key<P, W>(
    text: Text,
    plan_key: &str,
    workers: &Workers,
    out: &mut (dyn Write + Send),
    worker: impl Fn() -> W + Sync,
) -> Result<Status, Failure>
where
    P: TryFrom<PuzzleSpec, Error = InputError>,
    W: FnMut(Entry<P>, &mut Output) -> Result<Status, Failure>,
{
    let records = Records::new(text).within(workers.limits());
    pipeline::run(records, workers, out, || {
        let mut answer = worker();
        move |record: Record, out: &mut Output| match record.parse(plan_key) {
            Ok(entry) => answer(entry, out),
            Err(BadRecord { id, reason }) if record.is_past_memory_limit() => {
                let mut body = Report::gave_up(Limit::Memory, 0, &REMEDIES);
                body.reason = REMEDIES.memory.map(|remedy| format!("{reason}; {remedy}"));
                json::line(out, &Line { id, body })?;
                Ok(Status::GaveUp)
            }
            Err(BadRecord { id, reason }) => {
                json::error(out, id, reason)?;
                Ok(Status::Error)
            }
        }
    })
}

impl Source for Records<'_> {
    type Item = Record;

    fn next(&mut self) -> Result<Option<Record>, Failure> {
        Ok(self.read()?)
    }

    fn is_ready(&mut self) -> bool {
        Records::is_ready(self)
    }

    fn weight(record: &Record) -> usize {
        record.text().map_or(0, str::len)
    }
}
