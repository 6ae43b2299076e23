//! Hints, traces and plans against the naive solver, and at sizes past it.

use std::ops::ControlFlow;

use itertools::iproduct;

use crate::testing::properties::samples;
use crate::testing::{HugePuzzle, SmallPuzzle, check_hints, check_huge_plans, check_plans};
use crate::*;

fn puzzle(rules: RulesBuilder, goal: Goal) -> Puzzle {
    Puzzle::new(rules.build().unwrap(), goal).unwrap()
}

#[test]
fn hints_and_traces_match_the_naive_solver() {
    let samples = samples::<([u8; 5], SmallPuzzle)>(500);
    let tabulated = samples.filter(|(choices, SmallPuzzle(puzzle))| check_hints(puzzle, choices));
    assert!(tabulated.count() >= 300);
}

#[test]
fn lists_and_counts_match_a_naive_enumeration() {
    let counts: Vec<_> = samples(300).map(|SmallPuzzle(puzzle)| check_plans(&puzzle)).collect();
    for kind in 0..3 {
        let several = counts.iter().filter(|counts| counts[kind].is_some_and(|count| count > 1));
        assert!(several.count() >= 15, "{kind}");
    }
}

#[test]
fn two_jugs_have_no_late_choices() {
    let plumbing = [(true, true), (true, false), (false, true)];
    for (a, b, (tap, drain), cost) in
        iproduct!(1..=4, [5, 6], plumbing, [Cost::Moves, Cost::Volume])
    {
        for (x, y, amount) in iproduct!(0..=a, 0..=b, 0..=b) {
            let rules = Rules::builder([a, b]).start([x, y]).tap(tap).drain(drain);
            let puzzle = puzzle(rules.cost(cost.clone()), Goal::exactly([a, amount]));
            let limits = Limits::default();
            let listed = |plans: Plans| plans.count();
            let by_deviations = plans(&puzzle, Which::Optimal, &limits).by_deviations();
            assert_eq!(listed(by_deviations), listed(plans(&puzzle, Which::Optimal, &limits)));
        }
    }
}

#[test]
fn huge_puzzles_have_hints_and_plans() {
    samples(60).for_each(|HugePuzzle(puzzle)| check_huge_plans(&puzzle));
}

#[test]
fn counts_are_exact_past_128_bits() {
    let all_but_one = puzzle(Rules::builder([7; 40]), Goal::Total(39 * 7));
    let all = puzzle(Rules::builder(Vec::from_iter(1..=40)), Goal::Total(820));
    for puzzle in [all_but_one, all] {
        let factorial = "815915283247897734345611269596115894272000000000".parse().unwrap();
        let count = count_plans(&puzzle, Which::Optimal, &Limits::default());
        assert_eq!(count, PlanCount::Exactly(factorial));
    }
}

#[test]
fn filling_jugs_is_counted_rightly_from_any_start() {
    for (start, end) in iproduct!(iproduct!(0..=2, 0..=2, 0..=3), iproduct!([0, 2], [1, 2], [0, 3]))
    {
        let rules = || Rules::builder([2, 2, 3]).start(<[u64; 3]>::from(start));
        let end = <[u64; 3]>::from(end);
        for goal in [Goal::exactly(end), Goal::Amounts(end.to_vec())] {
            let (puzzle, limits) = (puzzle(rules(), goal), Limits::default());
            let listed = plans(&puzzle, Which::Optimal, &limits).count() as u128;
            assert_eq!(plans(&puzzle, Which::Optimal, &limits).quick_count(), Some(listed.into()));
        }
    }
}

#[test]
fn two_huge_jugs_are_counted_without_a_walk() {
    let puzzle = puzzle(Rules::builder([MAX_AMOUNT - 1, MAX_AMOUNT]), Goal::amount(MAX_AMOUNT / 3));
    let limits = Limits::default();
    assert_eq!(count_plans(&puzzle, Which::Optimal, &limits), PlanCount::Exactly(1.into()));
    let too_long = PlanCount::GaveUp { limit: Limit::Size, found: 1.into() };
    assert_eq!(count_plans(&puzzle, Which::All, &limits), too_long);
}

#[test]
fn a_count_out_of_reach_tells_how_many_it_found() {
    let puzzle = puzzle(Rules::builder([6, 10, 15]), Goal::amount(13));
    let impatient = Limits::default().on_progress(|progress| match progress.visited {
        ..50_000 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    let PlanCount::GaveUp { limit, found } = count_plans(&puzzle, Which::All, &impatient) else {
        panic!("there are far too many");
    };
    assert!(limit == Limit::Cancelled && found > 100.into(), "{limit} {found}");

    let limits = Limits::default();
    let mut all = plans(&puzzle, Which::All, &limits);
    let (first, is_cut) = all.take_list(30);
    assert_eq!((first[24].length(), first[25].length(), is_cut), (6, 7, Ok(true)));
    assert_eq!(all.quick_count(), None);
    assert_eq!(plans(&puzzle, Which::Optimal, &limits).quick_count(), Some(25.into()));
}

#[test]
fn an_oracle_answers_for_levels_that_its_table_leaves_out() {
    let limits = Limits::default();
    let closed = puzzle(Rules::builder([16, 10, 6]).closed(), Goal::amount(8));
    let mut oracle = Oracle::forced(closed, true);
    let mut to_go = |levels: &[u64]| oracle.to_go(levels, 0, &limits);
    assert_eq!(to_go(&[16, 0, 0]), Ok(ToGo::Cost(6)));
    assert_eq!(to_go(&[14, 0, 0]), Ok(ToGo::Cost(1)));
    assert_eq!(to_go(&[13, 2, 1]), Ok(ToGo::Cost(1)));
    assert_eq!(to_go(&[3, 2, 1]), Ok(ToGo::NoPlan));
    assert!(to_go(&[16, 0]).is_err() && to_go(&[0, 0, 7]).is_err());
}

#[test]
fn a_limit_leaves_a_trace_unknown_but_at_the_goal() {
    let puzzle = puzzle(Rules::builder([19, 25, 30, 32]), Goal::exactly([0, 7, 11, 13]));
    let solution = solve(&puzzle).solution().unwrap();
    let trace = trace(&puzzle, solution.moves(), &Limits::default().memory(2500)).unwrap();
    assert_eq!(trace.at_start(), ToGo::Unknown(Limit::Memory));
    assert_eq!(trace.limit_met(), Some(Limit::Memory));
    assert_eq!(trace.steps().next_back().map(|step| step.to_go), Some(ToGo::Cost(0)));
}
