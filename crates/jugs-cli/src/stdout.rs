//! Standard output, which its reader may close at any time.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};

/// After the pipe has closed, a command goes on for this long or this much output, unheard. Most
/// can so finish, and exit with their true status.
const GRACE_TIME: Duration = Duration::from_millis(250);
const GRACE_BYTES: usize = 16 << 20;

pub(crate) fn open() -> BufWriter<impl Write + Send> {
    // This switches a Windows console to colour. Where there is to be none we write none, and so
    // need not have it stripped.
    let stream = match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => AutoStream::always_ansi(io::stdout()),
        choice => AutoStream::new(io::stdout(), choice),
    };
    BufWriter::with_capacity(1 << 16, Pipe { stream, closed_at: None, discarded: 0 })
}

struct Pipe<W> {
    stream: W,
    closed_at: Option<Instant>,
    discarded: usize,
}

impl<W> Pipe<W> {
    fn unless_closed(&mut self, send: impl FnOnce(&mut W) -> io::Result<()>) -> io::Result<()> {
        if self.closed_at.is_none() {
            match send(&mut self.stream) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
                sent => return sent,
            }
        }
        let closed_at = self.closed_at.get_or_insert_with(Instant::now);
        let is_over = closed_at.elapsed() > GRACE_TIME || self.discarded > GRACE_BYTES;
        if is_over { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }
}

impl<W: Write> Write for Pipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unless_closed(|stream| stream.write_all(bytes))?;
        self.discarded += self.closed_at.map_or(0, |_| bytes.len());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unless_closed(W::flush)
    }
}
