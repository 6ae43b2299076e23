//! Two jugs, or three closed ones, under every rule: against the naive solver where it can follow,
//! and by Bellman's equation where it can't.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::checks::check_outcome;
use super::forced::{Forced, solve_by};
use super::naive::{self, Score};
use crate::{Cost, Goal, Limits, MAX_AMOUNT, Nearest, Outcome, Puzzle, Rules, RulesBuilder};

/// The naive solver takes jugs up to this size.
const MOST_NAIVE: u64 = 300;

/// A puzzle for the two-jug arithmetic, of any size and with any rules.
#[derive(Debug)]
pub struct TwoJugPuzzle(pub Puzzle);

impl Arbitrary<'_> for TwoJugPuzzle {
    fn arbitrary(u: &mut Unstructured) -> Result<Self> {
        let rules = any_jugs(u)?;
        let jugs = rules.clone().build().expect("the jugs are valid");
        let rules = any_rules(u, rules, &jugs)?.build().expect("the rules fit the jugs");
        let state = any_state(u, &jugs)?;
        let goal = match u.int_in_range(0..=5)? {
            0 => Goal::exactly(state),
            1 => Goal::State(any_pattern(u, &jugs)?),
            2 => Goal::Amounts(state[..2].to_vec()),
            3 if state.len() == 2 => Goal::Total(crate::model::total(&state)),
            4 => Goal::amount(*u.choose(&state)?),
            _ => Goal::amount(u.int_in_range(0..=*jugs.capacities.iter().max().unwrap_or(&0))?),
        };
        let puzzle = Puzzle::new(rules, goal).expect("the goal fits the rules");
        let nearest = *u.choose(&[None, Some(Nearest::Below), Some(Nearest::Either)])?;
        Ok(Self(nearest.and_then(|side| puzzle.clone().or_nearest(side).ok()).unwrap_or(puzzle)))
    }
}

/// The capacities, the start, the tap and the drain.
fn any_jugs(u: &mut Unstructured) -> Result<RulesBuilder> {
    let most = *u.choose(&[9, 30, MOST_NAIVE / 3, 1 << 33, MAX_AMOUNT / 3, MAX_AMOUNT])?;
    let divisor = *u.choose(&[1, 1, 1, 2, 3])?;
    let b = u.int_in_range(1..=most / divisor)? * divisor;
    let most_a = *u.choose(&[most, most, most, most.isqrt().max(3)])?;
    let a = u.int_in_range(1..=most_a / divisor)? * divisor;
    let [x, y] = [any_level(u, a)?, any_level(u, b)?];
    if most == MAX_AMOUNT || u.ratio(2, 3)? {
        let missing = u.int_in_range(0..=9)?;
        return Ok(Rules::builder([a, b]).start([x, y]).tap(missing != 8).drain(missing != 9));
    }
    // A reservoir, or a jug that is a little too small or too dry to be one.
    let water = (a + b + u.int_in_range(0..=8)?).saturating_sub(4).max(x + y);
    let room = (water + u.int_in_range(0..=8)?).saturating_sub(2).max(water - x - y).max(a).max(b);
    Ok(Rules::builder([a, room, b]).start([x, water - x - y, y]).closed())
}

fn any_rules(u: &mut Unstructured, mut rules: RulesBuilder, jugs: &Rules) -> Result<RulesBuilder> {
    let moves: Vec<_> = jugs.moves().collect();
    for _ in 0..*u.choose(&[0, 0, 1, 1, 2, 3])? {
        rules = rules.ban((*u.choose(&moves)?).into());
    }
    for _ in 0..*u.choose(&[0, 0, 1, 2, 4])? {
        rules = rules.avoid(any_pattern(u, jugs)?);
    }
    Ok(match u.int_in_range(0..=3)? {
        0 => rules,
        1 => rules.max_moves(u.int_in_range(0..=jugs.capacities.iter().sum())?),
        2 => rules.cost(Cost::Volume),
        _ => {
            let price = |step| Ok((step, *u.choose(&[1, 1, 2, 7, 50, MAX_AMOUNT])?));
            rules.cost(Cost::Prices(moves.into_iter().map(price).collect::<Result<_>>()?))
        }
    })
}

