//! Packs the page and its WebAssembly into one file: `bundle PAGE_FOLDER WASM NOTICES > HTML`.
//!
//! It is apart from `xtask`, so that no other chore waits for wasm-bindgen to compile.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use maud::{Markup, PreEscaped, html};
use wasm_bindgen_cli_support::Bindgen;
use xshell::Shell;

/// The page must stay quick to open on a school's network.
const MOST_COMPRESSED_BYTES: usize = 1 << 20;

fn main() -> Result<()> {
    let [_, folder, wasm, notices] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        bail!("give the page's folder, the WebAssembly and the notices");
    };
    let sh = Shell::new()?;
    let notices = sh.read_file(notices)?;
    sh.change_dir(folder);

    let mut styles = String::new();
    for file in sh.read_dir("styles")? {
        styles += &sh.read_file(file)?;
    }
    let mut page = sh.read_file("index.html")?;
    for (marker, markup) in [
        ("<!-- styles -->", html! { style { (PreEscaped(styles)) } }),
        ("<!-- notices -->", html! { pre { (notices) } }),
        ("<!-- scripts -->", scripts(&sh, wasm.as_ref())?),
    ] {
        ensure!(page.contains(marker), "index.html has no {marker}");
        page = page.replace(marker, &markup.into_string());
    }

    let compressed = gzip(page.as_bytes())?.len();
    eprintln!("the page has {} bytes, or {compressed} compressed", page.len());
    ensure!(compressed < MOST_COMPRESSED_BYTES, "that is too large");
    Ok(std::io::stdout().write_all(page.as_bytes())?)
}

/// An import map holds each module as a `data:` URL, under the name that package.json gives it.
fn scripts(sh: &Shell, wasm: &Path) -> Result<Markup> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).no_modules(true)?.typescript(false).remove_name_section(true);
    let mut bound = bindgen.generate_output()?;
    let wasm = BASE64_STANDARD.encode(gzip(&bound.wasm_mut().emit_wasm())?);

    let mut imports = Vec::new();
    for file in sh.read_dir("scripts")? {
        let name = file.file_stem().unwrap_or_default().display();
        let source = BASE64_STANDARD.encode(sh.read_file(&file)?);
        imports.push(format!(r##""#{name}":"data:text/javascript;base64,{source}""##));
    }
    Ok(html! {
        script #wasm type="text/plain" { (wasm) }
        script #glue { (PreEscaped(bound.js())) }
        script #worker type="text/plain" { (PreEscaped(sh.read_file("worker.js")?)) }
        script type="importmap" { (PreEscaped(format!(r#"{{"imports":{{{}}}}}"#, imports.join(",")))) }
        script type="module" { (PreEscaped(r##"import "#main";"##)) }
    })
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
