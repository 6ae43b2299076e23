//! What every `--batch` shares: a line of JSON for each record, in order.

use std::io::Write;

use jugs_formats::Text;
use jugs_formats::json::{self, BadRecord, Entry, Record, Records};

use crate::exit::{Failure, Status};
use crate::pipeline::{self, Output, Source};
use crate::resources::Workers;

/// Reports each bad record, and answers the others. `worker` makes each thread's function.
pub(crate) fn run<W: FnMut(Entry, &mut Output) -> Result<Status, Failure>>(
    text: Text,
    workers: &Workers,
    out: &mut (dyn Write + Send),
    worker: impl Fn() -> W + Sync,
) -> Result<Status, Failure> {
    pipeline::run(Records::new(text), workers.threads, out, || {
        let mut answer = worker();
        move |record: Record, out: &mut Output| match record.parse() {
            Ok(entry) => answer(entry, out),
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
        record.size()
    }
}
