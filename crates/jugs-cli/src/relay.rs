//! Answering a stream of items on several threads, in order and in bounded memory.
//!
//! Each thread takes a leg of a few items and writes its answers to a buffer. A leg has the turn
//! once all earlier legs are written. One that finishes early is parked for its predecessor to
//! write; one whose buffer is full waits for the turn and then streams.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use crate::exit::{Failure, Status};

const BUFFER_BYTES: usize = 1 << 18;
const PARKED_BYTES: usize = 1 << 21;
const LEG_INPUT_BYTES: usize = 1 << 16;
const HUGE_ITEM_BYTES: usize = 1 << 20;
/// Long enough to make the locks negligible, and short enough to share the work evenly.
const LEG_TIME: Duration = Duration::from_micros(200);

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
pub(crate) fn run<S: Source, W: FnMut(S::Item, &mut Leg) -> Result<Status, Failure>>(
    source: S,
    threads: usize,
    out: &mut (dyn Write + Send),
    worker: impl Fn() -> W + Sync,
) -> Result<Status, Failure> {
    let intake = Mutex::new(Intake { source, legs: 0, ended: None });
    let outlet =
        Mutex::new(Outlet { out, turn: 0, parked: BTreeMap::new(), ended: Ok(Status::Success) });
    let turn_passed = Condvar::new();
    let work = |on_backlog: &mut dyn FnMut()| {
        let (mut answer, mut items, mut most) = (worker(), Vec::new(), 1);
        let mut leg =
            Leg { outlet: &outlet, turn_passed: &turn_passed, number: 0, buffer: Vec::new() };
        loop {
            let mut intake = lock(&intake);
            let Some(number) = intake.take(&mut items, most) else { return };
            let backlog = intake.source.is_ready();
            // Holding the intake through a huge item keeps the other threads from reading theirs.
            let is_huge = items.iter().any(|item| S::weight(item) > HUGE_ITEM_BYTES);
            let _held = is_huge.then_some(intake);
            if backlog {
                on_backlog();
            }
            leg.number = number;
            let began = Instant::now();
            let status = items.drain(..).try_fold(Status::Success, |status, item| {
                answer(item, &mut leg).map(|next| status.max(next))
            });
            most = if began.elapsed() < LEG_TIME { (most * 2).min(1024) } else { most.div_ceil(2) };
            if !leg.finish(status) {
                return;
            }
        }
    };
    thread::scope(|scope| {
        // A single item, or a caller who waits for each answer, needs no more threads. If one
        // cannot be started, the others do its part.
        let mut others = 1..threads;
        work(&mut || {
            others.by_ref().for_each(|_| {
                drop(thread::Builder::new().spawn_scoped(scope, || work(&mut || ())))
            });
        });
    });
    let status = std::mem::replace(&mut lock(&outlet).ended, Ok(Status::Success))?;
    lock(&intake).ended.take().unwrap_or(Ok(())).map(|()| status)
}

struct Intake<S> {
    source: S,
    legs: u64,
    ended: Option<Result<(), Failure>>,
}

impl<S: Source> Intake<S> {
    /// Fills `items` with the next leg, and returns its number.
    fn take(&mut self, items: &mut Vec<S::Item>, most: usize) -> Option<u64> {
        let mut weight = 0;
        while self.ended.is_none()
            && (items.is_empty()
                || items.len() < most && weight < LEG_INPUT_BYTES && self.source.is_ready())
        {
            match self.source.next() {
                Ok(Some(item)) => {
                    weight += S::weight(&item);
                    items.push(item);
                }
                ended => self.ended = Some(ended.map(drop)),
            }
        }
        self.legs += 1;
        (!items.is_empty()).then_some(self.legs - 1)
    }
}

struct Outlet<'w> {
    out: &'w mut (dyn Write + Send),
    turn: u64,
    parked: BTreeMap<u64, Vec<u8>>,
    ended: Result<Status, Failure>,
}

impl Outlet<'_> {
    /// Writes the leg that has the turn, and the parked ones that follow it.
    fn pass_turn(&mut self, buffer: &[u8]) -> io::Result<()> {
        self.out.write_all(buffer)?;
        self.turn += 1;
        while let Some(buffer) = self.parked.remove(&self.turn) {
            self.out.write_all(&buffer)?;
            self.turn += 1;
        }
        self.out.flush()
    }

    fn has_room_to_park(&self) -> bool {
        self.parked.len() < 256 && self.parked.values().map(Vec::len).sum::<usize>() < PARKED_BYTES
    }
}

/// Where the answers to one leg's items are written.
pub(crate) struct Leg<'a, 'w> {
    outlet: &'a Mutex<Outlet<'w>>,
    turn_passed: &'a Condvar,
    number: u64,
    buffer: Vec<u8>,
}

impl<'a, 'w> Leg<'a, 'w> {
    /// Waits for the turn, a failure elsewhere, or `will_do`.
    fn wait(&self, will_do: impl Fn(&Outlet) -> bool) -> MutexGuard<'a, Outlet<'w>> {
        let must_wait = |outlet: &mut Outlet| {
            outlet.turn != self.number && outlet.ended.is_ok() && !will_do(outlet)
        };
        self.turn_passed.wait_while(lock(self.outlet), must_wait).expect(NO_PANIC)
    }

    /// Returns whether to go on.
    fn finish(&mut self, status: Result<Status, Failure>) -> bool {
        let mut outlet = self.wait(|outlet| status.is_ok() && outlet.has_room_to_park());
        let Ok(so_far) = outlet.ended else { return false };
        let written = if status.is_err() {
            // The answers before a failure stay, and the parked ones after it are dropped.
            outlet.out.write_all(&self.buffer)
        } else if outlet.turn == self.number {
            outlet.pass_turn(&self.buffer)
        } else {
            outlet.parked.insert(self.number, self.buffer.clone());
            Ok(())
        };
        self.buffer.clear();
        outlet.ended = status.and_then(|status| Ok(written.map(|()| so_far.max(status))?));
        self.turn_passed.notify_all();
        outlet.ended.is_ok()
    }
}

impl Write for Leg<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() < BUFFER_BYTES { Ok(()) } else { self.flush() }
    }

    #[cold]
    fn flush(&mut self) -> io::Result<()> {
        let mut outlet = self.wait(|_| false);
        let written = match outlet.ended {
            Ok(_) => outlet.out.write_all(&self.buffer),
            Err(_) => Err(io::Error::other("an earlier answer failed")),
        };
        self.buffer.clear();
        written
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
        let answer = |item: u8, leg: &mut Leg| {
            leg.write_all(&[item])?;
            match item {
                0 => lock(&wait).recv().map(|()| Err("bad".to_owned().into())).unwrap(),
                9 => overtaken.send(()).map(|()| Ok(Status::Success)).unwrap(),
                _ => Ok(Status::Success),
            }
        };
        let mut out = Vec::new();
        assert!(run(0..10, 2, &mut out, || answer).is_err());
        assert_eq!(out, [0]);
    }
}
