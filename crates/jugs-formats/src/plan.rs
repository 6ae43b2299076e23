//! Plans of any length, as moves or as levels.

use std::io::{self, Write};

use jugs_core::{Move, Replay, Rules, Solution};

/// Writes moves quickly, by remembering how each is spelt. Copying a padded spelling of fixed size
/// prints a long plan in about two thirds of the time that writing each as a string takes.
pub(crate) struct Speller<F> {
    spell: F,
    /// By the giving and the taking jug: the spelling, padded, with its length in the last byte.
    known: Vec<[u8; PADDED]>,
    chunk: Vec<u8>,
}

const PADDED: usize = 16;
/// Moves among this many jugs and the tap are remembered.
const SIDE: usize = 32;

impl<F: Fn(Move) -> String> Speller<F> {
    /// Each spelling includes its separator, and is not empty.
    pub(crate) fn new(spell: F) -> Self {
        Self { spell, known: Vec::new(), chunk: Vec::new() }
    }

    /// Leaves out the first `skip` bytes, for a separator that goes only between moves.
    pub(crate) fn write(
        &mut self,
        out: &mut (impl Write + ?Sized),
        plan: impl IntoIterator<Item = Move>,
        mut skip: usize,
    ) -> io::Result<()> {
        const CHUNK: usize = 1 << 16;
        if self.chunk.is_empty() {
            (self.known, self.chunk) =
                (vec![[0; PADDED]; SIDE * SIDE], vec![0; CHUNK + 2 * PADDED]);
        }
        let Self { spell, known, chunk } = self;
        let (known, chunk, mut used, mut written) = (&mut known[..], &mut chunk[..], 0, Ok(()));
        // A solution's moves run faster through `all` than through a loop.
        plan.into_iter().all(
            #[inline(always)]
            |step| {
                let [from, to] = step.ends().map(|jug| jug.map_or(0, |jug| jug.index() + 1));
                used += match known.get_mut(from * SIDE + to).filter(|_| to < SIDE) {
                    Some(known) if known[PADDED - 1] > 0 => {
                        chunk[used..used + PADDED].copy_from_slice(known);
                        usize::from(known[PADDED - 1])
                    }
                    slot => learn(spell, step, slot, &mut chunk[used..]),
                };
                if used < CHUNK {
                    return true;
                }
                written = out.write_all(&chunk[skip..used]);
                (skip, used) = (0, 0);
                written.is_ok()
            },
        );
        written?;
        out.write_all(&chunk[skip.min(used)..used])
    }
}

/// Spells a move into `chunk`, remembers it if there is a slot, and returns its length.
#[cold]
fn learn(
    spell: &impl Fn(Move) -> String,
    step: Move,
    slot: Option<&mut [u8; PADDED]>,
    chunk: &mut [u8],
) -> usize {
    let text = spell(step);
    if let Some(slot) = slot.filter(|_| text.len() < PADDED) {
        slot[..text.len()].copy_from_slice(text.as_bytes());
        slot[PADDED - 1] = text.len() as u8;
    }
    chunk[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
}

/// Writes one move a line.
pub fn moves(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    Speller::new(|step| format!("{step}\n")).write(out, solution, 0)
}

/// Writes the levels after each move, a line for each.
pub fn states(out: &mut impl Write, rules: &Rules, solution: &Solution) -> io::Result<()> {
    each_step(rules, solution.moves(), |_, state| {
        levels(out, state)?;
        out.write_all(b"\n")
    })
}

/// Visits each move of a solution with the levels after it.
pub(crate) fn each_step(
    rules: &Rules,
    mut moves: impl Iterator<Item = Move>,
    mut visit: impl FnMut(Move, &[u64]) -> io::Result<()>,
) -> io::Result<()> {
    let mut replay = Replay::new(rules);
    moves.try_for_each(|step| {
        replay.play(step).map_err(io::Error::other)?;
        visit(step, replay.levels())
    })
}

/// The start, and then the levels after each move, for a plan that is short enough to keep.
pub fn frames(
    rules: &Rules,
    moves: impl Iterator<Item = Move>,
) -> io::Result<Vec<(Option<Move>, Vec<u64>)>> {
    let mut frames = vec![(None, rules.start().to_vec())];
    each_step(rules, moves, |step, levels| {
        frames.push((Some(step), levels.to_vec()));
        Ok(())
    })?;
    Ok(frames)
}

/// Writes levels with spaces between them.
#[inline]
pub fn levels(out: &mut impl Write, levels: &[u64]) -> io::Result<()> {
    for (at, &level) in levels.iter().enumerate() {
        if at > 0 {
            out.write_all(b" ")?;
        }
        out.write_all(itoa::Buffer::new().format(level).as_bytes())?;
    }
    Ok(())
}

/// Writes a line with a state's levels, a tab and its distance from the start.
#[inline]
pub fn state_at_distance(out: &mut impl Write, state: &[u64], distance: u64) -> io::Result<()> {
    levels(out, state)?;
    out.write_all(b"\t")?;
    out.write_all(itoa::Buffer::new().format(distance).as_bytes())?;
    out.write_all(b"\n")
}
