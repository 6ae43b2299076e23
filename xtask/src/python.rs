//! Building the wheel, and testing it as it is installed.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const PACKAGE: &str = "crates/jugs-python";

pub(crate) fn run(sh: &Shell, bench: bool) -> Result<()> {
    let home = sh.current_dir().join("target/python-env");
    let python = home.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if !python.exists() {
        let system = if cfg!(windows) { "python" } else { "python3" };
        cmd!(sh, "{system} -m venv {home}").run().context("this needs Python 3.10 or later")?;
    }
    cmd!(sh, "{python} -m pip install --quiet --requirement {PACKAGE}/requirements.txt").run()?;

    let wheels = home.join("wheels");
    sh.remove_path(&wheels)?;
    cmd!(sh, "{python} -m maturin build --interpreter {python} --out {wheels}").run()?;
    let wheels = sh.read_dir(wheels)?;
    cmd!(sh, "{python} -m pip install --quiet --force-reinstall {wheels...}").run()?;
    if bench {
        return Ok(cmd!(sh, "{python} {PACKAGE}/benchmark.py").run()?);
    }

    for check in [
        cmd!(sh, "{python} -m pytest -p no:cacheprovider {PACKAGE}/tests"),
        cmd!(sh, "{python} -m ruff check --no-cache {PACKAGE}"),
        cmd!(sh, "{python} -m ruff format --no-cache --check {PACKAGE}"),
        cmd!(sh, "{python} -m mypy --strict {PACKAGE}"),
        cmd!(sh, "{python} -m mypy.stubtest jugs._jugs"),
        cmd!(sh, "cargo clippy --locked --package jugs-python -- --deny warnings"),
    ] {
        let caches = [("MYPY_CACHE_DIR", home.join("mypy")), ("HF_HOME", home.join("datasets"))];
        check.envs(caches).env("PYO3_PYTHON", &python).run()?;
    }
    Ok(())
}
