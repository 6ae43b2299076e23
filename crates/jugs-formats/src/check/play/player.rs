//! A plan played under one numbering of the jugs.

use jugs_core::{Jug, Move, Replay, Rules};

use super::naming::unclear;
use super::{Fault, Source};
use crate::check::Numbering;
use crate::check::grammar::{Amount, Caveat, Name, Role, Written};

#[derive(Clone, Debug)]
pub(crate) struct Player<'r> {
    pub(crate) numbering: Numbering,
    pub(crate) replay: Replay<'r>,
    /// The legal moves, if they are to be kept.
    pub(crate) moves: Option<Vec<Move>>,
    /// The first fault, after which nothing is played.
    pub(crate) fault: Option<Fault>,
    /// The first number that names no jug under this numbering, and why that can't be read.
    pub(super) misfit: Option<(u64, String)>,
    /// The step at which a number first names a jug.
    pub(crate) first_number: u64,
    /// All the water that was shifted.
    pub(crate) volume: u128,
    pub(super) last: Option<Last>,
    /// The jug that "it" would mean.
    pub(super) it: Option<Jug>,
    /// Whether a remark has named a jug.
    pub(super) was_described: bool,
    /// Whether the fault is in the last item.
    pub(super) is_fault_fresh: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Last {
    pub(super) step: Move,
    pub(super) volume: u64,
    pub(super) lacks: Lacks,
}

/// What the last step may yet be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lacks {
    Levels,
    Move,
    Nothing,
}

/// What is wrong with an item.
pub(super) enum Problem {
    /// The cause goes on from a quote of the item.
    Unclear(String),
    NoSuchNumber(u64),
    Illegal(String),
    /// The item says something false of the move that was just played.
    Untrue(String),
    /// The item says something that may be false of the move that was just played.
    Doubtful(String),
}

impl<'r> Player<'r> {
    pub(super) fn new(rules: &'r Rules, numbering: Numbering, keeps_moves: bool) -> Self {
        let (replay, moves) = (Replay::new(rules), keeps_moves.then(Vec::new));
        let (fault, misfit, first_number, volume, last, it, was_described, is_fault_fresh) =
            Default::default();
        Self {
            numbering,
            replay,
            moves,
            fault,
            misfit,
            first_number,
            volume,
            last,
            it,
            was_described,
            is_fault_fresh,
        }
    }

    /// Does `work`, unless a fault came first.
    #[inline]
    pub(super) fn apply(
        &mut self,
        source: Source,
        work: impl FnOnce(&mut Self) -> Result<(), Problem>,
    ) {
        self.is_fault_fresh = false;
        if self.fault.is_none()
            && let Err(problem) = work(self)
        {
            self.is_fault_fresh = true;
            self.fault = Some(self.fault_of(problem, source));
        }
    }

    #[cold]
    fn fault_of(&mut self, problem: Problem, source: Source) -> Fault {
        let played = self.replay.length();
        let illegal = |reason| Fault::Illegal {
            step: played + 1,
            reason,
            end: self.replay.levels().to_vec(),
        };
        match problem {
            Problem::Unclear(cause) => {
                Fault::Unreadable { step: played + 1, reason: source.reason(&cause) }
            }
            Problem::Doubtful(cause) => {
                Fault::Unreadable { step: played.max(1), reason: source.reason(&cause) }
            }
            Problem::NoSuchNumber(size) if self.numbering == Numbering::Size => {
                illegal(format!("no single jug has the size {size}"))
            }
            Problem::NoSuchNumber(place) => illegal(format!("there is no jug {place}")),
            Problem::Illegal(reason) => illegal(reason),
            Problem::Untrue(reason) => {
                self.moves.as_mut().and_then(Vec::pop);
                Fault::Illegal { step: played, reason, end: self.levels_before() }
            }
        }
    }

    #[inline]
    pub(super) fn written_move(&mut self, written: &Written, role: Role) -> Result<(), Problem> {
        let step = self.resolve(&written.step)?;
        let is_same = self.last.is_some_and(|last| last.step == step);
        let follows_levels = self.last.is_some_and(|last| last.lacks == Lacks::Move);
        match role {
            _ if is_same && follows_levels => self.end_step(),
            Role::Restates | Role::MayRestate if is_same => {}
            Role::Restates => {
                return Err(unclear(
                    "may be a further step or a remark; list it like the other steps",
                ));
            }
            Role::AfterLevels if follows_levels => {
                return Err(Problem::Doubtful(
                    "is not the move that gives the levels before it".into(),
                ));
            }
            _ if written.caveat.is_none() && self.last.is_some() => {
                self.play(step, Lacks::Levels)?
            }
            _ => self.play_if_borne_out(step, written.caveat)?,
        }
        written.amount.map_or(Ok(()), |amount| self.check_amount(amount, written))
    }

