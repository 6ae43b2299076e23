//! One candidate for the answer, played step by step as it is read.

use std::mem;

use jugs_core::{Limit, Rules};

use super::numberings::Numberings;
use super::player::Problem;
use super::{Fault, Player, Source};
use crate::check::grammar::{Figure, Levels, Name, Role, Setting, Written};
use crate::check::{Numbering, Options, is_past};

pub(crate) struct Plan<'r> {
    numberings: Numberings<'r>,
    /// Levels by name, which may stand on lines of their own, wait here for those of the other jugs.
    gathered: Vec<(Name, u64)>,
    /// The setting, words and line of the first of them.
    gathered_from: (Setting, String, u64),
    pub(crate) has_moves: bool,
    deadline: Option<web_time::Instant>,
    /// Wraps around, and the clock is read each time that it does.
    items: u8,
}

impl<'r> Plan<'r> {
    pub(crate) fn new(rules: &'r Rules, options: &Options) -> Self {
        let numbering = options.numbering.unwrap_or(Numbering::From1);
        let first = Player::new(rules, numbering, options.keeps_moves);
        Self {
            numberings: Numberings::new(first, options.numbering.is_some()),
            gathered: Vec::new(),
            gathered_from: (Setting::Bare, String::new(), 0),
            has_moves: false,
            deadline: options.deadline,
            items: 0,
        }
    }

    #[inline]
    fn each(&mut self, source: Source, work: impl Fn(&mut Player) -> Result<(), Problem>) {
        self.items = self.items.wrapping_add(1);
        if self.items == 0 && is_past(self.deadline) {
            self.fail(|| Limit::Time.to_string());
        }
        if !self.gathered.is_empty() {
            self.play_gathered();
        }
        self.numberings.players.iter_mut().for_each(|player| player.apply(source, &work));
    }

    #[inline]
    pub(crate) fn written_move(&mut self, written: &Written, role: Role, source: Source) {
        for named in written.step.ends().into_iter().flatten() {
            self.numberings.note(named.name, source);
        }
        if !self.has_moves {
            self.begin_moves();
        }
        self.each(source, |player| player.written_move(written, role));
    }

    /// Levels before the first move that no move gives are more likely the sizes of the jugs.
    fn begin_moves(&mut self) {
        self.play_gathered();
        self.has_moves = true;
        for player in &mut self.numberings.players {
            if let Some(Fault::Illegal { step: 1, reason, .. }) = &mut player.fault {
                player.fault = Some(Fault::Unreadable { step: 1, reason: mem::take(reason) });
            }
        }
    }

    /// The number of legal moves.
    pub(crate) fn length(&self) -> u64 {
        let player = &self.numberings.players[0];
        player.fault.as_ref().map_or(player.replay.length(), |fault| fault.step() - 1)
    }

    pub(crate) fn levels_now(&self) -> &[u64] {
        self.numberings.players[0].replay.levels()
    }

    /// Like [`Plan::fail`], but an illegal step does not come first.
    pub(crate) fn doubt_the_start(&mut self, reason: &str) {
        for player in &mut self.numberings.players {
            if !matches!(player.fault, Some(Fault::Unreadable { .. })) {
                player.fault = Some(Fault::Unreadable { step: 1, reason: reason.to_owned() });
            }
        }
    }

    /// A row gives the jugs in the order of `columns`, if there are any.
    pub(crate) fn levels(
        &mut self,
        levels: Levels,
        setting: Setting,
        columns: &[Name],
        source: Source,
    ) {
        match levels {
            Levels::All(row) if columns.is_empty() => {
                let has_moves = self.has_moves;
                self.each(source, |player| player.levels(&row, setting, has_moves));
            }
            Levels::All(row) => {
                self.play_gathered();
                columns
                    .iter()
                    .zip(row)
                    .for_each(|(&name, level)| self.gather(name, level, setting, source));
            }
            Levels::One(name, level) => {
                if self.gathered.first().is_some_and(|&(first, _)| first == name) {
                    self.play_gathered();
                }
                self.gather(name, level, setting, source);
            }
        }
    }

    fn gather(&mut self, name: Name, level: u64, setting: Setting, source: Source) {
        self.numberings.note(name, source);
        if self.gathered.is_empty() {
            self.gathered_from = (setting, source.text.to_owned(), source.line);
        }
        self.gathered.push((name, level));
        if self.gathered.len() == self.numberings.players[0].replay.levels().len() {
            self.play_gathered();
        }
    }

    fn play_gathered(&mut self) {
        let (named, has_moves) = (mem::take(&mut self.gathered), self.has_moves);
        let (setting, text, line) = &self.gathered_from;
        for player in self.numberings.players.iter_mut().filter(|_| !named.is_empty()) {
            let source = Source { text, line: *line };
            player.apply(source, |player| player.named_levels(&named, *setting, has_moves));
        }
    }

    pub(crate) fn remark(&mut self, names_a_jug: bool, figure: Option<Figure>, source: Source) {
        self.each(source, |player| {
            player.it = player.it.filter(|_| !names_a_jug);
            player.was_described |= names_a_jug;
            figure.map_or(Ok(()), |figure| player.figure(figure))
        });
    }

    /// What comes next belongs to another step.
    pub(crate) fn end_step(&mut self) {
        self.play_gathered();
        self.numberings.players.iter_mut().for_each(Player::end_step);
    }

    /// The next step can't be read, unless a fault came first.
    pub(crate) fn fail(&mut self, reason: impl Fn() -> String) {
        self.play_gathered();
        for player in &mut self.numberings.players {
            let step = player.replay.length() + 1;
            player.fault.get_or_insert_with(|| Fault::Unreadable { step, reason: reason() });
        }
    }

    /// Like [`Plan::fail`], for words that may change the last step, which then is not illegal.
    pub(crate) fn fail_within_step(&mut self, reason: impl Fn() -> String) {
        self.fail(&reason);
        for player in self.numberings.players.iter_mut().filter(|player| player.is_fault_fresh) {
            if let Some(Fault::Illegal { step, .. }) = player.fault {
                player.fault = Some(Fault::Unreadable { step, reason: reason() });
            }
        }
    }

    /// The plan under each numbering that makes sense of it.
    pub(crate) fn finish(mut self) -> Vec<Player<'r>> {
        self.play_gathered();
        self.numberings.into_sensible()
    }
}
