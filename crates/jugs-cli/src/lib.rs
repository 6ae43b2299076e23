//! The parts of the `jugs` command: flags, files, threads and exit codes. The crates to depend on
//! are [`jugs_core`] and [`jugs_formats`]; this one serves only the binary, the Python package, the
//! code generator and the fuzz targets, and is not a stable API.

mod allocator;
mod args;
mod batch;
mod commands;
mod exit;
mod input;
mod machine;
mod pipeline;
mod remedies;
mod resources;
mod stdout;
mod tables;
pub mod tooling;

use std::ffi::OsString;
use std::io::Write;

use crate::exit::{Failure, Status, tell};
pub use crate::machine::default_memory;

/// Runs a command line, whose first word is the program's name, and returns the exit code.
pub fn run(words: impl IntoIterator<Item = OsString>) -> u8 {
    let (result, flushed) = match args::parse(words) {
        Ok(cli) => {
            let mut out = stdout::open();
            // Results that came before a failure stay.
            (commands::run(cli, &mut out), out.flush())
        }
        Err(message) if message.use_stderr() => (Ok(Status::Error), message.print()),
        Err(help) => (Ok(Status::Success), help.print()),
    };
    let result = match flushed.map_err(Failure::Output) {
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ => result,
    };
    let status = Status::Unfinished.even_if_unread(result).unwrap_or_else(|failure| {
        tell(format_args!("error: {failure}"));
        Status::Error
    });
    status.code()
}
