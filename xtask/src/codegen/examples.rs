//! Running the examples in the docs.
//!
//! In a `console` block, each line that starts with `$ ` is run, and what follows it is replaced
//! by what it prints. A page's examples share a scratch folder that starts with `docs/examples`.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// What becomes of the examples that call Python.
#[derive(Clone, Copy)]
pub(crate) enum Python {
    Run,
    /// They keep their output, so that the tests need only Rust.
    #[cfg_attr(not(all(test, unix)), expect(dead_code))]
    Skip,
}

pub(super) fn rerun(sh: &Shell, jugs: &Path, page: &str, python: Python) -> Result<String> {
    let scratch = sh.create_temp_dir()?;
    for file in sh.read_dir("docs/examples")? {
        sh.copy_file(file, scratch.path())?;
    }
    let _in_scratch = sh.push_dir(scratch.path());
    let others = sh.var_os("PATH").unwrap_or_default();
    let ours = jugs.parent().context("the binary has a folder")?.to_owned();
    let path = std::env::join_paths([ours].into_iter().chain(std::env::split_paths(&others)))?;

    let (mut fresh, mut in_console, mut is_skipped) = (String::new(), false, false);
    for line in page.lines() {
        if line.starts_with("```") {
            (in_console, is_skipped) = (line == "```console", false);
            writeln!(fresh, "{line}")?;
        } else if !in_console {
            writeln!(fresh, "{line}")?;
        } else if let Some(command) = line.strip_prefix("$ ") {
            is_skipped = matches!(python, Python::Skip) && command.contains("python");
            if is_skipped {
                writeln!(fresh, "{line}")?;
                continue;
            }
            let script = format!("exec 2>&1; {command}");
            let output = cmd!(sh, "sh -c {script}")
                .env("PATH", &path)
                .env("NO_COLOR", "1")
                .ignore_status()
                .output()?;
            write!(fresh, "{line}\n{}", String::from_utf8(output.stdout)?)?;
            if let Some(code) = output.status.code().filter(|&code| code != 0) {
                writeln!(fresh, "[exit {code}]")?;
            }
        } else if is_skipped {
            writeln!(fresh, "{line}")?;
        }
    }
    Ok(fresh)
}
