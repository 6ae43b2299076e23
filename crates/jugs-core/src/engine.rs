//! The names of the ways in which a puzzle can be answered.

use std::fmt;

use crate::{Method, Storage};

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
    /// The formula for the puzzle without its harder rules, whose answer held under them too.
    RelaxedFormula,
    /// A* search, guided by counting or by the formula.
    AStar,
    /// Breadth-first search, bidirectional where that pays.
    BreadthFirst(Storage),
    /// Dijkstra's algorithm.
    Dijkstra(Storage),
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Inspection => "inspection",
            Self::TwoJugs => "two-jug arithmetic",
            Self::Formula(Method::Table) => "the formula, by table",
            Self::Formula(Method::Lattice) => "the formula, by lattice search",
            Self::Formula(Method::MeetInTheMiddle) => "the formula, by meeting in the middle",
            Self::Formula(Method::BestFirst) => "the formula, by best-first search",
            Self::RelaxedFormula => "the formula, under relaxed rules",
            Self::AStar => "A* search",
            Self::BreadthFirst(storage) => return write!(f, "breadth-first search, in {storage}"),
            Self::Dijkstra(storage) => return write!(f, "Dijkstra's algorithm, in {storage}"),
        })
    }
}
