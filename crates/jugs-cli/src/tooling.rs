//! What the code generator and the fuzz targets need from the real definitions.

use std::io::{self, Write};
use std::time::Duration;

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use jugs_core::{Limits, Replay, Rules};
use schemars::{Schema, schema_for};

use crate::args::Cli;
use crate::commands;
use crate::judge::{self, FORMATS};
use crate::read::puzzle::PuzzleSpec;
use crate::read::{Text, plan};
use crate::resources::Crew;
use crate::write::json::{Line, Report, Verdict};

/// The whole command line.
pub fn command() -> Command {
    Cli::command()
}

/// The completion script for a shell.
pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "jugs", &mut script);
    script
}

/// One man page, with a section for each subcommand.
pub fn man_page() -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let jugs = command().disable_help_subcommand(true);
    let whole = clap_mangen::Man::new(jugs.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for subcommand in jugs.get_subcommands() {
        let name = format!("jugs {}", subcommand.get_name());
        writeln!(
            page,
            ".SH \"{}\"\n{}",
            name.to_uppercase(),
            subcommand.get_about().unwrap_or_default()
        )?;
        let mut options = Vec::new();
        clap_mangen::Man::new(subcommand.clone()).render_options_section(&mut options)?;
        page.extend(String::from_utf8_lossy(&options).replace(".SH ", ".SS ").bytes());
    }
    whole.render_extra_section(&mut page)?;
    Ok(page)
}

/// The JSON Schemas, by name.
pub fn schemas() -> [(&'static str, Schema); 3] {
    let titled = |mut schema: Schema, title: &str, description: &str| {
        schema.insert("title".into(), title.into());
        schema.insert("description".into(), description.into());
        schema
    };
    [
        ("puzzle", schema_for!(PuzzleSpec)),
        ("result", titled(schema_for!(Line<Report>), "Result", "What `jugs solve` found.")),
        (
            "verdict",
            titled(schema_for!(Line<Verdict>), "Verdict", "What `jugs check` made of a plan."),
        ),
    ]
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
    let crew = Crew::new(1, limits.clone());
    let text = || Text::from_bytes(bytes);

    let mut answers = Vec::new();
    commands::solve_batch(text(), &crew, |solution| solution.length() < 1000, &mut answers)
        .expect("bytes can be read");
    commands::check_batch(text(), &crew, &mut answers).expect("bytes can be read");
    for line in String::from_utf8(answers).expect("answers are UTF-8").split_terminator('\n') {
        assert!(!line.contains(char::is_control), "{line:?}");
        serde_json::from_str::<serde::de::IgnoredAny>(line).expect("each answer is JSON");
    }

    let rules = Rules::new([3, 5, 8]).expect("valid rules");
    drop(plan::play_text(&mut text(), &mut Replay::new(&rules)).expect("bytes can be read"));

    let (input, output) = bytes.split_at(memchr::memchr(b'|', bytes).unwrap_or(bytes.len()));
    let format = &FORMATS[bytes.len() % FORMATS.len()];
    // A full buffer ends the answers, so that a long plan takes no time.
    drop(judge::answer::all(format, Text::from_bytes(input), &crew, true, &mut &mut [0; 256][..]));
    let output = Text::from_bytes(output.get(1..).unwrap_or_default());
    drop(judge::grade::all(format, Text::from_bytes(input), Ok(output), &limits, &mut io::sink()));
}
