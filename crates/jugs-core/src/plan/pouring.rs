//! The lazy part of a plan: pouring sources into sinks, for any number of moves.

use std::vec;

use smallvec::SmallVec;

use crate::{Jug, Move};

/// The one routine behind every plan that arithmetic finds. Pour the current source into the
/// current sink. Fill a source that runs dry and empty a sink that is full, or go on to the next
/// one if it has no resets left. Stop after `length` moves, which must use up every reset.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pouring {
    pub(crate) sources: SmallVec<[Terminal; 1]>,
    pub(crate) sinks: SmallVec<[Terminal; 1]>,
    /// The jug that stands in for the tap and the drain of a closed puzzle.
    pub(crate) reservoir: Option<Jug>,
    pub(crate) length: u64,
}

/// A source or a sink of a [`Pouring`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Terminal {
    pub(crate) jug: Jug,
    pub(crate) capacity: u64,
    /// What it holds when the pouring begins.
    pub(crate) level: u64,
    /// How often it is filled, if a source, or emptied, if a sink.
    pub(crate) resets: u64,
}

impl Pouring {
    pub(super) fn rename(&mut self, rename: impl Fn(Jug) -> Jug) {
        for terminal in self.sources.iter_mut().chain(&mut self.sinks) {
            terminal.jug = rename(terminal.jug);
        }
        self.reservoir = self.reservoir.map(rename);
    }

    /// Each move that is made at least once, in time for the jugs rather than the moves.
    pub(super) fn distinct_moves(&self) -> Vec<Move> {
        let is_reset = |terminal: &&Terminal| terminal.resets > 0;
        let fills =
            self.sources.iter().filter(is_reset).map(|source| fill(source.jug, self.reservoir));
        let empties =
            self.sinks.iter().filter(is_reset).map(|sink| empty(sink.jug, self.reservoir));
        let resets: u64 = self.sources.iter().chain(&self.sinks).map(|jug| jug.resets).sum();
        let pours = if self.length > resets { self.distinct_pours() } else { Vec::new() };
        fills.chain(empties).chain(pours).collect()
    }

    /// Matches all the water that each source gives with all the room that each sink has.
    fn distinct_pours(&self) -> Vec<Move> {
        let in_all = |terminal: &Terminal, at_first: u64| {
            let later = u128::from(terminal.resets) * u128::from(terminal.capacity);
            Some((terminal.jug, u128::from(at_first) + later)).filter(|&(_, volume)| volume > 0)
        };
        let mut sources = self.sources.iter().filter_map(|source| in_all(source, source.level));
        let mut sinks =
            self.sinks.iter().filter_map(|sink| in_all(sink, sink.capacity - sink.level));
        let (mut source, mut sink, mut pours) = (sources.next(), sinks.next(), Vec::new());
        while let (Some((from, water)), Some((to, room))) = (source, sink) {
            pours.push(Move::Pour(from, to));
            source = if water > room { Some((from, water - room)) } else { sources.next() };
            sink = if room > water { Some((to, room - water)) } else { sinks.next() };
        }
        pours
    }
}

#[inline]
fn fill(jug: Jug, reservoir: Option<Jug>) -> Move {
    reservoir.map_or(Move::Fill(jug), |reservoir| Move::Pour(reservoir, jug))
}

#[inline]
fn empty(jug: Jug, reservoir: Option<Jug>) -> Move {
    reservoir.map_or(Move::Empty(jug), |reservoir| Move::Pour(jug, reservoir))
}

/// The moves of a [`Pouring`]. It holds all that it needs, so that printing runs in registers.
#[derive(Clone, Debug, Default)]
pub(super) struct Moves {
    source: Side,
    sink: Side,
    reservoir: Option<Jug>,
    pub(super) left: u64,
}

/// The source or the sink that is in use, and those to come.
#[derive(Clone, Debug, Default)]
struct Side {
    jug: u16,
    capacity: u64,
    resets: u64,
    /// The water in a source, or the room in a sink.
    available: u64,
    later: vec::IntoIter<Terminal>,
}

impl Side {
    #[inline]
    fn new(terminals: &[Terminal], available: fn(Terminal) -> u64) -> Self {
        let Some((&first, later)) = terminals.split_first() else { return Self::default() };
        let mut side = Self { later: Vec::from(later).into_iter(), ..Self::default() };
        side.take_up(first, available);
        side
    }

    #[inline]
    fn take_up(&mut self, terminal: Terminal, available: fn(Terminal) -> u64) {
        (self.jug, self.capacity, self.resets) =
            (terminal.jug.0, terminal.capacity, terminal.resets);
        self.available = available(terminal);
    }

    /// Fills a source or empties a sink, if it has a reset left.
    #[inline]
    fn reset(&mut self) -> Option<Jug> {
        self.resets = self.resets.checked_sub(1)?;
        self.available = self.capacity;
        Some(Jug(self.jug))
    }
}

/// Tells the compiler to keep its registers for the other branch.
#[cold]
pub(super) fn rarely() {}

fn water(source: Terminal) -> u64 {
    source.level
}

fn room(sink: Terminal) -> u64 {
    sink.capacity - sink.level
}

impl Moves {
    #[inline]
    pub(super) fn new(pouring: &Pouring) -> Self {
        let (source, sink) = (Side::new(&pouring.sources, water), Side::new(&pouring.sinks, room));
        Self { source, sink, reservoir: pouring.reservoir, left: pouring.length }
    }
}

impl Moves {
    /// Makes one move and passes it to `take`. Each kind of move has a call of its own, so that
    /// the compiler can specialise `take` for it.
    #[inline(always)]
    pub(super) fn next_into<T>(&mut self, mut take: impl FnMut(Move) -> T) -> Option<T> {
        self.left = self.left.checked_sub(1)?;
        let Self { source, sink, reservoir, .. } = self;
        while source.available == 0 {
            if let Some(jug) = source.reset() {
                return Some(take(fill(jug, *reservoir)));
            }
            rarely();
            let next = source.later.next()?;
            source.take_up(next, water);
        }
        while sink.available == 0 {
            if let Some(jug) = sink.reset() {
                return Some(take(empty(jug, *reservoir)));
            }
            rarely();
            let next = sink.later.next()?;
            sink.take_up(next, room);
        }
        let volume = source.available.min(sink.available);
        source.available -= volume;
        sink.available -= volume;
        Some(take(Move::Pour(Jug(source.jug), Jug(sink.jug))))
    }
}
