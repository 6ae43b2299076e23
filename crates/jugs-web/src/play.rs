//! A game in progress. The page keeps the moves, and they are played afresh for each question.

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
    let without_move = |said| Ok(Advice { said, best: None });
    let best = match solve_within(&puzzle, limits) {
        Outcome::Solved(solution) => solution,
        unsolved => return without_move(Said::of(puzzle.rules(), &unsolved)),
    };
    // The value to settle for is the nearest from the start, wherever the player has gone since.
    let settled = Puzzle::new(puzzle.rules().clone(), best.goal(&puzzle)).map_err(Fault::new)?;
    let game = replay(settled, moves)?;
    let rest = match solve_within(&game.remaining(), limits) {
        Outcome::Solved(rest) => rest,
        Outcome::Impossible(_) => {
            return without_move(Said { sentence: commentary::DEAD_END.into(), tone: Tone::Bad });
        }
        gave_up => return without_move(Said::of(puzzle.rules(), &gave_up)),
    };
    let Some(step) = rest.moves().next() else {
        let sentence = commentary::comparison(&game, &best);
        return without_move(Said { sentence, tone: Tone::Good });
    };
    let said = Said { sentence: commentary::hint(step), tone: Tone::Plain };
    Ok(Advice { said, best: Some(ends_of(step)) })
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
