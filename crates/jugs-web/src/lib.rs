//! The binding under the browser page: one function, from a question in JSON to its answer.
//! `page/engine.d.ts` gives the same shapes as the script sees them.

mod check;
mod classics;
mod fields;
mod frames;
mod fresh;
mod play;
mod said;
mod solution;
mod worksheet;

use std::time::Duration;

use fields::Fields;
use jugs_core::Limits;
use jugs_formats::check::Numbering;
use said::Fault;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

/// What a phone's browser can be expected to give a page.
const MEMORY: usize = 512 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Question {
    Classics {},
    Read { puzzle: Fields },
    Play { puzzle: Fields, moves: Vec<frames::Ends> },
    Advise { puzzle: Fields, moves: Vec<frames::Ends>, seconds: Option<f64> },
    Solve { puzzle: Fields, seconds: Option<f64> },
    Ways { puzzle: Fields },
    Check { puzzle: Fields, plan: String, numbering: Option<Numbering> },
    Fresh { difficulty: fresh::Difficulty, seed: u64 },
    Worksheet { form: worksheet::Form, own: Vec<Fields>, seed: u64 },
}

/// Answers a question, with `{"Ok":…}` or `{"Err":…}`.
#[wasm_bindgen]
pub fn ask(request: &str) -> String {
    match serde_json::from_str(request) {
        Ok(Question::Classics {}) => reply(Ok(classics::all())),
        Ok(Question::Read { puzzle }) => reply(puzzle.describe()),
        Ok(Question::Play { puzzle, moves }) => reply(play::position(&puzzle, &moves)),
        Ok(Question::Advise { puzzle, moves, seconds }) => {
            reply(play::advice(&puzzle, &moves, &limits(seconds)))
        }
        Ok(Question::Solve { puzzle, seconds }) => reply(solution::best(&puzzle, &limits(seconds))),
        Ok(Question::Ways { puzzle }) => reply(solution::other_ways(&puzzle)),
        Ok(Question::Check { puzzle, plan, numbering }) => {
            reply(check::verdict(&puzzle, &plan, numbering))
        }
        Ok(Question::Fresh { difficulty, seed }) => reply(fresh::one(difficulty, seed)),
        Ok(Question::Worksheet { form, own, seed }) => reply(worksheet::html(&form, &own, seed)),
        Err(error) => reply::<()>(Err(Fault::new(error))),
    }
}

/// Without this, the browser would report a panic as "unreachable" and no more.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen(start)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

fn reply<T: Serialize>(answer: Result<T, Fault>) -> String {
    serde_json::to_string(&answer).expect("every answer has only strings as keys")
}

/// Work that a person asks for has no time limit, because they can cancel it.
fn limits(seconds: Option<f64>) -> Limits {
    let limits = Limits::default().memory(MEMORY);
    match seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
        Some(time) => limits.time(time),
        None => limits,
    }
}
