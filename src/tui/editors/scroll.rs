//! The scroll position of a list that may be longer than its area.

use std::ops::Range;

use crate::tui::command::Command;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scroll {
    /// The first line in view. It is clamped when it is used, since the list and the window can
    /// change size.
    first: usize,
}

impl Scroll {
    /// Shows the last lines, and stays there as the list grows.
    pub(crate) const END: Self = Self { first: usize::MAX };

    /// The lines that are in view, of `total`, in an area with room for `height`.
    pub(crate) fn visible(self, total: usize, height: usize) -> Range<usize> {
        let first = self.first.min(total.saturating_sub(height));
        first..total.min(first + height)
    }

    /// A position that has `line` in the middle of the view.
    pub(crate) fn centred_on(line: usize, height: usize) -> Self {
        Self { first: line.saturating_sub(height / 2) }
    }

    /// Scrolls if `command` is a scrolling key or a turn of the wheel. Returns whether it was.
    pub(crate) fn handle(&mut self, command: Command, total: usize, height: usize) -> bool {
        // One line stays in view from page to page.
        let page = height.saturating_sub(1).max(1) as isize;
        let lines = match command {
            Command::UP => -1,
            Command::DOWN => 1,
            Command::PageUp => -page,
            Command::PageDown => page,
            Command::Scroll(_, lines) => lines,
            _ => return false,
        };
        self.first = self.visible(total, height).start.saturating_add_signed(lines);
        if total > height && self.first + height >= total {
            *self = Self::END;
        }
        true
    }
}
