//! Rules with a goal.

use super::invalid::{check_amounts, check_length};
use super::{Goal, InvalidPuzzle, MAX_AMOUNT, MAX_JUGS, Nearest, Rules};

/// A valid puzzle. It may still be impossible: a goal above every capacity is valid.
///
/// ```
/// use jugs_core::{Goal, Puzzle, Rules};
///
/// let rules = Rules::builder([10, 7, 3]).closed().build()?;
/// assert!(Puzzle::new(rules.clone(), Goal::State(vec![Some(5), Some(5), None])).is_ok());
/// assert!(Puzzle::new(rules, Goal::exactly([5, 5])).is_err());
/// # Ok::<(), jugs_core::InvalidPuzzle>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) rules: Rules,
    pub(crate) goal: Goal,
    pub(crate) nearest: Option<Nearest>,
}

impl Puzzle {
    /// Checks that the goal fits the rules.
    pub fn new(rules: Rules, goal: Goal) -> Result<Self, InvalidPuzzle> {
        match &goal {
            Goal::Amounts(amounts) if amounts.is_empty() => return Err(InvalidPuzzle::NoAmounts),
            Goal::Amounts(amounts) => check_amounts("goal", amounts)?,
            Goal::State(pattern) => {
                check_length("state", pattern.len(), rules.capacities.len())?;
                check_amounts("state", pattern.iter().flatten())?;
            }
            &Goal::Total(total) if total > MAX_JUGS as u128 * u128::from(MAX_AMOUNT) => {
                return Err(InvalidPuzzle::TotalTooLarge(total));
            }
            Goal::Total(_) => {}
        }
        Ok(Self { rules, goal, nearest: None })
    }

    /// Settles for the closest value that can be reached. The goal must be one amount or a total.
    pub fn or_nearest(self, nearest: Nearest) -> Result<Self, InvalidPuzzle> {
        self.goal.value().ok_or(InvalidPuzzle::NearestWithoutValue)?;
        Ok(Self { nearest: Some(nearest), ..self })
    }

    /// The same puzzle from other levels, with the whole move limit. To go on from moves that
    /// were made, use [`after`](Self::after).
    ///
    /// ```
    /// use jugs_core::{Goal, Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::new(Rules::new([3, 5])?, Goal::amount(4))?;
    /// assert_eq!(puzzle.starting_at(&[3, 2])?.rules().start(), [3, 2]);
    /// assert!(puzzle.starting_at(&[4, 2]).is_err());
    /// # Ok::<(), jugs_core::InvalidPuzzle>(())
    /// ```
    pub fn starting_at(&self, levels: &[u64]) -> Result<Self, InvalidPuzzle> {
        Ok(self.with_rules(self.rules.starting_at(levels)?))
    }

    /// The rules must be for as many jugs.
    pub(crate) fn with_rules(&self, rules: Rules) -> Self {
        Self { rules, goal: self.goal.clone(), nearest: self.nearest }
    }

    /// Whether these levels are a state of the jugs, and meet the goal itself, not just a value
    /// [near](Self::or_nearest) it.
    ///
    /// ```
    /// use jugs_core::{Goal, Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::new(Rules::new([3, 5])?, Goal::amount(4))?;
    /// assert!(puzzle.is_goal(&[3, 4]));
    /// assert!(!puzzle.is_goal(&[4]) && !puzzle.is_goal(&[4, 0]));
    /// # Ok::<(), jugs_core::InvalidPuzzle>(())
    /// ```
    pub fn is_goal(&self, levels: &[u64]) -> bool {
        self.rules.check_levels(levels).is_ok() && self.goal.is_met(levels)
    }

    /// The jugs, and what may be done with them.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What counts as solved.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// Which value will do when the goal's own is out of reach.
    pub fn nearest(&self) -> Option<Nearest> {
        self.nearest
    }
}
