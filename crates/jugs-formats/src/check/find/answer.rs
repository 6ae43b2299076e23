//! Which steps are the answer. Each block, run of steps or claim is played as it is read, and the
//! next one replaces it.
//!
//! Where it is not clear whether a step goes on from the last or begins anew, the plan is
//! unreadable. Within a block nothing is replaced: a second plan must come to the same as the first.

use std::mem;

use jugs_core::{Move, Rules};

use super::candidate::{Candidate, Shape};
use super::gap::{Gap, Restart};
use super::markers::{Marker, Markers};
use crate::check::Options;
use crate::check::grammar::{Item, Levels, Name, Role, Setting, Written};
use crate::check::play::Source;

pub(super) struct Answer<'r> {
    pub(super) rules: &'r Rules,
    pub(super) options: Options,
    pub(super) candidate: Candidate<'r>,
    pub(super) gap: Gap,
    pub(super) markers: Markers,
    /// The order of the jugs in a row of levels, if a header has changed it.
    pub(super) columns: Vec<Name>,
    /// A count of moves that waits for its plan.
    pub(super) next_count: Option<u64>,
    pub(super) key_entries: u64,
    /// Why the reply's names for the jugs may not be the puzzle's.
    pub(super) renaming: Option<String>,
    pub(super) open_blocks: usize,
}

impl<'r> Answer<'r> {
    pub(super) fn new(rules: &'r Rules, options: &Options) -> Self {
        Self {
            rules,
            options: *options,
            candidate: Candidate::new(rules, options),
            gap: Gap::default(),
            markers: Markers::default(),
            columns: Vec::new(),
            next_count: None,
            key_entries: 0,
            renaming: None,
            open_blocks: 0,
        }
    }

    #[inline]
    pub(super) fn plain_move(&mut self, step: Move, source: Source) {
        self.written_move(&step.into(), Role::Next, source);
    }

    pub(super) fn item(&mut self, item: Item, source: Source) {
        if self.candidate.shape == Shape::None && !matches!(item, Item::Move(..)) {
            self.note_sizes(source);
        }
        match item {
            Item::Move(written, role) => self.written_move(&written, role, source),
            Item::Levels(levels, setting) => self.levels(levels, setting, source),
            Item::Label(number) => self.label(number, source),
            Item::Bullet => self.markers.mark(Marker::Bullet),
            Item::Heading => self.markers.mark(Marker::Heading),
            Item::Columns(names) => self.header(names, source),
            Item::Count(count) => self.count(count),
            Item::KeyEntry(count) => self.key_entry(count),
            Item::Claim => self.claim(source),
            Item::Success => self.success(),
            Item::First => self.first(source),
            Item::Remark { names_a_jug, figure } => self.remark(names_a_jug, figure, source),
            Item::LeadIn { kind, ends_line } => self.lead_in(kind, ends_line, source),
            Item::Prose { may_be_a_move, continues } => {
                self.prose(may_be_a_move, continues, source)
            }
            Item::Unread | Item::List(_) => self.unread(source),
        }
    }

    #[inline]
    fn written_move(&mut self, written: &Written, role: Role, source: Source) {
        let marker = self.markers.for_move();
        if !self.gap.is_empty() || !matches!(self.candidate.shape, Shape::Run(_)) {
            self.begin_step(source);
        }
        if !self.candidate.plan.has_moves {
            self.candidate.mark_run(marker);
        }
        // A move that is not marked like the others is in the prose around them.
        let role = if self.candidate.shape == Shape::Run(marker) { role } else { Role::Restates };
        self.candidate.plan.written_move(written, role, source);
    }

