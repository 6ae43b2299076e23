//! The verdict on a written plan.

use jugs_core::solve_within;
use jugs_formats::check::{Numbering, Options, Reading, in_words};
use serde::Serialize;

use crate::fields::Fields;
use crate::frames::{Frame, Scene};
use crate::said::{Fault, REMEDIES, Said, Tone, sentence};

#[derive(Serialize)]
pub(crate) struct Checked {
    #[serde(flatten)]
    said: Said,
    /// The legal moves, as they were read.
    frames: Vec<Frame>,
}

pub(crate) fn verdict(
    fields: &Fields,
    plan: &str,
    numbering: Option<Numbering>,
) -> Result<Checked, Fault> {
    let puzzle = fields.puzzle()?;
    let options =
        Options { numbering, keeps_moves: true, remedies: REMEDIES, ..Options::default() };
    let reading = Reading::new(&puzzle, plan, &options);
    let verdict = reading.verdict(|puzzle| solve_within(puzzle, &crate::limits(None)));
    let tone = match &verdict {
        Ok(verdict) if verdict.is_right() => Tone::Good,
        Ok(_) => Tone::Bad,
        Err(_) => Tone::Plain,
    };
    let scene = Scene { rules: puzzle.rules(), goal: puzzle.goal() };
    let mut frames = scene.frames(reading.moves().iter().copied());
    let end = verdict.as_ref().ok().and_then(|verdict| verdict.end.as_deref());
    frames.extend(end.and_then(|end| scene.far_end(reading.moves().len() as u64, end)));
    let sentence = sentence(in_words(puzzle.rules(), &verdict, &REMEDIES));
    Ok(Checked { said: Said { sentence, tone }, frames })
}
