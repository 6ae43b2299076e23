//! Which jug a name means.

use itertools::Itertools;
use jugs_core::{Jug, Move, Rules};

use super::Player;
use super::player::Problem;
use crate::check::Numbering;
use crate::check::grammar::{Name, Named};

/// Textbooks call their jugs X, Y and Z, so these are no slip for a jug that is not there.
const X_Y_Z: [Jug; 3] = [Jug(23), Jug(24), Jug(25)];

pub(super) fn numbered(rules: &Rules, numbering: Numbering, number: u64) -> Option<Jug> {
    match numbering {
        Numbering::Size => sized(rules, number),
        Numbering::From0 => rules.jugs().nth(number.try_into().ok()?),
        Numbering::From1 => numbered(rules, Numbering::From0, number.checked_sub(1)?),
    }
}

fn sized(rules: &Rules, size: u64) -> Option<Jug> {
    let jugs = rules.jugs().zip(rules.capacities());
    jugs.filter(|&(_, &capacity)| capacity == size).map(|(jug, _)| jug).exactly_one().ok()
}

impl Player<'_> {
    #[inline]
    pub(super) fn resolve(&self, step: &Move<Named>) -> Result<Move, Problem> {
        Ok(match step {
            Move::Fill(jug) => Move::Fill(self.named(jug)?),
            Move::Empty(jug) => Move::Empty(self.named(jug)?),
            Move::Pour(from, to) => match (from.name, to.name) {
                (Name::Other | Name::Unsaid { .. }, _) => {
                    let to = self.named(to)?;
                    Move::Pour(self.giver(from.name, to)?, to)
                }
                // After "empty A", the "it" that is poured is the water, and not the empty jug.
                (Name::It, _) if self.just_filled().is_none() => {
                    return Err(unclear("does not say which jug \"it\" is"));
                }
                (_, to_name) => {
                    let from = self.named(from).or_else(|why| self.holder(from.name).ok_or(why))?;
                    let to = if to_name == Name::Other { self.other(from) } else { self.named(to) };
                    Move::Pour(from, to?)
                }
            },
        })
    }

    #[inline]
    fn named(&self, named: &Named) -> Result<Jug, Problem> {
        let jug = match named.name {
            Name::Letter(jug) if jug.index() < self.replay.levels().len() => jug,
            name => self.jug(name)?,
        };
        match named.alias {
            Some(alias) if self.jug(alias)? != jug => Err(unclear("names two jugs as one")),
            _ => Ok(jug),
        }
    }

    pub(super) fn jug(&self, name: Name) -> Result<Jug, Problem> {
        let rules = self.replay.rules();
        let capacities = || rules.capacities().iter().copied();
        let ranked = |size: Option<u64>, rank| {
            let jug = size.and_then(|size| sized(rules, size));
            jug.ok_or_else(|| unclear(format!("names the {rank} jug, and no single jug is that")))
        };
        match name {
            Name::Letter(jug) if jug.index() < capacities().len() => Ok(jug),
            Name::Letter(jug) if X_Y_Z.contains(&jug) => {
                Err(unclear(format!("names a jug {jug}, and the jugs are lettered from A")))
            }
            Name::Letter(jug) => Err(Problem::Illegal(format!("there is no jug {jug}"))),
            Name::Size(size) => sized(rules, size).ok_or_else(|| {
                let jugs =
                    if capacities().contains(&size) { "several jugs have" } else { "no jug has" };
                unclear(format!("names a jug by the size {size}, which {jugs}"))
            }),
            Name::Big => ranked(capacities().max(), "big"),
            Name::Small => ranked(capacities().min(), "small"),
            Name::Middle => {
                let three = capacities().collect_array::<3>();
                ranked(three.and_then(|three| three.into_iter().sorted().nth(1)), "middle")
            }
            Name::Ordinal(place) => numbered(rules, Numbering::From1, place)
                .ok_or_else(|| Problem::Illegal(format!("there is no jug {place}"))),
            Name::Place(number) | Name::Number(number) => {
                numbered(rules, self.numbering, number).ok_or(Problem::NoSuchNumber(number))
            }
            Name::It | Name::Other | Name::Unsaid { .. } => {
                let it = self.it.filter(|_| name == Name::It);
                it.ok_or_else(|| unclear("does not say which jug it means"))
            }
        }
    }

    /// Where no jug has that size, "the 2" is the 2 that one jug holds.
    fn holder(&self, name: Name) -> Option<Jug> {
        let rules = self.replay.rules();
        let Name::Size(amount @ 1..) = name else { return None };
        let holders = rules.jugs().filter(|jug| self.replay.levels()[jug.index()] == amount);
        holders.exactly_one().ok().filter(|_| !rules.capacities().contains(&amount))
    }

    fn other(&self, jug: Jug) -> Result<Jug, Problem> {
        let others = self.replay.rules().jugs().filter(|&other| other != jug);
        others.exactly_one().map_err(|_| unclear("does not say which other jug it means"))
    }

    fn just_filled(&self) -> Option<Jug> {
        self.it.filter(|&it| self.last.is_some_and(|last| last.step == Move::Fill(it)))
    }

    /// Water with no source comes from the jug that was just filled, or else from the only other.
    fn giver(&self, name: Name, taker: Jug) -> Result<Jug, Problem> {
        let Name::Unsaid { is_a_jug } = name else { return self.other(taker) };
        let has_water = |jug: &Jug| is_a_jug && self.replay.levels()[jug.index()] > 0;
        let giver = self.just_filled().filter(|&jug| jug != taker);
        let giver = giver.or_else(|| self.other(taker).ok().filter(has_water));
        giver.ok_or_else(|| unclear("does not say which jug is poured"))
    }
}

pub(super) fn unclear(cause: impl Into<String>) -> Problem {
    Problem::Unclear(cause.into())
}