    fn play_if_borne_out(&mut self, mut step: Move, caveat: Option<Caveat>) -> Result<(), Problem> {
        let before = self.last.map(|last| last.step);
        if let (Some(Caveat::TopUp), Move::Fill(to), Some(Move::Fill(from))) =
            (caveat, step, before)
        {
            // Nobody means to end with the only two jugs both full.
            let levels = self.replay.levels();
            if levels.len() != 2 || levels[to.index()] == 0 || from == to {
                return Err(unclear("may fill from the tap or from the jug that was just filled"));
            }
            step = Move::Pour(from, to);
        }
        self.play(step, Lacks::Levels)?;
        let cause = match self.last {
            Some(Last { volume: 1.., .. }) => return Ok(()),
            _ if caveat == Some(Caveat::Passive) => "may be a wasted move or a remark",
            // "B is full" may have been the first step.
            _ if before.is_none() && self.was_described => {
                "shifts no water, unless the words before it are a step"
            }
            _ => return Ok(()),
        };
        Err(Problem::Doubtful(cause.into()))
    }

    #[inline]
    pub(super) fn play(&mut self, step: Move, lacks: Lacks) -> Result<(), Problem> {
        let volume = self.replay.play(step).map_err(|why| Problem::Illegal(why.to_string()))?;
        self.volume += u128::from(volume);
        self.last = Some(Last { step, volume, lacks });
        self.it = match step {
            Move::Fill(jug) | Move::Empty(jug) => Some(jug),
            Move::Pour(..) => None,
        };
        if let Some(moves) = &mut self.moves {
            moves.push(step);
        }
        Ok(())
    }

    /// What comes next belongs to another step.
    pub(super) fn end_step(&mut self) {
        if let Some(last) = &mut self.last {
            last.lacks = Lacks::Nothing;
        }
    }

    fn check_amount(&self, amount: Amount, written: &Written) -> Result<(), Problem> {
        let Some(Last { step, volume, .. }) = self.last else { return Ok(()) };
        let capacities = self.replay.rules().capacities();
        let level = |jug: Jug| self.replay.levels()[jug.index()];
        let is_unsaid =
            matches!(written.step, Move::Pour(from, _) if matches!(from.name, Name::Unsaid { .. }));
        match (amount, step) {
            (Amount::UntilFull, Move::Pour(_, to)) if level(to) < capacities[to.index()] => {
                Err(Problem::Doubtful(format!("does not fill {to}, which gets to {}", level(to))))
            }
            (Amount::UntilEmpty, Move::Pour(from, _)) if level(from) > 0 => Err(Problem::Doubtful(
                format!("does not empty {from}, which keeps {}", level(from)),
            )),
            (Amount::UntilFull | Amount::UntilEmpty, _) => Ok(()),
            (Amount::Until(said), _)
                if step.ends().into_iter().flatten().any(|jug| level(jug) == said) =>
            {
                Ok(())
            }
            (Amount::Until(said), _) => {
                Err(Problem::Untrue(format!("`{step}` does not stop at {said}")))
            }
            // With no giver named, the number may be the size of the jug that was meant.
            (Amount::Shifted(said), Move::Pour(from, to)) if is_unsaid => {
                let is_size_of = |jug: usize| capacities[jug] == said;
                let is_other = (0..capacities.len())
                    .any(|jug| is_size_of(jug) && jug != from.index() && jug != to.index());
                let fits =
                    is_size_of(from.index()) || [volume, volume + level(from)].contains(&said);
                (fits && !is_other)
                    .then_some(())
                    .ok_or_else(|| Problem::Doubtful("does not say which jug is poured".into()))
            }
            (Amount::Shifted(said), _) if said == volume => Ok(()),
            (Amount::Shifted(said), Move::Fill(jug)) if said == level(jug) => Ok(()),
            (Amount::Shifted(said), Move::Fill(_)) if capacities.contains(&said) => {
                Err(Problem::Doubtful("may fill from the tap or from a jug".into()))
            }
            (Amount::Shifted(said), _) => {
                Err(Problem::Untrue(format!("`{step}` shifts {volume}, not {said}")))
            }
        }
    }
}
