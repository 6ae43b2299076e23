//! Scanning a layer of the grid in vector lanes for states that may be one move from a given one.

use multiversion::multiversion;

use super::Faces;

/// Two vector registers. More would decode more states past the one that is wanted.
pub(super) const LANES: usize = 16;

/// Passes over whole blocks of states that differ from `levels` in more than two jugs.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
pub(super) fn first_near<const N: usize>(
    faces: &Faces<'_, N>,
    states: &[u32],
    levels: &[u64],
) -> usize {
    let (blocks, _) = states.as_chunks::<LANES>();
    for (block, numbers) in blocks.iter().enumerate() {
        let lanes = faces.faces[0].decode(numbers, faces.jugs(), faces.water);
        let mut differing = [0_u32; LANES];
        for (jug, &level) in lanes.iter().zip(&levels[..faces.jugs()]) {
            differing
                .iter_mut()
                .zip(jug)
                .for_each(|(count, &x)| *count += u32::from(x != level as u32));
        }
        if differing.iter().fold(false, |any, &count| any | (count <= 2)) {
            return block * LANES + differing.iter().position(|&count| count <= 2).unwrap_or(0);
        }
    }
    blocks.len() * LANES
}
