//! The files that are made from the real definitions and committed.

mod examples;
mod reference;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use clap_complete::Generator;
pub(crate) use examples::Python;
use jugs_cli::tooling;
use xshell::{Shell, cmd};

pub(crate) fn run(sh: &Shell, check: bool, python: Python) -> Result<()> {
    let mut stale = Vec::new();
    for (path, text) in files(sh, python)? {
        if sh.read_file(&path).is_ok_and(|old| old == text) {
            continue;
        }
        if check {
            stale.push(path);
        } else {
            println!("writing {}", path.display());
            sh.write_file(path, text)?;
        }
    }
    ensure!(
        stale.is_empty(),
        "{stale:?} are stale; run `cargo xtask codegen` and read the changes"
    );
    Ok(())
}

fn files(sh: &Shell, python: Python) -> Result<Vec<(PathBuf, String)>> {
    let jugs = crate::build(sh, "jugs-cli", "jugs", "dev")?;
    let picture = |args: &str| {
        cmd!(sh, "{jugs}").args(args.split(' ')).arg("--format=svg").read().map(|svg| svg + "\n")
    };
    let mut files = vec![
        ("generated/jugs.1".into(), String::from_utf8(tooling::man_page()?)?),
        ("docs/commands.md".into(), reference::commands()),
        ("docs/pictures/die-hard.svg".into(), picture("solve 3 5 --goal 4")?),
        ("docs/pictures/oil.svg".into(), picture("explore 10 7 3 --closed --state 5,5,_")?),
    ];
    // Each published crate carries the licence.
    for name in ["jugs-core", "jugs-formats", "jugs-cli"] {
        files.push((format!("crates/{name}/LICENSE").into(), sh.read_file("LICENSE")?));
    }
    for &shell in clap_complete::Shell::value_variants() {
        let path = format!("generated/completions/{}", shell.file_name("jugs"));
        files.push((path.into(), String::from_utf8(tooling::completions(shell))?));
    }
    for (name, schema) in tooling::schemas() {
        files.push((
            format!("generated/{name}.schema.json").into(),
            serde_json::to_string_pretty(&schema)? + "\n",
        ));
    }

    let pages = sh
        .read_dir("docs")?
        .into_iter()
        .chain(["README.md", "crates/jugs-cli/README.md"].map(PathBuf::from));
    for path in pages
        .filter(|path| path.extension() == Some("md".as_ref()) && !path.ends_with("commands.md"))
    {
        let page = reference::with_judge_table(&sh.read_file(&path)?);
        files.push((path, examples::rerun(sh, &jugs, &page, python)?));
    }
    Ok(files)
}

/// The examples are written for a Unix shell.
#[cfg(unix)]
#[test]
fn generated_files_and_examples_are_fresh() -> Result<()> {
    run(&crate::shell()?, true, Python::Skip)
}
