//! What the code generator and the fuzz targets need from the real definitions.

use std::time::Duration;

use clap::{Command, CommandFactory};
use jugs_core::{Limits, Rules};
use jugs_formats::judge::FORMATS;
use jugs_formats::{Text, check};

pub use jugs_formats::json::schemas;

use crate::args::Cli;
use crate::commands;
pub use crate::commands::{completions, man_page};
use crate::resources::Workers;

/// The whole command line.
pub fn command() -> Command {
    Cli::command()
}

/// The name, source, input, task and output of each judge format.
pub fn judge_formats() -> impl Iterator<Item = [String; 5]> {
    FORMATS.iter().map(|format| {
        [format.name, format.source, &format.input(), format.task, format.output].map(str::to_owned)
    })
}

/// Gives the same bytes to every reader.
///
/// # Panics
///
/// If a batch's answer is anything but lines of JSON, free of control characters.
pub fn read_in_every_way(bytes: &[u8]) {
    let limits = Limits::default().memory(1 << 20).time(Duration::from_millis(5));
    let workers = Workers::new(1, limits.clone());
    let text = || Text::from_bytes(bytes);

    let mut answers = Vec::new();
    commands::solve_batch(
        text(),
        &workers,
        |solution| solution.length() < 1000,
        false,
        &mut answers,
    )
    .expect("bytes can be read");
    let options = check::Options::default();
    commands::check_batch(text(), "plan", &options, &workers, &mut answers)
        .expect("bytes can be read");
    for line in String::from_utf8(answers).expect("answers are UTF-8").split_terminator('\n') {
        assert!(!line.contains(char::is_control), "{line:?}");
        serde_json::from_str::<serde::de::IgnoredAny>(line).expect("each answer is JSON");
    }

    let rules = Rules::new([3, 5, 8]).expect("valid rules");
    drop(check::Reading::streamed(&rules, &mut text(), &options).expect("bytes can be read"));

    let (input, output) =
        bytes.split_at(bytes.iter().position(|&byte| byte == b'|').unwrap_or(bytes.len()));
    let format = &FORMATS[bytes.len() % FORMATS.len()];
    // A full buffer ends the answers, so that a long plan takes no time.
    drop(commands::judge_cases(
        format,
        Text::from_bytes(input),
        &workers,
        true,
        &mut &mut [0; 256][..],
    ));
    let output = Text::from_bytes(output.get(1..).unwrap_or_default());
    drop(format.grade(Text::from_bytes(input), output, &limits));
}
