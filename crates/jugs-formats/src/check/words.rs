//! The verdict on an answer, in English.

use jugs_core::{GaveUp, Rules};

use super::{Kind, Verdict};
use crate::{Remedies, words};

/// One line that begins with the verdict's name.
pub fn in_words(rules: &Rules, verdict: &Result<Verdict, GaveUp>, remedies: &Remedies) -> String {
    let Verdict { verdict, claim, length, cost, best, step, reason, end, .. } = match verdict {
        Ok(verdict) => verdict,
        Err(gave_up) => {
            let limit = remedies.explain(gave_up.limit);
            return format!("gave up: the verdict is not known, as {limit}");
        }
    };
    let length = length.unwrap_or_default();
    let size = words::size(rules, length, cost.unwrap_or(length.into()));
    let detail = match (verdict, best, reason) {
        (Kind::Optimal, ..) if claim.is_some() => "there is indeed no plan".to_owned(),
        (Kind::Optimal, ..) => format!("{size}, and no plan does better"),
        (Kind::Valid, Some(best), _) => {
            let excess = cost.unwrap_or(length.into()).saturating_sub(*best);
            format!("{size}, which is {excess} more than the best, {best}")
        }
        (Kind::Valid, None, Some(reason)) => format!("{size}; the best is not known, as {reason}"),
        (Kind::Valid, None, None) => {
            format!("{size}, ending at {}", words::state(end.iter().flatten()))
        }
        (_, _, reason) => reason.clone().unwrap_or_default(),
    };
    match step {
        Some(step) => format!("{verdict} at step {step}: {detail}"),
        None => format!("{verdict}: {detail}"),
    }
}
