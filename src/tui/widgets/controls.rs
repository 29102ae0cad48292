//! Buttons and fields.

use ratatui::{
    layout::{Position, Rect},
    style::Stylize,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthChar;

use crate::{
    engine::board::Code,
    tui::{
        canvas::{Canvas, centred, count_width, cut_left, cut_right},
        command::{Command, Focus},
        context::{CodeField, Context, TextField, Tone, Typed, score_digits},
    },
};

const LABEL: usize = "Target ".len();

#[derive(Clone, Copy)]
pub(crate) struct Button {
    label: &'static str,
    command: Command,
    enabled: bool,
    /// It is what Enter presses now.
    default: bool,
}

impl Button {
    pub(crate) fn new(label: &'static str, command: Command) -> Self {
        Self { label, command, enabled: true, default: false }
    }

    /// The button of a field, which Enter presses while the field has the focus.
    pub(crate) fn of(cx: &Context, label: &'static str, field: Focus) -> Self {
        Self::new(label, Command::Submit(field)).default(cx.focus == field)
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn default(self, default: bool) -> Self {
        Self { default, ..self }
    }
}

/// Takes its room from the right of `area`. A disabled button has round brackets, and a click on
/// it says why it does not apply.
pub(crate) fn buttons(canvas: &mut Canvas, area: &mut Rect, buttons: &[Button]) {
    for &Button { label, command, enabled, default } in buttons.iter().rev() {
        let face = match (enabled, default) {
            (false, _) => canvas.span(Tone::Quiet, format!("({label})")),
            (true, false) => canvas.strong(Tone::Accent, format!("[{label}]")),
            (true, true) => canvas.filled(Tone::Accent, format!("[{label}]")),
        };
        canvas.put_link(&mut cut_right(area, face.width() as u16), face, command);
        cut_right(area, 1);
    }
}

/// The number to be found in a pane, or a question mark for each hole.
pub(crate) fn target(canvas: &mut Canvas, mut area: Rect, target: Option<Code>) {
    canvas.put(&mut area, format!("{:LABEL$}", "Target"));
    let each = canvas.slot_width(area.width.saturating_sub(2), canvas.rules.holes());
    if area.width > (each * canvas.rules.holes()) as u16 {
        canvas.put(&mut area, " ");
    }
    match target {
        Some(target) => canvas.line(area, canvas.chips(target, each)),
        None => canvas.line(
            area,
            canvas.strong(Tone::Quiet, centred("?", each).repeat(canvas.rules.holes())),
        ),
    }
}

/// A field's label and brackets, and the line that it stands on.
pub(crate) struct FieldBox {
    area: Rect,
    focused: bool,
    enabled: bool,
}

impl FieldBox {
    /// A field of a pane.
    pub(crate) fn new(
        cx: &Context,
        canvas: &mut Canvas,
        area: Rect,
        label: &str,
        field: Focus,
    ) -> Self {
        canvas.hotspot(area, Command::Focus(field));
        Self::labelled(canvas, area, label, cx.focus == field)
    }

    pub(crate) fn labelled(
        canvas: &mut Canvas,
        mut area: Rect,
        label: &str,
        focused: bool,
    ) -> Self {
        let label = format!("{label:LABEL$}");
        let label = if focused { canvas.strong(Tone::Accent, label) } else { Span::raw(label) };
        canvas.put(&mut area, label);
        Self { area, focused, enabled: true }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    fn room(&self) -> u16 {
        self.area.width.saturating_sub(2)
    }

    /// A slot for each hole. More symbols than that squeeze up, and then scroll.
    pub(crate) fn code(self, canvas: &mut Canvas, field: &CodeField, masked: bool) {
        let (holes, typed) = (canvas.rules.holes(), field.items());
        let inside = holes * canvas.slot_width(self.room(), holes);
        let each = canvas.slot_width(inside as u16, holes.max(typed.len()));
        let face = |&typed: &Typed| match typed {
            _ if masked => canvas.strong(Tone::Plain, centred("•", each)),
            Typed::Symbol(symbol) => canvas.chip(symbol, each),
            Typed::Stray(stray) => {
                canvas.strong(Tone::Bad, centred(&stray.to_string(), each)).underlined()
            }
        };
        let faces = typed.iter().map(face).collect();
        self.slots(canvas, faces, field.cursor(), inside, each);
    }

    /// A slot for each count; a score in words is shown as it was typed.
    pub(crate) fn score(self, canvas: &mut Canvas, field: &TextField) {
        let slots = score_digits(canvas.rules);
        if !field.is_bare_counts()
            || field.digits().count() > slots
            || count_width(canvas.rules) > 1
        {
            let width = if field.is_bare_counts() { 3 * slots / 2 } else { usize::MAX };
            return self.text(canvas, field, width.max(field.items().len() + 1));
        }
        let each = (usize::from(self.room()) / slots).clamp(1, 3);
        let face = |digit: char| canvas.strong(Tone::Plain, format!("{digit:^each$}"));
        let faces = field.digits().map(face).collect();
        self.slots(canvas, faces, field.digits_before_cursor(), slots * each, each);
    }

    /// Up to `width` columns of text, which scrolls to keep the cursor in sight.
    pub(crate) fn text(self, canvas: &mut Canvas, field: &TextField, width: usize) {
        let (inside, typed) = (width.min(self.room().into()), field.items());
        let columns = |typed: &[char]| typed.iter().filter_map(|it| it.width()).sum::<usize>();
        let earliest = field.cursor().saturating_sub(inside);
        let fits = |&first: &usize| columns(&typed[first..field.cursor()]) < inside;
        let first = (earliest..field.cursor()).find(fits).unwrap_or(field.cursor());
        let shown =
            canvas.strong(Tone::Plain, String::from_iter(typed[first..].iter().take(inside)));
        let blank = self.blank(canvas, 1);
        let rest = std::iter::repeat_n(blank, inside.saturating_sub(shown.width()));
        let content = [shown].into_iter().chain(rest).collect();
        self.finish(canvas, content, inside, columns(&typed[first..field.cursor()]));
    }

    fn blank(&self, canvas: &Canvas, width: usize) -> Span<'static> {
        canvas.span(Tone::Quiet, centred(if self.enabled { "_" } else { " " }, width))
    }

    fn slots(
        self,
        canvas: &mut Canvas,
        faces: Vec<Span<'static>>,
        cursor: usize,
        inside: usize,
        each: usize,
    ) {
        let shown = inside / each;
        let first = cursor.min(faces.len().saturating_sub(1)).saturating_sub(shown - 1);
        let blanks = std::iter::repeat_n(self.blank(canvas, each), shown);
        let content = faces.into_iter().chain(blanks).skip(first).take(shown).collect();
        self.finish(canvas, content, inside, (cursor - first) * each + (each - 1) / 2);
    }

    fn finish(mut self, canvas: &mut Canvas, content: Line, inside: usize, cursor: usize) {
        let active = self.focused && self.enabled;
        let style =
            if active { canvas.theme.strong(Tone::Accent) } else { canvas.theme.text(Tone::Quiet) };
        let [open, close] = if self.enabled { ["[", "]"] } else { ["(", ")"] };
        canvas.put(&mut self.area, Span::styled(open, style));
        let slots = cut_left(&mut self.area, inside as u16);
        canvas.line(slots, content);
        canvas.put(&mut self.area, Span::styled(close, style));
        if active {
            canvas.drawn.cursor = Some(Position::new(slots.x + cursor.min(inside) as u16, slots.y));
        }
    }
}
