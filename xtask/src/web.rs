//! Building the browser page, and testing it in Chromium.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::notices;

const TARGET: &str = "wasm32-unknown-unknown";
const SOURCES: &str = "crates/jugs-web/page";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Also type-check and lint its script, and test it; needs npm and Chromium
    #[arg(long)]
    test: bool,
    /// A compiler that has the WebAssembly target, where rustup cannot add it to the usual one
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
}

pub(crate) fn run(sh: &Shell, args: &Args) -> Result<()> {
    let wasm = compile(sh, args.rustc.as_deref())?;
    let folder = sh.create_dir("target/web")?;
    let (page, licences) = (folder.join("jugs.html"), folder.join("notices.txt"));
    let others = notices::text(sh, "jugs-web", TARGET)?;
    sh.write_file(&licences, format!("{}\n{others}", sh.read_file("LICENSE")?))?;

    let bundle = crate::build(sh, "bundle", "bundle", "dev")?;
    sh.write_file(&page, cmd!(sh, "{bundle} {SOURCES} {wasm} {licences}").read()?)?;
    println!("wrote {}", page.display());
    if args.test { test(sh, &page) } else { Ok(()) }
}

fn compile(sh: &Shell, rustc: Option<&Path>) -> Result<PathBuf> {
    let compiler = rustc.unwrap_or("rustc".as_ref());
    let libraries = cmd!(sh, "{compiler} --print target-libdir --target {TARGET}").read()?;
    ensure!(sh.path_exists(libraries), "the page needs `rustup target add {TARGET}`");

    // Its own folder keeps another compiler from making everything else stale.
    let folder = sh.current_dir().join("target/web/build");
    cmd!(sh, "cargo build --locked --package jugs-web --target {TARGET} --profile wasm")
        .env("CARGO_TARGET_DIR", &folder)
        .env("RUSTC", compiler)
        .run()?;
    Ok(folder.join(TARGET).join("wasm/jugs_web.wasm"))
}

fn test(sh: &Shell, page: &Path) -> Result<()> {
    let jugs = crate::build(sh, "jugs-cli", "jugs", "dev")?;
    let _in_sources = sh.push_dir(SOURCES);
    cmd!(sh, "npm ci --no-audit --no-fund").run().context("the page's tests need Node and npm")?;
    Ok(cmd!(sh, "npm test").env("JUGS_PAGE", page).env("JUGS_COMMAND", jugs).run()?)
}
