//! A puzzle as it was stated, and the one way from there to a [`Puzzle`].

use jugs_core::{Cost, Goal, Nearest, Puzzle, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cost::CostSpec;
use super::list::{List, MOST_RULES};
use super::serialize_fields;
use super::whole::Whole;
use crate::InputError;

/// A level for each jug, or none where any will do.
pub(super) type Pattern = List<Option<Whole>>;

/// A water-jug puzzle as data, not yet validated.
///
/// It has the keys of the JSON form in every format. A text format reads null as an absent key,
/// passes over `id`, `plan` and `numbering`, and refuses any other unknown key.
///
/// ```
/// use jugs_core::{Goal, Puzzle, Rules};
/// use jugs_formats::json::PuzzleSpec;
///
/// let puzzle = Puzzle::new(Rules::new([3, 5])?, Goal::amount(4))?;
/// let stored = serde_json::to_string(&PuzzleSpec::from(&puzzle))?;
/// assert_eq!(stored, r#"{"capacities":[3,5],"goal":{"amounts":[4]}}"#);
/// assert_eq!(serde_json::from_str::<PuzzleSpec>(&stored)?.puzzle()?, puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, JsonSchema)]
#[schemars(description = "A water-jug puzzle.")]
pub struct PuzzleSpec {
    /// How much each jug holds. The jugs are named A, B, C… in this order.
    pub(super) capacities: List<Whole>,
    /// Whether jugs can be filled. True by default.
    pub(super) tap: Option<bool>,
    /// Whether jugs can be emptied. True by default.
    pub(super) drain: Option<bool>,
    /// The levels at first. By default all empty; without a tap, the first largest jug is full.
    pub(super) start: Option<List<Whole>>,
    /// What is wanted. Only checking and exploring can do without it.
    pub(super) goal: Option<GoalSpec>,
    /// What to minimise; the shorter plan wins a tie. In a price, _ is any jug, and the most
    /// specific price wins. A move with no price costs 1.
    pub(super) cost: Option<CostSpec>,
    /// States that no move may lead to; null is any level.
    pub(super) avoid: Option<List<Pattern, MOST_RULES>>,
    /// Moves that are never made, such as "pour D _", where _ is any jug.
    pub(super) ban: Option<List<String, MOST_RULES>>,
    /// Longer plans do not count. Only with the cost "moves".
    pub(super) max_moves: Option<Whole>,
    /// For one amount or a total: settle for the closest value that can be reached.
    pub(super) nearest: Option<NearestSpec>,
}

serialize_fields!(PuzzleSpec { capacities; tap, drain, start, goal, cost, avoid, ban, max_moves, nearest });

/// Exactly one of three kinds of goal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Goal", extend("oneOf" = [
    {"required": ["amounts"], "properties": {"amounts": {"type": "array"}}},
    {"required": ["state"], "properties": {"state": {"type": "array"}}},
    {"required": ["total"], "properties": {"total": {"type": "integer"}}},
]))]
pub(crate) struct GoalSpec {
    /// Different jugs hold these amounts, whichever jugs they are.
    #[schemars(length(min = 1))]
    pub(super) amounts: Option<List<Whole>>,
    /// Each jug holds its amount; null is anything.
    pub(super) state: Option<Pattern>,
    /// All the jugs together hold this.
    pub(super) total: Option<Whole<u128>>,
}

serialize_fields!(GoalSpec { ; amounts, state, total });

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "Nearest")]
pub(super) enum NearestSpec {
    /// The greatest value at or below the goal.
    Below,
    /// The closest value on either side; the lower wins a tie.
    Either,
}

/// What a spec states, for a task that can do without a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RulesOrPuzzle {
    /// There is no goal.
    Rules(Rules),
    /// There is one.
    Puzzle(Puzzle),
}

impl RulesOrPuzzle {
    /// The rules, in either case.
    pub fn rules(&self) -> &Rules {
        match self {
            Self::Rules(rules) => rules,
            Self::Puzzle(puzzle) => puzzle.rules(),
        }
    }

    /// The puzzle, if there is a goal.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Rules(_) => None,
            Self::Puzzle(puzzle) => Some(puzzle),
        }
    }
}

impl PuzzleSpec {
    /// Validates the rules and the goal.
    pub fn puzzle(mut self) -> Result<Puzzle, InputError> {
        let GoalSpec { amounts, state, total } = self.goal.take().unwrap_or_default();
        let goal = match (amounts, state, total) {
            (Some(amounts), None, None) => Goal::Amounts(levels(amounts)),
            (None, Some(state), None) => Goal::State(pattern(state)),
            (None, None, Some(Whole(total))) => Goal::Total(total),
            _ => {
                return Err(
                    r#"goal: give exactly one of "amounts", "state" and "total""#.to_owned().into(),
                );
            }
        };
        let nearest = self.nearest;
        let puzzle = Puzzle::new(self.rules()?, goal)?;
        Ok(match nearest {
            None => puzzle,
            Some(NearestSpec::Below) => puzzle.or_nearest(Nearest::Below)?,
            Some(NearestSpec::Either) => puzzle.or_nearest(Nearest::Either)?,
        })
    }

