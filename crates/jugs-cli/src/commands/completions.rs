//! `jugs completions`

use clap::{Arg, CommandFactory};
use clap_complete::Shell;

use crate::args::Cli;

/// The completion script for a shell.
pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "jugs", &mut script);
    if shell == Shell::Fish {
        script.extend(positional_values_for_fish().bytes());
    }
    script
}

/// clap_complete leaves these out for fish: the names of judges and of shells.
fn positional_values_for_fish() -> String {
    let mut lines = String::new();
    for subcommand in Cli::command().get_subcommands() {
        let values = subcommand.get_positionals().flat_map(Arg::get_possible_values);
        let values = itertools::join(values.map(|value| value.get_name().to_owned()), " ");
        if !values.is_empty() {
            let name = subcommand.get_name();
            let when = format!(
                "__fish_jugs_using_subcommand {name}; and not __fish_seen_subcommand_from {values}"
            );
            lines += &format!("complete -c jugs -n \"{when}\" -f -a \"{values}\"\n");
        }
    }
    lines
}
