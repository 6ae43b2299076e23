//! The checks that every change must pass.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::codegen::{self, Python};

/// The fuzz targets need a C++ compiler, and the Python package an interpreter.
const NEEDS_MORE_THAN_RUST: [&str; 2] = ["--exclude=jugs-fuzz", "--exclude=jugs-python"];

/// The checks that need nothing but Rust.
pub(crate) fn rust(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace {NEEDS_MORE_THAN_RUST...} --all-targets -- --deny warnings").run()?;
    // The workspace turns on the core's `testing` feature; users build without it.
    cmd!(sh, "cargo clippy --locked -- --deny warnings").run()?;
    cmd!(sh, "cargo doc --locked --no-deps --document-private-items")
        .env("RUSTDOCFLAGS", "--deny warnings")
        .run()?;
    // One of these tests is `codegen --check`, without the examples that call Python.
    cmd!(sh, "cargo test --locked --workspace {NEEDS_MORE_THAN_RUST...}").run()?;
    Ok(())
}

/// The checks that need linters, Python or a C++ compiler.
pub(crate) fn scripts(sh: &Shell) -> Result<()> {
    for check in [
        cmd!(sh, "actionlint"),
        cmd!(sh, "shellcheck .ci/run"),
        cmd!(sh, "ruff check --no-cache docs"),
        cmd!(sh, "ruff format --no-cache --check docs/examples"),
        cmd!(sh, "mypy --strict --cache-dir target/mypy docs/examples"),
        cmd!(sh, "cargo clippy --locked --package jugs-fuzz --all-targets -- --deny warnings"),
    ] {
        check.run().context("a linter failed or is missing; .ci/run installs them all")?;
    }
    codegen::run(sh, true, Python::Run)
}
