//! The parts of the `jugs` command: flags, files, threads and exit codes. The crates to depend on
//! are [`jugs_core`] and [`jugs_formats`]; this one serves only the binary, the code generator and
//! the fuzz targets, and is not a stable API.

mod args;
mod batch;
mod commands;
mod exit;
mod input;
mod pipeline;
mod remedies;
mod resources;
mod tables;
pub mod tooling;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::args::Cli;
use crate::exit::{Failure, Status, tell};

/// Runs the command line.
pub fn main() -> ExitCode {
    let result = match Cli::try_parse() {
        Ok(cli) => {
            let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
            let result = commands::run(cli, &mut out);
            // Results that came before a failure stay.
            out.flush().map_err(Failure::Output).and(result)
        }
        Err(message) => {
            let status = if message.use_stderr() { Status::Error } else { Status::Success };
            message.print().map(|()| status).map_err(Failure::Output)
        }
    };
    let status = match result {
        Ok(status) => status,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Status::Success,
        Err(failure) => {
            tell(format_args!("error: {failure}"));
            Status::Error
        }
    };
    status.into()
}
