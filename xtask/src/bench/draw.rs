//! Puzzles of every goal, rule and size, from a seed.

use itertools::Itertools;
use jugs_core::{Replay, Rules};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

/// Jugs, and the largest capacities to draw for them. The peer is built for these.
const SIZES: [(usize, &[u64]); 10] = [
    (2, &[1_000_000, 1_000_000_000]),
    (3, &[300, 1000, 10_000, 1_000_000]),
    (4, &[40, 100, 1000, 1_000_000]),
    (5, &[20, 40, 300, 100_000]),
    (6, &[12, 30, 1000]),
    (7, &[9, 30, 300]),
    (8, &[7, 20, 100]),
    (10, &[5, 12, 100]),
    (12, &[4, 12, 60]),
    (18, &[3, 30, 100]),
];
const GOALS: [&str; 6] = ["amount", "amounts", "state", "part of a state", "total", "nearest"];
const RULES: [&str; 9] = [
    "plain",
    "any start",
    "closed",
    "no tap",
    "no drain",
    "volume",
    "prices",
    "bans",
    "avoided states",
];

/// A puzzle and its kind in words. Its goal mostly comes from a random walk, and so has a plan.
pub(super) fn puzzle(random: &mut ChaCha8Rng) -> (String, Value) {
    let &(jugs, sizes) = SIZES.choose(random).expect("a size");
    let most = *sizes.choose(random).expect("a capacity");
    let [goal, rule] = [&GOALS[..], &RULES].map(|kinds| *kinds.choose(random).expect("a kind"));
    let mut capacities =
        (0..jugs).map(|_| random.random_range(most / 4 + 1..=most)).sorted().collect_vec();
    let (tap, drain) =
        (!["closed", "no tap"].contains(&rule), !["closed", "no drain"].contains(&rule));
    let mut start = vec![0; jugs];
    if !tap {
        // Enough water to fill about half of the other jugs, or all of two.
        start[jugs - 1] = capacities[jugs - 1] + capacities[..jugs - 1].iter().sum::<u64>() / 2;
        capacities[jugs - 1] =
            start[jugs - 1].min(if jugs > 8 { 127 } else { u64::MAX }).max(capacities[jugs - 1]);
        start[jugs - 1] = capacities[jugs - 1];
    } else if rule == "any start" {
        start = capacities.iter().map(|&most| random.random_range(0..=most)).collect();
    }
    let rules = Rules::builder(capacities.clone()).tap(tap).drain(drain).start(start.clone());
    let rules = rules.build().expect("the rules are valid");

    let mut puzzle = json!({"capacities": capacities, "tap": tap, "drain": drain, "start": start});
    let mut moves = rules.moves().map(|step| step.to_string()).collect_vec();
    moves.shuffle(random);
    match rule {
        "volume" => puzzle["cost"] = json!("volume"),
        "prices" => {
            let priced = moves
                .iter()
                .take(jugs)
                .map(|step| (step.clone(), json!(random.random_range(2..10))));
            puzzle["cost"] = Value::Object(priced.collect());
        }
        "bans" => puzzle["ban"] = json!(moves[..jugs - 1]),
        "avoided states" => {
            puzzle["avoid"] =
                (0..20).map(|length| json!(walk(&rules, 4 + length, random))).collect()
        }
        _ => {}
    }

    let length = *[6, 12, 30, 100, 1000].choose(random).expect("a length");
    let mut end = walk(&rules, length, random);
    let part_filled =
        |(&level, &capacity): (&u64, &u64)| (0 < level && level < capacity).then_some(level);
    let mut amounts = end.iter().zip(&capacities).filter_map(part_filled).collect_vec();
    amounts.shuffle(random);
    amounts.push(capacities[0]);
    puzzle["goal"] = match goal {
        "amount" => json!({"amounts": [amounts[0]]}),
        "amounts" => json!({"amounts": amounts[..random.random_range(2..=4).min(amounts.len())]}),
        "state" => json!({"state": end}),
        "part of a state" => {
            json!({"state": end.drain(..).map(|x| random.random_bool(0.5).then_some(x)).collect_vec()})
        }
        "total" => json!({"total": end.iter().sum::<u64>()}),
        _ => {
            puzzle["nearest"] = json!("below");
            json!({"amounts": [random.random_range(1..=capacities[jugs - 1])]})
        }
    };
    (format!("{jugs} jugs to {most}, {goal}, {rule}"), puzzle)
}

/// Most moves are pours that leave a jug part full, since other moves soon lead back to the start.
fn walk(rules: &Rules, length: usize, random: &mut ChaCha8Rng) -> Vec<u64> {
    let mut replay = Replay::new(rules);
    for _ in 0..length {
        let part_filled = |levels: &[u64]| {
            levels.iter().zip(rules.capacities()).filter(|&(x, c)| 0 < *x && x < c).count()
        };
        let now = part_filled(replay.levels());
        let successors = rules.successors(replay.levels());
        let chosen = successors.choose_weighted(random, |(_, next)| {
            if part_filled(next) >= now.max(1) { 20 } else { 1 }
        });
        let Ok(&(step, _)) = chosen else { break };
        replay.play(step).expect("a successor is legal");
    }
    replay.levels().to_vec()
}
