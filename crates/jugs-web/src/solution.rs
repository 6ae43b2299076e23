//! A puzzle's solution, its pictures, and its other direct ways.

use jugs_core::{Limits, Outcome, Puzzle, Which, plans, solve_within};
use jugs_formats::pictures::{Map, billiard, storyboard};
use jugs_formats::words;
use serde::Serialize;

use crate::fields::Fields;
use crate::frames::{Frame, MOST_MOVES, Scene};
use crate::said::{Fault, Said};

const MOST_OTHER_WAYS: usize = 9;
/// Nobody has asked for the other ways, so they get little time.
const SECONDS_FOR_OTHER_WAYS: f64 = 3.0;

#[derive(Serialize)]
pub(crate) struct Solved {
    #[serde(flatten)]
    said: Said,
    way: Option<Way>,
    pictures: Vec<Picture>,
}

#[derive(Serialize)]
struct Way {
    name: String,
    frames: Vec<Frame>,
}

#[derive(Serialize)]
struct Picture {
    name: &'static str,
    description: &'static str,
    svg: String,
}

#[derive(Default, Serialize)]
pub(crate) struct OtherWays {
    others: Vec<Way>,
    note: &'static str,
}

pub(crate) fn best(fields: &Fields, limits: &Limits) -> Result<Solved, Fault> {
    let puzzle = fields.puzzle()?;
    let outcome = solve_within(&puzzle, limits);
    let way = outcome.clone().solution().map(|solution| {
        let scene = Scene { rules: puzzle.rules(), goal: &solution.goal(&puzzle) };
        let mut frames = scene.frames(solution.moves());
        frames.extend(scene.far_end(solution.length(), solution.end()));
        Way { name: format!("Way 1: {}", words::count(solution.length(), "move")), frames }
    });
    let pictures = [billiard_diagram(&puzzle, limits), storyboard(&puzzle, &outcome)];
    let pictures = pictures.into_iter().flatten().collect();
    Ok(Solved { said: Said::of(puzzle.rules(), &outcome), way, pictures })
}

fn storyboard(puzzle: &Puzzle, outcome: &Outcome) -> Option<Picture> {
    let mut svg = Vec::new();
    storyboard::write(&mut svg, puzzle, outcome).ok()?;
    let description = "The jugs at the start, and after each move of the best plan.";
    Some(Picture { name: "Storyboard", description, svg: String::from_utf8(svg).ok()? })
}

fn billiard_diagram(puzzle: &Puzzle, limits: &Limits) -> Option<Picture> {
    let table = billiard::Table::new(puzzle.rules()).ok()?;
    let map = Map::new(puzzle.rules(), Some(puzzle), usize::MAX, limits).ok()?;
    let mut svg = Vec::new();
    table.write(&mut svg, &map).ok()?;
    let description =
        "Each state is a point of a grid, and each move rolls along a line to its edge.";
    Some(Picture { name: "Billiard diagram", description, svg: String::from_utf8(svg).ok()? })
}

pub(crate) fn other_ways(fields: &Fields) -> Result<OtherWays, Fault> {
    let (puzzle, limits) = (fields.puzzle()?, crate::limits(Some(SECONDS_FOR_OTHER_WAYS)));
    let best = solve_within(&puzzle, &limits).solution();
    let Some(best) = best.filter(|best| best.length() <= MOST_MOVES as u64) else {
        return Ok(OtherWays::default());
    };
    let scene = Scene { rules: puzzle.rules(), goal: &best.goal(&puzzle) };
    let mut others = Vec::new();
    for plan in plans(&puzzle, Which::Direct, &limits) {
        let Ok(plan) = plan else {
            return Ok(OtherWays { others, note: "There may be other direct ways." });
        };
        if plan.moves().eq(best.moves()) {
            continue;
        }
        if others.len() == MOST_OTHER_WAYS || plan.length() > MOST_MOVES as u64 {
            return Ok(OtherWays {
                others,
                note: "There are further direct ways, not shown here.",
            });
        }
        let name = format!("Way {}: {}", others.len() + 2, words::count(plan.length(), "move"));
        others.push(Way { name, frames: scene.frames(plan.moves()) });
    }
    let note = if others.is_empty() { "There is no other direct way." } else { "" };
    Ok(OtherWays { others, note })
}
