//! The names of the ways in which a puzzle can be answered.

use std::fmt;

use crate::Method;

/// What answered a puzzle; see [`answer`](crate::answer()).
///
/// It is for people and tests: a later version may choose another for the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The start meets the goal, or a reason that needs no search rules the goal out.
    Inspection,
    /// Arithmetic on two jugs.
    TwoJugs,
    /// The formula for one amount.
    Formula(Method),
    /// A search of the states.
    Search,
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Inspection => "inspection",
            Self::TwoJugs => "two-jug arithmetic",
            Self::Formula(Method::Table) => "the formula, by table",
            Self::Formula(Method::Lattice) => "the formula, by lattice search",
            Self::Formula(Method::MeetInTheMiddle) => "the formula, by meeting in the middle",
            Self::Search => "search",
        })
    }
}
