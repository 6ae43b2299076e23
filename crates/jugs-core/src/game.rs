//! A puzzle that is being played.

use crate::position::Position;
use crate::{Illegal, Move, Puzzle, Replay};

/// A puzzle and the moves made in it so far. It borrows nothing, so it fits in any struct.
///
/// ```
/// use jugs_core::{Game, Goal, Puzzle, Rules, solve};
///
/// let mut game = Game::new(Puzzle::new(Rules::new([3, 5])?, Goal::amount(2))?);
/// game.play("fill A".parse()?)?;
/// assert_eq!(game.undo(), Some("fill A".parse()?));
///
/// game.play("fill B".parse()?)?;
/// assert_eq!(game.legal_moves().len(), 3);
/// let rest = solve(&game.remaining()).solution().expect("2 is one pour away");
/// for step in rest.moves() {
///     game.play(step)?;
/// }
/// assert!(game.is_at_goal());
/// assert_eq!((game.levels(), game.length()), (&[3, 2][..], 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    puzzle: Puzzle,
    position: Position,
    history: Vec<Move>,
    /// The water that each move of the history shifted.
    volumes: Vec<u64>,
}

impl Game {
    /// The puzzle at its start.
    pub fn new(puzzle: Puzzle) -> Self {
        let position = Position::at_start(&puzzle.rules);
        Self { puzzle, position, history: Vec::new(), volumes: Vec::new() }
    }

    /// Makes a move, and returns how much water it shifted. A move that shifts none is legal and
    /// wasted; an illegal move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<u64, Illegal> {
        let volume = self.position.play(&self.puzzle.rules, step)?;
        self.history.push(step);
        self.volumes.push(volume);
        Ok(volume)
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let (step, volume) = self.history.pop().zip(self.volumes.pop())?;
        self.position.undo(&self.puzzle.rules, step, volume);
        Some(step)
    }

    /// Takes back every move.
    pub fn restart(&mut self) {
        self.position = Position::at_start(&self.puzzle.rules);
        self.history.clear();
        self.volumes.clear();
    }

    /// The moves that can be made now and would shift water, in the order of
    /// [`Rules::moves`](crate::Rules::moves).
    pub fn legal_moves(&self) -> Vec<Move> {
        let (rules, mut position) = (&self.puzzle.rules, self.position.clone());
        let mut shifts_water = |step| {
            let played = position.play(rules, step);
            played.inspect(|&volume| position.undo(rules, step, volume)).is_ok_and(|x| x > 0)
        };
        rules.moves().filter(|&step| shifts_water(step)).collect()
    }

    /// Whether the jugs [meet the goal](Puzzle::is_goal) now.
    pub fn is_at_goal(&self) -> bool {
        self.puzzle.goal.is_met(self.levels())
    }

    /// The puzzle as it was set.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle that is left [after](Puzzle::after) the moves so far.
    pub fn remaining(&self) -> Puzzle {
        self.puzzle.with_rules(self.replay().remaining())
    }

    /// The moves so far, oldest first.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// What each jug holds now.
    pub fn levels(&self) -> &[u64] {
        &self.position.levels
    }

    /// The number of moves so far.
    pub fn length(&self) -> u64 {
        self.position.length
    }

    /// The [cost](crate::Cost) of the moves so far.
    pub fn cost(&self) -> u128 {
        self.position.cost
    }

    /// The position now, to [grade](crate::grade()) or to try moves on.
    pub fn replay(&self) -> Replay<'_> {
        Replay { rules: &self.puzzle.rules, position: self.position.clone() }
    }
}

impl From<Puzzle> for Game {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cost, Goal, Rules};

    fn moves(texts: &[&str]) -> Vec<Move> {
        texts.iter().map(|text| text.parse().unwrap()).collect()
    }

    #[test]
    fn undo_and_restart_give_back_the_earlier_games() {
        let rules = Rules::builder([3, 5]).cost(Cost::Volume).build().unwrap();
        let mut game = Game::new(Puzzle::new(rules, Goal::amount(4)).unwrap());
        let plan = moves(&["fill B", "pour B A", "fill A", "empty B", "pour A B"]);
        let mut earlier = Vec::new();
        for &step in &plan {
            earlier.push(game.clone());
            game.play(step).unwrap();
        }
        assert_eq!((game.history(), game.levels(), game.cost()), (&plan[..], &[0, 3][..], 13));

        let mut restarted = game.clone();
        restarted.restart();
        assert_eq!(restarted, earlier[0]);
        for (step, before) in plan.into_iter().zip(earlier).rev() {
            assert_eq!((game.undo(), &game), (Some(step), &before));
        }
        assert_eq!(game.undo(), None);
    }

    #[test]
    fn the_legal_moves_and_the_remaining_puzzle_keep_every_rule() {
        let rules = || {
            let rules = Rules::builder([3, 5, 2]).drain(false).avoid([Some(3), Some(5), None]);
            rules.ban("pour _ C".parse().unwrap())
        };
        let puzzle = |rules: crate::RulesBuilder| {
            let puzzle = Puzzle::new(rules.build().unwrap(), Goal::Total(9)).unwrap();
            puzzle.or_nearest(crate::Nearest::Below).unwrap()
        };
        let mut game = Game::new(puzzle(rules().max_moves(2)));
        game.play("fill B".parse().unwrap()).unwrap();
        assert_eq!(game.legal_moves(), moves(&["fill C", "pour B A"]));
        assert_eq!(game.remaining(), puzzle(rules().start([0, 5, 0]).max_moves(1)));
        assert_eq!(game.puzzle().after(moves(&["fill B"])), Ok(game.remaining()));

        game.play("fill C".parse().unwrap()).unwrap();
        assert_eq!(game.legal_moves(), []);
    }
}
