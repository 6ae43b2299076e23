//! The project's chores: `cargo xtask --help`.

mod bench;
mod ci;
mod codegen;
mod fuzz;
mod notices;
mod python;
mod web;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use xshell::{Shell, cmd};

/// The project's chores
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check formatting, lints, tests, docs and generated files, with only Rust
    Ci,
    /// Lint the workflows, scripts and fuzz targets, and run the docs' Python examples
    Scripts,
    /// Rewrite the generated files, and the output of the examples in the docs
    Codegen {
        /// Fail if any is stale, and change nothing
        #[arg(long)]
        check: bool,
    },
    /// Run every fuzz target for a bounded time
    Fuzz {
        /// How long to run each target
        #[arg(long, default_value_t = 15)]
        seconds: u32,
        /// Run only these targets
        targets: Vec<String>,
    },
    /// Build the browser page, target/web/jugs.html
    Web(web::Args),
    /// Build the Python package, and test and lint it in an environment of its own
    Python {
        /// Time it beside reasoning-gym instead
        #[arg(long)]
        bench: bool,
    },
    /// Print the licences of the crates that are compiled into a package
    Notices {
        #[arg(long, default_value = "jugs-cli")]
        package: String,
    },
    /// Time jugs, beside the pathfinding crate where that can keep up
    Bench(bench::Args),
}

fn main() -> Result<()> {
    let sh = shell()?;
    match Task::parse() {
        Task::Ci => ci::rust(&sh),
        Task::Scripts => ci::scripts(&sh),
        Task::Codegen { check } => codegen::run(&sh, check, codegen::Python::Run),
        Task::Fuzz { seconds, targets } => fuzz::run(&sh, seconds, targets),
        Task::Web(args) => web::run(&sh, &args),
        Task::Python { bench } => python::run(&sh, bench),
        Task::Notices { package } => notices::print(&sh, &package),
        Task::Bench(args) => bench::run(&sh, &args),
    }
}

/// A shell at the root of the workspace.
fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has a parent")?);
    Ok(sh)
}

/// Builds a binary, and returns where Cargo put it.
fn build(sh: &Shell, package: &str, binary: &str, profile: &str) -> Result<PathBuf> {
    let build =
        cmd!(sh, "cargo build --quiet --package {package} --bin {binary} --profile {profile}");
    let messages = build.arg("--message-format=json-render-diagnostics").read()?;
    let messages =
        messages.lines().filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    let mut paths =
        messages.filter_map(|message| message["executable"].as_str().map(PathBuf::from));
    paths.next_back().with_context(|| format!("Cargo built no {binary}"))
}

fn markdown_table<R: IntoIterator<Item: Into<String>>>(
    header: &[&str],
    rows: impl IntoIterator<Item = R>,
) -> tabled::Table {
    let mut builder = tabled::builder::Builder::from_iter(rows);
    builder.insert_record(0, header.iter().copied());
    let mut table = builder.build();
    table.with(tabled::settings::Style::markdown());
    table
}
