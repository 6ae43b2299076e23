//! The second half of expanding a [wide](super::wide) layer: reading the next one off the bit sets.

use std::array;

use multiversion::multiversion;

use super::Faces;
use super::face::Lanes;
use super::wide::LANES;
use crate::Limit;
use crate::budget::Budget;
use crate::search::bit_set::BitSet;
use crate::search::visited::Target;

/// Larger tasks cost less to hand out, and smaller ones share the work more evenly.
pub(super) const WORDS_PER_TASK: usize = 1 << 11;

/// The new states in one range of words of the visited set, in two lists. The first have been
/// added to the set. The second have not, and must be admitted one by one, because they have
/// several numbers, are avoided, or are a target.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn collect<const N: usize>(
    faces: &Faces<'_, N>,
    first_word: usize,
    visited: &mut [u64],
    target: Target<'_, BitSet>,
    budget: &Budget<'_>,
) -> Result<(Vec<u32>, Vec<u32>), Limit> {
    let mut new = [0; WORDS_PER_TASK];
    let new = &mut new[..visited.len()];
    for set in &faces.reached {
        for ((new, reached), visited) in
            new.iter_mut().zip(&set.words[first_word..]).zip(&mut *visited)
        {
            *new |= reached & !*visited;
            *visited |= reached;
        }
    }
    let (mut admitted, mut unchecked) = (Vec::new(), Vec::new());
    list_bits(new, first_word, &mut admitted, budget)?;

    let needs_levels =
        !faces.is_grid || !faces.rules.avoid.is_empty() || matches!(target, Target::Goal(_));
    for (face, run) in faces.runs(&admitted).filter(|_| needs_levels) {
        for block in run.chunks(LANES) {
            let numbers: [u32; LANES] = array::from_fn(|lane| block[lane.min(block.len() - 1)]);
            let levels = face.decode(&numbers, faces.jugs(), faces.water);
            let mut lanes =
                lanes_to_check(faces, &levels, target) & u32::MAX >> (LANES - block.len());
            while lanes != 0 {
                budget.push(&mut unchecked, block[lanes.trailing_zeros() as usize])?;
                lanes &= lanes - 1;
            }
        }
    }
    if let Target::Set(other) = target {
        // The other half's set holds avoided states too, so each must be checked.
        for &number in admitted.iter().filter(|&&number| other.contains(number)) {
            budget.push(&mut unchecked, number)?;
        }
    }

    let place = |number: u32| (number as usize / 64 - first_word, 1 << (number % 64));
    for (word, bit) in unchecked.iter().copied().map(place) {
        visited[word] &= !bit;
    }
    if !unchecked.is_empty() {
        admitted.retain(|&number| visited[place(number).0] & place(number).1 != 0);
    }
    Ok((admitted, unchecked))
}

/// One bit for each lane whose state has several numbers, is avoided, or meets the goal.
#[inline(always)]
fn lanes_to_check<const N: usize>(
    faces: &Faces<'_, N>,
    lanes: &Lanes<N, LANES>,
    target: Target<BitSet>,
) -> u32 {
    let (jugs, rules) = (faces.jugs(), faces.rules);
    let mut faces_containing = [0_u32; LANES];
    for (levels, capacity) in lanes[..jugs].iter().zip(faces.capacities) {
        for (count, &level) in faces_containing.iter_mut().zip(levels) {
            *count += u32::from((level == 0) | (level == capacity));
        }
    }
    let mut chosen = 0;
    for (lane, count) in faces_containing.into_iter().enumerate() {
        chosen |= u32::from((count > 1) & !faces.is_grid) << lane;
    }
    if !rules.avoid.is_empty() || matches!(target, Target::Goal(_)) {
        let levels_in = |lane: usize| array::from_fn::<u64, N, _>(|jug| lanes[jug][lane].into());
        for lane in 0..LANES {
            let levels = levels_in(lane);
            let levels = &levels[..jugs];
            let is_goal = matches!(target, Target::Goal(goal) if goal.is_met(levels));
            chosen |= u32::from(is_goal || rules.avoids(levels)) << lane;
        }
    }
    chosen
}

/// Lists the set bits, ascending.
#[inline(always)]
fn list_bits(
    words: &[u64],
    first_word: usize,
    numbers: &mut Vec<u32>,
    budget: &Budget,
) -> Result<(), Limit> {
    // Writing a few bits of each word, set or not, saves guessing how many there are.
    const AT_ONCE: usize = 4;
    let count = words.iter().map(|word| word.count_ones() as usize).sum();
    *numbers = budget.zeroed(count + AT_ONCE)?;
    let mut listed = 0;
    for (&word, at) in words.iter().zip(first_word as u32..) {
        let (mut rest, mut place) = (word, listed);
        listed += word.count_ones() as usize;
        loop {
            for number in &mut numbers[place..place + AT_ONCE] {
                *number = at * 64 + rest.trailing_zeros();
                rest &= rest.wrapping_sub(1);
            }
            place += AT_ONCE;
            if rest == 0 {
                break;
            }
        }
    }
    numbers.truncate(count);
    Ok(())
}
