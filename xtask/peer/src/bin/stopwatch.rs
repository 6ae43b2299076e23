//! `stopwatch OUTPUT PROGRAM ARGS…` prints the program's seconds, peak bytes and exit code.
//!
//! It is a program of its own because a child's peak memory starts from its parent's.

use std::fs::File;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::Context;
use wait4::Wait4;

fn main() -> anyhow::Result<()> {
    let mut args = std::env::args_os().skip(1);
    let output = File::create(args.next().context("no output file")?)?;
    let mut command = Command::new(args.next().context("no program")?);
    command.args(args).stdin(Stdio::null()).stdout(output);
    let began = Instant::now();
    let used = command.spawn()?.wait4()?;
    let code = used.status.code().context("killed by a signal")?;
    println!("[{},{},{code}]", began.elapsed().as_secs_f64(), used.rusage.maxrss);
    Ok(())
}
