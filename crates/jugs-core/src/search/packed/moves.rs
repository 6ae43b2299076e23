//! The moves worth making from a state, found 64 at a time by bit masks. Testing each move in turn
//! would take longer than making the few that pass.

use std::hint::select_unpredictable;

use super::key::{Key, Layout};
use crate::budget::Budget;
use crate::search::pruning::{self, MoveId, Pruning, jugs_of};
use crate::{Jug, Limit, Rules};

/// Room for the jugs, and for the tap or the drain after them.
pub(super) const ENDS: usize = pruning::MOST_JUGS;
const GROUP: usize = u64::BITS as usize;

pub(super) struct Moves<const W: usize> {
    /// The allowed moves. Bit `i` of a mask for group `g` stands for move `64 g + i`.
    all: Vec<Transition<W>>,
    /// By group and then by jug: the moves that it is the source of, and the destination of.
    roles: Vec<[u64; 2]>,
    pruning: Pruning,
    /// By the last move's id, a mask for each group of the moves that are not pruned. Each is
    /// worked out when it is first needed, so that a tiny search is set up quickly.
    needed: Vec<Vec<u64>>,
    /// Scratch space.
    water_and_room: Box<[[u64; ENDS]; 2]>,
}

struct Transition<const W: usize> {
    id: MoveId,
    /// The source and the destination, where the number of jugs stands for the tap or the drain.
    ends: [u8; 2],
    jugs: u64,
    /// What each unit of volume adds to the key.
    change: Key<W>,
}

impl<const W: usize> Moves<W> {
    pub(super) fn new(rules: &Rules, layout: &Layout) -> Self {
        let jugs = rules.capacities.len();
        let (mut all, mut roles) = (Vec::new(), Vec::new());
        for (at, step) in rules.moves().enumerate() {
            roles.resize((at / GROUP + 1) * jugs, [0; 2]);
            for (role, jug) in step.ends().into_iter().enumerate() {
                jug.inspect(|jug| {
                    roles[at / GROUP * jugs + jug.index()][role] |= 1 << (at % GROUP)
                });
            }
            all.push(Transition {
                id: MoveId::of(step, jugs),
                ends: step.ends().map(|jug| jug.map_or(jugs, Jug::index) as u8),
                jugs: jugs_of(step),
                change: layout.change(step),
            });
        }
        Self {
            all,
            roles,
            pruning: Pruning::new(rules),
            needed: vec![Vec::new(); MoveId::bound(jugs)],
            water_and_room: Box::new([[u64::MAX; ENDS]; 2]),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    /// Visits each move that shifts water and is needed after `last`, with its volume and result.
    #[inline(always)]
    pub(super) fn each(
        &mut self,
        (layout, capacities): (&Layout, &[u64]),
        (key, last): (Key<W>, MoveId),
        budget: &Budget,
        mut visit: impl FnMut(MoveId, u64, Key<W>),
    ) -> Result<(), Limit> {
        if self.needed[last.index()].is_empty() {
            self.find_needed(last, budget)?;
        }
        let [water, room] = &mut *self.water_and_room;
        layout.unpack(key, water);
        let groups = self.all.chunks(GROUP).zip(self.roles.chunks_exact(capacities.len().max(1)));
        for ((moves, roles), &needed) in groups.zip(&self.needed[last.index()]) {
            let mut useful = needed;
            for (((room, &level), &capacity), [gives, takes]) in
                room.iter_mut().zip(&*water).zip(capacities).zip(roles)
            {
                *room = capacity - level;
                let [if_empty, if_full] = [level, *room].map(|x| u64::from(x == 0).wrapping_neg());
                useful &= !(gives & if_empty | takes & if_full);
            }
            while useful != 0 {
                let Transition { id, ends, change, .. } = moves[useful.trailing_zeros() as usize];
                useful &= useful - 1;
                let [from, to] = ends.map(|end| usize::from(end) % ENDS);
                let volume = select_unpredictable(water[from] < room[to], water[from], room[to]);
                visit(id, volume, key.plus(volume, change));
            }
        }
        Ok(())
    }

    #[cold]
    fn find_needed(&mut self, last: MoveId, budget: &Budget) -> Result<(), Limit> {
        let (after, masks) = (self.pruning.after(last), &mut self.needed[last.index()]);
        budget.charge(self.all.len().div_ceil(GROUP) * size_of::<u64>())?;
        let mask = |moves: &[Transition<W>]| {
            let bits = moves.iter().rev().map(|step| u64::from(after.needs(step.id, step.jugs)));
            bits.fold(0, |mask, bit| mask << 1 | bit)
        };
        masks.extend(self.all.chunks(GROUP).map(mask));
        Ok(())
    }
}
