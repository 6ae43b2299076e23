//! Written levels: checked against the move before them, or taken as a step of their own.

use itertools::Itertools;
use jugs_core::{Jug, Move};

use super::Player;
use super::naming::unclear;
use super::player::{Lacks, Problem};
use crate::check::grammar::{Name, Setting};
use crate::words;

impl Player<'_> {
    pub(super) fn levels_before(&self) -> Vec<u64> {
        let mut levels = self.replay.levels().to_vec();
        if let Some(last) = self.last {
            let [from, to] = last.step.ends();
            from.inspect(|from| levels[from.index()] += last.volume);
            to.inspect(|to| levels[to.index()] -= last.volume);
        }
        levels
    }

    /// The levels of some of the jugs, by name. Only those of all the jugs can be a step.
    pub(super) fn named_levels(
        &mut self,
        named: &[(Name, u64)],
        setting: Setting,
        has_moves: bool,
    ) -> Result<(), Problem> {
        let jugs: Vec<(Jug, u64)> = named
            .iter()
            .map(|&(name, level)| Ok((self.jug(name)?, level)))
            .try_collect()
            .map_err(|_: Problem| unclear("names no single jug"))?;
        let now = self.replay.levels();
        if jugs.len() == now.len() && jugs.iter().map(|(jug, _)| jug).all_unique() {
            let levels = jugs.into_iter().sorted_unstable().map(|(_, level)| level).collect_vec();
            return self.levels(&levels, setting, has_moves);
        }
        match (jugs.into_iter().find(|&(jug, level)| now[jug.index()] != level), self.last) {
            (None, _) => Ok(()),
            (Some((jug, level)), Some(last))
                if last.lacks == Lacks::Levels && setting != Setting::Wish =>
            {
                let (step, held) = (last.step, now[jug.index()]);
                Err(Problem::Untrue(format!("`{step}` leaves {held} in {jug}, not {level}")))
            }
            (Some(_), _) => Err(unclear("gives the levels of only some of the jugs")),
        }
    }

    /// In a plan that `has_moves`, levels in a remark are never a step.
    pub(super) fn levels(
        &mut self,
        levels: &[u64],
        setting: Setting,
        has_moves: bool,
    ) -> Result<(), Problem> {
        let now = self.replay.levels();
        let checked = self.last.filter(|last| last.lacks == Lacks::Levels);
        if levels == now {
            checked.inspect(|_| self.end_step());
            return Ok(());
        }
        match (checked, setting) {
            (Some(_), Setting::BeforeMore) if levels == self.levels_before() => Ok(()),
            (Some(last), Setting::Bare | Setting::BeforeMore | Setting::Remark) => {
                let (step, now, said) = (last.step, words::state(now), words::state(levels));
                Err(Problem::Untrue(format!("`{step}` gives {now}, not {said}")))
            }
            (_, Setting::Wish | Setting::Remark) if has_moves || setting == Setting::Wish => {
                Err(unclear(format!("is not where the jugs are, which is {}", words::state(now))))
            }
            _ => self.move_to(levels),
        }
    }

    fn move_to(&mut self, levels: &[u64]) -> Result<(), Problem> {
        let rules = self.replay.rules();
        let changes = || rules.jugs().zip(self.replay.levels().iter().zip(levels));
        let from = changes().find(|(_, (now, next))| now > next).map(|(jug, _)| jug);
        let to = changes().find(|(_, (now, next))| now < next).map(|(jug, _)| jug);
        let step = match (from, to) {
            (Some(from), Some(to)) => Move::Pour(from, to),
            (Some(from), None) => Move::Empty(from),
            (None, Some(to)) => Move::Fill(to),
            (None, None) => return Ok(()),
        };
        self.play(step, Lacks::Move)?;
        if self.replay.levels() == levels {
            return Ok(());
        }
        let (before, said) = (words::state(self.levels_before()), words::state(levels));
        Err(Problem::Untrue(format!("no move leads from {before} to {said}")))
    }
}
