//! A puzzle stated by flags.

use clap::{Args, ValueEnum};
use jugs_core::{Nearest, Puzzle};
use jugs_formats::json::{BadField, PuzzleSpec, PuzzleText, RulesOrPuzzle};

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
    /// Minimise prices, such as 'fill A=3' or 'pour _ _=2'; other moves cost 1 (repeatable)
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

    /// For a command that can do without a goal.
    pub(crate) fn rules_or_puzzle(&self) -> Result<RulesOrPuzzle, Failure> {
        Ok(self.spec()?.rules_or_puzzle()?)
    }

    fn spec(&self) -> Result<PuzzleSpec, String> {
        if self.capacities.is_empty() {
            return Err(
                "there are no jugs; give their capacities, as in `jugs solve 3 5 --goal 4`".into(),
            );
        }
        let text = PuzzleText {
            capacities: self.capacities.join(" "),
            goal: self.goal.clone(),
            state: self.state.clone(),
            total: self.total.clone(),
            nearest: self.nearest.map(|side| match side {
                Side::Below => Nearest::Below,
                Side::Either => Nearest::Either,
            }),
            start: self.start.clone(),
            no_tap: self.no_tap || self.closed,
            no_drain: self.no_drain || self.closed,
            volume: matches!(self.cost, Some(CostName::Volume)),
            price: self.price.clone(),
            avoid: self.avoid.clone(),
            ban: self.ban.clone(),
            max_moves: self.max_moves.clone(),
        };
        text.spec().map_err(|BadField { field, cause }| match field {
            "capacities" => format!("{field}: {cause}"),
            flag => format!("--{}: {cause}", flag.replace('_', "-")),
        })
    }
}
