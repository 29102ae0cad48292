//! The player's notes and the hint: two cards that cover the idle part of the window.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Margin, Rect},
    text::Line,
    widgets::Paragraph,
};

use super::hint;
use crate::{
    engine::coach::Cell as NoteCell,
    game::{Hint, Mark, Move, MoveError, Side},
    tui::{
        command::{Arrow, Command, Edit, Field, Focus, Page},
        component::{Effect, HANDLED, HandleResult, KeyHint, NOT_HANDLED, handled, key_hints},
        context::{Context, Message},
        editors::wrong_key,
        theme::Tone,
        widgets::{BoardStyle, Button, HitMap, Links, NotesGrid, borders, text},
    },
};

pub(crate) struct Notebook {
    side: Side,
    cursor: NoteCell,
    pub(crate) is_open: bool,
    /// A puzzle's notes have a pane of their own, so they are never closed.
    can_close: bool,
}

impl Notebook {
    pub(crate) fn new(side: Side, is_open: bool) -> Self {
        Self { side, cursor: NoteCell::default(), is_open, can_close: true }
    }

    pub(crate) fn always_open(side: Side) -> Self {
        Self { can_close: false, ..Self::new(side, true) }
    }

    fn focus(&self) -> Focus {
        Field::Notes.on(self.side)
    }

    pub(crate) fn is_focused(&self, cx: &Context) -> bool {
        cx.focus == self.focus()
    }

    /// The symbol under the cursor, while the notes have the focus.
    pub(crate) fn selected_symbol(&self, cx: &Context) -> Option<u8> {
        self.is_focused(cx).then_some(self.cursor.symbol)
    }

    pub(crate) fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        let back_to_the_row = Effect::Focus(Field::Guess.on(self.side));
        match command {
            _ if self.side != cx.session().scorer_side() => NOT_HANDLED,
            Command::Notes if self.is_focused(cx) => {
                self.is_open = !self.can_close;
                handled([back_to_the_row])
            }
            Command::Notes => {
                self.is_open = true;
                handled([Effect::Focus(self.focus())])
            }
            Command::HideNotes => {
                self.is_open = !self.can_close;
                handled([Effect::Play(Move::CancelHint), back_to_the_row])
            }
            Command::KeepHint => {
                self.is_open |= cx.allows(command);
                let next = format!("Press {} for the next step", cx.key(Command::Hint));
                let kept = Message::plain(next)
                    .with_detail("The hint is in your notes. You can also type a guess");
                handled([Effect::Play(Move::KeepHint), Effect::Say(kept)])
            }
            Command::Mark(_, cell) => self.mark(cx, cell),
            _ if !self.is_focused(cx) => NOT_HANDLED,
            Command::Escape => handled([back_to_the_row]),
            _ => self.edit(cx, command),
        }
    }

    fn edit(&mut self, cx: &Context, command: Command) -> HandleResult {
        match command {
            Command::Enter | Command::SPACE => return self.mark(cx, self.cursor),
            // Typing a symbol marks it in the cursor's place, so `x567` crosses three out.
            Command::Type(typed) => {
                let symbol = cx.symbol_for_key(typed);
                let symbol = symbol.ok_or_else(|| wrong_key(cx, typed, cx.alphabet.noun()))?;
                return self.mark(cx, NoteCell { symbol, ..self.cursor });
            }
            Command::Edit(Edit::Home) => self.cursor.symbol = 0,
            Command::Edit(Edit::End) => self.cursor.symbol = cx.rules().colours() as u8 - 1,
            Command::Edit(_) => {
                return handled([Effect::Play(Move::Mark(self.cursor, Mark::Open))]);
            }
            Command::Arrow(arrow) => self.move_cursor(cx, arrow),
            _ => return NOT_HANDLED,
        }
        HANDLED
    }

    /// The cursor wraps round at the edges.
    fn move_cursor(&mut self, cx: &Context, arrow: Arrow) {
        let step = if matches!(arrow, Arrow::Up | Arrow::Left) { -1 } else { 1 };
        let stepped = |index: usize, count: usize| {
            (index as isize + step).rem_euclid(count as isize) as usize
        };
        let grid = grid_area(cx.layout.cards(self.side).notes).as_size();
        let is_vertical = matches!(arrow, Arrow::Up | Arrow::Down);
        if is_vertical == NotesGrid::is_transposed(BoardStyle::of(cx), grid) {
            self.cursor.symbol = stepped(self.cursor.symbol.into(), cx.rules().colours()) as u8;
        } else {
            let line = self.cursor.place.map_or(0, |place| place + 1);
            self.cursor.place = stepped(line, cx.rules().holes() + 1).checked_sub(1);
        }
    }

    /// Gives the cell its next mark: crossed out, confirmed, and open again.
    fn mark(&mut self, cx: &Context, cell: NoteCell) -> HandleResult {
        self.cursor = cell;
        // A puzzle has no notes until it has been generated.
        let notes = cx.session().scorer().ok_or(MoveError::Busy)?.notes();
        handled([Effect::Play(Move::Mark(cell, notes.get(cell).next()))])
    }

    pub(crate) fn prompt(cx: &Context) -> Message {
        let noun = cx.alphabet.noun();
        Message::plain(format!(
            "Type a {noun} to cross it out, again to mark it as in, and again to clear it"
        ))
        .with_detail(format!(
            "\"any\" is for the whole {}. The arrows choose one place instead",
            cx.code_noun()
        ))
    }

    pub(crate) fn key_hints(&self) -> Vec<KeyHint> {
        key_hints([
            (true, Command::KeepHint, "keep"),
            (true, Command::Escape, "back to the row"),
            (true, Command::DOWN, "move"),
            (true, Command::Enter, "mark"),
            (true, Command::UndoNote, "undo"),
            (true, Command::RedoNote, "redo"),
            (self.can_close, Command::Notes, "hide"),
            (true, Command::Hint, "hint"),
        ])
    }

    pub(crate) fn draw(&self, cx: &Context, frame: &mut Frame, hits: &mut HitMap) {
        let cards = cx.layout.cards(self.side);
        let hint = hint::current(cx).filter(|hint| *hint != Hint::Thinking);
        let covers_own_pane = cards.hint.is_none();
        let shows_notes = self.is_open && (self.is_focused(cx) || !covers_own_pane);
        match (shows_notes, hint.zip(cards.hint)) {
            (true, Some((hint, area))) if area == cards.notes => {
                /// A border, a line of text and the buttons.
                const SHORTEST_HINT: u16 = 4;
                let grid = NotesGrid::size(BoardStyle::of(cx)).height * cx.layout.row.height.min(2);
                let halves = [Constraint::Max(grid + 3), Constraint::Min(SHORTEST_HINT)];
                let [top, bottom] = area.layout(&Layout::vertical(halves));
                self.draw_notes(cx, frame, top, hits);
                draw_hint(cx, frame, bottom, hits, &hint);
            }
            (_, hint) => {
                if shows_notes {
                    self.draw_notes(cx, frame, cards.notes, hits);
                }
                if let Some((hint, area)) = hint {
                    draw_hint(cx, frame, area, hits, &hint);
                }
            }
        }
    }

    fn draw_notes(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let theme = &cx.theme;
        let notes = cx.session().notes_shown(self.side);
        let grid = NotesGrid::new(BoardStyle::of(cx), &notes)
            .selected(self.is_focused(cx).then_some(self.cursor))
            .editable_on(self.side);
        let legend =
            borders::legend(theme, grid.legend(grid_area(area)), area.width.saturating_sub(2));
        let block = borders::titled_block(theme, "Your notes", self.is_focused(cx))
            .title_bottom(borders::over_border(theme, legend));
        borders::clear(theme, frame, area);
        frame.render_widget(block, area);
        hits.add(area, Command::Focus(self.focus()));
        hits.render(frame, grid, grid_area(area));

        let button = |label, command| Button::new(label, command).enabled_if(cx.allows(command));
        let mut buttons =
            vec![button("Undo", Command::UndoNote), button("Redo", Command::RedoNote)];
        if self.can_close || cx.layout.cards(self.side).hint.is_none() {
            buttons.push(Button::new("Hide", Command::HideNotes));
        }
        draw_buttons(cx, frame, area, hits, &buttons);
    }
}

