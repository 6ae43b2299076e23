//! States packed into one to four words and kept in a hash set, for spaces whose faces are too
//! large or barely touched.
//!
//! Each jug's level is a bit field, so a move adds its volume times a constant to the key.

mod table;

use std::array;
use std::ops::Range;

use table::Table;

use super::space::{BATCH, Space, VisitedIn};
use super::visited::{Halt, Target};
use crate::budget::Budget;
use crate::model::total;
use crate::{Jug, Limit, Move, Rules};

/// Bounds the table of moves.
const MOST_JUGS: usize = 63;
/// Set in the first word of every key, so that the table can use 0 for a free slot.
const PRESENT: u64 = 1;

#[derive(Clone, Copy)]
pub(super) struct Key<const W: usize>([u64; W]);

impl<const W: usize> Default for Key<W> {
    fn default() -> Self {
        Self([0; W])
    }
}

impl<const W: usize> Key<W> {
    /// Modulo 2^64 in each word, so `change` may be negative.
    #[inline(always)]
    fn plus(self, times: u64, change: Self) -> Self {
        Self(array::from_fn(|word| self.0[word].wrapping_add(times.wrapping_mul(change.0[word]))))
    }
}

/// Where a jug's level lies in a key. No field spans two words.
#[derive(Clone, Copy)]
pub(super) struct Field {
    word: usize,
    shift: u32,
    /// 0 for the jug whose level is implied.
    mask: u64,
}

/// In a closed puzzle the total gives one level, which then needs no bits.
fn implied_jug(rules: &Rules) -> Option<usize> {
    (0..rules.capacities.len())
        .max_by_key(|&jug| rules.capacities[jug])
        .filter(|_| rules.is_closed())
}

fn fields(rules: &Rules) -> impl Iterator<Item = Field> {
    let (implied, mut word, mut used) = (implied_jug(rules), 0, PRESENT.count_ones());
    rules.capacities.iter().enumerate().map(move |(jug, &capacity)| {
        if Some(jug) == implied {
            return Field { word, shift: 0, mask: 0 };
        }
        let width = u64::BITS - capacity.leading_zeros();
        if used + width > u64::BITS {
            (word, used) = (word + 1, 0);
        }
        used += width;
        Field { word, shift: used - width, mask: (1 << width) - 1 }
    })
}

/// How many words a key needs, unless there are too many jugs.
pub(super) fn words(rules: &Rules) -> Option<usize> {
    let words = fields(rules).last().map_or(1, |field| field.word + 1);
    (rules.capacities.len() <= MOST_JUGS).then_some(words)
}

pub(super) struct Packed<'a, const W: usize> {
    rules: &'a Rules,
    fields: Vec<Field>,
    implied: Option<usize>,
    /// All the water, modulo 2^64. Only differences from it are used, and those fit.
    water: u64,
    /// The allowed moves, by their source: each jug, and then the tap.
    moves: Vec<Vec<Transition<W>>>,
    move_count: usize,
    /// Scratch space: the water and the room in each jug, then those of the tap and the drain.
    water_and_room: Box<[[u64; MOST_JUGS + 1]; 2]>,
}

struct Transition<const W: usize> {
    step: Move,
    /// The destination, where the number of jugs stands for the drain.
    to: usize,
    /// What each unit of volume adds to the key.
    change: Key<W>,
}

impl<'a, const W: usize> Packed<'a, W> {
    /// The keys must need no more than `W` [`words`].
    pub(super) fn new(rules: &'a Rules) -> Self {
        let jugs = rules.capacities.len();
        let mut space = Self {
            rules,
            fields: fields(rules).collect(),
            implied: implied_jug(rules),
            water: total(&rules.start) as u64,
            moves: (0..=jugs).map(|_| Vec::new()).collect(),
            move_count: 0,
            water_and_room: Box::new([[u64::MAX; MOST_JUGS + 1]; 2]),
        };
        for step in rules.moves() {
            let [from, to] = step.ends().map(|jug| jug.map_or(jugs, Jug::index));
            let change = space.change(step);
            space.moves[from].push(Transition { step, to, change });
            space.move_count += 1;
        }
        space
    }

    #[inline(always)]
    fn unit(&self, jug: usize) -> Key<W> {
        let Field { word, shift, mask } = self.fields[jug];
        Key(array::from_fn(|at| u64::from(at == word && mask != 0) << shift))
    }

