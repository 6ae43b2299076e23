//! Generated puzzles, by how hard a person finds them.

use jugs_core::{Generator, Pool, Puzzle, Solution};
use serde::Deserialize;

use crate::fields::Fields;
use crate::said::Fault;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
    /// Equal shares of the others.
    Mixed,
}

impl Difficulty {
    /// Each pool has enough puzzles for the longest worksheet.
    fn pools(self) -> Vec<Pool> {
        match self {
            Self::Easy => vec![Pool::new(2, 12, 4..=4)],
            Self::Medium => vec![Pool::new(2, 13, 6..=8)],
            Self::Hard => vec![Pool::new(3, 24, 8..=12).closed(true)],
            Self::Mixed => [Self::Easy, Self::Medium, Self::Hard].map(Self::pools).concat(),
        }
    }
}

pub(crate) fn several(
    difficulty: Difficulty,
    count: usize,
    seed: u64,
) -> Result<Vec<(Puzzle, Solution)>, Fault> {
    let (pools, mut puzzles) = (difficulty.pools(), Vec::new());
    for (at, pool) in pools.iter().enumerate() {
        let share = (count - puzzles.len()).div_ceil(pools.len() - at);
        let generator = Generator::new(pool.clone(), seed, crate::limits(None));
        for found in generator.map_err(Fault::new)?.take(share) {
            puzzles.push(found.map_err(Fault::new)?);
        }
    }
    Ok(puzzles)
}

pub(crate) fn one(difficulty: Difficulty, seed: u64) -> Result<Fields, Fault> {
    let (puzzle, _) = several(difficulty, 1, seed)?.pop().expect("no pool is empty");
    Ok(Fields::of_generated(&puzzle))
}

#[test]
fn every_difficulty_fills_the_longest_worksheet() {
    use Difficulty::*;
    let most = crate::worksheet::MOST_FRESH;
    for difficulty in [Easy, Medium, Hard, Mixed] {
        assert_eq!(several(difficulty, most, 0).unwrap().len(), most);
    }
}
