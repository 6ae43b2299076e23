//! The plan reader, through its public interface.

mod long;
mod spellings;

use itertools::Itertools;
use jugs_core::{Goal, Puzzle, Rules, solve};
use jugs_formats::check::{Kind, Options, Reading};

const KEEPING: Options = Options {
    numbering: None,
    keeps_moves: true,
    remedies: jugs_formats::Remedies::NONE,
    deadline: None,
};

fn puzzle(capacities: &[u64], amount: u64) -> Puzzle {
    Puzzle::new(Rules::new(capacities).unwrap(), Goal::amount(amount)).unwrap()
}

/// The moves that were read, the claim, or the fault with its step.
fn meaning(reading: &Reading) -> String {
    let verdict = reading.verdict(solve).unwrap();
    match verdict.verdict {
        Kind::Illegal | Kind::Unreadable => {
            format!("{} {}: {}", verdict.verdict, verdict.step.unwrap(), verdict.reason.unwrap())
        }
        _ if verdict.claim.is_some() => "impossible".to_owned(),
        _ => format!("[{}]", reading.moves().iter().join(", ")),
    }
}
