//! The checks that every change must pass.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

pub(crate) fn rust(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- --deny warnings").run()?;
    // The workspace turns on the core's `testing` feature; users build without it.
    cmd!(sh, "cargo clippy --locked -- --deny warnings").run()?;
    cmd!(sh, "cargo doc --locked --no-deps --document-private-items")
        .env("RUSTDOCFLAGS", "--deny warnings")
        .run()?;
    // One of these tests is `codegen --check`.
    cmd!(sh, "cargo test --locked --workspace --exclude jugs-fuzz").run()?;
    Ok(())
}

pub(crate) fn scripts(sh: &Shell) -> Result<()> {
    for check in [
        cmd!(sh, "actionlint"),
        cmd!(sh, "shellcheck .ci/run"),
        cmd!(sh, "ruff check --no-cache docs"),
        cmd!(sh, "ruff format --no-cache --check docs/examples"),
        cmd!(sh, "mypy --strict --cache-dir target/mypy docs/examples"),
    ] {
        check.run().context("a linter failed or is missing; .ci/run installs them all")?;
    }
    Ok(())
}
