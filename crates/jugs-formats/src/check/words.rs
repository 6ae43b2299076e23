//! The verdict on a plan, in English.

use jugs_core::{GaveUp, Rules};

use super::{Scores, Verdict};
use crate::{Remedies, words};

/// One line that begins with the verdict's name.
pub fn in_words(rules: &Rules, verdict: &Result<Verdict, GaveUp>, remedies: &Remedies) -> String {
    let size = |&Scores { length, cost, .. }: &Scores| match cost {
        Some(cost) => {
            format!("{} with a {} of {cost}", words::count(length, "move"), words::measure(rules))
        }
        None => words::count(length, "move"),
    };
    match verdict {
        Ok(Verdict::Optimal(scores)) => {
            format!("optimal: {}, and no plan does better", size(scores))
        }
        Ok(Verdict::Valid(scores @ Scores { best: Some(best), .. })) => {
            let excess = scores.cost.unwrap_or(scores.length.into()) - best;
            format!("valid: {}, which is {excess} more than the best, {best}", size(scores))
        }
        Ok(Verdict::Valid(scores)) => {
            format!(
                "valid: {}; the best is not known, as {}",
                size(scores),
                scores.reason.as_deref().unwrap_or_default()
            )
        }
        Ok(Verdict::Missed { reason, .. }) => format!("missed: {reason}"),
        Ok(Verdict::Illegal { step, reason }) => format!("illegal at step {step}: {reason}"),
        Ok(Verdict::Unreadable { step, reason }) => format!("unreadable at step {step}: {reason}"),
        Err(gave_up) => {
            format!(
                "gave up: the plan is legal, but the nearest value is not known, as {}",
                remedies.explain(gave_up.limit)
            )
        }
    }
}