    /// Validates the rules, and the goal if there is one.
    pub fn rules_or_puzzle(self) -> Result<RulesOrPuzzle, InputError> {
        match (&self.goal, self.nearest) {
            (Some(_), _) => self.puzzle().map(RulesOrPuzzle::Puzzle),
            (None, None) => self.rules().map(RulesOrPuzzle::Rules),
            (None, Some(_)) => Err(jugs_core::InvalidPuzzle::NearestWithoutValue.into()),
        }
    }

    /// Validates the rules alone.
    pub fn rules(self) -> Result<Rules, InputError> {
        let jugs = self.capacities.0.len();
        let mut rules = Rules::builder(levels(self.capacities));
        rules = rules.tap(self.tap.unwrap_or(true)).drain(self.drain.unwrap_or(true));
        if let Some(start) = self.start {
            rules = rules.start(levels(start));
        }
        if let Some(Whole(moves)) = self.max_moves {
            rules = rules.max_moves(moves);
        }
        for state in self.avoid.unwrap_or_default().0 {
            rules = rules.avoid(pattern(state));
        }
        for moves in self.ban.unwrap_or_default().0 {
            rules = rules.ban(moves.parse().map_err(|fault| format!("ban: {fault}"))?);
        }
        if let Some(cost) = self.cost {
            rules = rules.cost(cost.cost(jugs).map_err(|fault| format!("cost: {fault}"))?);
        }
        Ok(rules.build()?)
    }
}

impl TryFrom<PuzzleSpec> for Puzzle {
    type Error = InputError;

    fn try_from(spec: PuzzleSpec) -> Result<Self, InputError> {
        spec.puzzle()
    }
}

impl TryFrom<PuzzleSpec> for RulesOrPuzzle {
    type Error = InputError;

    fn try_from(spec: PuzzleSpec) -> Result<Self, InputError> {
        spec.rules_or_puzzle()
    }
}

/// Leaves out each key that has its default value.
impl From<&Rules> for PuzzleSpec {
    fn from(rules: &Rules) -> Self {
        let usual = Rules::builder(rules.capacities()).tap(rules.has_tap()).build();
        let starts_as_usual = usual.is_ok_and(|usual| usual.start() == rules.start());
        let avoid = rules.avoided().iter().map(|state| pattern_spec(state));
        let ban = rules.banned().map(|moves| moves.to_string());
        Self {
            capacities: levels_spec(rules.capacities()),
            tap: (!rules.has_tap()).then_some(false),
            drain: (!rules.has_drain()).then_some(false),
            start: (!starts_as_usual).then(|| levels_spec(rules.start())),
            goal: None,
            cost: (*rules.cost() != Cost::Moves).then(|| rules.cost().into()),
            avoid: (avoid.len() > 0).then(|| avoid.collect()),
            ban: (ban.len() > 0).then(|| ban.collect()),
            max_moves: rules.max_moves().map(Whole),
            nearest: None,
        }
    }
}

impl From<&Puzzle> for PuzzleSpec {
    fn from(puzzle: &Puzzle) -> Self {
        let (goal, nearest) = (Some(puzzle.goal().into()), puzzle.nearest().map(Into::into));
        Self { goal, nearest, ..puzzle.rules().into() }
    }
}

impl From<&Goal> for GoalSpec {
    fn from(goal: &Goal) -> Self {
        let mut spec = Self::default();
        match goal {
            Goal::Amounts(amounts) => spec.amounts = Some(levels_spec(amounts)),
            Goal::State(state) => spec.state = Some(pattern_spec(state)),
            Goal::Total(total) => spec.total = Some(Whole(*total)),
            _ => {}
        }
        spec
    }
}

impl From<Nearest> for NearestSpec {
    fn from(nearest: Nearest) -> Self {
        match nearest {
            Nearest::Below => Self::Below,
            Nearest::Either => Self::Either,
        }
    }
}

fn levels(list: List<Whole>) -> Vec<u64> {
    list.0.into_iter().map(|level| level.0).collect()
}

fn pattern(list: Pattern) -> Vec<Option<u64>> {
    list.0.into_iter().map(|level| level.map(|level| level.0)).collect()
}

fn levels_spec(levels: &[u64]) -> List<Whole> {
    levels.iter().copied().map(Whole).collect()
}

fn pattern_spec(levels: &[Option<u64>]) -> Pattern {
    levels.iter().map(|level| level.map(Whole)).collect()
}
