//! The numbers, bullets and headings before steps.

use std::mem;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Marker {
    #[default]
    None,
    Bullet,
    Heading,
    Number,
}

#[derive(Default)]
pub(super) struct Markers {
    label: Option<u64>,
    /// Markdown lets every item be numbered 1.
    are_all_ones: bool,
    /// A marker that no move has used yet, which may be on an earlier line.
    waiting: Marker,
    pub(super) on_line: Marker,
    pub(super) line_has_move: bool,
}

impl Markers {
    #[inline]
    pub(super) fn begin_line(&mut self) {
        (self.on_line, self.line_has_move) = (Marker::None, false);
    }

    pub(super) fn mark(&mut self, marker: Marker) {
        self.on_line = marker;
        self.waiting = self.waiting.max(marker);
    }

    /// Returns whether the number goes on from the last. Only an `adjacent` step can repeat a 1.
    pub(super) fn label(&mut self, number: u64, is_adjacent: bool) -> bool {
        self.mark(Marker::Number);
        let last = self.label.replace(number);
        let repeats_one = is_adjacent && number == 1 && last == Some(1);
        let were_all_ones = mem::replace(&mut self.are_all_ones, repeats_one);
        repeats_one || !were_all_ones && last.is_some() && last == number.checked_sub(1)
    }

    pub(super) fn current(&self) -> Marker {
        self.on_line.max(self.waiting)
    }

    #[inline]
    pub(super) fn for_move(&mut self) -> Marker {
        self.on_line = self.on_line.max(mem::take(&mut self.waiting));
        self.line_has_move = true;
        self.on_line
    }
}
