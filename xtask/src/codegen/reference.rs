//! The command reference and the table of judge formats.

use jugs_cli::tooling;

pub(super) fn commands() -> String {
    let mut jugs = tooling::command().disable_help_subcommand(true);
    jugs.build();
    let mut page =
        "# Commands\n\n`cargo xtask codegen` makes this page from the help texts.\n".to_owned();
    for mut command in [jugs.clone()].into_iter().chain(jugs.get_subcommands().cloned()) {
        let help = command.render_help();
        page +=
            &format!("\n## {}\n\n```text\n{help}```\n", command.get_bin_name().unwrap_or_default());
    }
    page
}

/// Fills in the table on a page that has its markers.
pub(super) fn with_judge_table(page: &str) -> String {
    const MARKER: &str = "<!-- judge formats -->";
    let [before, _, after] = page.split(MARKER).collect::<Vec<_>>()[..] else {
        return page.to_owned();
    };
    let rows = tooling::judge_formats()
        .map(|[name, rest @ ..]| [format!("`{name}`")].into_iter().chain(rest));
    let table =
        crate::markdown_table(&["name", "source", "input", "task", "output for each case"], rows);
    format!("{before}{MARKER}\n{table}\n{MARKER}{after}")
}
