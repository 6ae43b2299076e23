//! What to tell a person who is playing, or watching a plan, a move at a time.
//!
//! ```
//! use jugs_formats::commentary;
//!
//! let said = commentary::after(Some("pour B A".parse()?), &[3, 2]);
//! assert_eq!(said, "Poured B into A. Now A has 3 and B has 2.");
//! # Ok::<(), jugs_core::ParseMoveError>(())
//! ```

use jugs_core::{Cost, Game, Jug, Move, Outcome, Rules};

use crate::words;

/// The rules in one paragraph, with what counts as best if that is not the fewest moves.
pub fn rules(rules: &Rules) -> String {
    let mut sentences = words::rules(rules);
    if sentences.iter().any(|sentence| sentence.contains('_')) {
        sentences.push("The sign _ means any.".to_owned());
    }
    if *rules.cost() != Cost::Moves {
        sentences.push(format!("Here the best plan has the least {}.", words::measure(rules)));
    }
    sentences.join(" ")
}

/// The move just made, or none at the start, and the levels now.
pub fn after(step: Option<Move>, levels: &[u64]) -> String {
    let opening = match step {
        None => "At the start,".to_owned(),
        Some(Move::Fill(jug)) => format!("Filled {jug}. Now"),
        Some(Move::Empty(jug)) => format!("Emptied {jug}. Now"),
        Some(Move::Pour(from, to)) => format!("Poured {from} into {to}. Now"),
    };
    format!("{opening} {}.", holdings(levels))
}

/// The levels after some moves that were not shown.
pub fn after_skipping(moves: u64, levels: &[u64]) -> String {
    format!("After {}, {}.", words::count(moves, "more move"), holdings(levels))
}

fn holdings(levels: &[u64]) -> String {
    words::list((0..).map(Jug).zip(levels).map(|(jug, level)| format!("{jug} has {level}")))
}

/// Why a move shifts no water from these levels.
pub fn no_effect(step: Move, levels: &[u64]) -> String {
    match step {
        Move::Pour(from, to) if levels.get(from.index()) != Some(&0) => {
            format!("{to} is full, so nothing moves.")
        }
        Move::Fill(jug) => format!("{jug} is full, so nothing moves."),
        Move::Empty(jug) | Move::Pour(jug, _) => format!("{jug} is empty, so nothing moves."),
    }
}

/// The moves so far, and their cost where that is another thing: "3 moves with a volume of 11".
pub fn score(game: &Game) -> String {
    spent(game, game.length(), game.cost())
}

fn spent(game: &Game, length: u64, cost: u128) -> String {
    let (rules, moves) = (game.puzzle().rules(), words::count(length, "move"));
    match rules.cost() {
        Cost::Moves => moves,
        _ => format!("{moves} with a {} of {cost}", words::measure(rules)),
    }
}

/// How a game that has come to its goal compares with the puzzle's `best` plan.
pub fn comparison(game: &Game, best: &Outcome) -> String {
    let Outcome::Solved(best) = best else {
        return format!("Solved in {}. The best is not known.", score(game));
    };
    if (game.cost(), game.length()) == (best.cost(), best.length()) {
        return words::solved(game.puzzle().rules(), best);
    }
    let best = spent(game, best.length(), best.cost());
    format!("Solved in {}. It can be done in {best}.", score(game))
}

/// A best next move, and no more of the plan.
pub fn hint(step: Move) -> String {
    match step {
        Move::Fill(jug) => format!("Hint: fill {jug}."),
        Move::Empty(jug) => format!("Hint: empty {jug}."),
        Move::Pour(from, to) => format!("Hint: pour {from} into {to}."),
    }
}

/// For a position from which the goal cannot be reached.
pub const DEAD_END: &str = "No plan is left from here. Go back, and try another way.";
