//! `jugs man`

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use crate::args::Cli;

/// One man page, with a section for each subcommand.
pub fn man_page() -> io::Result<Vec<u8>> {
    let jugs = Cli::command().disable_help_subcommand(true);
    let mut page = Vec::new();
    // The date is left empty, in quotes that keep the version out of its place.
    writeln!(page, r#".TH JUGS 1 "" "jugs {}""#, env!("CARGO_PKG_VERSION"))?;
    Man::new(jugs.clone()).render_name_section(&mut page)?;
    sections(&mut page, jugs.clone())?;
    for subcommand in jugs.get_subcommands() {
        let name = format!("jugs {}", subcommand.get_name());
        let about = subcommand.get_about().unwrap_or_default();
        writeln!(page, ".SH \"{}\"\n{about}", name.to_uppercase())?;
        let mut part = Vec::new();
        sections(&mut part, subcommand.clone().bin_name(name))?;
        page.extend(String::from_utf8_lossy(&part).replace(".SH ", ".SS ").bytes());
    }
    Ok(page)
}

fn sections(page: &mut Vec<u8>, command: Command) -> io::Result<()> {
    let examples = command.get_after_help().map(ToString::to_string);
    let man = Man::new(command);
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;
    if let Some(examples) = examples {
        let lines =
            examples.trim_start_matches("Examples:\n").replace('\\', r"\e").replace('-', r"\-");
        writeln!(page, ".SH EXAMPLES\n.nf\n{lines}\n.fi")?;
    }
    Ok(())
}
