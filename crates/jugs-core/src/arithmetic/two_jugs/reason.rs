//! Why two jugs can't meet a goal.

use itertools::iproduct;

use super::{TwoJugs, amounts_in};
use crate::arithmetic::is_unrestricted;
use crate::{Goal, Impossible};

impl TwoJugs<'_> {
    /// The plainest reason that holds, for a goal that no plan meets.
    pub(super) fn why_not(&self, goal: &Goal) -> Impossible {
        // A reservoir that runs dry or full leaves remainders of its own.
        if self.totals != [0, self.room()] {
            return Impossible::WalksExhausted;
        }
        let ([a, b], divisor, water) =
            (self.rotation.capacities, self.rotation.divisor, self.water);
        let [x, y] = self.pair(&self.rules.start);
        let remainders = [0, x, y, x + y].map(|total| total % divisor);
        let is_neither = |amount: &u64| ![0, water % divisor].contains(&(amount % divisor));
        if self.reservoir.is_some()
            && remainders == [0; 4]
            && let Some(amount) = amounts_in(goal).find(is_neither)
        {
            return Impossible::NeitherMultipleNorRest { amount, divisor, water };
        }

        let corners = iproduct!([0, a], [0, b]).map(|(x, y)| [x, y]);
        let mut targets = self.states_meeting(goal);
        targets.extend(corners.filter(|&corner| self.meets(goal, corner)));
        if targets.is_empty() {
            Impossible::NoWayToShare
        } else if !targets.iter().any(|[x, y]| remainders.contains(&((x + y) % divisor))) {
            Impossible::OffBothWalks { divisor }
        } else if is_unrestricted(self.rules) {
            Impossible::WalksStopShort
        } else {
            Impossible::WalksExhausted
        }
    }
}
