//! The flags that get a user past each limit. The libraries' messages name none.

use jugs_core::Solution;
use jugs_formats::{Remedies, pictures};

use crate::exit::{Failure, Status, tell};

pub(crate) const REMEDIES: Remedies = Remedies {
    time: Some("raise --timeout"),
    memory: Some("raise --memory"),
    size: Some("set --max-moves"),
    numbering: Some(r#"say which with --numbering size|from-0|from-1, or the key "numbering""#),
};

/// Longer plans are printed only with `--full`, so that no default prints for ever.
pub(crate) const LONGEST_BY_DEFAULT: u64 = 100_000_000;

pub(crate) fn is_printable(solution: &Solution, full: bool) -> bool {
    full || solution.length() <= LONGEST_BY_DEFAULT
}

/// For a format that is nothing but the plan, when that is not printable.
pub(crate) fn decline_to_print(place: &str, solution: &Solution) -> Status {
    tell(format_args!(
        "{place}the plan has {} moves; add --full to print them all",
        solution.length()
    ));
    Status::GaveUp
}

/// The flags that print every move of a plan of this length.
pub(crate) fn flags_to_print_all(length: u64) -> &'static str {
    if length <= LONGEST_BY_DEFAULT { "--format moves" } else { "--format moves --full" }
}

impl From<pictures::Error> for Failure {
    fn from(error: pictures::Error) -> Self {
        use pictures::Error::*;

        let flags = match error {
            Output(error) => return Self::Output(error),
            TooManyJugs(_) => "--format table",
            TooManyMoves(length) => flags_to_print_all(length),
            NotPlanar => "--format dot",
            TooManyStates | SideTooLong(..) => "--format states",
        };
        Self::Input(format!("{error}; use {flags}"))
    }
}
