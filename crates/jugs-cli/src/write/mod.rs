//! Text out, with a file for each kind of output.

pub(crate) mod gym;
pub(crate) mod json;
pub(crate) mod plan;
pub(crate) mod survey;
pub(crate) mod table;
pub(crate) mod words;
pub(crate) mod worksheet;

use std::io::{self, Write};

use tabwriter::TabWriter;

/// Writes rows of tab-separated cells as aligned columns.
pub(crate) fn columns(
    out: &mut dyn Write,
    rows: impl IntoIterator<Item = String>,
) -> io::Result<()> {
    let mut columns = TabWriter::new(out).minwidth(0).padding(2).ansi(true);
    rows.into_iter().try_for_each(|row| writeln!(columns, "{row}"))?;
    columns.flush()
}
