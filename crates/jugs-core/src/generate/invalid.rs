//! Why a request for puzzles can't be met.

use super::pool::{LONGEST_PLAN, MOST_JUGS};

/// A fault in the description of a [`Pool`](super::Pool), or of a [`Selection`](super::Selection) from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message describes its variant")]
pub enum InvalidPool {
    #[error("jugs: cannot generate puzzles of {0} jugs; ask for 1 to {MOST_JUGS}")]
    Jugs(usize),
    #[error("max capacity: {0} is out of range; use 1 to 10^18")]
    MaxCapacity(u64),
    #[error("length: cannot generate plans of {0} moves; ask for 1 to {LONGEST_PLAN}")]
    Length(u64),
    #[error("length: {0}..{1} runs backwards; put the lesser first")]
    Backwards(u64, u64),
    #[error("shard: there is no part {0} of {1}; count parts from 1")]
    Shard(u64, u64),
    #[error("shard: {0}..{1} runs backwards; put the lesser first")]
    BackwardShards(u64, u64),
    #[error("all jugs: no plan of fewer than {least} moves needs {jugs} jugs; allow longer ones")]
    TooShortForAllJugs { jugs: usize, least: u64 },
    #[error(
        "unique and all jugs: with a tap, a plan that needs three jugs for one amount can always be reordered; drop either, or ask for closed puzzles or whole states"
    )]
    UniqueWithAllJugs,
    #[error("balance: the lengths have no end to share out; give a range such as 4..20")]
    BalanceWithoutEnd,
    #[error("impossible: the share must be from 0 to 1, such as 0.1")]
    ImpossibleShare,
    #[error("impossible: so few or such small jugs make no puzzle that only seems to have a plan")]
    NoImpossiblePuzzles,
    #[error(
        "hardest and impossible: the hardest puzzles have no common divisor, so the jugs would give the impossible ones away; drop either"
    )]
    HardestWithImpossible,
    #[error("hardest: there are too many puzzles to compare; lower the max capacity to {0}")]
    TooManyToRank(u64),
}
