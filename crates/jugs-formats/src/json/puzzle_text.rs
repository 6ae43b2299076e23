//! A puzzle as people type it into flags or a form.

use jugs_core::Nearest;

use super::cost::CostSpec;
use super::list::List;
use super::puzzle::Pattern;
use super::whole::Whole;
use super::{GoalSpec, PuzzleSpec};
use crate::{InputError, number, quoted};

/// A puzzle as typed text. Lists are separated by commas or spaces, and `_` is anything.
///
/// ```
/// use jugs_formats::json::PuzzleText;
///
/// let state = Some("5,5,_".into());
/// let oil = PuzzleText { capacities: "10 7 3".into(), state, ..PuzzleText::default() };
/// assert_eq!(oil.spec()?.puzzle()?.rules().capacities(), [10, 7, 3]);
///
/// let bad = PuzzleText { start: Some("1.5".into()), ..oil };
/// assert_eq!(bad.spec().unwrap_err().field, "start");
/// # Ok::<(), jugs_formats::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleText {
    /// Such as `3 5`.
    pub capacities: String,
    /// A goal of amounts in different jugs, such as `4` or `4,4`.
    pub goal: Option<String>,
    /// A goal of a level for each jug, such as `5,5,_`.
    pub state: Option<String>,
    /// A goal of a total.
    pub total: Option<String>,
    /// Which value will do when the goal's own is out of reach.
    pub nearest: Option<Nearest>,
    /// The levels at first.
    pub start: Option<String>,
    /// Jugs cannot be filled.
    pub no_tap: bool,
    /// Jugs cannot be emptied.
    pub no_drain: bool,
    /// Minimise the water shifted. This does not go with prices.
    pub volume: bool,
    /// Each such as `fill A=3` or `pour _ _=2`.
    pub price: Vec<String>,
    /// Each such as `0,_`.
    pub avoid: Vec<String>,
    /// Each such as `pour D _`.
    pub ban: Vec<String>,
    /// The most moves that a plan may have.
    pub max_moves: Option<String>,
}

/// A field of a [`PuzzleText`] that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct BadField {
    /// The field's name.
    pub field: &'static str,
    /// What is wrong, and how to mend it.
    pub cause: String,
}

impl From<BadField> for InputError {
    fn from(fault: BadField) -> Self {
        fault.to_string().into()
    }
}

impl PuzzleText {
    /// Reads the numbers in each field.
    pub fn spec(&self) -> Result<PuzzleSpec, BadField> {
        let goal = GoalSpec {
            amounts: optional("goal", &self.goal, levels)?,
            state: optional("state", &self.state, pattern)?,
            total: optional("total", &self.total, whole)?,
        };
        let cost = match (self.volume, self.price.is_empty()) {
            (false, true) => None,
            (false, false) => Some(CostSpec::Prices(each("price", &self.price, price)?)),
            (true, true) => Some(CostSpec::Volume),
            (true, false) => {
                let cause = "prices do not go with the cost `volume`; keep one of them".into();
                return Err(BadField { field: "price", cause });
            }
        };
        Ok(PuzzleSpec {
            capacities: levels(&self.capacities)
                .map_err(|cause| BadField { field: "capacities", cause })?,
            tap: self.no_tap.then_some(false),
            drain: self.no_drain.then_some(false),
            start: optional("start", &self.start, levels)?,
            goal: (goal != GoalSpec::default()).then_some(goal),
            cost,
            avoid: (!self.avoid.is_empty())
                .then(|| each("avoid", &self.avoid, pattern).map(List))
                .transpose()?,
            ban: (!self.ban.is_empty()).then(|| List(self.ban.clone())),
            max_moves: optional("max_moves", &self.max_moves, whole)?,
            nearest: self.nearest.map(Into::into),
        })
    }
}

fn whole<T: TryFrom<u128>>(text: &str) -> Result<Whole<T>, String> {
    number::whole(text.trim()).map(Whole)
}

fn each<T>(
    field: &'static str,
    texts: &[String],
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<T>, BadField> {
    texts.iter().map(|text| read(text).map_err(|cause| BadField { field, cause })).collect()
}

fn optional<T>(
    field: &'static str,
    text: &Option<String>,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<T>, BadField> {
    Ok(each(field, text.as_slice(), read)?.pop())
}

fn list<T>(text: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<List<T>, String> {
    if text.trim_end_matches(',').split(',').any(|item| item.trim().is_empty()) {
        return Err(format!("{} has an empty place; put one number in each", quoted(text)));
    }
    let items = text.split(number::is_separator).filter(|item| !item.is_empty());
    let in_list =
        |item, fault| if item == text { fault } else { format!("in {}, {fault}", quoted(text)) };
    items.map(|item| read(item).map_err(|fault| in_list(item, fault))).collect()
}

fn levels(text: &str) -> Result<List<Whole>, String> {
    list(text, whole)
}

fn pattern(text: &str) -> Result<Pattern, String> {
    list(text, |item| (item != "_").then(|| whole(item)).transpose())
}

fn price(text: &str) -> Result<(String, u64), String> {
    let no_price = || format!("{} has no price; write it like 'fill A=3'", quoted(text));
    let (step, price) = text.rsplit_once('=').ok_or_else(no_price)?;
    Ok((step.to_owned(), number::whole(price.trim())?))
}
