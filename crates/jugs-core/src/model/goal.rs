//! What counts as solved.

/// The states that a plan may end in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    /// Whether jugs at these levels meet the goal.
    #[inline(always)]
    pub fn is_met(&self, levels: &[u64]) -> bool {
        match self {
            Self::Amounts(amounts) => amounts.iter().all(|amount| {
                let count = |list: &[u64]| list.iter().filter(|&x| x == amount).count();
                let held = count(levels);
                held > 0 && held >= count(amounts)
            }),
            Self::State(pattern) => matches(pattern, levels),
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

    /// The values that jugs at these levels offer to a goal like this one.
    #[inline]
    pub(crate) fn values_in<'a>(&self, levels: &'a [u64]) -> impl Iterator<Item = u128> + use<'a> {
        let (sum, each) = match self {
            Self::Total(_) => (Some(total(levels)), &[][..]),
            _ => (None, levels),
        };
        sum.into_iter().chain(each.iter().map(|&level| level.into()))
    }
}

/// Which value will do when the goal's own is out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Nearest {
    /// The greatest value at or below the goal.
    Below,
    /// The closest value on either side; the lower wins a tie.
    Either,
}

#[inline]
pub(crate) fn matches(pattern: &[Option<u64>], levels: &[u64]) -> bool {
    pattern.iter().zip(levels).all(|(wanted, &level)| wanted.is_none_or(|wanted| wanted == level))
}

#[inline]
pub(crate) fn total(levels: &[u64]) -> u128 {
    levels.iter().map(|&level| u128::from(level)).sum()
}
