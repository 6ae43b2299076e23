//! Puzzles and results in plain English.

use std::fmt::Display;

use itertools::Itertools;
use jugs_core::{Cost, GaveUp, Nearest, Outcome, Puzzle, Rules, Solution};

use crate::Remedies;

/// The jugs and their rules, a sentence a line.
pub fn rules(rules: &Rules) -> Vec<String> {
    let jugs =
        rules.jugs().zip(rules.capacities()).map(|(jug, capacity)| format!("{jug} ({capacity})"));
    let (noun, verb) = if jugs.len() == 1 { ("Jug", "starts") } else { ("Jugs", "start") };
    let holding = rules.jugs().zip(rules.start()).filter(|&(_, &level)| level > 0);
    let start = match list(holding.map(|(jug, level)| format!("{level} in {jug}"))) {
        water if water.is_empty() => "empty".to_owned(),
        water => format!("with {water}"),
    };
    let plumbing = match (rules.has_tap(), rules.has_drain()) {
        (true, true) => "a tap and a drain",
        (true, false) => "a tap but no drain",
        (false, true) => "a drain but no tap",
        (false, false) => "no tap and no drain",
    };
    let mut lines = vec![format!("{noun} {} {verb} {start}. There is {plumbing}.", list(jugs))];
    if !rules.avoided().is_empty() {
        lines.push(format!("Avoid: {}.", list(rules.avoided().iter().map(|state| pattern(state)))));
    }
    if rules.banned().len() > 0 {
        lines.push(format!("Banned: {}.", list(rules.banned())));
    }
    if let Cost::Prices(prices) = rules.cost() {
        let prices = prices.iter().map(|(step, price)| format!("{step} costs {price}"));
        lines.push(format!(
            "Prices: {}.",
            list(prices.chain(["any other move costs 1".to_owned()]))
        ));
    }
    lines.extend(rules.max_moves().map(|most| format!("Limit: {}.", count(most, "move"))));
    lines
}

/// The rules and then the goal, a sentence a line.
pub fn puzzle(puzzle: &Puzzle) -> Vec<String> {
    let mut lines = rules(puzzle.rules());
    lines.push(format!("Goal: {}.", goal(puzzle)));
    lines
}

/// Such as `4 in any jug`.
pub fn goal(puzzle: &Puzzle) -> String {
    let wanted = puzzle.goal().to_string();
    match puzzle.nearest() {
        None => wanted,
        Some(Nearest::Below) => wanted + ", or the nearest below",
        Some(Nearest::Either) => wanted + ", or the nearest to it",
    }
}

/// The closing line.
pub fn outcome(rules: &Rules, outcome: &Outcome, remedies: &Remedies) -> String {
    match outcome {
        Outcome::Solved(solution) => solved(rules, solution),
        Outcome::Impossible(reason) => format!("Impossible: {reason}."),
        Outcome::GaveUp(GaveUp { limit, at_least, .. }) => {
            format!(
                "Gave up: {}. Any plan has a {} of at least {at_least}.",
                remedies.explain(*limit),
                measure(rules)
            )
        }
    }
}

/// The closing line for a solution.
pub fn solved(rules: &Rules, solution: &Solution) -> String {
    let done =
        solution.reached().map_or_else(|| "Solved".to_owned(), |value| format!("Reached {value}"));
    let moves = count(solution.length(), "move");
    match rules.cost() {
        _ if solution.length() == 0 => format!("{done} at the start, in 0 moves."),
        Cost::Moves => format!("{done} in {moves}, the fewest possible."),
        _ => format!(
            "{done} in {moves} with a {} of {}, the least possible.",
            measure(rules),
            solution.cost()
        ),
    }
}

/// A plan's moves, and its cost where that is another thing: `3 moves with a volume of 11`.
pub fn size(rules: &Rules, length: u64, cost: u128) -> String {
    match rules.cost() {
        Cost::Moves => count(length, "move"),
        _ => format!("{} with a {} of {cost}", count(length, "move"), measure(rules)),
    }
}

/// What the rules minimise.
pub fn measure(rules: &Rules) -> &'static str {
    match rules.cost() {
        Cost::Moves => "length",
        Cost::Volume => "volume",
        Cost::Prices(_) => "price",
        _ => "cost",
    }
}

/// `1 move`, `2 moves`.
pub fn count(count: impl Into<u128>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// Such as `(0, 5)`.
pub fn state(levels: impl IntoIterator<Item: Display>) -> String {
    format!("({})", levels.into_iter().join(", "))
}

fn pattern(levels: &[Option<u64>]) -> String {
    state(
        levels.iter().map(|level| level.map_or_else(|| "_".to_owned(), |level| level.to_string())),
    )
}

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: impl IntoIterator<Item: Display>) -> String {
    match &items.into_iter().map(|item| item.to_string()).collect_vec()[..] {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}
