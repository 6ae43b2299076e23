//! The number of every successor of a block of states, without a branch.

use std::array;
use std::hint::select_unpredictable;

use super::Faces;
use super::face::Lanes;
use crate::{Jug, Move};

/// Keeps vectors on the stack within cache lines. Otherwise a thread's speed depends on where its
/// stack happens to be (`bench explore`).
#[repr(align(32))]
pub(super) struct Aligned<T>(pub(super) T);

impl<const N: usize> Faces<'_, N> {
    /// Calls `visit` for each allowed move, in the order of [`Rules::moves`](crate::Rules), with
    /// the number of the state that it leads to in each lane. A move that shifts nothing leads to
    /// the state itself.
    #[inline(always)]
    pub(super) fn successors<const LANES: usize>(
        &self,
        levels: &Lanes<N, LANES>,
        mut visit: impl FnMut(Move, &[u32; LANES]),
    ) {
        self.every_move(
            levels,
            #[inline(always)]
            |step, numbers| {
                if !self.bans(step) {
                    visit(step, numbers);
                }
            },
        );
    }

    #[inline(always)]
    fn every_move<const LANES: usize>(
        &self,
        levels: &Lanes<N, LANES>,
        mut visit: impl FnMut(Move, &[u32; LANES]),
    ) {
        let jugs = self.jugs();
        // The number that each state would have with this jug emptied. When the puzzle is
        // closed that is no state, but it is still the base of the sums below.
        let Aligned(emptied) = &mut Aligned([[0; LANES]; N]);
        for (numbers, face) in emptied[..jugs].iter_mut().zip(&self.faces) {
            for (lane, number) in numbers.iter_mut().enumerate() {
                let worth = (0..jugs).map(|jug| levels[jug][lane] * face.strides[jug]);
                *number = face.first + worth.sum::<u32>();
            }
        }
        if self.rules.tap {
            for (jug, face) in self.faces[..jugs].iter().enumerate() {
                visit(
                    Move::Fill(Jug::at(jug)),
                    &Aligned(array::from_fn(|lane| emptied[jug][lane] + face.full)).0,
                );
            }
        }
        if self.rules.drain {
            for (jug, numbers) in emptied[..jugs].iter().enumerate() {
                visit(Move::Empty(Jug::at(jug)), numbers);
            }
        }
        for from in 0..jugs {
            for to in 0..jugs {
                if from == to {
                    continue;
                }
                let (source, sink) = (&self.faces[from], &self.faces[to]);
                let Aligned(numbers) = &mut Aligned([0; LANES]);
                for (lane, number) in numbers.iter_mut().enumerate() {
                    let (water, room) =
                        (levels[from][lane], self.capacities[to] - levels[to][lane]);
                    // Only the number that is chosen is sure to be in range.
                    let dry =
                        emptied[from][lane].wrapping_add(water.wrapping_mul(source.strides[to]));
                    let full = (emptied[to][lane] + sink.full)
                        .wrapping_sub(room.wrapping_mul(sink.strides[from]));
                    *number = select_unpredictable(water <= room, dry, full);
                }
                visit(Move::Pour(Jug::at(from), Jug::at(to)), numbers);
            }
        }
    }
}
