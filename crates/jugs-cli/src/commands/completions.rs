//! `jugs completions`

use clap::CommandFactory;
use clap_complete::Shell;

use crate::args::Cli;

/// The completion script for a shell.
pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "jugs", &mut script);
    script
}
