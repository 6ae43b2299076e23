//! Opening the files that the user names.

use std::fs::File;
use std::io;
use std::path::Path;

use jugs_formats::Text;

use crate::exit::Failure;

/// `-` is standard input.
pub(crate) fn open(path: &Path) -> Result<Text<'static>, Failure> {
    if path.as_os_str() == "-" {
        return Ok(Text::new(io::stdin(), "standard input"));
    }
    // A folder opens like a file on Unix, and would then be graded as a wrong output.
    let file =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    let file = file.map_err(|error| format!("cannot read {path:?}: {error}"))?;
    Ok(Text::new(file, &format!("{path:?}")))
}
