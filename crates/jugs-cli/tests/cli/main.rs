//! The built binary, as its users run it.

mod batch;
mod check;
mod closed_pipe;
mod explore;
mod files;
mod generate;
mod help;
mod hint;
mod judge;
mod limits;
mod memory;
mod misreads;
mod pictures;
mod plans;
mod schemas;
mod solve;
mod worksheet;

use std::fmt;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// What one run of `jugs` did.
#[derive(Debug, PartialEq)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

/// Arguments are split at spaces, and `~` stands for a space within one.
fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jugs"));
    command.args(args.split_whitespace().map(|arg| arg.replace('~', " ")));
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

/// Also checks all the JSON that goes in and comes out against the schemas.
fn finish(command: Command, input: impl AsRef<[u8]>) -> Run {
    schemas::check_input(&command, input.as_ref());
    let schema = schemas::for_output(&command);
    let output =
        assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let (out, err) = (text(output.stdout), text(output.stderr));
    schemas::check_output(&schema, &out);
    Run { code: output.status.code().unwrap(), out, err }
}

fn jugs(args: &str) -> Run {
    piped(args, "")
}

fn piped(args: &str, input: impl AsRef<[u8]>) -> Run {
    finish(command(args), input)
}

/// Runs in a folder that holds these files.
fn with_files(args: &str, files: &[(&str, &[u8])]) -> Run {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    let mut command = command(args);
    command.current_dir(&folder);
    finish(command, "")
}

/// Each command line with what it did, for a snapshot.
fn transcript(lines: &[&str]) -> String {
    lines
        .iter()
        .map(|args| format!("$ jugs {}\n{}\n", args.replace('~', " "), jugs(args)))
        .collect()
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One key of each line of JSON.
    fn each(&self, key: &str) -> Vec<Value> {
        self.json().into_iter().map(|mut line| line[key].take()).collect()
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.out)?;
        self.err.lines().try_for_each(|line| writeln!(f, "[stderr] {line}"))?;
        writeln!(f, "[exit {}]", self.code)
    }
}

const DIE_HARD: &str = r#"{"capacities":[3,5],"goal":{"amounts":[4]}}"#;
