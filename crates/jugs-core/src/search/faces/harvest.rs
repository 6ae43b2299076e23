//! The second half of a [sweep](super::sweep): reading the next level off the bit sets.

use std::array;

use multiversion::multiversion;

use super::Faces;
use super::face::Lanes;
use super::sweep::LANES;
use crate::Limit;
use crate::budget::Budget;
use crate::search::bit_set::BitSet;
use crate::search::wave::Sought;

pub(super) const WORDS_PER_TASK: usize = 1 << 11;

/// The new states in one stretch of numbers: those that it has marked as seen, and those that
/// must go through `Wave::admit` one by one, being on several faces, avoided or sought.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn harvest<const N: usize>(
    faces: &Faces<'_, N>,
    first_word: usize,
    seen: &mut [u64],
    landed: &[BitSet],
    sought: Sought<'_>,
    budget: &Budget<'_>,
) -> Result<(Vec<u32>, Vec<u32>), Limit> {
    let mut fresh = [0; WORDS_PER_TASK];
    let fresh = &mut fresh[..seen.len()];
    for set in landed {
        for ((fresh, landed), seen) in
            fresh.iter_mut().zip(&set.words[first_word..]).zip(&mut *seen)
        {
            *fresh |= landed & !*seen;
            *seen |= landed;
        }
    }
    let (mut plain, mut special) = (Vec::new(), Vec::new());
    list_bits(fresh, first_word, &mut plain, budget)?;

    for (face, run) in faces.runs(&plain).filter(|_| !faces.needs_no_levels(sought)) {
        for block in run.chunks(LANES) {
            let numbers: [u32; LANES] = array::from_fn(|lane| block[lane.min(block.len() - 1)]);
            let lanes = face.decode(&numbers, faces.jugs(), faces.water);
            let mut of_note =
                lanes_of_note(faces, &numbers, &lanes, sought) & u32::MAX >> (LANES - block.len());
            while of_note != 0 {
                budget.push(&mut special, block[of_note.trailing_zeros() as usize])?;
                of_note &= of_note - 1;
            }
        }
    }
    if let Sought::Seen(other) = sought {
        let met = plain.iter().find(|&&number| other.contains(number));
        met.map_or(Ok(()), |&number| budget.push(&mut special, number))?;
    }

    for &number in &special {
        seen[number as usize / 64 - first_word] &= !(1 << (number % 64));
    }
    if !special.is_empty() {
        plain.retain(|&number| seen[number as usize / 64 - first_word] >> (number % 64) & 1 == 1);
    }
    Ok((plain, special))
}

/// One bit for each lane whose levels make its state special.
#[inline(always)]
fn lanes_of_note<const N: usize>(
    faces: &Faces<'_, N>,
    numbers: &[u32; LANES],
    lanes: &Lanes<N, LANES>,
    sought: Sought,
) -> u32 {
    let (jugs, rules) = (faces.jugs(), faces.rules);
    let mut faces_under = [0_u32; LANES];
    for (levels, capacity) in lanes[..jugs].iter().zip(faces.capacities) {
        for (count, &level) in faces_under.iter_mut().zip(levels) {
            *count += u32::from((level == 0) | (level == capacity));
        }
    }
    let mut of_note = 0;
    for (lane, count) in faces_under.into_iter().enumerate() {
        of_note |= u32::from((count > 1) & !faces.boxed) << lane;
    }
    if !rules.avoid.is_empty() || matches!(sought, Sought::Goal(_)) {
        for (lane, &number) in numbers.iter().enumerate() {
            let levels: [u64; N] = array::from_fn(|jug| lanes[jug][lane].into());
            let levels = &levels[..jugs];
            of_note |= u32::from(rules.avoids(levels) || sought.includes(number, levels)) << lane;
        }
    }
    of_note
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
