//! What counts as solved.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::Jug;

/// The states that a plan may end in.
///
/// ```
/// use jugs_core::Goal;
///
/// assert_eq!(Goal::amount(4).to_string(), "4 in any jug");
/// assert_eq!(Goal::State(vec![Some(5), None, Some(0)]).to_string(), "5 in A and 0 in C");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Different jugs hold these amounts, whichever jugs they are.
    Amounts(Vec<u64>),
    /// Each jug holds its amount; `None` is anything.
    State(Vec<Option<u64>>),
    /// All the jugs together hold this much.
    Total(u128),
}

impl Goal {
    /// Some jug holds `amount`.
    pub fn amount(amount: u64) -> Self {
        Self::Amounts(vec![amount])
    }

    /// Every jug holds exactly its level.
    pub fn exactly(levels: impl IntoIterator<Item = u64>) -> Self {
        Self::State(levels.into_iter().map(Some).collect())
    }

    /// Whether jugs at these levels meet the goal. A [state](Self::State) is met only by as many
    /// levels as it has. The other goals suit any number of jugs, so to check the levels against
    /// the jugs as well, use [`Puzzle::is_goal`](crate::Puzzle::is_goal).
    #[inline(always)]
    pub fn is_met(&self, levels: &[u64]) -> bool {
        match self {
            Self::Amounts(amounts) if amounts.len() > FEW_AMOUNTS => holds_all(amounts, levels),
            Self::Amounts(amounts) => amounts.iter().all(|amount| {
                let count = |list: &[u64]| list.iter().filter(|&x| x == amount).count();
                let held = count(levels);
                held > 0 && held >= count(amounts)
            }),
            Self::State(pattern) => pattern.len() == levels.len() && matches(pattern, levels),
            Self::Total(wanted) => total(levels) == *wanted,
        }
    }

    /// The number in a goal of one amount or a total.
    pub(crate) fn value(&self) -> Option<u128> {
        match self {
            Self::Amounts(amounts) if amounts.len() == 1 => Some(amounts[0].into()),
            Self::Total(total) => Some(*total),
            _ => None,
        }
    }

    /// A goal like this one, which has a [value](Self::value), but for another value.
    pub(crate) fn with_value(&self, value: u128) -> Self {
        match self {
            Self::Total(_) => Self::Total(value),
            _ => Self::amount(u64::try_from(value).unwrap_or(u64::MAX)),
        }
    }

    /// The values that jugs at these levels hold, for a goal like this one.
    #[inline]
    pub(crate) fn values_in<'a>(&self, levels: &'a [u64]) -> impl Iterator<Item = u128> + use<'a> {
        let (sum, each) = match self {
            Self::Total(_) => (Some(total(levels)), &[][..]),
            _ => (None, levels),
        };
        sum.into_iter().chain(each.iter().map(|&level| level.into()))
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Amounts(amounts) if amounts.len() == 1 => write!(f, "{} in any jug", amounts[0]),
            Self::Amounts(amounts) => {
                write_list(f, amounts)?;
                f.write_str(" in different jugs")
            }
            Self::State(pattern) if pattern.iter().all(Option::is_none) => f.write_str("any state"),
            Self::State(pattern) => {
                let wish = |(at, &level): (_, &Option<u64>)| {
                    Some(format!("{} in {}", level?, Jug::at(at)))
                };
                write_list(f, &pattern.iter().enumerate().filter_map(wish).collect::<Vec<_>>())
            }
            Self::Total(total) => write!(f, "{total} in all the jugs together"),
        }
    }
}

fn write_list(f: &mut fmt::Formatter<'_>, items: &[impl fmt::Display]) -> fmt::Result {
    items.iter().enumerate().try_for_each(|(at, item)| match at {
        0 => write!(f, "{item}"),
        _ if at + 1 == items.len() => write!(f, " and {item}"),
        _ => write!(f, ", {item}"),
    })
}

/// Which value will do when the goal's own is out of reach.
///
/// It prints as `below` or `either`, and parses from those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Nearest {
    /// The greatest value at or below the goal.
    Below,
    /// The closest value on either side; the lower wins a tie.
    Either,
}

impl fmt::Display for Nearest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Below => "below",
            Self::Either => "either",
        })
    }
}

impl FromStr for Nearest {
    type Err = ParseNearestError;

    fn from_str(text: &str) -> Result<Self, ParseNearestError> {
        let is_named = |nearest: &Self| text.trim().eq_ignore_ascii_case(&nearest.to_string());
        [Self::Below, Self::Either].into_iter().find(is_named).ok_or(ParseNearestError)
    }
}

/// The text names no [`Nearest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the nearest value is `below` or `either`")]
#[non_exhaustive]
pub struct ParseNearestError;

/// Past this many, sorting is quicker than counting each amount.
const FEW_AMOUNTS: usize = 16;

fn holds_all(amounts: &[u64], levels: &[u64]) -> bool {
    let mut levels = levels.iter().sorted_unstable();
    amounts
        .iter()
        .sorted_unstable()
        .all(|amount| levels.find(|&level| level >= amount) == Some(amount))
}

#[inline]
pub(crate) fn matches(pattern: &[Option<u64>], levels: &[u64]) -> bool {
    pattern.iter().zip(levels).all(|(wanted, &level)| wanted.is_none_or(|wanted| wanted == level))
}

#[inline]
pub(crate) fn total(levels: &[u64]) -> u128 {
    levels.iter().map(|&level| u128::from(level)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_of_another_length_is_not_met() {
        let goal = Goal::State(vec![Some(4), None]);
        assert!(goal.is_met(&[4, 1]));
        for levels in [&[][..], &[4], &[4, 1, 0]] {
            assert!(!goal.is_met(levels), "{levels:?}");
        }
    }

    #[test]
    fn nearest_reads_back() {
        for nearest in [Nearest::Below, Nearest::Either] {
            assert_eq!(nearest.to_string().to_uppercase().parse(), Ok(nearest));
        }
        assert_eq!("above".parse::<Nearest>(), Err(ParseNearestError));
    }
}
