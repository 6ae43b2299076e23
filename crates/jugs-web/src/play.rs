//! A game in progress. The page keeps the moves, and they are played afresh for each question.

use std::cell::LazyCell;

use jugs_core::{Game, Limits, Outcome, Puzzle, solve_within};
use jugs_formats::commentary;
use serde::Serialize;

use crate::fields::Fields;
use crate::frames::{Ends, Frame, Scene, ends_of, move_of};
use crate::said::{Fault, Said, Tone};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Position {
    frame: Frame,
    count: String,
    is_over: bool,
}

#[derive(Serialize)]
pub(crate) struct Advice {
    #[serde(flatten)]
    said: Said,
    best: Option<Ends>,
}

/// Solves nothing, so it is quick enough for the main thread.
pub(crate) fn position(fields: &Fields, moves: &[Ends]) -> Result<Position, Fault> {
    let game = replay(fields.puzzle()?, moves)?;
    let scene = Scene { rules: game.puzzle().rules(), goal: game.puzzle().goal() };
    Ok(Position {
        frame: scene.frame(game.length(), game.history().last().copied(), game.levels()),
        count: commentary::score(&game),
        is_over: game.is_at_goal(),
    })
}

/// A best next move; or else how the game compares with the best, or that no plan is left.
pub(crate) fn advice(fields: &Fields, moves: &[Ends], limits: &Limits) -> Result<Advice, Fault> {
    let puzzle = fields.puzzle()?;
    let best = LazyCell::new(|| solve_within(&puzzle, limits));
    // The value to settle for is the nearest from the start, wherever the player has gone since.
    let goal = match puzzle.nearest().map(|_| &*best) {
        Some(Outcome::Solved(best)) => best.goal(&puzzle),
        _ => puzzle.goal().clone(),
    };
    let game = replay(Puzzle::new(puzzle.rules().clone(), goal).map_err(Fault::new)?, moves)?;
    let rest = solve_within(&game.remaining(), limits);
    if let Some(step) = rest.clone().solution().and_then(|rest| rest.into_moves().next()) {
        let said = Said { sentence: commentary::hint(step), tone: Tone::Plain };
        return Ok(Advice { said, best: Some(ends_of(step)) });
    }
    let said = match rest {
        Outcome::GaveUp(_) => Said::of(puzzle.rules(), &rest),
        Outcome::Solved(_) => {
            Said { sentence: commentary::comparison(&game, &best), tone: Tone::Good }
        }
        Outcome::Impossible(_) => match *best {
            Outcome::Impossible(_) => Said::of(puzzle.rules(), &best),
            _ => Said { sentence: commentary::DEAD_END.into(), tone: Tone::Bad },
        },
    };
    Ok(Advice { said, best: None })
}

/// A move that shifts no water is refused, so that a slip of the finger is not counted.
fn replay(puzzle: Puzzle, moves: &[Ends]) -> Result<Game, Fault> {
    let mut game = Game::new(puzzle);
    for step in moves.iter().copied().filter_map(move_of) {
        if game.play(step).map_err(Fault::new)? == 0 {
            return Err(Fault::new(commentary::no_effect(step, game.levels())));
        }
    }
    Ok(game)
}
