//! Puzzles for the formula, and what must hold of its answers.

use arbitrary::{Arbitrary, Result, Unstructured};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::checks::{check_outcome, summary};
use super::families::FAMILIES;
use super::forced::{Forced, solve_by};
use super::naive;
use crate::{Cost, Goal, Limit, Limits, Method, Outcome, Puzzle, Rules, solve};

pub(crate) const METHODS: [Method; 4] =
    [Method::Table, Method::Lattice, Method::MeetInTheMiddle, Method::BestFirst];

/// One amount from any start, or from empty jugs with other jugs wanted empty or full. It fits
/// the formula's table.
#[derive(Debug)]
pub struct AmountPuzzle(pub Puzzle);

/// A puzzle that arithmetic answers from every state, with capacities up to the limit.
#[derive(Debug)]
pub struct HugePuzzle(pub Puzzle);

impl Arbitrary<'_> for AmountPuzzle {
    fn arbitrary(u: &mut Unstructured) -> Result<Self> {
        let (jugs, most) =
            *u.choose(&[(2, 2000), (3, 20), (3, 5000), (4, 9), (4, 3000), (5, 4), (7, 1000)])?;
        let mut puzzle = one_amount(u, jugs, most)?;
        if puzzle.rules.start.iter().all(|&level| level == 0) {
            match &mut puzzle.goal {
                Goal::State(pattern) => {
                    for (level, &capacity) in pattern.iter_mut().zip(&puzzle.rules.capacities) {
                        *level = level.or(*u.choose(&[None, Some(0), Some(capacity)])?);
                    }
                }
                Goal::Amounts(amounts) => {
                    for &capacity in &puzzle.rules.capacities[1..] {
                        amounts.extend(*u.choose(&[None, None, Some(0), Some(capacity)])?);
                    }
                }
                Goal::Total(_) => {}
            }
        }
        Ok(Self(puzzle))
    }
}

impl Arbitrary<'_> for HugePuzzle {
    fn arbitrary(u: &mut Unstructured) -> Result<Self> {
        let most = 10_u64.pow(u.int_in_range(3..=18)?.max(u.int_in_range(3..=18)?));
        let jugs = *u.choose(&[2, 2, 3, 3, 3, 4, 4, 5])?;
        let mut puzzle = one_amount(u, jugs, most)?;
        if jugs == 2 {
            let rules = &mut puzzle.rules;
            (rules.tap, rules.drain) = (u.ratio(7, 8)?, u.ratio(7, 8)?);
            rules.cost = u.choose(&[Cost::Moves, Cost::Volume])?.clone();
            let state = levels(u, &rules.capacities)?;
            let total = Goal::Total(crate::model::total(&state));
            let goals = [puzzle.goal, total, Goal::Amounts(state.clone()), Goal::exactly(state)];
            puzzle.goal = u.choose(&goals)?.clone();
        }
        Ok(Self(puzzle))
    }
}

fn one_amount(u: &mut Unstructured, jugs: usize, most: u64) -> Result<Puzzle> {
    let (_, family) = u.choose(FAMILIES)?;
    let mut capacities = family(&mut ChaCha8Rng::seed_from_u64(u.arbitrary()?), jugs, most);
    capacities.rotate_left(u.choose_index(jugs)?);
    let start = if u.ratio(1, 3)? { vec![0; jugs] } else { levels(u, &capacities)? };
    let keeper = u.choose_index(jugs)?;
    let amount = u.int_in_range(1..=capacities[keeper])?;
    let named = (0..jugs).map(|jug| (jug == keeper).then_some(amount)).collect();
    let goal = if u.arbitrary()? { Goal::State(named) } else { Goal::amount(amount) };
    let rules = Rules::builder(capacities).start(start).build().expect("the levels fit");
    Ok(Puzzle::new(rules, goal).expect("the goal fits the rules"))
}

fn levels(u: &mut Unstructured, capacities: &[u64]) -> Result<Vec<u64>> {
    let level = |&capacity: &u64| {
        let inside = u.int_in_range(0..=capacity)?;
        u.choose(&[inside, inside, inside, 0, capacity]).copied()
    };
    capacities.iter().map(level).collect()
}

/// All methods of the formula agree, with the naive solver too where that is quick, and their
/// plans replay.
pub fn check_formula(puzzle: &Puzzle) {
    let states: f64 = puzzle.rules.capacities.iter().map(|&x| x as f64 + 1.0).product();
    let expected = if states < 2000.0 { naive::solve(puzzle) } else { summary(&solve(puzzle)) };
    for method in METHODS {
        let limits = Limits::default().memory(1 << 22);
        match solve_by(puzzle, Forced::Formula(method), &limits).expect("the formula applies") {
            // These store sums, and a long plan has many. The schedule goes on to other methods.
            Outcome::GaveUp(gave_up)
                if matches!(method, Method::MeetInTheMiddle | Method::BestFirst) =>
            {
                assert_eq!(gave_up.limit, Limit::Memory, "{puzzle:?}");
                assert!(
                    expected.is_none_or(|((cost, _), _)| gave_up.at_least <= cost),
                    "{puzzle:?}"
                );
            }
            outcome => check_outcome(puzzle, &outcome, expected),
        }
    }
}

