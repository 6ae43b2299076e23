//! A buffered reader that can look any distance ahead, which the standard one cannot.

use std::io::{self, BufRead, Read};

pub(crate) struct Lookahead<'a> {
    source: Box<dyn Read + Send + 'a>,
    /// Those in `start..end` have arrived and are not yet consumed.
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    /// How much to ask for in one read.
    step: usize,
}

impl<'a> Lookahead<'a> {
    pub(crate) fn new(source: impl Read + Send + 'a, step: usize) -> Self {
        Self { source: Box::new(source), bytes: Vec::new(), start: 0, end: 0, step }
    }

    /// What has arrived, without waiting for more.
    #[inline]
    pub(crate) fn buffer(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// What has arrived, once that is `count` bytes or the source has ended.
    #[inline]
    pub(crate) fn peek(&mut self, count: usize) -> io::Result<&[u8]> {
        while self.end - self.start < count && self.read_more()? > 0 {}
        Ok(self.buffer())
    }

    #[cold]
    fn read_more(&mut self) -> io::Result<usize> {
        // Moving no more than was consumed keeps the time linear.
        if self.start >= self.end - self.start {
            self.bytes.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.bytes.len() < self.end + self.step {
            self.bytes.try_reserve(self.step)?;
            self.bytes.resize(self.end + self.step, 0);
        }
        loop {
            match self.source.read(&mut self.bytes[self.end..][..self.step]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => return read.inspect(|count| self.end += count),
            }
        }
    }

    /// Gives back the memory of a long look ahead, once that has been consumed.
    #[inline]
    pub(crate) fn shrink(&mut self) {
        if self.bytes.len() > 4 * self.step && self.end - self.start <= self.step {
            self.bytes = self.buffer().to_vec();
            (self.start, self.end) = (0, self.bytes.len());
        }
    }
}

impl Read for Lookahead<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?.read(into).inspect(|&count| self.consume(count))
    }
}

impl BufRead for Lookahead<'_> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.peek(1)
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        self.start += count;
    }
}