    fn levels(&mut self, levels: Levels, setting: Setting, source: Source) {
        let Candidate { shape, plan, .. } = &mut self.candidate;
        let says_the_end = setting != Setting::BeforeMore
            && matches!(&levels, Levels::All(row) if row == plan.levels_now() && row != self.rules.start());
        let setting = match (*shape, self.gap.restart) {
            (Shape::None | Shape::Claim, _) | (_, Some(_)) if setting == Setting::Wish => return,
            (_, Some(Restart::LeadIn | Restart::Answer)) if says_the_end => {
                return self.remark(false, None, source);
            }
            // After the plan's end, levels can only say where it ended.
            (Shape::Closed | Shape::Succeeded, None) => Setting::Wish,
            (Shape::Run(_), None) if self.gap.divides.is_some() => Setting::Wish,
            _ => {
                self.begin_step(source);
                let is_marked_alike = self.candidate.shape == Shape::Run(self.markers.current());
                let is_aside = self.candidate.plan.has_moves && !is_marked_alike;
                if is_aside && setting == Setting::Bare { Setting::Remark } else { setting }
            }
        };
        self.candidate.rows += u64::from(matches!(levels, Levels::All(_)));
        self.candidate.plan.levels(levels, setting, &self.columns, source);
    }

    /// Decides, from the gap before a step, which plan it belongs to.
    fn begin_step(&mut self, source: Source) {
        let gap = mem::take(&mut self.gap);
        let reason = match (self.candidate.shape, gap.restart) {
            (Shape::Claim, _) if self.open_blocks > 0 || gap.restart.is_none() => Some(
                source.reason("follows the claim that there is no plan; give one or the other"),
            ),
            (Shape::None, _) | (_, Some(_)) => {
                self.begin_plan();
                gap.hides_a_step
            }
            (Shape::Run(_), None) => gap.hides_a_step.or(gap.divides),
            (Shape::Succeeded, None) => {
                Some(source.reason("comes after `success`; check one plan at a time"))
            }
            (_, None) => {
                Some(source.reason("comes after the end of the answer; put every step in it"))
            }
        };
        reason.inspect(|reason| self.fail(|| reason.clone()));
    }

    fn begin_plan(&mut self) {
        if self.candidate.shape != Shape::None {
            let replaced = self.replace_candidate();
            if self.open_blocks > 0 {
                self.candidate.must_agree_with(replaced);
            }
        }
        self.candidate.shape = Shape::Run(Marker::None);
        self.candidate.count = self.next_count.take();
    }

    pub(super) fn replace_candidate(&mut self) -> Candidate<'r> {
        let replaced = mem::replace(&mut self.candidate, Candidate::new(self.rules, &self.options));
        self.candidate.follows_another = true;
        replaced
    }

    /// The plan has no steps, and that is meant.
    pub(super) fn no_steps(&mut self) {
        // A claim may come with an empty list.
        if self.candidate.shape == Shape::Claim {
            return;
        }
        self.begin_step(Source { text: "[]", line: 0 });
        self.candidate.may_be_empty = true;
    }

    /// The next step begins a plan.
    pub(super) fn expect_plan(&mut self) {
        self.gap = Gap { restart: Some(Restart::Label), ..Gap::default() };
        self.markers = Markers::default();
    }

    pub(super) fn open_block(&mut self, source: Source) {
        if self.open_blocks == 0 && self.candidate.shape != Shape::None {
            let goes_on =
                self.gap.continues || self.markers.line_has_move && self.gap.restart.is_none();
            let is_adjacent = self.gap.is_empty() && self.candidate.shape == Shape::Closed;
            let replaced = self.replace_candidate();
            self.candidate.follows_one_move = is_adjacent && replaced.plan.length() == 1;
            if goes_on {
                self.fail(|| {
                    source.reason("may go on from the steps before it; give them all in one list")
                });
            }
        }
        self.open_blocks += 1;
        self.expect_plan();
    }

    pub(super) fn close_block(&mut self) {
        self.open_blocks -= 1;
        if self.next_count == Some(0) {
            self.no_steps();
        }
        if self.open_blocks == 0 || self.candidate.shape != Shape::None {
            self.candidate.close();
        }
        (self.gap, self.markers) = Default::default();
    }

    pub(super) fn fail(&mut self, reason: impl Fn() -> String) {
        self.candidate.plan.fail(reason);
    }
}
