//! Parsing the command line, and catching the slips that clap would misread.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgMatches, CommandFactory, Error, FromArgMatches};
use itertools::Itertools;
use jugs_formats::quoted;

use super::Cli;

pub(crate) fn parse(words: impl IntoIterator<Item = OsString>) -> Result<Cli, Error> {
    let mut jugs = Cli::command();
    let mut matches = jugs.try_get_matches_from_mut(words).map_err(with_better_tip)?;
    if let Some((name, flags)) = matches.subcommand()
        && let Some(fault) = split_capacities(flags)
        && let Some(subcommand) = jugs.find_subcommand_mut(name)
    {
        return Err(subcommand.error(ErrorKind::TooManyValues, fault));
    }
    Cli::from_arg_matches_mut(&mut matches)
}

/// Clap suggests by spelling, and so would offer `--start` for `--target`.
fn with_better_tip(mut error: Error) -> Error {
    let unknown = error.get(ContextKind::InvalidArg).map(ContextValue::to_string);
    if error.kind() == ErrorKind::UnknownArgument
        && matches!(unknown.as_deref(), Some("--target" | "--amount"))
    {
        error.remove(ContextKind::Usage);
        error.remove(ContextKind::Suggested);
        error.insert(ContextKind::SuggestedArg, ContextValue::String("--goal".into()));
    }
    error
}

/// In `8 5 3 --goal 4 4`, the last 4 is far more likely to be meant for the goal than as a jug.
fn split_capacities(flags: &ArgMatches) -> Option<String> {
    // Each value with its place on the command line.
    let placed = |id: &str| {
        let values = flags.try_get_many::<String>(id).ok()??;
        Some(flags.indices_of(id)?.zip(values))
    };
    let mut neighbours = placed("capacities")?.tuple_windows();
    let (_, (place, stray)) = neighbours.find(|((before, _), (place, _))| before + 1 != *place)?;

    let joined = ["goal", "state", "start", "avoid"].into_iter().find_map(|flag| {
        let (_, value) = placed(flag)?.find(|(at, _)| at + 1 == place)?;
        let value = format!("{},{stray}", value.trim_end_matches(','));
        Some(format!(", and join a flag's amounts with commas: --{flag} {}", value.escape_debug()))
    });
    Some(format!(
        "a flag comes between the capacities and {}; give the capacities together{}",
        quoted(stray),
        joined.unwrap_or_default()
    ))
}
