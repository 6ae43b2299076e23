//! Laying out the numbers of one puzzle's faces.

use super::face::{Face, MOST_NUMBERS, Radix};
use super::{Faces, MOST_JUGS, wide};
use crate::Rules;
use crate::model::total;

/// The jug without a digit on `own`'s faces, because the total of a closed puzzle gives its level.
fn implied_jug(rules: &Rules, own: Option<usize>) -> Option<usize> {
    let others = (0..rules.capacities.len()).filter(|&jug| Some(jug) != own);
    others.max_by_key(|&jug| rules.capacities[jug]).filter(|_| rules.is_closed())
}

/// How many numbers the grid or the faces need. `None` if they, or the jugs, are too many.
pub(in crate::search) fn numbers(rules: &Rules, is_grid: bool) -> Option<usize> {
    let (capacities, jugs) = (&rules.capacities, rules.capacities.len());
    if !(2..=MOST_JUGS).contains(&jugs) || capacities.iter().any(|&x| x >= MOST_NUMBERS.into()) {
        return None;
    }
    let size = |own: Option<usize>| {
        let implied = implied_jug(rules, own);
        let digits = (0..jugs).filter(|&jug| Some(jug) != own && Some(jug) != implied);
        digits.fold(1_u64, |size, jug| size.saturating_mul(capacities[jug] + 1))
    };
    let numbers = if is_grid {
        size(None)
    } else {
        (0..jugs).map(|own| size(Some(own)).saturating_mul(2)).fold(0, u64::saturating_add)
    };
    // One more is kept for a start that lies on no face.
    (numbers < MOST_NUMBERS.into()).then(|| numbers as usize + 1)
}

fn banned_moves(rules: &Rules) -> [u32; MOST_JUGS + 1] {
    if rules.ban.is_empty() {
        return [0; MOST_JUGS + 1];
    }
    let mut banned = [!0; MOST_JUGS + 1];
    for step in rules.moves() {
        let [from, to] = step.ends().map(|jug| jug.map_or(0, |jug| jug.index() + 1));
        banned[from] &= !(1 << to);
    }
    banned
}

impl<'a, const N: usize> Faces<'a, N> {
    /// There must not be too many [`numbers`]. Wide layers use at most this many threads.
    pub(in crate::search) fn new(rules: &'a Rules, is_grid: bool, threads: usize) -> Self {
        let jugs = rules.capacities.len();
        let (mut capacities, mut radices) = ([0; N], [Radix::new(1); N]);
        for (jug, &capacity) in rules.capacities.iter().enumerate() {
            capacities[jug] = capacity as u32;
            radices[jug] = Radix::new(capacities[jug] + 1);
        }

        let (mut faces, mut numbers) = ([Face::BLANK; N], 0);
        for (own, face) in faces[..jugs].iter_mut().enumerate() {
            let fixed = (!is_grid).then_some(own);
            let implied = implied_jug(rules, fixed);
            implied.inspect(|&jug| face.implied[jug] = !0);
            let mut size = 1;
            for jug in (0..jugs).filter(|&jug| Some(jug) != fixed && Some(jug) != implied) {
                (face.strides[jug], face.digits[jug]) = (size, radices[jug]);
                size *= radices[jug].base;
            }
            if is_grid {
                face.full = std::mem::take(&mut face.strides[own]) * capacities[own];
                numbers = size;
            } else {
                (face.first, face.full, face.own_capacity[own]) = (numbers, size, capacities[own]);
                numbers += 2 * size;
            }
        }
        Self {
            rules,
            capacities,
            faces,
            banned: banned_moves(rules),
            is_grid,
            // Only differences from the total are used, and those fit.
            water: total(&rules.start) as u32,
            interior_start: numbers,
            wide_from: wide::worthwhile_from(numbers, is_grid),
            threads,
            reached: Vec::new(),
        }
    }

    #[cfg(any(test, feature = "testing"))]
    pub(in crate::search) fn with_every_layer_wide(self) -> Self {
        Self { wide_from: 0, ..self }
    }
}
