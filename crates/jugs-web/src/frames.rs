//! The jugs at one moment, as the page draws them.

use jugs_core::{Goal, Jug, Move, Replay, Rules};
use jugs_formats::commentary;
use serde::Serialize;

/// A longer plan is shown up to here, and then at its end.
pub(crate) const MOST_MOVES: usize = 200;

/// The places of the jugs that give and take; `None` is the tap or the drain.
pub(crate) type Ends = [Option<u16>; 2];

pub(crate) fn ends_of(step: Move) -> Ends {
    step.ends().map(|jug| jug.map(|Jug(place)| place))
}

pub(crate) fn move_of(ends: Ends) -> Option<Move> {
    match ends.map(|place| place.map(Jug)) {
        [Some(from), Some(to)] => Some(Move::Pour(from, to)),
        [from, to] => from.map(Move::Empty).or(to.map(Move::Fill)),
    }
}

/// Numbers are text, because JavaScript's lose digits past 2^53.
#[derive(Serialize)]
pub(crate) struct Frame {
    number: String,
    step: String,
    ends: Option<Ends>,
    sentence: String,
    levels: Vec<Level>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Level {
    amount: String,
    fill: f64,
    is_goal: bool,
}

/// What the frames of one plan share.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) goal: &'a Goal,
}

impl Scene<'_> {
    pub(crate) fn frame(self, number: u64, step: Option<Move>, levels: &[u64]) -> Frame {
        let at_goal = self.goal.jugs_meeting(levels);
        let level = |jug: Jug| Level {
            amount: levels[jug.index()].to_string(),
            fill: share(levels[jug.index()], self.rules.capacities()[jug.index()]),
            is_goal: at_goal.contains(&jug),
        };
        Frame {
            number: number.to_string(),
            step: step.map_or_else(|| "start".to_owned(), |step| step.to_string()),
            ends: step.map(ends_of),
            sentence: commentary::after(step, levels),
            levels: self.rules.jugs().map(level).collect(),
        }
    }

    /// The start and the first moves of a plan, for as long as they are legal.
    pub(crate) fn frames(self, moves: impl IntoIterator<Item = Move>) -> Vec<Frame> {
        let mut replay = Replay::new(self.rules);
        let start = self.frame(0, None, replay.levels());
        let later = moves.into_iter().take(MOST_MOVES).map_while(|step| {
            replay.play(step).ok()?;
            Some(self.frame(replay.length(), Some(step), replay.levels()))
        });
        [start].into_iter().chain(later).collect()
    }

    /// The end of a plan of this length, if its frames stop short of it.
    pub(crate) fn far_end(self, length: u64, levels: &[u64]) -> Option<Frame> {
        let skipped = length.checked_sub(MOST_MOVES as u64).filter(|&moves| moves > 0)?;
        let sentence = commentary::after_skipping(skipped, levels);
        Some(Frame { step: "… end".to_owned(), sentence, ..self.frame(length, None, levels) })
    }
}

pub(crate) fn share(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}
