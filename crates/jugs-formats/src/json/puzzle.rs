//! A puzzle as it was stated, in JSON or by flags, and the one way from there to a [`Puzzle`].

use std::collections::BTreeMap;

use jugs_core::{Cost, Goal, Move, Nearest, Puzzle, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::records::Record;
use super::values::{CostSpec, Id, List, MOST_RULES, Whole};
use crate::InputError;

/// A level for each jug, or none where any will do.
pub type Pattern = List<Option<Whole>>;

/// A water-jug puzzle.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "Puzzle")]
pub struct PuzzleSpec<'a> {
    /// Any value, echoed in the result.
    #[serde(default, deserialize_with = "Id::present")]
    pub id: Option<Id>,
    /// How much each jug holds. The jugs are named A, B, C… in this order.
    pub capacities: List<Whole>,
    /// What is wanted.
    #[schemars(required)]
    pub goal: Option<GoalSpec>,
    /// Whether jugs can be filled. True by default.
    pub tap: Option<bool>,
    /// Whether jugs can be emptied. True by default.
    pub drain: Option<bool>,
    /// The levels at first. By default all empty; without a tap, the first largest jug is full.
    pub start: Option<List<Whole>>,
    /// What to minimise. A move with no price costs 1, and the shorter plan wins a tie.
    pub cost: Option<CostSpec>,
    /// States that no move may lead to; null is any level.
    pub avoid: Option<List<Pattern, MOST_RULES>>,
    /// Moves that are never made, such as "pour D _", where _ is any jug.
    pub ban: Option<List<String, MOST_RULES>>,
    /// Longer plans do not count. Only with the cost "moves".
    pub max_moves: Option<Whole>,
    /// For one amount or a total: settle for the closest value that can be reached.
    pub nearest: Option<NearestSpec>,
    /// The moves for `jugs check` to judge: a list, or a plan's text. `jugs solve` ignores it.
    #[serde(borrow)]
    pub plan: Option<&'a RawValue>,
}

/// Exactly one of three kinds of goal.
#[derive(Default, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = r#"a goal such as {"amounts":[4]}"#)]
#[schemars(rename = "Goal", extend("minProperties" = 1, "maxProperties" = 1))]
pub struct GoalSpec {
    /// Different jugs hold these amounts, whichever jugs they are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amounts: Option<List<Whole>>,
    /// Each jug holds its amount; null is anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<Pattern>,
    /// All the jugs together hold this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<Whole<u128>>,
}

/// Which side of the goal will do.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "Nearest")]
pub enum NearestSpec {
    /// The greatest value at or below the goal
    Below,
    /// The closest value on either side; the lower wins a tie
    Either,
}

/// A record that states no valid puzzle.
pub struct BadRecord {
    /// The record's id, if that could be read.
    pub id: Option<Id>,
    /// The place and the cause.
    pub reason: String,
}

/// A record's puzzle, and what came with it.
pub struct Entry<'a> {
    /// The line where the record begins.
    pub line: u64,
    /// To be echoed in the result.
    pub id: Option<Id>,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The plan, still as JSON.
    pub plan: Option<&'a RawValue>,
}

impl Record {
    /// Reads the puzzle.
    pub fn parse(&self) -> Result<Entry<'_>, BadRecord> {
        let bad = |id, fault| BadRecord { id, reason: format!("line {}: {fault}", self.line) };
        let json = self.json.as_ref().map_err(|fault| bad(None, fault.clone()))?;
        let mut spec: PuzzleSpec =
            serde_json::from_str(json).map_err(|error| explain(json, self.line, error))?;
        let (id, plan) = (spec.id.take(), spec.plan);
        match spec.puzzle() {
            Ok(puzzle) => Ok(Entry { line: self.line, id, puzzle, plan }),
            Err(fault) => Err(bad(id, fault.to_string())),
        }
    }
}

/// Reads a bad record twice more, for the field at fault and for its id.
#[cold]
fn explain(json: &str, first_line: u64, error: serde_json::Error) -> BadRecord {
    #[derive(Deserialize)]
    struct Identified {
        #[serde(default, deserialize_with = "Id::present")]
        id: Option<Id>,
    }

    let traced = serde_path_to_error::deserialize::<_, PuzzleSpec>(
        &mut serde_json::Deserializer::from_str(json),
    );
    let path = traced
        .err()
        .map(|error| error.path().to_string())
        .filter(|path| path != "." && path != "?");
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&message[..], |(cause, _)| cause);
    let cause = match cause {
        _ if error.is_eof() => "the puzzle is cut short; close its quotes and brackets".to_owned(),
        "invalid number" => {
            "invalid number; write digits alone, with no leading zero: 1,000 as 1000".to_owned()
        }
        _ if cause.starts_with("unknown field `closed`") => {
            r#"unknown field; write "tap":false,"drain":false"#.to_owned()
        }
        _ if error.is_syntax() => {
            format!("{cause} at column {}; this must be valid JSON", error.column())
        }
        _ => cause.to_owned(),
    };
    let line = first_line + (error.line() as u64).saturating_sub(1);
    let place = path.map_or_else(String::new, |path| format!("{}: ", harmless(&path)));
    let id = serde_json::from_str::<Identified>(json).ok().and_then(|record| record.id);
    BadRecord { id, reason: format!("line {line}: {place}{}", harmless(&cause)) }
}

/// Serde's messages quote keys as they came: of any length, and with any control character.
fn harmless(message: &str) -> String {
    message
        .chars()
        .take(300)
        .map(|c| if c.is_control() { c.escape_debug().to_string() } else { c.into() })
        .collect()
}

impl PuzzleSpec<'_> {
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

    /// Validates the rules alone.
    pub fn rules(self) -> Result<Rules, InputError> {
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
        let cost = match self.cost {
            None | Some(CostSpec::Moves) => Cost::Moves,
            Some(CostSpec::Volume) => Cost::Volume,
            Some(CostSpec::Prices(listed)) => Cost::Prices(prices(listed)?),
        };
        Ok(rules.cost(cost).build()?)
    }
}

impl From<&Goal> for GoalSpec {
    fn from(goal: &Goal) -> Self {
        let mut spec = Self::default();
        match goal {
            Goal::Amounts(amounts) => {
                spec.amounts = Some(amounts.iter().copied().map(Whole).collect())
            }
            Goal::State(state) => {
                spec.state = Some(state.iter().map(|level| level.map(Whole)).collect())
            }
            Goal::Total(total) => spec.total = Some(Whole(*total)),
            _ => unreachable!("every goal of the matching jugs-core has a JSON form"),
        }
        spec
    }
}

fn levels(list: List<Whole>) -> Vec<u64> {
    list.0.into_iter().map(|level| level.0).collect()
}

fn pattern(list: Pattern) -> Vec<Option<u64>> {
    list.0.into_iter().map(|level| level.map(|level| level.0)).collect()
}

fn prices(listed: Vec<(String, u64)>) -> Result<BTreeMap<Move, u64>, String> {
    let mut prices = BTreeMap::new();
    for (text, price) in listed {
        let step: Move = text.parse().map_err(|fault| format!("cost: {fault}"))?;
        if prices.insert(step, price).is_some_and(|earlier| earlier != price) {
            return Err(format!("cost: `{step}` has two prices; keep one"));
        }
    }
    Ok(prices)
}
