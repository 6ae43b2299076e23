//! What a line can say.

use jugs_core::{Jug, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    /// The number before a step.
    Label(u64),
    Bullet,
    /// The `##` before a step.
    Heading,
    Move(Written, Role),
    Levels(Levels, Setting),
    /// The header of a table: the order in which its rows give the jugs.
    Columns(Vec<Name>),
    /// How many moves the plan is said to have.
    Count(u64),
    /// The head of an entry in an answer key, with its count of moves.
    KeyEntry(u64),
    /// That there is no plan.
    Claim,
    /// The word with which some judges close a plan.
    Success,
    /// The word "first", before a move.
    First,
    /// Words that only describe, and perhaps an amount that they say a jug holds.
    Remark {
        names_a_jug: bool,
        figure: Option<Figure>,
    },
    /// Words that introduce what follows.
    LeadIn {
        kind: LeadIn,
        ends_line: bool,
    },
    /// The rest of a step's sentence, which may change what the step means.
    Unread,
    /// Any other sentence.
    Prose {
        may_be_a_move: bool,
        continues: bool,
    },
    /// A JSON list or object begins at this byte, and the rest of the line is not read.
    List(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LeadIn {
    /// "Final answer:"
    Answer,
    /// "The steps are:" or "Instead:"
    Plan,
    /// "Like so:", which may or may not begin a new plan.
    Unclear,
    /// "And after that:"
    More,
}

/// A move as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub(crate) step: Move<Named>,
    pub(crate) amount: Option<Amount>,
    pub(crate) caveat: Option<Caveat>,
}

impl Written {
    #[inline]
    pub(crate) fn of(step: Move<Named>) -> Self {
        Self { step, amount: None, caveat: None }
    }
}

/// A wording that is a move only where the water bears it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    /// "A is filled" may tell what the last move did.
    Passive,
    /// "Top up A" may be from the jug that was just filled.
    TopUp,
}

impl From<Move> for Written {
    #[inline]
    fn from(step: Move) -> Self {
        let named = |jug| Named::from(Name::Letter(jug));
        let step = match step {
            Move::Fill(jug) => Move::Fill(named(jug)),
            Move::Empty(jug) => Move::Empty(named(jug)),
            Move::Pour(from, to) => Move::Pour(named(from), named(to)),
        };
        Self::of(step)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Amount {
    /// "Pour 2 litres…"
    Shifted(u64),
    /// "…until it holds 4."
    Until(u64),
    /// "…until it is full", of the jug that takes.
    UntilFull,
    /// "…until it is empty", of the jug that gives.
    UntilEmpty,
}

impl Amount {
    pub(crate) fn is_number(self) -> bool {
        matches!(self, Self::Shifted(_) | Self::Until(_))
    }
}

/// What a remark says about the water.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    /// An amount, of no one jug for certain.
    Loose(u64),
    /// What a jug holds; no `level` means that it is full. Unless it is said to hold that
    /// `afterwards`, this may be its level before the move, or its size.
    Held { name: Name, level: Option<u64>, afterwards: bool },
}

/// How a move stands to what came before it on its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Next,
    /// It follows levels, which may be those before it or those after it.
    AfterLevels,
    /// It says the last move again, as in "Fill B: fill the big jug".
    Restates,
    /// It says the last move again if it is the same, and is the next one if not.
    MayRestate,
}

/// One jug, and a second name that must mean the same, as in "the big jug (B)".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Named {
    pub(crate) name: Name,
    pub(crate) alias: Option<Name>,
}

impl From<Name> for Named {
    #[inline]
    fn from(name: Name) -> Self {
        Self { name, alias: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    Letter(Jug),
    Size(u64),
    Big,
    Middle,
    Small,
    /// "The second jug".
    Ordinal(u64),
    /// "Jug 2" or `FILL(2)`.
    Place(u64),
    /// A number alone, which may be a size or a place.
    Number(u64),
    It,
    /// "The other jug".
    Other,
    /// The jug that gives is not named, as in "pour the rest into B".
    Unsaid {
        /// False if it may be the tap, as in "pour water into B".
        is_a_jug: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Levels {
    /// One for each jug.
    All(Vec<u64>),
    /// "B=5"
    One(Name, u64),
}

/// The words around some levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Bare,
    /// More levels follow on the line, so these may be the ones before a move.
    BeforeMore,
    /// "Now we have…"
    Remark,
    /// "The goal is…"
    Wish,
}
