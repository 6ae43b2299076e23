//! Plans that take memory for their jugs, not for their moves.

use std::iter::FusedIterator;
use std::slice;

use crate::{Jug, Move};

/// Some listed moves, then a [`Pouring`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    pub(crate) listed: Vec<Move>,
    pub(crate) pouring: Option<Box<Pouring>>,
}

/// The one routine behind every plan that arithmetic finds: pour the current source into the
/// current sink, refill a source that runs dry and empty a sink that is full, and go on to the
/// next when a jug has had all its renewals.
#[derive(Clone, Debug)]
pub(crate) struct Pouring {
    /// All but the first start empty.
    pub(crate) sources: Vec<Turn>,
    /// All but the first start empty.
    pub(crate) sinks: Vec<Turn>,
    /// In the first source.
    pub(crate) water: u64,
    /// In the first sink.
    pub(crate) room: u64,
    /// The jug that stands in for the tap and the drain of a closed puzzle.
    pub(crate) reservoir: Option<Jug>,
    pub(crate) length: u64,
}

/// One jug's part in a [`Pouring`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub(crate) jug: Jug,
    pub(crate) capacity: u64,
    /// How often it is filled, if a source, or emptied, if a sink.
    pub(crate) renewals: u64,
}

impl Plan {
    pub(crate) fn length(&self) -> u64 {
        self.listed.len() as u64 + self.pouring.as_ref().map_or(0, |pouring| pouring.length)
    }

    pub(crate) fn rename(&mut self, rename: impl Fn(Jug) -> Jug) {
        self.listed.iter_mut().for_each(|step| *step = step.map(&rename));
        if let Some(Pouring { sources, sinks, reservoir, .. }) = self.pouring.as_deref_mut() {
            sources.iter_mut().chain(sinks).for_each(|turn| turn.jug = rename(turn.jug));
            *reservoir = reservoir.map(rename);
        }
    }

    pub(crate) fn moves(&self) -> Moves<'_> {
        static NONE: Pouring = Pouring {
            sources: Vec::new(),
            sinks: Vec::new(),
            water: 0,
            room: 0,
            reservoir: None,
            length: 0,
        };
        let Pouring { ref sources, ref sinks, water, room, reservoir, length } =
            *self.pouring.as_deref().unwrap_or(&NONE);
        let (mut sources, mut sinks) = (sources.iter(), sinks.iter());
        let idle = Turn { jug: Jug(0), capacity: 0, renewals: 0 };
        let [source, sink] = [sources.next(), sinks.next()].map(|turn| *turn.unwrap_or(&idle));
        let listed = self.listed.iter();
        Moves { listed, source, sink, sources, sinks, water, room, reservoir, left: length }
    }
}

/// The moves of a [`Solution`](crate::Solution), made one at a time.
#[derive(Clone, Debug)]
pub struct Moves<'a> {
    listed: slice::Iter<'a, Move>,
    source: Turn,
    sink: Turn,
    sources: slice::Iter<'a, Turn>,
    sinks: slice::Iter<'a, Turn>,
    water: u64,
    room: u64,
    reservoir: Option<Jug>,
    left: u64,
}

impl Iterator for Moves<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if let Some(&step) = self.listed.next() {
            return Some(step);
        }
        self.left = self.left.checked_sub(1)?;
        if self.water == 0 {
            if self.source.renewals == 0 {
                self.source = *self.sources.next()?;
            }
            self.source.renewals -= 1;
            self.water = self.source.capacity;
            let jug = self.source.jug;
            return Some(self.reservoir.map_or(Move::Fill(jug), |from| Move::Pour(from, jug)));
        }
        if self.room == 0 {
            if self.sink.renewals > 0 {
                self.sink.renewals -= 1;
                self.room = self.sink.capacity;
                let jug = self.sink.jug;
                return Some(self.reservoir.map_or(Move::Empty(jug), |to| Move::Pour(jug, to)));
            }
            self.sink = *self.sinks.next()?;
            self.room = self.sink.capacity;
        }
        let volume = self.water.min(self.room);
        self.water -= volume;
        self.room -= volume;
        Some(Move::Pour(self.source.jug, self.sink.jug))
    }

    /// No lower bound, lest collecting the start of an immense plan reserve room for all of it.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, usize::try_from(self.left).ok().and_then(|left| left.checked_add(self.listed.len())))
    }
}

impl FusedIterator for Moves<'_> {}
