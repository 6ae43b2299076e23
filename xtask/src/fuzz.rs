//! Running the fuzz targets.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

pub(crate) fn run(sh: &Shell, seconds: u32, mut targets: Vec<String>) -> Result<()> {
    let all = cmd!(sh, "cargo fuzz list").read();
    let all =
        all.context("cargo-fuzz is needed; get it with `cargo install --locked cargo-fuzz`")?;
    if targets.is_empty() {
        targets = all.lines().map(str::to_owned).collect();
    }
    let seconds = seconds.to_string();
    for target in targets {
        let corpus = sh.create_dir(format!("fuzz/corpus/{target}"))?;
        let seeds = Some(format!("fuzz/seeds/{target}")).filter(|seeds| sh.path_exists(seeds));
        // Sanitizers need a nightly compiler, and there is no unsafe code for them to check.
        cmd!(sh, "cargo fuzz run --sanitizer none {target} {corpus} {seeds...} -- -max_total_time={seconds} -timeout=30 -len_control=0 -max_len=1024 -verbosity=0 -print_funcs=0 -print_final_stats=1")
            .env("CARGO_PROFILE_RELEASE_LTO", "false")
            .run()?;
    }
    Ok(())
}
