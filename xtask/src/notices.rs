//! The third-party notices that go with a binary.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde_json::Value;
use xshell::{Shell, cmd};

const LICENCE_FILES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

pub(crate) fn print(sh: &Shell, package: &str) -> Result<()> {
    print!("{}", text(sh, package, &host(sh)?)?);
    Ok(())
}

fn host(sh: &Shell) -> Result<String> {
    Ok(cmd!(sh, "rustc --print host-tuple").read()?)
}

/// Lists the crates that are linked into `package`, then gives each of their licence texts once.
pub(crate) fn text(sh: &Shell, package: &str, target: &str) -> Result<String> {
    let tree = cmd!(sh, "cargo tree --locked --package {package} --target {target}")
        .args(["--edges=normal,no-proc-macro", "--prefix=none"])
        .read()?;
    let linked = tree.lines().map(|line| line.split(' ').take(2).join(" ")).collect_vec();
    let metadata =
        cmd!(sh, "cargo metadata --locked --format-version 1 --filter-platform {target}").read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let crates = metadata["packages"].as_array().context("Cargo lists its packages")?;

    let mut notices = "jugs is built with the Rust standard library (MIT OR Apache-2.0) and these \
        crates.\nTheir licences follow.\n\n"
        .to_owned();
    let mut users_of_text = BTreeMap::<String, Vec<String>>::new();
    for about in crates.iter().filter(|about| !about["source"].is_null()) {
        let field = |key: &str| about[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !linked.contains(&name) {
            continue;
        }
        writeln!(notices, "{name}: {}, {}", field("license"), field("repository"))?;
        for file in sh.read_dir(Path::new(field("manifest_path")).with_file_name(""))? {
            let stem = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            if file.is_file() && LICENCE_FILES.iter().any(|start| stem.starts_with(start)) {
                let text = sh.read_file(file)?.trim().lines().map(str::trim).join("\n");
                users_of_text.entry(text).or_default().push(name.clone());
            }
        }
    }
    for (text, users) in users_of_text.iter().sorted_by_key(|&(_, users)| users) {
        write!(notices, "\n{:=<80}\n{}\n\n{text}\n", "", users.join(", "))?;
    }
    Ok(notices)
}

#[test]
fn the_command_carries_the_notices_of_what_it_links() -> Result<()> {
    let sh = crate::shell()?;
    let notices = text(&sh, "jugs-cli", &host(&sh)?)?;
    assert!(notices.contains("\nencoding_rs v") && notices.contains("Copyright © WHATWG"));
    assert!(!notices.contains("\ninsta v"), "only the tests use it");
    Ok(())
}
