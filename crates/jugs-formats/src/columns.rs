//! Aligned text.

use std::io::{self, Write};

use tabwriter::TabWriter;

/// Writes rows of tab-separated cells as aligned columns.
pub fn columns(out: &mut dyn Write, rows: impl IntoIterator<Item = String>) -> io::Result<()> {
    let mut columns = TabWriter::new(out).minwidth(0).padding(2).ansi(true);
    rows.into_iter().try_for_each(|row| writeln!(columns, "{row}"))?;
    columns.flush()
}
