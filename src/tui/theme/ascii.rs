//! ASCII stand-ins for the game's glyphs. The widgets draw in Unicode, and one pass over the
//! finished frame replaces what the terminal should not be sent.

use ratatui::buffer::Buffer;

/// Replaces the game's own glyphs in a frame. The player's symbols and names stay as they are if
/// the terminal `has_unicode`, and become `?` if it does not.
pub(crate) fn replace_glyphs(buffer: &mut Buffer, has_unicode: bool) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        match cell.symbol().chars().next().and_then(stand_in) {
            Some(ascii) => _ = cell.set_char(ascii),
            None if !has_unicode => _ = cell.set_char('?'),
            None => {}
        }
    }
}

/// The ASCII character that stands for one of the game's own glyphs.
pub(crate) fn stand_in(glyph: char) -> Option<char> {
    Some(match glyph {
        '●' | '✦' | '🟩' => '*',
        '○' | '🟡' => 'o',
        '─' | '–' => '-',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '•' => '+',
        '━' | '✓' => '=',
        '≠' => '~',
        '┏' | '┓' | '┗' | '┛' | '■' | '█' => '#',
        '·' | '…' | '⬜' => '.',
        '◇' | '↑' => '^',
        '↓' => 'v',
        '←' | '‹' => '<',
        '→' | '›' | '▸' | '»' => '>',
        '×' | 'ˣ' => 'x',
        _ if glyph.is_ascii() => glyph,
        _ => return None,
    })
}
