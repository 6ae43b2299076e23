//! Grading someone's output as the judge would: word by word, and by replay where it is a plan.

use itertools::Itertools;
use jugs_core::{Grade, Limit, Limits, Move, Outcome, Puzzle, Replay, Solution, grade_with, solve};

use super::{Answer, CLOSING, Case, Cases, Format, MOVES, PlanStyle, Right, Standard, Unanswered};
use crate::text::too_long;
use crate::{InputError, Text, quoted, words};

/// What a judge would make of an output.
pub enum Graded {
    /// All of this many cases are right.
    Right(u64),
    /// The first fault, with its place.
    Wrong(String),
    /// A limit came before the answer to this case was known.
    GaveUp(Case, Limit),
}

impl Format {
    /// Grades someone's output for an input.
    pub fn grade(
        &'static self,
        input: Text,
        output: Text,
        limits: &Limits,
    ) -> Result<Graded, InputError> {
        let mut cases = Cases::new(self, input);
        let mut output = Ok(Words { text: output, word: Vec::new(), line: 1 });
        let mut graded = 0_u64;
        // Bad input is the graver fault, so the input is read to its end whatever the output holds.
        while let Some(case) = cases.read()? {
            graded += 1;
            if let Ok(words) = &mut output {
                let right = match self.answer(&case, limits) {
                    Ok(right) => right,
                    Err(Unanswered::Invalid(fault)) => return Err(fault),
                    Err(Unanswered::Limit(limit)) => return Ok(Graded::GaveUp(case, limit)),
                };
                if let Err(cause) = words.grade(self, &case, &right) {
                    output =
                        Err(format!("{}, output line {}: {cause}", case.name(self), words.line));
                }
            }
        }
        let ended = output.and_then(|mut words| match words.advance()? {
            true => Err(format!(
                "output line {}: {} comes after the last case",
                words.line,
                words.shown()
            )),
            false => Ok(()),
        });
        Ok(ended.map_or_else(Graded::Wrong, |()| Graded::Right(graded)))
    }
}

/// The output, at one word of it.
struct Words<'a> {
    text: Text<'a>,
    word: Vec<u8>,
    line: u64,
}

impl Words<'_> {
    /// Returns whether there was another word.
    fn advance(&mut self) -> Result<bool, String> {
        self.word.clear();
        if self.text.skip_blanks().map_err(|fault| fault.to_string())?.is_none() {
            return Ok(false);
        }
        self.line = self.text.line;
        let fits = self
            .text
            .take_until(&mut self.word, |piece| piece.iter().position(u8::is_ascii_whitespace));
        fits.map_err(|fault| fault.to_string())?.then_some(true).ok_or_else(too_long)
    }

    fn next(&mut self) -> Result<(), String> {
        self.advance()?.then_some(()).ok_or_else(|| "the output is cut short".to_owned())
    }

    fn is(&self, word: &str) -> bool {
        self.word == word.as_bytes()
    }

    fn shown(&self) -> String {
        quoted(&String::from_utf8_lossy(&self.word))
    }

    fn grade(&mut self, format: &Format, case: &Case, right: &Right) -> Result<(), String> {
        if let Right::Amounts(amounts) = right {
            return amounts.iter().try_for_each(|amount| {
                self.next()?;
                let is_right = self.is(itoa::Buffer::new().format(amount));
                is_right.then_some(()).ok_or_else(|| {
                    format!("found {}, and the next amount is {amount}", self.shown())
                })
            });
        }
        let Answer::Plan { puzzle, style, standard, none } = &format.answer else {
            let Right::Text(text) = right else { unreachable!("only a plan format gives plans") };
            return text.split(' ').try_for_each(|word| {
                self.next()?;
                self.is(word).then_some(()).ok_or_else(|| {
                    format!("found {}, and the answer is {}", self.shown(), quoted(text))
                })
            });
        };
        self.next()?;
        let (statement, best) = match (standard, right) {
            (_, Right::Text(_)) if self.is(none) => return Ok(()),
            (_, Right::Plan(solution)) if self.is(none) => {
                return Err(format!(
                    "found `{none}`, but there is a plan of {}",
                    words::count(solution.length(), "move")
                ));
            }
            (Standard::Valid(wider), _) => (wider, None),
            (Standard::Optimal, Right::Plan(solution)) => (puzzle, Some(solution)),
            (Standard::Optimal, _) => {
                return Err(format!("found {}, and the answer is `{none}`", self.shown()));
            }
        };
        self.grade_plan(&statement(case.numbers).map_err(|fault| fault.to_string())?, style, best)
    }

    /// The current word is the plan's first. With `best`, the plan must be as good as that one.
    fn grade_plan(
        &mut self,
        puzzle: &Puzzle,
        style: &PlanStyle,
        best: Option<&Solution>,
    ) -> Result<(), String> {
        let mut claimed = Vec::new();
        for place in 0..style.head.len() {
            if place > 0 {
                self.next()?;
            }
            let figure = String::from_utf8_lossy(&self.word).parse::<u128>();
            claimed.push(figure.map_err(|_| format!("{} is not a number", self.shown()))?);
        }

        let mut replay = Replay::new(puzzle.rules());
        while claimed.first().map_or(!self.is(CLOSING), |&length| length > replay.length().into()) {
            if !claimed.is_empty() {
                self.next()?;
            }
            let shifted =
                replay.play(self.read_move(style)?).map_err(|illegal| illegal.to_string())?;
            if shifted == 0 && best.is_some() {
                return Err(format!("move {} shifts no water", replay.length()));
            }
            if claimed.is_empty() {
                self.next()?;
            }
        }

        let (cost, measure) = (replay.cost(), words::measure(puzzle.rules()));
        let actual = style.head.iter().map(|figure| figure.of(replay.length(), cost)).collect_vec();
        // A judge that takes any plan has two jugs, which are solved by arithmetic.
        let outcome =
            |puzzle: &Puzzle| best.cloned().map_or_else(|| solve(puzzle), Outcome::Solved);
        let grade = grade_with(puzzle, &replay, outcome).map_err(|why| why.to_string())?;
        if grade == Grade::Missed {
            Err(format!(
                "the plan ends at {}, and the goal is {}",
                words::state(replay.levels()),
                words::goal(puzzle)
            ))
        } else if actual != claimed {
            Err(format!(
                "the plan's {measure} is {cost}, not the {} that it claims",
                claimed[claimed.len() - 1]
            ))
        } else if let (Grade::Valid { best: Ok(least) }, Some(_)) = (grade, best) {
            Err(format!("the plan's {measure} is {cost}, and the least is {least}"))
        } else {
            Ok(())
        }
    }

    /// Reads from the current word to the last of one move.
    fn read_move(&mut self, style: &PlanStyle) -> Result<Move, String> {
        let mut read = std::mem::take(&mut self.word);
        loop {
            let begun = |spelling: &&str| {
                spelling
                    .as_bytes()
                    .strip_prefix(&read[..])
                    .is_some_and(|rest| matches!(rest, [] | [b' ', ..]))
            };
            match style.spellings.into_iter().find_position(begun) {
                Some((at, spelling)) if spelling.len() == read.len() => return Ok(MOVES[at]),
                Some(_) => self.next()?,
                None => {
                    return Err(format!(
                        "{} is not one of {}",
                        quoted(&String::from_utf8_lossy(&read)),
                        style.spellings.join(", ")
                    ));
                }
            }
            read.push(b' ');
            read.append(&mut self.word);
        }
    }
}
