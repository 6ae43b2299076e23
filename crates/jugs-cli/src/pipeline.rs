//! Answering a stream of items on several threads, in order and in bounded memory.
//!
//! Each thread takes a numbered chunk of a few items and writes its answers to a buffer. A chunk
//! that finishes before an earlier one waits in a reorder buffer, for that one's thread to write.
//! A chunk whose own buffer fills up waits until it is next, and then streams.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use crate::exit::{Failure, Status};
use crate::resources::Workers;

const BUFFER_BYTES: usize = 1 << 18;
const PENDING_BYTES: usize = 1 << 21;
const CHUNK_INPUT_BYTES: usize = 1 << 16;
/// Long enough to make the locks negligible, and short enough to share the work evenly.
const CHUNK_TIME: Duration = Duration::from_micros(200);

pub(crate) trait Source: Send {
    type Item;

    fn next(&mut self) -> Result<Option<Self::Item>, Failure>;

    /// Whether the next item has arrived. A caller may be waiting for the answers so far.
    fn is_ready(&mut self) -> bool;

    /// The memory that an item holds.
    fn weight(item: &Self::Item) -> usize {
        size_of_val(item)
    }
}

/// Answers every item, and returns the gravest status. `worker` makes each thread's function.
pub(crate) fn run<S: Source, W: FnMut(S::Item, &mut Output) -> Result<Status, Failure>>(
    source: S,
    workers: &Workers,
    out: &mut (dyn Write + Send),
    worker: impl Fn() -> W + Sync,
) -> Result<Status, Failure> {
    let reader = Mutex::new(Reader { source, chunks: 0, ended: None });
    let (pending, gravest) = (BTreeMap::new(), Status::Success);
    let writer = Mutex::new(Writer { out, next: 0, pending, gravest, failure: None });
    let advanced = Condvar::new();
    let work = |on_backlog: &mut dyn FnMut()| {
        let (mut answer, mut items, mut most) = (worker(), Vec::new(), 1);
        let mut output =
            Output { writer: &writer, advanced: &advanced, number: 0, buffer: Vec::new() };
        loop {
            let mut reader = lock(&reader);
            let Some(number) = reader.take(&mut items, most) else { return };
            let backlog = reader.source.is_ready();
            // Holding the reader through a huge item keeps the other threads from reading theirs.
            let is_huge = items.iter().any(|item| workers.is_huge(S::weight(item)));
            let _held = is_huge.then_some(reader);
            if backlog {
                on_backlog();
            }
            output.number = number;
            let began = Instant::now();
            let status = items.drain(..).try_fold(Status::Success, |status, item| {
                answer(item, &mut output).map(|next| status.max(next))
            });
            most =
                if began.elapsed() < CHUNK_TIME { (most * 2).min(1024) } else { most.div_ceil(2) };
            if !output.finish(status) {
                return;
            }
        }
    };
    thread::scope(|scope| {
        // A single item, or a caller who waits for each answer, needs no more threads. If one
        // cannot be started, the others do its part.
        let mut may_start = workers.threads > 1;
        work(&mut || {
            if std::mem::take(&mut may_start) {
                workers.prepare_threads();
                for _ in 1..workers.threads {
                    drop(thread::Builder::new().spawn_scoped(scope, || work(&mut || ())));
                }
            }
        });
    });
    let Writer { gravest, failure, .. } = writer.into_inner().expect(NO_PANIC);
    match failure {
        Some(failure) if failure.is_closed_pipe() => Ok(gravest.max(Status::Unfinished)),
        Some(failure) => Err(failure),
        None => lock(&reader).ended.take().unwrap_or(Ok(())).map(|()| gravest),
    }
}

struct Reader<S> {
    source: S,
    chunks: u64,
    ended: Option<Result<(), Failure>>,
}

impl<S: Source> Reader<S> {
    /// Fills `items` with the next chunk, and returns its number.
    fn take(&mut self, items: &mut Vec<S::Item>, most: usize) -> Option<u64> {
        let mut weight = 0;
        while self.ended.is_none()
            && (items.is_empty()
                || items.len() < most && weight < CHUNK_INPUT_BYTES && self.source.is_ready())
        {
            match self.source.next() {
                Ok(Some(item)) => {
                    weight += S::weight(&item);
                    items.push(item);
                }
                ended => self.ended = Some(ended.map(drop)),
            }
        }
        self.chunks += 1;
        (!items.is_empty()).then_some(self.chunks - 1)
    }
}

