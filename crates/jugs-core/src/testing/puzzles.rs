//! Arbitrary puzzles, shaped so that many are deep and solvable.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::naive;
use crate::{Cost, Goal, Jug, MAX_AMOUNT, Move, Nearest, Puzzle, Rules};

/// Any puzzle that the naive solver finishes quickly, with every rule in play.
#[derive(Debug)]
pub struct SmallPuzzle(pub Puzzle);

impl Arbitrary<'_> for SmallPuzzle {
    fn arbitrary(u: &mut Unstructured) -> Result<Self> {
        let (jugs, most) = *u.choose(&[
            (2, 40),
            (2, 60),
            (2, 25),
            (2, 9),
            (3, 16),
            (3, 9),
            (3, 5),
            (4, 6),
            (5, 3),
            (5, 2),
            (7, 1),
            (1, 5),
            (0, 0),
        ])?;
        let unit = *u.choose(&[1, 1, 1, 1, 3, MAX_AMOUNT / 1000])?;
        let least = u64::from(jugs > 0 && u.ratio(7, 8)?);
        let mut capacities = list(u, jugs, |u, _| Ok(unit * u.int_in_range(least..=most)?))?;
        let (tap, drain) = *u.choose(&[
            (true, true),
            (false, false),
            (true, true),
            (false, false),
            (true, false),
            (false, true),
        ])?;
        if !tap && u.arbitrary()? {
            // About as large as the rest together, so that it is a reservoir or just fails to be.
            let room = capacities.iter().sum::<u64>() + unit * u.int_in_range(0..=6)?;
            capacities.insert(u.int_in_range(0..=jugs)?, room.saturating_sub(2 * unit));
        }
        let level = |u: &mut Unstructured, jug: usize| {
            Ok(unit * u.int_in_range(0..=capacities[jug] / unit)?)
        };
        let jugs = capacities.len();

        let mut rules = Rules::builder(capacities.clone()).tap(tap).drain(drain);
        if u.ratio(1, 3)? {
            rules = rules.start(list(u, jugs, level)?);
        }
        while jugs > 1 && u.ratio(1, 8)? && !u.is_empty() {
            let pattern =
                any_move(u, jugs)?.map(|jug| u.ratio(3, 4).unwrap_or(true).then_some(jug));
            rules = rules.ban(pattern);
        }
        while u.ratio(1, 8)? && !u.is_empty() {
            rules = rules
                .avoid(list(u, jugs, |u, jug| u.ratio(3, 4)?.then(|| level(u, jug)).transpose())?);
        }
        rules = match u.int_in_range(0..=7)? {
            5 => rules.max_moves(u.int_in_range(0..=12)?),
            6 => rules.cost(Cost::Volume),
            7 if jugs > 1 => {
                let price = |u: &mut Unstructured, _| {
                    Ok((any_move(u, jugs)?, *u.choose(&[1, 2, 3, 9, MAX_AMOUNT])?))
                };
                rules.cost(Cost::Prices(list(u, 4, price)?.into_iter().collect()))
            }
            _ => rules,
        };
        let rules = rules.build().expect("the rules are valid by construction");

        // A random goal is mostly impossible or near, so most goals come from a distant state.
        let state = if u.ratio(3, 4)? {
            let mut states: Vec<_> = naive::scores(&rules).into_iter().collect();
            states.sort_by_key(|&(_, (_, length))| std::cmp::Reverse(length));
            let distant = u.choose_index(states.len())?.min(u.choose_index(states.len())?);
            states.swap_remove(distant).0
        } else {
            list(u, jugs, |u, jug| Ok(level(u, jug)? + u64::from(u.ratio(1, 8)?)))?
        };
        let puzzle = Puzzle::new(rules, goal_for(u, &state)?).expect("the goal fits the rules");
        let nearest = u.choose(&[None, None, Some(Nearest::Below), Some(Nearest::Either)])?;
        Ok(Self(
            nearest.and_then(|nearest| puzzle.clone().or_nearest(nearest).ok()).unwrap_or(puzzle),
        ))
    }
}

/// A goal of any kind that `state` meets.
fn goal_for(u: &mut Unstructured, state: &[u64]) -> Result<Goal> {
    let some = list(u, state.len(), |u, jug| Ok(u.arbitrary::<bool>()?.then_some(state[jug])))?;
    Ok(match u.int_in_range(0..=6)? {
        0 | 1 => Goal::exactly(state.iter().copied()),
        2 => Goal::State(some),
        3 if !state.is_empty() => Goal::amount(*u.choose(state)?),
        4 if some.iter().any(Option::is_some) => {
            Goal::Amounts(some.into_iter().flatten().collect())
        }
        5 if !state.is_empty() => Goal::Amounts(state.iter().rev().copied().collect()),
        _ => Goal::Total(crate::model::total(state)),
    })
}

fn any_move(u: &mut Unstructured, jugs: usize) -> Result<Move> {
    let from = u.choose_index(jugs)?;
    let to = Jug::at((from + u.int_in_range(1..=jugs - 1)?) % jugs);
    let from = Jug::at(from);
    u.choose(&[Move::Fill(from), Move::Empty(from), Move::Pour(from, to), Move::Pour(to, from)])
        .copied()
}

fn list<T>(
    u: &mut Unstructured,
    length: usize,
    mut item: impl FnMut(&mut Unstructured, usize) -> Result<T>,
) -> Result<Vec<T>> {
    (0..length).map(|at| item(u, at)).collect()
}
