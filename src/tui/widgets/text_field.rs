//! Draws a line of text that is being edited, with the terminal's cursor.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Position, Rect},
    style::Stylize,
    widgets::Paragraph,
};

use crate::tui::{
    editors::TextEditor,
    theme::{Theme, Tone},
};

pub(crate) fn draw_text_field(
    theme: &Theme,
    frame: &mut Frame,
    area: Rect,
    label: &str,
    editor: &TextEditor,
    is_focused: bool,
) {
    let label = theme.bold(if is_focused { Tone::Accent } else { Tone::Plain }, label);
    let columns =
        Layout::horizontal([Constraint::Length(label.width() as u16), Constraint::Fill(1)]);
    let [label_area, field] = area.layout(&columns.spacing(1));
    frame.render_widget(label, label_area);

    let input = editor.input();
    let scroll = input.visual_scroll(field.width.saturating_sub(1).into());
    let text = input.value().bold() + theme.text(Tone::Faint, "_".repeat(field.width.into()));
    frame.render_widget(Paragraph::new(text).scroll((0, scroll as u16)), field);
    if is_focused && !field.is_empty() {
        let column = input.visual_cursor().saturating_sub(scroll) as u16;
        frame.set_cursor_position(Position::new(field.x + column, field.y));
    }
}