fn any_level(u: &mut Unstructured, capacity: u64) -> Result<u64> {
    let inside = u.int_in_range(0..=capacity)?;
    u.choose(&[inside, inside, 0, capacity]).copied()
}

/// Mostly on an edge, and with the right total if the jugs are closed.
fn any_state(u: &mut Unstructured, jugs: &Rules) -> Result<Vec<u64>> {
    let (a, b) = (jugs.capacities[0], jugs.capacities[jugs.capacities.len() - 1]);
    let (x, y) = (u.int_in_range(0..=a)?, u.int_in_range(0..=b)?);
    let [x, y] = if u.ratio(5, 6)? {
        *u.choose(&[[x, 0], [x, b], [0, y], [a, y]])?
    } else {
        *u.choose(&[[a, 0], [0, b], [a, b], [0, 0]])?
    };
    let rest = jugs.start.iter().sum::<u64>().saturating_sub(x + y);
    Ok(if jugs.capacities.len() == 2 { vec![x, y] } else { vec![x, rest, y] })
}

fn any_pattern(u: &mut Unstructured, jugs: &Rules) -> Result<Vec<Option<u64>>> {
    any_state(u, jugs)?.into_iter().map(|level| Ok(u.ratio(3, 4)?.then_some(level))).collect()
}

/// The two-jug arithmetic answers, the answer is right, and its plan replays. Returns the length.
pub fn check_two_jugs(puzzle: &Puzzle) -> Option<u64> {
    let is_small = puzzle.rules.capacities.iter().all(|&capacity| capacity <= MOST_NAIVE);
    let expected = if is_small { naive::solve(puzzle) } else { by_the_best_first_move(puzzle) };
    let outcome = by_arithmetic(puzzle);
    check_outcome(puzzle, &outcome, expected);
    outcome.solution().map(|solution| solution.length())
}

fn by_arithmetic(puzzle: &Puzzle) -> Outcome {
    let outcome = solve_by(puzzle, Forced::TwoJugs, &Limits::default());
    outcome.unwrap_or_else(|| panic!("the two-jug arithmetic declines {puzzle:?}"))
}

