//! Limits on pasted text.

use crate::{engine::notation::normalise, tui::context::CommandError};

/// The most bytes in a paste.
pub(crate) const PASTE_LIMIT: usize = 1 << 20;
/// A pasted line with more bytes than this is not a code or a score, however it is spaced.
const LINE_LIMIT: usize = 256;

/// The lines of a paste that are not blank.
pub(crate) fn pasted_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\r', '\n']).filter(|line| line.len() > LINE_LIMIT || !normalise(line).is_empty())
}

/// The first line of a paste, which is all that a field takes.
pub(crate) fn first_line(text: &str) -> Result<&str, CommandError> {
    let line = pasted_lines(text).next().unwrap_or_default();
    if line.len() > LINE_LIMIT {
        return Err(
            format!("That paste is too long: the limit is {LINE_LIMIT} bytes a line").into()
        );
    }
    Ok(line)
}