    #[inline(always)]
    fn change(&self, step: Move) -> Key<W> {
        let [from, to] =
            step.ends().map(|jug| jug.map_or(Key::default(), |jug| self.unit(jug.index())));
        to.plus(1_u64.wrapping_neg(), from)
    }
}

#[inline(always)]
fn unpack<const W: usize>(
    key: Key<W>,
    fields: &[Field],
    implied: Option<usize>,
    water: u64,
    levels: &mut [u64],
) {
    let mut rest = water;
    for (field, level) in fields.iter().zip(&mut *levels) {
        *level = key.0[field.word % W] >> field.shift & field.mask;
        rest = rest.wrapping_sub(*level);
    }
    if let Some(jug) = implied {
        levels[jug] = rest;
    }
}

impl<const W: usize> Space for Packed<'_, W> {
    type State = Key<W>;
    type Set = Table<W>;

    fn rules(&self) -> &Rules {
        self.rules
    }

    fn work_per_state(&self) -> u64 {
        self.move_count as u64 * 3 * W as u64 + 10
    }

    fn work_per_predecessor(&self) -> u64 {
        8 * W as u64
    }

    #[inline]
    fn encode(&mut self, levels: &[u64], _: &Budget) -> Result<Key<W>, Limit> {
        let mut key = Key::default();
        key.0[0] = PRESENT;
        for (field, level) in self.fields.iter().zip(levels) {
            key.0[field.word % W] |= (level & field.mask) << field.shift;
        }
        Ok(key)
    }

    #[inline(always)]
    fn decode(&self, key: Key<W>, levels: &mut [u64]) {
        unpack(key, &self.fields, self.implied, self.water, levels);
    }

    fn new_set(&self, budget: &Budget) -> Result<Table<W>, Limit> {
        Table::new(budget)
    }

    #[inline(always)]
    fn contains(set: &Table<W>, key: Key<W>) -> bool {
        set.contains(key)
    }

    #[inline]
    fn insert_new(
        &self,
        set: &mut Table<W>,
        keys: &mut [Key<W>],
        budget: &Budget,
    ) -> Result<usize, Limit> {
        set.insert_new(keys, budget)
    }

    #[inline(always)]
    fn each_successor(
        &mut self,
        key: Key<W>,
        _: &Budget,
        mut visit: impl FnMut(Move, u64, Key<W>),
    ) -> Result<(), Limit> {
        let [water, room] = &mut *self.water_and_room;
        unpack(key, &self.fields, self.implied, self.water, water);
        for ((room, level), capacity) in room.iter_mut().zip(&*water).zip(&self.rules.capacities) {
            *room = capacity - level;
        }
        for (&water, moves) in water.iter().zip(&self.moves).filter(|&(&water, _)| water > 0) {
            for &Transition { step, to, change } in moves {
                let volume = water.min(room[to % (MOST_JUGS + 1)]);
                visit(step, volume, key.plus(volume, change));
            }
        }
        Ok(())
    }

    #[inline]
    fn undo(
        &mut self,
        key: Key<W>,
        step: Move,
        volumes: Range<u64>,
        before: &mut Vec<Key<W>>,
        _: &Budget,
    ) -> Result<(), Limit> {
        let change = self.change(step.reversed());
        before.extend(volumes.map(|volume| key.plus(volume, change)));
        Ok(())
    }

    /// Like the usual way, but it drops the moves of no volume without a branch.
    fn expand(
        &mut self,
        visited: &mut VisitedIn<Self>,
        target: Target<Table<W>>,
        budget: &Budget,
    ) -> Result<(), Halt<Key<W>>> {
        let mut frontier = visited.open_layer(budget)?;
        let room = (frontier.len().saturating_mul(self.move_count)).min(BATCH) + self.move_count;
        let VisitedIn::<Self> { set, states, batch, pace, .. } = visited;
        batch.resize(room, Key::default());
        while !frontier.is_empty() {
            let (buffer, mut count) = (&mut batch[..], 0);
            while count < BATCH
                && let Some(at) = frontier.next()
            {
                pace.step(1, self.move_count, budget)?;
                self.each_successor(
                    states[at],
                    budget,
                    #[inline(always)]
                    |_, volume, next| {
                        buffer[count] = next;
                        count += usize::from(volume > 0);
                    },
                )?;
            }
            let count = set.insert_new(&mut buffer[..count], budget)?;
            self.add_to_frontier(&buffer[..count], states, target, budget)?;
        }
        batch.clear();
        Ok(())
    }
}
