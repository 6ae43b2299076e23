//! Lists and counts of plans, as data or in words.
//!
//! ```
//! use jugs_core::{Goal, Limits, Puzzle, Rules, Which};
//! use jugs_formats::Remedies;
//! use jugs_formats::plans::Listing;
//!
//! let puzzle = Puzzle::new(Rules::new([1, 2])?, Goal::Total(3))?;
//! let listing = Listing::list(&puzzle, Which::Optimal, 1, &Limits::default());
//! assert_eq!(
//!     serde_json::to_string(&listing.report(&Remedies::NONE))?,
//!     r#"{"status":"solved","count":2,"cut":true,"plans":[["fill A","fill B"]]}"#
//! );
//! assert_eq!(listing.in_words(&Remedies::NONE), "There are 2 optimal plans; 1 is listed.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod big_number;
mod report;

use jugs_core::{Count, Limit, Limits, ListedPlan, Outcome, PlanCount, Puzzle, Which, plans};

pub use self::big_number::BigNumber;
pub use self::report::PlansReport;
use crate::Remedies;

/// How many plans are listed, unless the user says otherwise.
pub const DEFAULT_LIMIT: usize = 100;

/// What listing or counting the plans of a puzzle came to.
#[derive(Clone, Debug)]
pub struct Listing {
    which: Which,
    /// That of solving the puzzle.
    outcome: Outcome,
    /// `None` if only the count was asked for.
    plans: Option<Vec<ListedPlan>>,
    tally: Tally,
    /// Whether the list stops before the plans are known to.
    is_cut: bool,
}

#[derive(Clone, Debug)]
enum Tally {
    Exactly(Count),
    /// The list is as long as was asked for, and counting the rest would be slow.
    Uncounted {
        has_more: bool,
    },
    GaveUp {
        limit: Limit,
        found: Count,
    },
}

impl Listing {
    /// Lists the `most` cheapest plans. If there are more, it counts them if that is quick.
    pub fn list(puzzle: &Puzzle, which: Which, most: usize, limits: &Limits) -> Self {
        let mut all = plans(puzzle, which, limits);
        let (outcome, (list, has_more)) = (all.outcome().clone(), all.take_list(most));
        let found = Count::from(list.len() as u128);
        let tally = match has_more {
            Ok(false) => Tally::Exactly(found),
            Ok(true) => {
                all.quick_count().map_or(Tally::Uncounted { has_more: true }, Tally::Exactly)
            }
            Err(Limit::Time | Limit::Size) if list.len() == most && most > 0 => {
                Tally::Uncounted { has_more: false }
            }
            Err(limit) => Tally::GaveUp { limit, found },
        };
        Self { which, outcome, plans: Some(list), tally, is_cut: has_more != Ok(false) }
    }

    /// Counts the plans, and lists none.
    pub fn count(puzzle: &Puzzle, which: Which, limits: &Limits) -> Self {
        let all = plans(puzzle, which, limits);
        let outcome = all.outcome().clone();
        let tally = match all.into_count() {
            PlanCount::Exactly(count) => Tally::Exactly(count),
            PlanCount::Impossible(_) => Tally::Exactly(Count::default()),
            PlanCount::GaveUp { limit, found } => Tally::GaveUp { limit, found },
        };
        Self { which, outcome, plans: None, tally, is_cut: false }
    }

    /// Cuts the list to the plans that have at most so many `moves` in all, since one plan can be
    /// too long to print. Returns whether it dropped any.
    pub fn keep_within(&mut self, moves: u64) -> bool {
        let Some(plans) = &mut self.plans else { return false };
        let left = plans
            .iter()
            .scan(moves, |left, plan| left.checked_sub(plan.length()).map(|rest| *left = rest));
        let kept = left.count();
        let drops = kept < plans.len();
        plans.truncate(kept);
        self.is_cut |= drops;
        drops
    }

    /// What solving the puzzle gave.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The plans that are listed.
    pub fn plans(&self) -> &[ListedPlan] {
        self.plans.as_deref().unwrap_or_default()
    }

    /// The number of all the plans, listed or not, if that is known.
    pub fn total(&self) -> Option<&Count> {
        match &self.tally {
            Tally::Exactly(count) => Some(count),
            Tally::Uncounted { .. } | Tally::GaveUp { .. } => None,
        }
    }

    /// The limit that came before the answer, if one did.
    pub fn limit_met(&self) -> Option<Limit> {
        match self.tally {
            Tally::GaveUp { limit, .. } => Some(limit),
            Tally::Exactly(_) | Tally::Uncounted { .. } => None,
        }
    }

    /// One sentence on how many plans there are.
    pub fn in_words(&self, remedies: &Remedies) -> String {
        let kind = match self.which {
            Which::Optimal => "optimal plan",
            Which::Direct => "direct plan",
            _ => "plan",
        };
        let counted = |count: &Count| match count.to_u128() {
            Some(1) => ("is", format!("1 {kind}")),
            _ => ("are", format!("{count} {kind}s")),
        };
        let listed = match self.plans().len() {
            1 => "1 is listed".to_owned(),
            listed => format!("{listed} are listed"),
        };
        match (&self.outcome, &self.tally) {
            (Outcome::Impossible(reason), _) => format!("Impossible: {reason}."),
            (_, Tally::Exactly(count)) => match counted(count) {
                (verb, plans) if self.is_cut => format!("There {verb} {plans}; {listed}."),
                (verb, plans) => format!("There {verb} {plans}."),
            },
            (_, Tally::Uncounted { has_more }) => {
                let verb = if *has_more { "are" } else { "may be" };
                format!("There {verb} more {kind}s; {listed}.")
            }
            (_, Tally::GaveUp { limit, found }) => {
                format!("Gave up after finding {}: {}.", counted(found).1, remedies.explain(*limit))
            }
        }
    }
}