/// Far beyond search, the answer is still one move more than that from the best next state. Its
/// plan ends at the goal, and replays if it is short.
pub fn check_huge(puzzle: &Puzzle) {
    let rules = &puzzle.rules;
    let through = |step| {
        let (start, price) = naive::play(rules, &rules.start, step)?;
        let onward = Puzzle { rules: Rules { start, ..rules.clone() }, ..puzzle.clone() };
        let ((cost, length), _) = summary(&solve(&onward))?;
        Some((cost + price, length + 1))
    };
    let expected = if naive::is_goal(&puzzle.goal, &rules.start) {
        Some((0, 0))
    } else {
        naive::every_move(rules).filter_map(through).min()
    };
    check_outcome(puzzle, &solve(puzzle), expected.map(|score| (score, None)));
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::super::properties::samples;
    use super::*;

    /// Checks each goal that the formula takes on by every method. Returns their share in percent.
    fn check_goals(cases: impl Iterator<Item = (Rules, Vec<Goal>)>) -> usize {
        let (mut taken, mut all) = (0, 0);
        for (rules, goals) in cases {
            let scores = naive::scores(&rules);
            for goal in goals {
                let at_goal = scores.iter().filter(|(state, _)| naive::is_goal(&goal, state));
                let expected = at_goal.map(|(_, &score)| (score, None)).min();
                let puzzle = Puzzle::new(rules.clone(), goal).unwrap();
                for method in METHODS {
                    all += 1;
                    if let Some(outcome) =
                        solve_by(&puzzle, Forced::Formula(method), &Limits::default())
                    {
                        check_outcome(&puzzle, &outcome, expected);
                        taken += 1;
                    }
                }
            }
        }
        100 * taken / all
    }

    fn capacities(bounds: &[(usize, u64)]) -> impl Iterator<Item = Vec<u64>> {
        bounds.iter().flat_map(|&(jugs, most)| (1..=most).combinations_with_replacement(jugs))
    }

    fn states(capacities: &[u64]) -> impl Iterator<Item = Vec<u64>> + use<> {
        capacities.iter().map(|&most| 0..=most).multi_cartesian_product()
    }

    fn one_amount_goals(capacities: &[u64]) -> Vec<Goal> {
        let jugs = capacities.len();
        let goal = |(amount, named)| {
            let pattern = (0..jugs).map(|jug| (jug == named).then_some(amount));
            if named == jugs { Goal::amount(amount) } else { Goal::State(pattern.collect()) }
        };
        iproduct!(0..=*capacities.iter().max().unwrap(), 0..=jugs).map(goal).collect()
    }

    /// Every pattern with at most one part-filled jug among these.
    fn patterns(capacities: &[u64]) -> impl Iterator<Item = Vec<Option<u64>>> {
        let levels = capacities.iter().map(|&most| (0..=most).map(Some).chain([None]));
        levels.multi_cartesian_product().filter(move |pattern| {
            let is_part =
                |&(level, most): &(&Option<u64>, &u64)| level.is_some_and(|x| x % most > 0);
            pattern.iter().zip(capacities).filter(is_part).count() <= 1
        })
    }

    /// The pattern as a state and as amounts.
    fn both_goals(pattern: Vec<Option<u64>>) -> impl Iterator<Item = Goal> {
        let amounts = pattern.iter().flatten().copied().sorted().collect_vec();
        (!amounts.is_empty())
            .then_some([Goal::Amounts(amounts), Goal::State(pattern)])
            .into_iter()
            .flatten()
    }

    #[test]
    fn one_amount_matches_the_naive_solver_from_every_small_start() {
        let more = [vec![4, 6, 10], vec![9, 3, 9], vec![2, 7, 8]];
        let cases =
            capacities(&[(1, 5), (2, 8), (3, 5), (4, 3)]).chain(more).flat_map(|capacities| {
                states(&capacities).map(move |start| {
                    let rules = Rules::builder(capacities.clone()).start(start).build().unwrap();
                    (rules, one_amount_goals(&capacities))
                })
            });
        assert_eq!(check_goals(cases), 100);
    }

    #[test]
    fn empty_and_full_jugs_beside_the_amount_match_the_naive_solver() {
        let more = [vec![3, 4, 5, 13], vec![2, 2, 3, 3, 11]];
        let cases = capacities(&[(2, 9), (3, 8), (4, 5)]).chain(more).map(|capacities| {
            let goals = patterns(&capacities).flat_map(both_goals).unique().collect();
            (Rules::new(capacities).unwrap(), goals)
        });
        assert_eq!(check_goals(cases), 100);
    }

    #[test]
    fn closed_puzzles_with_a_reservoir_match_the_naive_solver() {
        let cases =
            iproduct!(capacities(&[(1, 3), (2, 5), (3, 4)]).collect_vec(), [0, 1, 7], [0, 1]);
        let cases = cases.map(|(small, spare, level)| {
            let water = small.iter().sum::<u64>() + spare;
            let mut start = vec![level; small.len()];
            start.push(water - level * small.len() as u64);
            let capacities = [&small[..], &[water + 1]].concat();
            let with_reservoir = patterns(&small).flat_map(|pattern| {
                let rest = water - pattern.iter().flatten().sum::<u64>();
                [None, Some(rest), rest.checked_sub(1)]
                    .map(|level| [&pattern[..], &[level]].concat())
            });
            let goals = with_reservoir.flat_map(both_goals).unique().collect();
            (Rules::builder(capacities).start(start).closed().build().unwrap(), goals)
        });
        assert!(check_goals(cases) >= 50);
    }

    #[test]
    fn the_methods_agree_on_mid_sized_jugs() {
        samples(600).for_each(|AmountPuzzle(puzzle)| check_formula(&puzzle));
    }

    #[test]
    fn huge_puzzles_take_one_move_more_than_their_best_successor() {
        samples(80).for_each(|HugePuzzle(puzzle)| check_huge(&puzzle));
    }
}
