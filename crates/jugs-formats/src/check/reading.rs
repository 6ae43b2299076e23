//! A reply that has been read and played, and is yet to be graded.

use itertools::Itertools;
use jugs_core::{
    GaveUp, Limit, Move, Outcome, Puzzle, Replay, Submission, Task, Ungraded, grade_with,
};

use super::find::{Found, Tags, read_stream};
use super::play::Player;
use super::{Numbering, Options, Reply, Verdict, is_past};
use crate::{InputError, Text};

/// A reply that has been read and played. That takes no search; only its verdict may.
///
/// ```
/// use jugs_core::Rules;
/// use jugs_formats::check::{Options, Reading};
///
/// let rules = Rules::new([3, 5])?;
/// let options = Options { keeps_moves: true, ..Options::default() };
/// let reading = Reading::new(&rules, "(0, 5) -> (3, 2)", &options);
/// assert_eq!(reading.moves(), ["fill B".parse()?, "pour B A".parse()?]);
/// assert_eq!(reading.position().expect("the plan is legal").levels(), [3, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reading<'p> {
    task: Task<'p>,
    options: Options,
    found: Found<'p>,
    /// Whether the deadline came while it was read, so that it may be incomplete.
    is_late: bool,
}

impl<'p> Reading<'p> {
    /// Reads a reply to a `&Puzzle`, or to `&Rules` if there is no goal.
    pub fn new<'t>(
        task: impl Into<Task<'p>>,
        reply: impl Into<Reply<'t>>,
        options: &Options,
    ) -> Self {
        let task = task.into();
        let found = reply.into().find(task.rules(), options);
        Self { task, options: *options, found, is_late: is_past(options.deadline) }
    }

    /// Reads a reply of any length in constant memory. It fails only if `text` can't be read.
    pub fn streamed(
        task: impl Into<Task<'p>>,
        text: &mut Text,
        options: &Options,
    ) -> Result<Self, InputError> {
        let task = task.into();
        let is_late = || is_past(options.deadline);
        let found = read_stream(Tags::new(task.rules(), options), text, is_late)?;
        Ok(Self { task, options: *options, found, is_late: is_late() })
    }

    /// The moves that the verdict is about, up to the last legal one, if the options keep them.
    pub fn moves(&self) -> &[Move] {
        self.found.players[0].moves.as_deref().unwrap_or_default()
    }

    /// Where the plan leaves the jugs, to go on from there. The error is the verdict on a reply
    /// that is illegal or unreadable, or that leaves them in no one place.
    pub fn position(&self) -> Result<&Replay<'p>, Box<Verdict>> {
        let first = &self.found.players[0];
        let place = |player: &Player| match &player.fault {
            Some(fault) => Verdict::of_fault(fault).verdict.to_string(),
            None => format!("at {}", crate::words::state(player.replay.levels())),
        };
        let verdict = match &first.fault {
            _ if self.is_late => Verdict::unreadable(1, Limit::Time.to_string()),
            _ if !self.found.players.iter().map(place).all_equal() => {
                self.ambiguous(self.found.players.iter().map(place))
            }
            Some(fault) => Verdict::of_fault(fault),
            None if self.found.is_claim => Verdict::unreadable(
                1,
                "this says that there is no plan, and gives no moves".to_owned(),
            ),
            None => return Ok(&first.replay),
        };
        Err(Box::new(verdict))
    }

    /// Grades the reply. `solve` is called at most once, and only if the verdict depends on it.
    pub fn verdict(&self, solve: impl FnOnce(&Puzzle) -> Outcome) -> Result<Verdict, GaveUp> {
        if self.is_late {
            return Err(Limit::Time.into());
        }
        let [_, _, ..] = self.found.players[..] else {
            return self.verdict_of(&self.found.players[0], solve);
        };
        let (mut solve, mut outcome) = (Some(solve), None);
        let mut solve_once = |puzzle: &Puzzle| {
            outcome = solve.take().map(|solve| solve(puzzle)).or(outcome.take());
            outcome.clone().expect("the first call has solved it")
        };
        let verdicts =
            self.found.players.iter().map(|player| self.verdict_of(player, &mut solve_once));
        let mut verdicts: Vec<Verdict> = verdicts.try_collect()?;
        if verdicts
            .iter()
            .map(|verdict| (verdict.verdict, verdict.cost.filter(|_| verdict.is_right())))
            .all_equal()
        {
            return Ok(verdicts.swap_remove(0));
        }
        Ok(self.ambiguous(verdicts.iter().map(|verdict| verdict.verdict.to_string())))
    }

    fn verdict_of(
        &self,
        player: &Player,
        solve: impl FnOnce(&Puzzle) -> Outcome,
    ) -> Result<Verdict, GaveUp> {
        if let Some(fault) = &player.fault {
            return Ok(Verdict::of_fault(fault));
        }
        let submission =
            if self.found.is_claim { Submission::NoPlan } else { Submission::Plan(&player.replay) };
        match grade_with(self.task, submission, solve) {
            Ok(grade) => {
                Ok(Verdict::of_grade(self.task, submission, grade, &self.options.remedies))
            }
            Err(Ungraded::GaveUp(gave_up)) => Err(gave_up),
            Err(why) => Ok(Verdict::unreadable(1, why.to_string())),
        }
    }

    /// `results` says what the plan comes to under each numbering.
    fn ambiguous(&self, results: impl Iterator<Item = String>) -> Verdict {
        let ways =
            self.found.players.iter().zip(results).map(|(player, result)| match player.numbering {
                Numbering::Size => format!("{result} if its numbers are sizes"),
                Numbering::From0 => format!("{result} if it counts the jugs from 0"),
                Numbering::From1 => format!("{result} if it counts the jugs from 1"),
            });
        let remedy = self
            .options
            .remedies
            .numbering
            .unwrap_or("set the numbering to size, from-0 or from-1");
        let step = self.found.players[0].first_number;
        Verdict::unreadable(step, format!("the plan is {}; {remedy}", crate::words::list(ways)))
    }
}
