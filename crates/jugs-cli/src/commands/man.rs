//! `jugs man`

use std::io::{self, Write};

use clap::CommandFactory;

use crate::args::Cli;

/// One man page, with a section for each subcommand.
pub fn man_page() -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let jugs = Cli::command().disable_help_subcommand(true);
    let whole = clap_mangen::Man::new(jugs.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for subcommand in jugs.get_subcommands() {
        let name = format!("jugs {}", subcommand.get_name());
        writeln!(
            page,
            ".SH \"{}\"\n{}",
            name.to_uppercase(),
            subcommand.get_about().unwrap_or_default()
        )?;
        let mut options = Vec::new();
        clap_mangen::Man::new(subcommand.clone()).render_options_section(&mut options)?;
        page.extend(String::from_utf8_lossy(&options).replace(".SH ", ".SS ").bytes());
    }
    whole.render_extra_section(&mut page)?;
    Ok(page)
}
