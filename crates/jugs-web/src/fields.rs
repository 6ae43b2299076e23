//! A puzzle as the page's form and its links hold it, and as the page shows it.

use std::collections::BTreeMap;

use itertools::Itertools;
use jugs_core::{Goal, Puzzle};
use jugs_formats::json::PuzzleText;
use jugs_formats::{commentary, quoted, words};
use serde::{Deserialize, Serialize};

use crate::classics;
use crate::frames::share;
use crate::said::Fault;

/// More would not fit on a screen.
const MOST_JUGS: usize = 12;

const ONE_LINE: [&str; 8] =
    ["jugs", "start", "kind", "goal", "plumbing", "cost", "nearest", "max-moves"];
const SEVERAL_LINES: [&str; 3] = ["price", "ban", "avoid"];

/// Text by the name of its field. People keep links, so a name never changes.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Fields(BTreeMap<String, String>);

#[derive(Serialize)]
pub(crate) struct Description {
    fields: Fields,
    name: Option<&'static str>,
    goal: String,
    rules: String,
    jugs: Vec<JugDescription>,
    tap: bool,
    drain: bool,
}

#[derive(Serialize)]
struct JugDescription {
    name: String,
    capacity: String,
    size: f64,
}

impl Fields {
    pub(crate) fn new(fields: &[(&str, &str)]) -> Self {
        Self(fields.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect())
    }

    /// The generator's puzzles differ only in their jugs, their amount and being closed.
    pub(crate) fn of_generated(puzzle: &Puzzle) -> Self {
        let Goal::Amounts(amounts) = puzzle.goal() else {
            unreachable!("the pools ask for amounts")
        };
        let (jugs, goal) = (puzzle.rules().capacities().iter().join(","), amounts.iter().join(","));
        let mut fields = vec![("jugs", &*jugs), ("goal", &*goal)];
        fields.extend(puzzle.rules().is_closed().then_some(("plumbing", "closed")));
        Self::new(&fields)
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle, Fault> {
        let spec = self.text()?.spec().map_err(|fault| beside_its_field(&fault.to_string()))?;
        let puzzle = spec.puzzle().map_err(|fault| beside_its_field(&fault.to_string()))?;
        if puzzle.rules().capacities().len() > MOST_JUGS {
            return Err(Fault::in_field(
                "jugs",
                format!("the page shows at most {MOST_JUGS} jugs"),
            ));
        }
        Ok(puzzle)
    }

    pub(crate) fn describe(self) -> Result<Description, Fault> {
        let puzzle = self.puzzle()?;
        let rules = puzzle.rules();
        let largest = rules.capacities().iter().copied().max().unwrap_or(0);
        let jugs = rules.jugs().zip(rules.capacities()).map(|(jug, &capacity)| JugDescription {
            name: jug.to_string(),
            capacity: capacity.to_string(),
            size: share(capacity, largest),
        });
        Ok(Description {
            fields: self,
            name: classics::name_of(&puzzle),
            goal: format!("Get {}", words::goal(&puzzle)),
            rules: commentary::rules(rules),
            jugs: jugs.collect(),
            tap: rules.has_tap(),
            drain: rules.has_drain(),
        })
    }

    fn text(&self) -> Result<PuzzleText, Fault> {
        // A link that was mistyped must not become another puzzle.
        for (name, text) in
            self.0.iter().filter(|(name, _)| !SEVERAL_LINES.contains(&name.as_str()))
        {
            if !ONE_LINE.contains(&name.as_str()) {
                return Err(Fault::new(format!("there is no field {}", quoted(name))));
            } else if text.contains('\n') {
                return Err(Fault::in_field(name, "this is given more than once"));
            }
        }
        let needed = |name, fault| self.get(name).ok_or_else(|| Fault::in_field(name, fault));
        let capacities = needed("jugs", "there are no jugs; give what each holds, such as 3, 5")?;
        let goal = needed("goal", "there is no goal; give one, such as 4")?;
        let kind = self.choice("kind", &["state", "total"])?;
        let plumbing = self.choice("plumbing", &["closed", "no-tap", "no-drain"])?;
        let nearest = self.choice("nearest", &["below", "either"])?;
        Ok(PuzzleText {
            capacities,
            goal: kind.is_none().then(|| goal.clone()),
            state: (kind == Some("state")).then(|| goal.clone()),
            total: (kind == Some("total")).then_some(goal),
            nearest: nearest.and_then(|side| side.parse().ok()),
            start: self.get("start"),
            no_tap: matches!(plumbing, Some("closed" | "no-tap")),
            no_drain: matches!(plumbing, Some("closed" | "no-drain")),
            volume: self.choice("cost", &["moves", "volume"])? == Some("volume"),
            price: self.lines("price"),
            avoid: self.lines("avoid"),
            ban: self.lines("ban"),
            max_moves: self.get("max-moves"),
        })
    }

    fn get(&self, name: &str) -> Option<String> {
        self.0.get(name).map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
    }

    fn lines(&self, name: &str) -> Vec<String> {
        let text = self.get(name).unwrap_or_default();
        text.lines().map(str::trim).filter(|line| !line.is_empty()).map_into().collect()
    }

    fn choice(&self, name: &str, choices: &[&'static str]) -> Result<Option<&'static str>, Fault> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let unknown =
            || Fault::in_field(name, format!("{} is not one of the choices", quoted(&text)));
        choices.iter().copied().find(|&choice| choice == text).map(Some).ok_or_else(unknown)
    }
}

/// The libraries' messages start with the JSON key that is at fault, where there is one.
fn beside_its_field(message: &str) -> Fault {
    let (key, cause) = message.split_once(": ").unwrap_or_default();
    let field = match key {
        "capacities" => "jugs",
        "goal" | "state" | "total" => "goal",
        "cost" | "price" => "price",
        "max_moves" => "max-moves",
        "start" | "avoid" | "ban" | "nearest" => key,
        _ => return Fault::new(message),
    };
    Fault::in_field(field, cause)
}
