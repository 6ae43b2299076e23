//! The lazy part of a plan: pouring sources into sinks, for any number of moves.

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
        let fills = self.sources.iter().filter(is_reset).map(|source| self.fill(source.jug));
        let empties = self.sinks.iter().filter(is_reset).map(|sink| self.empty(sink.jug));
        let resets: u64 = self.sources.iter().chain(&self.sinks).map(|jug| jug.resets).sum();
        let pours = if self.length > resets { self.distinct_pours() } else { Vec::new() };
        fills.chain(empties).chain(pours).collect()
    }

    /// Matches all the water that each source gives with all the room that each sink offers.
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

    #[inline]
    fn fill(&self, jug: Jug) -> Move {
        self.reservoir.map_or(Move::Fill(jug), |reservoir| Move::Pour(reservoir, jug))
    }

    #[inline]
    fn empty(&self, jug: Jug) -> Move {
        self.reservoir.map_or(Move::Empty(jug), |reservoir| Move::Pour(jug, reservoir))
    }
}

/// A place in a [`Pouring`]. The default is its beginning.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cursor {
    source: Current,
    sink: Current,
}

/// The source or the sink that is in use.
#[derive(Clone, Copy, Debug, Default)]
struct Current {
    /// Where the next one stands in its list.
    next: usize,
    jug: u16,
    capacity: u64,
    resets: u64,
    /// The water in a source, or the room in a sink.
    available: u64,
}

impl Current {
    /// Goes on to the next of `terminals`, if there is one.
    #[inline]
    fn advance(&mut self, terminals: &[Terminal], available: fn(&Terminal) -> u64) -> Option<()> {
        let terminal = terminals.get(self.next)?;
        let Terminal { jug: Jug(jug), capacity, resets, .. } = *terminal;
        *self = Self { next: self.next + 1, jug, capacity, resets, available: available(terminal) };
        Some(())
    }

    /// Fills a source or empties a sink, if it has a reset left.
    #[inline]
    fn reset(&mut self) -> Option<Jug> {
        self.resets = self.resets.checked_sub(1)?;
        self.available = self.capacity;
        Some(Jug(self.jug))
    }
}

impl Cursor {
    /// The next move. The caller counts the moves, and stops at the pouring's length.
    #[inline]
    pub(super) fn next(&mut self, pouring: &Pouring) -> Option<Move> {
        let Self { source, sink } = self;
        while source.available == 0 {
            if let Some(jug) = source.reset() {
                return Some(pouring.fill(jug));
            }
            source.advance(&pouring.sources, |source| source.level)?;
        }
        while sink.available == 0 {
            if let Some(jug) = sink.reset() {
                return Some(pouring.empty(jug));
            }
            sink.advance(&pouring.sinks, |sink| sink.capacity - sink.level)?;
        }
        let volume = source.available.min(sink.available);
        source.available -= volume;
        sink.available -= volume;
        Some(Move::Pour(Jug(source.jug), Jug(sink.jug)))
    }
}
