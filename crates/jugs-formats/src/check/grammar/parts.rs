//! What the phrases of a move have said, and which move that makes it.

use std::mem::discriminant;

use jugs_core::Move;

use super::token::Action;
use super::{Amount, Name, Named, Written};

#[derive(Clone, Copy)]
pub(super) enum End {
    Jug(Named),
    Tap,
    Drain,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Parts {
    pub(super) action: Action,
    pub(super) from: Option<End>,
    pub(super) to: Option<End>,
    /// The jug that takes if `to` is not said, as in "pour until B is full".
    pub(super) taker: Option<Named>,
    pub(super) amount: Option<Amount>,
    /// The number that `from` was read from, if it could be an amount instead.
    pub(super) bare_amount: Option<u64>,
    /// The water is "the rest" or "the 2 litres", and so is in some jug.
    pub(super) says_rest: bool,
    /// It is just "water", which may come from the tap.
    pub(super) says_water: bool,
    /// "With the water" has been said, so "in B" tells where that is.
    pub(super) has_with: bool,
    pub(super) is_out: bool,
}

/// Sets a part, and fails if it was set before.
pub(super) fn once<T>(part: &mut Option<T>, value: T) -> Option<()> {
    part.is_none().then(|| *part = Some(value))
}

impl Parts {
    pub(super) fn new(action: Action) -> Self {
        Self { action, ..Self::default() }
    }

    /// The jug that the verb acts on.
    pub(super) fn object(&mut self) -> &mut Option<End> {
        if self.action == Action::Fill { &mut self.to } else { &mut self.from }
    }

    /// In a call such as `FILL(2)`, a number is a place.
    pub(super) fn written(self, is_call: bool) -> Option<Written> {
        let Self { action, mut from, mut amount, says_rest, is_out, bare_amount, .. } = self;
        let taker = self.taker.filter(|_| action == Action::Pour && !is_out);
        let to = self.to.or(taker.map(End::Jug));
        // In "pour 2L into the big jug", 2L may well be an amount.
        if let (Action::Pour, Some(number), Some(End::Jug(_)), false) =
            (action, bare_amount, to, amount.is_some_and(Amount::is_number))
        {
            (from, amount) = (None, Some(Amount::Shifted(number)));
        }
        let jug = |named: Named| match named.name {
            Name::Number(number) if is_call => Name::Place(number).into(),
            _ => named,
        };
        let step = match (action, from, to) {
            (_, Some(End::Jug(from)), Some(End::Jug(to))) => Move::Pour(jug(from), jug(to)),
            (Action::Fill, None, Some(End::Jug(to))) if says_rest => {
                Move::Pour(Name::Unsaid { is_a_jug: true }.into(), jug(to))
            }
            (Action::Fill, None, Some(End::Jug(to)))
            | (Action::Fill | Action::Pour, Some(End::Tap), Some(End::Jug(to))) => {
                Move::Fill(jug(to))
            }
            (Action::Empty, Some(End::Jug(from)), None)
            | (Action::Empty | Action::Pour, Some(End::Jug(from)), Some(End::Drain)) => {
                Move::Empty(jug(from))
            }
            (Action::Pour, Some(End::Jug(from)), None) if is_out => Move::Empty(jug(from)),
            (Action::Pour | Action::Empty, None, Some(End::Jug(to))) => {
                let says_how_much = says_rest || matches!(amount, Some(Amount::Shifted(_)));
                Move::Pour(
                    Name::Unsaid { is_a_jug: says_how_much || !self.says_water }.into(),
                    jug(to),
                )
            }
            _ => return None,
        };
        Some(Written { amount, ..Written::of(step) })
    }
}

/// Whether two names with no word between them can be the two jugs of a pour.
pub(super) fn is_alike(a: Named, b: Named) -> bool {
    let is_rank = |named: Named| matches!(named.name, Name::Big | Name::Middle | Name::Small);
    discriminant(&a.name) == discriminant(&b.name) && a.name != Name::It || is_rank(a) && is_rank(b)
}
