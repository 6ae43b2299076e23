//! All that is not a step, and what it means for the steps on either side.

use super::answer::Answer;
use super::candidate::Shape;
use super::markers::Marker;
use crate::check::grammar::{Figure, LeadIn, Name, sizes_said};
use crate::check::play::Source;

const NOT_A_STEP: &str = "is not a move; write `fill A`, `empty A` or `pour A B`";

/// Why the next step begins a new plan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Restart {
    /// The numbers begin again, or a block or a table does.
    Label,
    LeadIn,
    /// The lead-in calls what follows the answer.
    Answer,
}

/// The text since the last step.
#[derive(Default)]
pub(super) struct Gap {
    pub(super) restart: Option<Restart>,
    /// Whether its last words were such as "and then".
    pub(super) continues: bool,
    /// Why the steps on either side can't be joined.
    pub(super) divides: Option<String>,
    /// Why even a new plan after it may lack its first steps.
    pub(super) hides_a_step: Option<String>,
}

impl Gap {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.restart.is_none()
            && !self.continues
            && self.divides.is_none()
            && self.hides_a_step.is_none()
    }

    /// A lead-in holds only for what comes straight after it.
    fn pass_lead_in(&mut self, source: Source) {
        if self.restart.take_if(|restart| *restart != Restart::Label).is_some() {
            self.divides.get_or_insert_with(|| source.reason(NOT_A_STEP));
        }
    }
}

impl Answer<'_> {
    pub(super) fn not_a_step(&mut self, source: Source) {
        self.fail(|| source.reason(NOT_A_STEP));
    }

    pub(super) fn unread(&mut self, source: Source) {
        self.candidate.plan.fail_within_step(|| source.reason(NOT_A_STEP));
        self.prose(true, false, source);
    }

    /// If the reply has the jugs in another order, it gives one of them a size that it can't hold.
    pub(super) fn note_sizes(&mut self, source: Source) {
        let capacities = self.rules.capacities();
        let is_renamed = |(name, size): (Name, u64)| {
            let index = match name {
                Name::Letter(jug) => Some(jug.index()),
                Name::Place(place) => {
                    usize::try_from(place).ok().and_then(|place| place.checked_sub(1))
                }
                _ => None,
            };
            let capacity = index.and_then(|index| capacities.get(index));
            capacity.is_some_and(|&capacity| capacity < size) && capacities.contains(&size)
        };
        if self.renaming.is_none() && sizes_said(source.text, capacities.len()).any(is_renamed) {
            self.renaming = Some(
                source.reason("gives a jug another's size; name the jugs in the puzzle's order"),
            );
        }
    }

    pub(super) fn label(&mut self, number: u64, source: Source) {
        self.candidate.plan.end_step();
        if self.markers.label(number, self.gap.is_empty()) {
            if self.candidate.shape == Shape::Run(Marker::Number) {
                self.gap.restart.take_if(|restart| *restart != Restart::Label);
            }
        } else if number <= 1 {
            self.gap = Gap { restart: Some(Restart::Label), ..Gap::default() };
        } else {
            let reason = || source.reason("does not go on from the number of the step before");
            self.gap.hides_a_step.get_or_insert_with(reason);
        }
        self.gap.continues = number > 1;
    }

    pub(super) fn remark(&mut self, names_a_jug: bool, figure: Option<Figure>, source: Source) {
        let is_in_run = matches!(self.candidate.shape, Shape::Run(_)) && self.gap.restart.is_none();
        self.candidate.plan.remark(names_a_jug, figure.filter(|_| is_in_run), source);
        self.candidate.follows_words |= self.candidate.shape == Shape::None;
        self.gap.pass_lead_in(source);
    }

    pub(super) fn prose(&mut self, may_be_a_move: bool, continues: bool, source: Source) {
        let (shape, marker) = (self.candidate.shape, self.markers.on_line);
        let is_marked = marker != Marker::None;
        let is_the_answer = self.gap.restart == Some(Restart::Answer);
        let is_in_run = is_marked && shape == Shape::Run(marker) && self.gap.restart.is_none();
        let is_in_block = self.open_blocks > 0 && shape != Shape::Claim;
        if is_in_block || shape != Shape::None && (may_be_a_move || is_in_run || is_the_answer) {
            self.not_a_step(source);
        }
        self.candidate.follows_words |= shape == Shape::None;
        self.gap.pass_lead_in(source);
        self.gap.continues = continues;
        self.gap.divides.get_or_insert_with(|| source.reason(NOT_A_STEP));
        if may_be_a_move || is_marked || is_the_answer {
            self.gap.hides_a_step.get_or_insert_with(|| source.reason(NOT_A_STEP));
        }
    }

    pub(super) fn lead_in(&mut self, kind: LeadIn, ends_line: bool, source: Source) {
        let restart = match kind {
            LeadIn::Plan if self.gap.restart != Some(Restart::Answer) => Restart::LeadIn,
            LeadIn::Answer | LeadIn::Plan => Restart::Answer,
            _ if self.markers.on_line == Marker::Number => return self.prose(false, true, source),
            LeadIn::Unclear | LeadIn::More => {
                self.gap.continues = kind == LeadIn::More;
                self.gap.divides.get_or_insert_with(|| source.reason(NOT_A_STEP));
                self.gap.hides_a_step.take_if(|_| ends_line && kind == LeadIn::Unclear);
                return;
            }
        };
        self.gap = Gap { restart: Some(restart), ..Gap::default() };
    }

    /// Within a run, "first" would put the steps in another order.
    pub(super) fn first(&mut self, source: Source) {
        if self.candidate.plan.has_moves && self.gap.restart.is_none() {
            self.fail(|| source.reason("comes after other steps; give the steps in their order"));
        }
        self.gap.hides_a_step = None;
    }

    /// `B A` may be a header or a pour, so the steps before it don't stand unless rows follow.
    pub(super) fn header(&mut self, names: Vec<Name>, source: Source) {
        if self.candidate.plan.has_moves && self.gap.restart.is_none() {
            self.not_a_step(source);
        }
        let is_in_order = names.iter().copied().eq(self.rules.jugs().map(Name::Letter));
        self.columns = if is_in_order { Vec::new() } else { names };
        self.expect_plan();
    }

    pub(super) fn count(&mut self, count: u64) {
        if self.candidate.shape == Shape::None || self.gap.restart.is_some() {
            self.next_count = Some(count);
            self.gap.restart = self.gap.restart.map(|_| Restart::Label);
        } else if self.candidate.count.replace(count).is_some_and(|said| said != count) {
            self.fail(|| "the plan is given two counts of its moves".to_owned());
        }
    }

    pub(super) fn key_entry(&mut self, count: u64) {
        self.key_entries += 1;
        self.expect_plan();
        self.count(count);
    }

    pub(super) fn success(&mut self) {
        if self.candidate.shape == Shape::None && !self.candidate.follows_words {
            self.no_steps();
        }
        if let Shape::Run(_) = self.candidate.shape {
            self.candidate.shape = Shape::Succeeded;
        }
    }

    pub(super) fn claim(&mut self, source: Source) {
        let is_new =
            self.gap.restart == Some(Restart::Answer) || self.candidate.shape == Shape::Claim;
        match self.candidate.shape {
            _ if is_new && self.open_blocks == 0 => drop(self.replace_candidate()),
            Shape::None | Shape::Claim => {}
            _ => return self.fail(|| source.reason("follows a plan; give one or the other")),
        }
        self.candidate.shape = Shape::Claim;
        (self.gap, self.next_count) = Default::default();
    }
}
