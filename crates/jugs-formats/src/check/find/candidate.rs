//! One candidate for the answer, and the checks that need all of it.

use jugs_core::Rules;

use super::answer::Answer;
use super::gap::Restart;
use super::markers::Marker;
use crate::check::Options;
use crate::check::play::{Fault, Plan, Player};
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// It has nothing yet.
    None,
    Run(Marker),
    /// Its block has ended, so no step can be added.
    Closed,
    /// The word `success` has ended it.
    Succeeded,
    Claim,
}

pub(super) struct Candidate<'r> {
    pub(super) plan: Plan<'r>,
    pub(super) shape: Shape,
    /// How many moves it is said to have, and how much water they are said to shift.
    pub(super) count: Option<u64>,
    pub(super) volume: Option<u64>,
    pub(super) may_be_empty: bool,
    pub(super) follows_words: bool,
    pub(super) follows_another: bool,
    /// How many times it gives levels.
    pub(super) rows: u64,
    /// Whether a block of one move came straight before it.
    pub(super) follows_one_move: bool,
    /// An earlier plan in the same block.
    earlier: Option<Box<Player<'r>>>,
}

/// The answer in a reply.
pub(crate) struct Found<'r> {
    /// The plan under each numbering that makes sense of it; never none.
    pub(crate) players: Vec<Player<'r>>,
    /// Whether it says that there is no plan. A player's fault still holds.
    pub(crate) is_claim: bool,
}

impl Found<'_> {
    /// Overrules any other fault, since the whole answer is in doubt.
    pub(crate) fn unreadable(mut self, reason: String) -> Self {
        self.players.truncate(1);
        let player = &mut self.players[0];
        let step = player.fault.as_ref().map_or(player.replay.length() + 1, Fault::step);
        player.fault = Some(Fault::Unreadable { step, reason });
        self
    }
}

impl<'r> Candidate<'r> {
    pub(super) fn new(rules: &'r Rules, options: &Options) -> Self {
        Self {
            plan: Plan::new(rules, options),
            shape: Shape::None,
            count: None,
            volume: None,
            may_be_empty: false,
            follows_words: false,
            follows_another: false,
            rows: 0,
            follows_one_move: false,
            earlier: None,
        }
    }

    pub(super) fn mark_run(&mut self, marker: Marker) {
        if let Shape::Run(run) = &mut self.shape {
            *run = marker;
        }
    }

    pub(super) fn close(&mut self) {
        self.plan.end_step();
        match self.shape {
            Shape::Claim => return,
            Shape::None => self.plan.fail(|| "the last block holds no plan".to_owned()),
            _ if self.follows_one_move && self.plan.length() == 1 => {
                self.plan
                    .fail(|| "each step has a block of its own; give them all in one".to_owned());
            }
            _ => {}
        }
        self.shape = Shape::Closed;
    }

    pub(super) fn must_agree_with(&mut self, earlier: Self) {
        let is_meant_empty = earlier.may_be_empty;
        let player = earlier.finish().swap_remove(0);
        let is_a_plan = is_meant_empty || player.fault.is_some() || player.replay.length() > 0;
        self.earlier = is_a_plan.then(|| Box::new(player));
    }

    fn finish(mut self) -> Vec<Player<'r>> {
        if let Some(earlier) = self.earlier.take_if(|earlier| earlier.fault.is_some()) {
            return vec![*earlier];
        }
        let mut players = self.plan.finish();
        for player in &mut players {
            let (length, volume) = (player.replay.length(), player.volume);
            let differs = self
                .earlier
                .as_ref()
                .is_some_and(|earlier| player.fault.is_some() || earlier.replay != player.replay);
            let (step, reason) = match (self.count, self.volume) {
                _ if differs => (1, "the answer holds more than one plan; give one".to_owned()),
                _ if player.fault.is_some() => continue,
                (Some(count), _) if count != length => {
                    let said = words::count(count, "move");
                    (
                        length.min(count) + 1,
                        format!("the plan is said to have {said}, and it has {length}"),
                    )
                }
                (_, Some(said)) if u128::from(said) != volume => {
                    (1, format!("the plan is said to shift {said}, and it shifts {volume}"))
                }
                _ => continue,
            };
            player.fault = Some(Fault::Unreadable { step, reason });
        }
        players
    }
}

impl<'r> Answer<'r> {
    pub(super) fn finish(mut self) -> Found<'r> {
        const NO_PLAN: &str =
            "there is no plan here; write moves such as `fill A`, `empty A` or `pour A B`";
        let candidate = &mut self.candidate;
        candidate.plan.end_step();
        candidate.count = candidate.count.or(self.next_count);
        let may_be_empty = candidate.may_be_empty || candidate.count == Some(0);
        let has_only_levels =
            !candidate.plan.has_moves && candidate.plan.length() == 0 && !may_be_empty;
        let is_in_prose =
            candidate.follows_another || candidate.follows_words && candidate.rows <= 1;
        match candidate.shape {
            Shape::None if !may_be_empty => {
                let reason = self.gap.hides_a_step.or(self.gap.divides);
                candidate.plan.fail(|| reason.as_deref().unwrap_or(NO_PLAN).to_owned());
            }
            _ if self.gap.restart == Some(Restart::Answer) => {
                candidate.plan.fail(|| "nothing follows the word \"answer\"".to_owned())
            }
            // Levels in prose that lead nowhere are as likely the puzzle as a plan.
            Shape::Run(_) | Shape::Closed if has_only_levels && is_in_prose => {
                candidate.plan.doubt_the_start(NO_PLAN)
            }
            _ => {}
        }
        let is_claim = candidate.shape == Shape::Claim;
        let renaming = self.renaming.filter(|_| candidate.plan.has_moves);
        let found = Found { players: self.candidate.finish(), is_claim };
        match renaming {
            _ if self.key_entries > 1 => {
                found.unreadable("this list holds several plans; check one at a time".to_owned())
            }
            Some(reason) => found.unreadable(reason),
            None => found,
        }
    }
}
