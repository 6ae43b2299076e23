//! The numberings under which a plan makes sense. Each is played from the first number on.

use super::naming::numbered;
use super::{Fault, Player, Source};
use crate::check::Numbering;
use crate::check::grammar::Name;

/// The players, and what the plan's numbers have shown.
pub(super) struct Numberings<'r> {
    pub(super) players: Vec<Player<'r>>,
    is_given: bool,
    has_places: bool,
    has_bare: bool,
    has_zero: bool,
    largest: u64,
}

impl<'r> Numberings<'r> {
    /// Unless the numbering `is_given`, `first` counts from 1.
    pub(super) fn new(first: Player<'r>, is_given: bool) -> Self {
        let players = vec![first];
        Self { players, is_given, has_places: false, has_bare: false, has_zero: false, largest: 0 }
    }

    #[inline]
    pub(super) fn note(&mut self, name: Name, source: Source) {
        if let (Name::Place(number) | Name::Number(number), false) = (name, self.is_given) {
            self.note_number(number, matches!(name, Name::Place(_)), source);
        }
    }

    fn note_number(&mut self, number: u64, is_place: bool, source: Source) {
        if self.players.len() == 1 {
            self.players[0].first_number = self.players[0].replay.length() + 1;
            for numbering in [Numbering::From0, Numbering::Size] {
                self.players.push(Player { numbering, ..self.players[0].clone() });
            }
        }
        self.has_places |= is_place;
        self.has_bare |= !is_place;
        self.has_zero |= number == 0;
        self.largest = self.largest.max(number);
        for player in self.players.iter_mut().filter(|player| player.misfit.is_none()) {
            if numbered(player.replay.rules(), player.numbering, number).is_none() {
                let cause = format!(
                    "names no single jug by {number}, as a size or a place like the plan's other numbers"
                );
                player.misfit = Some((player.replay.length() + 1, source.reason(&cause)));
            }
        }
    }

    /// At least one, and the one that counts from 1 first.
    pub(super) fn into_sensible(self) -> Vec<Player<'r>> {
        let Self { mut players, has_places, has_bare, has_zero, largest, .. } = self;
        let [from_1, from_0, size] = &players[..] else { return players };
        let fits = |player: &Player| player.misfit.is_none();
        // "Jug 7" among two jugs is no slip for a place.
        let is_far = largest > size.replay.levels().len() as u64 + 1;
        let only = match has_places {
            true if has_zero && fits(from_0) => Some(from_0.numbering),
            true if is_far && !has_bare && fits(size) => Some(size.numbering),
            true if !has_zero && (fits(from_1) || !has_bare && size.misfit <= from_1.misfit) => {
                Some(from_1.numbering)
            }
            _ => None,
        };
        if only.is_some() || !has_places && players.iter().any(fits) {
            players.retain(|player| only.map_or(fits(player), |only| player.numbering == only));
            return players;
        }
        // The reason comes from the numbering that held out the longest.
        let (step, reason) =
            players.iter().filter_map(|player| player.misfit.clone()).max().unwrap_or_default();
        players.truncate(1);
        players[0].fault = Some(Fault::Unreadable { step, reason });
        players
    }
}
