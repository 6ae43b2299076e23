//! What `--trace` adds to `jugs check`.

use jugs_core::{GaveUp, Limit, Limits, Outcome, Puzzle, Trace, trace};
use jugs_formats::check::{Reading, Verdict};

use crate::exit::tell;
use crate::remedies::REMEDIES;

pub(super) const NO_GOAL: &str = "a trace tells how far the goal is; give a goal, or drop --trace";

/// The error is the limit that came before the moves were played.
pub(super) type Traced = Result<Trace, Limit>;

pub(super) fn of(puzzle: &Puzzle, reading: &Reading, limits: &Limits) -> Traced {
    trace(puzzle, reading.moves().iter().copied(), limits)
}

pub(super) fn limit_met(traced: &Traced) -> Option<Limit> {
    traced.as_ref().map_or_else(|&limit| Some(limit), Trace::limit_met)
}

/// The verdict, and the trace if a plan was read. The two share one solve.
pub(super) fn judge(
    reading: &Reading,
    solve: impl FnOnce(&Puzzle) -> Outcome,
    trace: impl FnOnce() -> Traced,
) -> (Result<Verdict, GaveUp>, Option<Traced>) {
    let mut traced = None;
    let mut trace = Some(trace);
    let verdict = reading.verdict(|puzzle| {
        traced = trace.take().map(|trace| trace());
        traced
            .iter()
            .flatten()
            .next()
            .map_or_else(|| solve(puzzle), |trace| trace.outcome().clone())
    });
    let has_plan = verdict.as_ref().is_ok_and(|verdict| verdict.end.is_some());
    let traced = has_plan.then(|| traced.or_else(|| trace.map(|trace| trace()))).flatten();
    if let Some(Err(limit)) = traced {
        tell(format_args!("a trace is left out, as {}", REMEDIES.explain(limit)));
    }
    (verdict, traced)
}