/// The best of staying put, and of each first move followed by the answer from there.
fn by_the_best_first_move(puzzle: &Puzzle) -> Option<(Score, Option<u128>)> {
    let rules = &puzzle.rules;
    let staying = Puzzle { rules: Rules { max_moves: Some(0), ..rules.clone() }, ..puzzle.clone() };
    let moving = rules.moves().filter_map(|step| {
        let (start, price) = naive::play(rules, &rules.start, step)?;
        let max_moves = rules.max_moves.map_or(Some(None), |most| most.checked_sub(1).map(Some))?;
        let rules = Rules { start, max_moves, ..rules.clone() };
        let rest = by_arithmetic(&Puzzle { rules, ..puzzle.clone() }).solution()?;
        Some(((price + rest.cost(), 1 + rest.length()), rest.reached()))
    });
    let distance = |value: u128| puzzle.goal.value().map(|wanted| wanted.abs_diff(value));
    let options = moving.chain(naive::solve(&staying));
    options.min_by_key(|&(score, reached)| (reached.map(distance), reached, score))
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::super::properties::samples;
    use super::*;
    use crate::{Engine, answer};

    /// Every state, every amount in any jug or a named one, and every total.
    fn check_every_goal(rules: RulesBuilder) {
        let rules = rules.build().unwrap();
        let scores = naive::scores(&rules);
        let levels = rules.capacities.iter().map(|&most| (0..=most).map(Some).chain([None]));
        let patterns = levels.multi_cartesian_product();
        let patterns = patterns.filter(|levels| levels.iter().flatten().count() <= 2);
        let amounts = (0..=*rules.capacities.iter().max().unwrap()).map(Goal::amount);
        let totals = (0..=crate::model::total(&rules.capacities)).map(Goal::Total);
        for goal in patterns.map(Goal::State).chain(amounts).chain(totals) {
            let at_goal = scores.iter().filter(|(state, _)| naive::is_goal(&goal, state));
            let expected = at_goal.map(|(_, &score)| (score, None)).min();
            let puzzle = Puzzle::new(rules.clone(), goal).unwrap();
            check_outcome(&puzzle, &by_arithmetic(&puzzle), expected);
        }
    }

    fn from_every_start() -> impl Iterator<Item = RulesBuilder> + Clone {
        [[2, 5], [4, 3], [2, 4]].into_iter().flat_map(|[a, b]| {
            iproduct!(0..=a, 0..=b).map(move |(x, y)| Rules::builder([a, b]).start([x, y]))
        })
    }

    #[test]
    fn random_puzzles_of_every_size_match_and_are_often_long() {
        let lengths = samples(6000).map(|TwoJugPuzzle(puzzle)| check_two_jugs(&puzzle));
        let lengths = lengths.collect_vec();
        let within = |range: std::ops::Range<u64>| {
            lengths.iter().flatten().filter(|length| range.contains(length)).count()
        };
        let (long, immense) = (within(6..1000), within(1 << 50..u64::MAX));
        assert!(long >= 300 && immense >= 150, "only {long} and {immense}");
        assert!(lengths.iter().filter(|length| length.is_none()).count() >= 600);
    }

    #[test]
    fn every_set_of_bans_matches() {
        let moves = Rules::new([1, 1]).unwrap().moves().collect_vec();
        for (rules, bans) in iproduct!(from_every_start(), moves.into_iter().powerset()) {
            let rules = bans.into_iter().fold(rules, |rules, step| rules.ban(step.into()));
            check_every_goal(rules.cost(Cost::Volume));
        }
    }

    #[test]
    fn every_avoided_pattern_matches() {
        let levels = (0..=5).map(Some).chain([None]);
        for (rules, x, y) in iproduct!(from_every_start(), levels.clone(), levels) {
            check_every_goal(rules.avoid([x, y]));
        }
    }

    #[test]
    fn three_closed_jugs_match_from_every_start() {
        for capacities in [[2, 3, 4], [5, 3, 4], [3, 6, 5], [4, 4, 2]] {
            for start in capacities.map(|most| 0..=most).into_iter().multi_cartesian_product() {
                check_every_goal(Rules::builder(capacities).start(start).closed());
            }
        }
    }

    #[test]
    fn every_move_limit_gives_the_nearest_value() {
        let sides = [Nearest::Below, Nearest::Either];
        for ([a, b], most, side) in iproduct!([[7, 11], [12, 5], [6, 10]], 0..=20, sides) {
            let rules = Rules::builder([a, b]).max_moves(most).build().unwrap();
            for goal in (0..=a + b + 1).flat_map(|x| [Goal::amount(x), Goal::Total(x.into())]) {
                check_two_jugs(
                    &Puzzle::new(rules.clone(), goal).unwrap().or_nearest(side).unwrap(),
                );
            }
        }
    }

    #[test]
    fn a_long_list_of_avoided_states_leaves_the_way_round() {
        // Taking 2 at a time from a full B meets them; adding 2 at a time to an empty B does not.
        let odd = MAX_AMOUNT - 1;
        let levels = (1..=1 << 16).map(|loads| [None, Some(odd - 2000 * loads)]);
        let rules = levels.fold(Rules::builder([2, odd]), RulesBuilder::avoid).build().unwrap();
        let length = |amount| {
            let found = answer(
                &Puzzle::new(rules.clone(), Goal::amount(amount)).unwrap(),
                &Limits::default(),
            );
            assert_eq!(found.engine, Engine::TwoJugs);
            found.outcome.solution().map(|solution| solution.length())
        };
        assert_eq!(length(odd - 1998), Some(1998));
        assert_eq!(length(odd - 2002), None);
        assert_eq!(length(3), Some(odd + 5));
    }
}
