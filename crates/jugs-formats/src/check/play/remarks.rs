//! What a remark says about the last move, checked against the water.

use itertools::Itertools;
use jugs_core::Jug;

use super::Player;
use super::player::{Last, Problem};
use crate::check::grammar::Figure;
use crate::words;

impl Player<'_> {
    pub(super) fn figure(&self, figure: Figure) -> Result<(), Problem> {
        let Some(last) = self.last else { return Ok(()) };
        let (now, before) = (self.replay.levels(), self.levels_before());
        let said = match figure {
            Figure::Loose(amount) if self.involves(last, &before, amount) => return Ok(()),
            Figure::Loose(amount) => amount.to_string(),
            Figure::Held { name, level, afterwards } => {
                let Ok(jug) = self.jug(name) else { return Ok(()) };
                let capacity = self.replay.rules().capacities()[jug.index()];
                let said = level.unwrap_or(capacity);
                let is_otherwise_true = said == before[jug.index()] || level == Some(capacity);
                if said == now[jug.index()] || !afterwards && is_otherwise_true {
                    return Ok(());
                }
                format!("{said} in {jug}")
            }
        };
        let (step, now) = (last.step, words::state(now));
        Err(Problem::Doubtful(format!("speaks of {said}, and `{step}` gives {now}")))
    }

    /// A loose amount may be of any jug, or of the room in one.
    fn involves(&self, last: Last, before: &[u64], amount: u64) -> bool {
        let now = self.replay.levels();
        let of_jug = |jug: Jug| {
            let capacity = self.replay.rules().capacities()[jug.index()];
            let (now, before) = (now[jug.index()], before[jug.index()]);
            [capacity, before, capacity - before, capacity - now]
        };
        let total: u128 = now.iter().copied().map(u128::from).sum();
        now.contains(&amount)
            || amount == last.volume
            || total == amount.into()
            || last.step.ends().into_iter().flatten().flat_map(of_jug).contains(&amount)
    }
}