struct Writer<'w> {
    out: &'w mut (dyn Write + Send),
    next: u64,
    pending: BTreeMap<u64, Vec<u8>>,
    gravest: Status,
    /// What has ended the run early.
    failure: Option<Failure>,
}

impl Writer<'_> {
    /// Writes the chunk that is next, and the pending ones that follow it.
    fn write_in_order(&mut self, buffer: &[u8]) -> io::Result<()> {
        self.out.write_all(buffer)?;
        self.next += 1;
        while let Some(buffer) = self.pending.remove(&self.next) {
            self.out.write_all(&buffer)?;
            self.next += 1;
        }
        self.out.flush()
    }

    fn has_room(&self) -> bool {
        self.pending.len() < 256
            && self.pending.values().map(Vec::len).sum::<usize>() < PENDING_BYTES
    }
}

/// Where the answers to one chunk's items are written.
pub(crate) struct Output<'a, 'w> {
    writer: &'a Mutex<Writer<'w>>,
    advanced: &'a Condvar,
    number: u64,
    buffer: Vec<u8>,
}

impl<'a, 'w> Output<'a, 'w> {
    /// Waits until this chunk is next, another has failed, or `will_do` holds.
    fn wait(&self, will_do: impl Fn(&Writer) -> bool) -> MutexGuard<'a, Writer<'w>> {
        let must_wait = |writer: &mut Writer| {
            writer.next != self.number && writer.failure.is_none() && !will_do(writer)
        };
        self.advanced.wait_while(lock(self.writer), must_wait).expect(NO_PANIC)
    }

    /// Returns whether to go on.
    fn finish(&mut self, status: Result<Status, Failure>) -> bool {
        let mut writer = self.wait(|writer| status.is_ok() && writer.has_room());
        if writer.failure.is_some() {
            return false;
        }
        let written = if status.is_err() {
            // The answers before a failure stay, and the pending ones after it are dropped.
            writer.out.write_all(&self.buffer)
        } else if writer.next == self.number {
            writer.write_in_order(&self.buffer)
        } else {
            writer.pending.insert(self.number, self.buffer.clone());
            Ok(())
        };
        self.buffer.clear();
        if let Ok(status) = status {
            writer.gravest = writer.gravest.max(status);
        }
        writer.failure = status.and_then(|_| Ok(written?)).err();
        self.advanced.notify_all();
        writer.failure.is_none()
    }

    /// Waits until this chunk is next, and writes the buffer and then `more`.
    #[cold]
    fn stream(&mut self, more: &[u8]) -> io::Result<()> {
        let mut writer = self.wait(|_| false);
        let written = match writer.failure {
            None => writer.out.write_all(&self.buffer).and_then(|()| writer.out.write_all(more)),
            Some(_) => Err(io::Error::other("an earlier answer failed")),
        };
        self.buffer.clear();
        written
    }
}

impl Write for Output<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.buffer.len() + bytes.len() > BUFFER_BYTES {
            return self.stream(bytes);
        }
        self.buffer.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream(&[])
    }
}

const NO_PANIC: &str = "no thread panics";

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect(NO_PANIC)
}

#[cfg(test)]
mod tests {
    use std::ops::Range;
    use std::sync::mpsc;

    use super::*;

    impl Source for Range<u8> {
        type Item = u8;

        fn next(&mut self) -> Result<Option<u8>, Failure> {
            Ok(Iterator::next(self))
        }

        fn is_ready(&mut self) -> bool {
            true
        }
    }

    #[test]
    fn nothing_after_a_failure_is_written_though_it_finished_first() {
        let (overtaken, wait) = mpsc::channel();
        let wait = Mutex::new(wait);
        let answer = |item: u8, output: &mut Output| {
            output.write_all(&[item])?;
            match item {
                0 => lock(&wait).recv().map(|()| Err("bad".to_owned().into())).unwrap(),
                9 => overtaken.send(()).map(|()| Ok(Status::Success)).unwrap(),
                _ => Ok(Status::Success),
            }
        };
        let mut out = Vec::new();
        assert!(
            run(0..10, &Workers::new(2, jugs_core::Limits::default()), &mut out, || answer)
                .is_err()
        );
        assert_eq!(out, [0]);
    }
}
