//! Laying out the faces of one puzzle.

use super::face::{Face, MOST_NUMBERS, Radix};
use super::{Faces, sweep};
use crate::Rules;
use crate::model::total;
use crate::search::Strategy;

impl<'a, const N: usize> Faces<'a, N> {
    /// `None` if there would be too many numbers.
    pub(in crate::search) fn new(
        rules: &'a Rules,
        strategy: Strategy,
        bits_per_number: usize,
    ) -> Option<Self> {
        let jugs = rules.capacities.len();
        if !(2..=N).contains(&jugs) {
            return None;
        }
        let (mut capacities, mut radices) = ([0; N], [Radix::new(1); N]);
        for (jug, &capacity) in rules.capacities.iter().enumerate() {
            capacities[jug] = u32::try_from(capacity).ok().filter(|&x| x < MOST_NUMBERS)?;
            radices[jug] = Radix::new(capacities[jug] + 1);
        }
        let (prefer_box, always_sweep) = match strategy {
            Strategy::Best => (bits_per_number == 1 && is_box_worthwhile(rules), false),
            Strategy::Faces { boxed, always_sweep } => (boxed, always_sweep),
            Strategy::Hashed | Strategy::Merged | Strategy::Guided => return None,
        };

        let mut faces = [Face::BLANK; N];
        let mut lay_out = |boxed: bool| {
            let mut numbers = 0_u32;
            for (own, face) in faces[..jugs].iter_mut().enumerate() {
                *face = Face::BLANK;
                let varying = (0..jugs).filter(|&jug| boxed || jug != own);
                let implied = varying
                    .clone()
                    .max_by_key(|&jug| capacities[jug])
                    .filter(|_| rules.is_closed());
                implied.inspect(|&jug| face.implied[jug] = !0);
                let mut size = 1_u32;
                for jug in varying.filter(|&jug| Some(jug) != implied) {
                    (face.strides[jug], face.digits[jug]) = (size, radices[jug]);
                    size = size.checked_mul(radices[jug].base)?;
                }
                if boxed {
                    face.full = std::mem::take(&mut face.strides[own]) * capacities[own];
                    numbers = size;
                } else {
                    (face.first, face.full, face.own_capacity[own]) =
                        (numbers, size, capacities[own]);
                    numbers = numbers.checked_add(size.checked_mul(2)?)?;
                }
            }
            (numbers < MOST_NUMBERS).then_some((boxed, numbers))
        };
        let (boxed, inner_start) = lay_out(prefer_box).or_else(|| lay_out(!prefer_box))?;
        let sweep_from = if always_sweep { 0 } else { sweep::worthwhile_from(inner_start, boxed) };
        // Only differences from the total are used, and those fit.
        let water = total(&rules.start) as u32;
        Some(Self { rules, capacities, faces, boxed, water, inner_start, sweep_from })
    }
}

/// The box saves marking a state on several faces. That is worth its extra bits if they are few
/// in all, or few for each state.
fn is_box_worthwhile(rules: &Rules) -> bool {
    let sides = rules.capacities.iter().map(|&capacity| capacity as f64 + 1.0);
    let implied = if rules.is_closed() { sides.clone().fold(1.0, f64::max) } else { 1.0 };
    let bits = sides.clone().product::<f64>() / implied;
    let share_on_faces: f64 = sides.map(|side| 2.0 / side).sum();
    share_on_faces > 0.3 || bits < 4e6 && share_on_faces > 0.1 || bits < 5e4
}
