//! A puzzle stated by flags.

use clap::{Args, ValueEnum};
use jugs_core::{Puzzle, Rules};
use jugs_formats::json::{CostSpec, GoalSpec, List, NearestSpec, Pattern, PuzzleSpec, Whole};
use jugs_formats::{number, quoted};

use crate::exit::Failure;

// The values stay text until `spec`, so that `--format json` can report a bad one as JSON.
#[derive(Args)]
#[command(next_help_heading = "Puzzle", allow_negative_numbers = true)]
pub(crate) struct PuzzleArgs {
    /// How much each jug holds: 3 5, or 3,5. The jugs are named A, B, C…
    #[arg(help_heading = None)]
    capacities: Vec<String>,
    /// Goal: different jugs hold these amounts, such as 4 or 4,4
    #[arg(long, value_name = "AMOUNTS", group = "target")]
    goal: Option<String>,
    /// Goal: each jug holds its amount, such as 5,5,_ where _ is anything
    #[arg(long, value_name = "LEVELS", group = "target")]
    state: Option<String>,
    /// Goal: all the jugs together hold this
    #[arg(long, value_name = "AMOUNT", group = "target")]
    total: Option<String>,
    /// Settle for the closest amount or total that can be reached
    #[arg(long, value_name = "SIDE")]
    nearest: Option<Side>,
    /// The levels at first [default: empty; without a tap, the first largest jug is full]
    #[arg(long, value_name = "LEVELS")]
    start: Option<String>,
    /// Jugs cannot be filled
    #[arg(long)]
    no_tap: bool,
    /// Jugs cannot be emptied
    #[arg(long)]
    no_drain: bool,
    /// Neither tap nor drain
    #[arg(long)]
    closed: bool,
    /// What to minimise; the shorter plan wins a tie [default: moves]
    #[arg(long)]
    cost: Option<CostName>,
    /// Minimise prices, such as 'fill A=3'; other moves cost 1 (repeatable)
    #[arg(long, value_name = "MOVE=PRICE", conflicts_with = "cost")]
    price: Vec<String>,
    /// No move may lead to this state, such as 0,5 or 0,_ (repeatable)
    #[arg(long, value_name = "LEVELS")]
    avoid: Vec<String>,
    /// Never make this move, such as 'pour D _' where _ is any jug (repeatable)
    #[arg(long, value_name = "MOVE")]
    ban: Vec<String>,
    /// Longer plans do not count
    #[arg(long, value_name = "N")]
    max_moves: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum CostName {
    /// The number of moves
    Moves,
    /// The water shifted, by fills and empties too
    Volume,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    /// The greatest value at or below the goal
    Below,
    /// The closest value on either side; the lower wins a tie
    Either,
}

impl PuzzleArgs {
    pub(crate) fn has_goal(&self) -> bool {
        self.goal.is_some() || self.state.is_some() || self.total.is_some()
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle, Failure> {
        let spec = self.spec()?;
        if !self.has_goal() {
            return Err("there is no goal; add one such as --goal 4, --state 5,5,_ or --total 7"
                .to_owned()
                .into());
        }
        Ok(spec.puzzle()?)
    }

    pub(crate) fn rules(&self) -> Result<Rules, Failure> {
        Ok(self.spec()?.rules()?)
    }

    fn spec(&self) -> Result<PuzzleSpec<'static>, String> {
        if self.capacities.is_empty() {
            return Err(
                "there are no jugs; give their capacities, as in `jugs solve 3 5 --goal 4`".into(),
            );
        }
        let goal = GoalSpec {
            amounts: optional("--goal", &self.goal, levels)?,
            state: optional("--state", &self.state, pattern)?,
            total: optional("--total", &self.total, |text| number::whole(text).map(Whole))?,
        };
        let cost = match self.cost {
            Some(CostName::Volume) => CostSpec::Volume,
            _ if self.price.is_empty() => CostSpec::Moves,
            _ => CostSpec::Prices(each("--price", &self.price, price)?),
        };
        Ok(PuzzleSpec {
            id: None,
            capacities: levels(&self.capacities.join(" "))
                .map_err(|fault| format!("capacities: {fault}"))?,
            goal: Some(goal),
            tap: Some(!self.no_tap && !self.closed),
            drain: Some(!self.no_drain && !self.closed),
            start: optional("--start", &self.start, levels)?,
            cost: Some(cost),
            avoid: Some(List(each("--avoid", &self.avoid, pattern)?)),
            ban: Some(List(self.ban.clone())),
            max_moves: optional("--max-moves", &self.max_moves, |text| {
                number::whole(text).map(Whole)
            })?,
            nearest: self.nearest.map(|side| match side {
                Side::Below => NearestSpec::Below,
                Side::Either => NearestSpec::Either,
            }),
            plan: None,
        })
    }
}

fn each<T>(
    flag: &str,
    texts: &[String],
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    texts.iter().map(|text| read(text).map_err(|fault| format!("{flag}: {fault}"))).collect()
}

fn optional<T>(
    flag: &str,
    text: &Option<String>,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<T>, String> {
    Ok(each(flag, text.as_slice(), read)?.pop())
}

fn list<T>(text: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<List<T>, String> {
    if text.trim_end_matches(',').split(',').any(|item| item.trim().is_empty()) {
        return Err(format!("{} has an empty place; put one number in each", quoted(text)));
    }
    let items = text.split(number::is_separator).filter(|item| !item.is_empty());
    let in_list =
        |item, fault| if item == text { fault } else { format!("in {}, {fault}", quoted(text)) };
    items.map(|item| read(item).map_err(|fault| in_list(item, fault))).collect()
}

fn levels(text: &str) -> Result<List<Whole>, String> {
    list(text, |item| number::whole(item).map(Whole))
}

fn pattern(text: &str) -> Result<Pattern, String> {
    list(text, |item| (item != "_").then(|| number::whole(item).map(Whole)).transpose())
}

fn price(text: &str) -> Result<(String, u64), String> {
    let no_price = || format!("{} has no price; write it like 'fill A=3'", quoted(text));
    let (step, price) = text.rsplit_once('=').ok_or_else(no_price)?;
    Ok((step.to_owned(), number::whole(price.trim())?))
}