/// The inside of a card, above its line of buttons.
fn grid_area(card: Rect) -> Rect {
    let inside = card.inner(Margin::new(1, 1));
    Rect { height: inside.height.saturating_sub(1), ..inside }
}

fn draw_buttons(
    cx: &Context,
    frame: &mut Frame,
    card: Rect,
    hits: &mut HitMap,
    buttons: &[Button],
) {
    if let Some(line) = card.inner(Margin::new(1, 1)).rows().next_back() {
        hits.render(frame, Links::buttons(&cx.theme, buttons, line.width), line);
    }
}

fn draw_hint(cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap, hint: &Hint) {
    let theme = &cx.theme;
    borders::clear(theme, frame, area);
    frame.render_widget(borders::titled_block(theme, "Hint", false), area);
    hits.block(area);

    let text_area = grid_area(area).inner(Margin::new(1, 0));
    let tone = if hint.faults_the_notes() { Tone::Warning } else { Tone::Plain };
    let mut lines = text::wrap(theme, tone, &hint::card_text(cx, hint), text_area.width);
    let height = usize::from(text_area.height);
    if lines.len() > height {
        lines.truncate(height.saturating_sub(1));
        let rest = format!("… {} shows all", cx.key(Command::Open(Page::Review)));
        lines.push(theme.text(Tone::Accent, rest).into());
    } else if lines.len() < height {
        lines.insert(0, Line::default());
    }
    frame.render_widget(Paragraph::new(lines), text_area);

    let mut buttons = Vec::new();
    if !hint.facts().is_empty() {
        let label = if hint.faults_the_notes() { "Fix" } else { "Keep" };
        buttons.push(Button::new(label, Command::KeepHint));
    }
    if !hint.steps().is_empty() {
        buttons.push(Button::new("Why", Command::Open(Page::Review)));
    }
    buttons.push(Button::new("Hide", Command::HideNotes));
    draw_buttons(cx, frame, area, hits, &buttons);
}
