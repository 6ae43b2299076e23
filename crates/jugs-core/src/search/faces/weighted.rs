//! Successors with their volumes, for Dijkstra's algorithm, in vector lanes.

use std::array;

use multiversion::multiversion;

use super::Faces;
use crate::Jug;
use crate::search::bit_set::BitSet;
use crate::search::pruning::{After, MoveId, Pruning, jugs_of};
use crate::search::visited::Entry;

/// More lanes mean fewer mispredicted ends of loops, and more waste where few states have the same
/// cost (`bench searches`).
const LANES: usize = 16;

/// Up to this many entries take a lane each, rather than a block of mostly spare lanes.
const FEW: usize = 3;

/// See [`Space::unsettled_successors`](crate::search::space::Space::unsettled_successors).
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
pub(super) fn unsettled_successors<const N: usize>(
    faces: &Faces<'_, N>,
    entries: &[Entry<u32>],
    pruning: &Pruning,
    settled: &BitSet,
    successors: &mut [(u64, Entry<u32>)],
) -> usize {
    if entries.len() <= FEW {
        in_lanes::<N, 1>(faces, entries, pruning, settled, successors)
    } else {
        in_lanes::<N, LANES>(faces, entries, pruning, settled, successors)
    }
}

#[inline(always)]
fn in_lanes<const N: usize, const L: usize>(
    faces: &Faces<'_, N>,
    entries: &[Entry<u32>],
    pruning: &Pruning,
    settled: &BitSet,
    successors: &mut [(u64, Entry<u32>)],
) -> usize {
    // The water in the tap, and the room in the drain.
    let unlimited = [u32::MAX; L];
    let mut count = 0;
    for block in entries.chunks(L) {
        let (mut water, mut room) = ([[0; L]; N], [[0; L]; N]);
        let (mut last_jugs, mut below) = ([0; L], [0; L]);
        for (lane, entry) in block.iter().enumerate() {
            let After { jugs, below: id } = pruning.after(entry.last);
            (last_jugs[lane], below[lane]) = (jugs as u32, u32::from(id));
            let levels = faces.lane_of(entry.state);
            for jug in 0..faces.jugs() {
                water[jug][lane] = levels[jug][0];
                room[jug][lane] = faces.capacities[jug] - levels[jug][0];
            }
        }
        faces.successors(
            &water,
            #[inline(always)]
            |step, numbers| {
                let (last, jugs) = (MoveId::of(step, faces.jugs()), jugs_of(step) as u32);
                let [from, to] = step.ends().map(|jug| jug.map(Jug::index));
                let (water, room) = (
                    from.map_or(&unlimited, |jug| &water[jug]),
                    to.map_or(&unlimited, |jug| &room[jug]),
                );
                // Spare lanes have neither water nor room, so no move shifts anything there.
                let volumes: [u32; L] = array::from_fn(|lane| water[lane].min(room[lane]));
                let mut lanes = 0_u32;
                for lane in 0..L {
                    let is_needed = After::rule(last_jugs[lane], below[lane], jugs, last.0.into());
                    lanes |= u32::from(is_needed & (volumes[lane] > 0)) << lane;
                }
                while lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize % L;
                    lanes &= lanes - 1;
                    let (state, length) = (numbers[lane], block[lane].length + 1);
                    successors[count] = (volumes[lane].into(), Entry { state, length, last });
                    count += usize::from(!settled.contains(state));
                }
            },
        );
    }
    count
}
