//! What the menu and the options share: moving in a list, and choosing a setting's value on a line.

use ratatui::text::Span;

use super::setting::Alternative;
use crate::{
    store::Settings,
    tui::{
        command::{Command, Edit},
        context::CommandError,
        theme::{Theme, Tone},
        widgets::Links,
    },
};

/// Only numbers have more alternatives than this, and those are shown one at a time.
const MOST_SIDE_BY_SIDE: usize = 6;

/// The line that `command` selects in a list of `count` lines, which wraps round.
pub(super) fn selected_line(command: Command, line: usize, count: usize) -> Option<usize> {
    match command {
        Command::UP | Command::PreviousField | Command::Scroll(_, ..0) => {
            Some((line + count - 1) % count)
        }
        Command::DOWN | Command::NextField | Command::Scroll(..) => Some((line + 1) % count),
        Command::Edit(Edit::Home) | Command::PageUp => Some(0),
        Command::Edit(Edit::End) | Command::PageDown => Some(count - 1),
        _ => None,
    }
}

/// The label of a line in a list, padded to `width` columns.
pub(super) fn line_label(
    theme: &Theme,
    text: &str,
    width: usize,
    is_selected: bool,
) -> Span<'static> {
    if is_selected {
        theme.bold(Tone::Accent, format!("▸ {text:width$}"))
    } else {
        theme.text(Tone::Plain, format!("  {text:width$}"))
    }
}

fn chosen_index(alternatives: &[Alternative]) -> usize {
    alternatives.iter().position(|alternative| alternative.is_chosen).unwrap_or(0)
}

/// The index that is `step` after the chosen one, wrapping round.
pub(super) fn neighbour(alternatives: &[Alternative], step: isize) -> usize {
    (chosen_index(alternatives) as isize + step).rem_euclid(alternatives.len() as isize) as usize
}

/// The index of the alternative that an arrow or a click picks.
pub(super) fn picked(alternatives: &[Alternative], command: Command) -> Option<usize> {
    match command {
        Command::LEFT => Some(neighbour(alternatives, -1)),
        Command::RIGHT => Some(neighbour(alternatives, 1)),
        Command::Choose { choice, .. } => Some(choice).filter(|&index| index < alternatives.len()),
        _ => None,
    }
}

/// The settings with this alternative, or why the setting called `label` cannot have it.
pub(super) fn settings_with(
    label: &str,
    alternative: &Alternative,
) -> Result<Settings, CommandError> {
    alternative.settings.clone().map_err(|cause| CommandError::check(label, cause))
}

/// The value that a line of a list has now.
pub(super) fn chosen_value(theme: &Theme, name: &str, is_selected: bool) -> Span<'static> {
    let text = format!("[{name}]");
    if is_selected { theme.filled(Tone::Accent, text) } else { theme.bold(Tone::Plain, text) }
}

/// Appends the alternatives of list line `line` to `links`: all of them side by side if they fit in
/// `width`, and otherwise the chosen one between arrows.
pub(super) fn append_alternatives(
    theme: &Theme,
    links: &mut Links,
    line: usize,
    alternatives: &[Alternative],
    is_selected: bool,
    width: usize,
) {
    let chosen = chosen_index(alternatives);
    let value = chosen_value(theme, &alternatives[chosen].name, is_selected);
    let choose = |choice| Command::Choose { line, choice };
    let mut side_by_side = links.clone();
    for (index, alternative) in alternatives.iter().enumerate() {
        let other = || theme.text(Tone::Quiet, format!(" {} ", alternative.name));
        side_by_side.link(if index == chosen { value.clone() } else { other() }, choose(index));
    }
    if alternatives.len() <= MOST_SIDE_BY_SIDE && side_by_side.width() <= width {
        *links = side_by_side;
    } else {
        links.link(theme.text(Tone::Quiet, "‹ "), choose(neighbour(alternatives, -1)));
        links.link(value, choose(chosen));
        links.link(theme.text(Tone::Quiet, " ›"), choose(neighbour(alternatives, 1)));
    }
}
