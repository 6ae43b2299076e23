//! Listing the states that meet a goal, for a search that starts from them.

use itertools::Itertools;

use crate::model::total;
use crate::{Goal, Rules};

type Pattern = Vec<Option<u64>>;

pub(super) struct GoalStates(Vec<Pattern>);

impl GoalStates {
    /// `None` if they are so many that a search from the start will soon meet one anyway.
    pub(super) fn new(rules: &Rules, goal: &Goal) -> Option<Self> {
        /// Each placing of the amounts is stored and sorted; this admits all of seven jugs.
        const MOST_PATTERNS: usize = 5040;

        let jugs = rules.capacities.len();
        match goal {
            Goal::State(pattern) => Some(Self(vec![pattern.clone()])),
            Goal::Amounts(amounts) if amounts.len() > 1 && amounts.len() + 2 >= jugs => {
                let mut choices = (0..amounts.len()).map(|taken| jugs - taken);
                choices.try_fold(1, |ways, choice| {
                    Some(ways * choice).filter(|&n| n <= MOST_PATTERNS)
                })?;
                let placed = (0..jugs).permutations(amounts.len()).filter_map(|places| {
                    let mut pattern = vec![None; jugs];
                    for (jug, &amount) in places.into_iter().zip(amounts) {
                        pattern[jug] = Some(Some(amount).filter(|&x| x <= rules.capacities[jug])?);
                    }
                    Some(pattern)
                });
                Some(Self(placed.sorted_unstable().dedup().collect()))
            }
            _ => None,
        }
    }

    /// How many [`GoalStates::try_each`] will visit.
    pub(super) fn count(&self, rules: &Rules) -> u64 {
        let count = |pattern: &Pattern| {
            let free = free_jugs(rules, pattern).0.into_iter();
            free.fold(1, |count: u64, jug| count.saturating_mul(rules.capacities[jug] + 1))
        };
        self.0.iter().map(count).fold(0, u64::saturating_add)
    }

    /// Visits each candidate; as `None` if no move could lead there.
    pub(super) fn try_each<E>(
        &self,
        rules: &Rules,
        mut visit: impl FnMut(Option<&[u64]>) -> Result<(), E>,
    ) -> Result<(), E> {
        let water = total(&rules.start);
        for pattern in &self.0 {
            let (free, implied) = free_jugs(rules, pattern);
            let mut levels = pattern.iter().map(|wanted| wanted.unwrap_or(0)).collect_vec();
            loop {
                if let Some(jug) = implied {
                    let others = total(&levels) - u128::from(levels[jug]);
                    levels[jug] =
                        water.saturating_sub(others).min(rules.capacities[jug].into()) as u64;
                }
                let has_the_water = !rules.is_closed() || total(&levels) == water;
                visit((has_the_water && rules.is_on_a_face(&levels)).then_some(&levels))?;

                let Some(at) = free.iter().position(|&jug| levels[jug] < rules.capacities[jug])
                else {
                    break;
                };
                levels[free[at]] += 1;
                free[..at].iter().for_each(|&jug| levels[jug] = 0);
            }
        }
        Ok(())
    }
}

/// The jugs that a pattern leaves free, and apart from them one that a fixed total settles.
fn free_jugs(rules: &Rules, pattern: &Pattern) -> (Vec<usize>, Option<usize>) {
    let free = pattern.iter().positions(Option::is_none);
    let mut free = free.sorted_by_key(|&jug| rules.capacities[jug]).collect_vec();
    let implied = free.pop_if(|_| rules.is_closed());
    (free, implied)
}
