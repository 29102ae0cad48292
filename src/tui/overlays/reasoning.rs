//! The reasoning, a step at a time: the rows that the step uses, the notes after it, and its text.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect, Size},
    text::Line,
};

use crate::{
    engine::coach::Step,
    game::{JobContext, JobSource, Reasoning},
    tui::{
        command::{Command, Edit},
        component::{
            Component, HANDLED, HandleResult, KeyHint, NOT_HANDLED, Overlay, handled_if, key_hints,
        },
        context::{Context, Message},
        editors::Scroll,
        layout::RowGeometry,
        theme::Tone,
        widgets::{
            Board, BoardStyle, Button, GuessRow, HitMap, Marker, NotesGrid,
            borders::{self, Popup},
            text,
        },
    },
};

const WIDEST: u16 = 84;
/// The least space between the rows and the grid.
const GAP: u16 = 3;
/// The lines that are kept for the text, so that the page seldom changes size from step to step.
const USUAL_TEXT_LINES: usize = 4;

pub(super) struct ReasoningPage {
    reasoning: Reasoning,
    /// How far the step's text is scrolled.
    scroll: Scroll,
}

/// What the page shows of a step, fitted to the window.
struct Content {
    width: u16,
    geometry: RowGeometry,
    rows: Vec<GuessRow>,
    has_grid: bool,
    /// The lines of the rows and of the grid beside them, with a line for their legend.
    board_height: u16,
    text: Vec<Line<'static>>,
    text_height: u16,
}

impl ReasoningPage {
    pub(super) fn new(reasoning: Reasoning) -> Self {
        Self { reasoning, scroll: Scroll::default() }
    }

    pub(super) fn is_ready(&self) -> bool {
        self.reasoning.steps().is_some()
    }

    fn content(&self, cx: &Context) -> Content {
        let room = Popup::room(cx.layout.overlay(), WIDEST);
        let grid = NotesGrid::size(BoardStyle::of(cx));
        let clues = self.reasoning.clues().len();
        let is_roomy =
            usize::from(room.height) > 2 * clues.max(grid.height.into()) + 2 * USUAL_TEXT_LINES;
        let row_height = if is_roomy { 2 } else { 1 };

        let beside_grid = room.width.saturating_sub(grid.width + GAP).min(room.width / 2);
        let narrow = RowGeometry::fit(cx.layout.shape, beside_grid, row_height, 0);
        let most_lines = room.height.saturating_sub(USUAL_TEXT_LINES as u16 + 2).max(1);
        let has_grid = narrow.width() <= beside_grid && grid.height <= most_lines;
        let geometry = if has_grid {
            narrow
        } else {
            RowGeometry::fit(cx.layout.shape, room.width, row_height, 0)
        };

        let rows = self.rows((most_lines / row_height).into());
        let lines = (rows.len() as u16).max(if has_grid { grid.height } else { 0 });
        let board_height = lines * row_height + 2;
        let text = text::wrap(&cx.theme, Tone::Plain, &self.step_text(cx), room.width);
        let wanted = text.len().max(USUAL_TEXT_LINES) as u16;
        let text_height = wanted.min(room.height.saturating_sub(board_height)).max(1);
        Content { width: room.width, geometry, rows, has_grid, board_height, text, text_height }
    }

    /// All the rows if there are at most `most`, and otherwise those that the step uses.
    fn rows(&self, most: usize) -> Vec<GuessRow> {
        let clues = self.reasoning.clues();
        let used = self.reasoning.step().map_or(&[][..], Step::rows);
        let row = |index: usize| GuessRow {
            index: Some(index),
            marker: used.contains(&index).then_some(Marker::PointedOut(Tone::Accent)),
            ..GuessRow::scored(clues[index])
        };
        let shown = (0..clues.len()).filter(|index| clues.len() <= most || used.contains(index));
        shown.take(most).map(row).collect()
    }

    fn step_text(&self, cx: &Context) -> String {
        match self.reasoning.step() {
            Some(step) => step.text(&cx.alphabet),
            None if self.is_ready() => {
                format!("Nothing follows yet about any one {}.", cx.alphabet.noun())
            }
            None => "…".to_owned(),
        }
    }

    fn step_count(&self) -> usize {
        self.reasoning.steps().map_or(0, <[Step]>::len)
    }
}

impl Overlay for ReasoningPage {
    fn poll_jobs(&mut self, jobs: &mut JobContext) {
        self.reasoning.poll_jobs(jobs);
    }
}

impl Component for ReasoningPage {
    fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        let steps = match command {
            Command::Enter if self.reasoning.is_at_end() => return NOT_HANDLED,
            Command::RIGHT | Command::Enter | Command::Hint | Command::SPACE => 1,
            Command::LEFT | Command::Edit(Edit::Backspace) => -1,
            Command::Edit(Edit::Home) => isize::MIN,
            Command::Edit(Edit::End) => isize::MAX,
            _ => {
                let content = self.content(cx);
                return handled_if(self.scroll.handle(
                    command,
                    content.text.len(),
                    content.text_height.into(),
                ));
            }
        };
        self.reasoning.advance(steps);
        self.scroll = Scroll::default();
        HANDLED
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let theme = &cx.theme;
        let style = BoardStyle::of(cx);
        let content = self.content(cx);
        let title = match self.step_count() {
            0 | 1 => "Reasoning".to_owned(),
            steps => format!("Reasoning · step {} of {steps}", self.reasoning.at() + 1),
        };
        let size = Size::new(content.width, content.board_height + content.text_height);
        let popup = Popup::draw(theme, frame, area, hits, &title, size);
        let [boards, legend, text] = popup.inner.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Max(2),
            Constraint::Length(content.text_height),
        ]));

        let notes = self.reasoning.notes();
        let grid_width = if content.has_grid { NotesGrid::size(style).width } else { 0 };
        let halves = Layout::horizontal([Constraint::Fill(1), Constraint::Length(grid_width)]);
        let [rows, grid_area] = boards.layout(&halves);
        let geometry = RowGeometry { indent: 0, ..content.geometry };
        frame.render_widget(Board::new(style, geometry, content.rows), rows);
        let new_facts = self.reasoning.step().map(Step::facts).unwrap_or_default();
        let grid = NotesGrid::new(style, &notes).selected(new_facts.iter().map(|fact| fact.cell));
        let [of_rows, of_grid] = legend.layout(&halves);
        frame.render_widget(borders::legend(theme, style.pegs_legend(), of_rows.width), of_rows);
        frame.render_widget(borders::legend(theme, grid.legend(grid_area), of_grid.width), of_grid);
        frame.render_widget(grid, grid_area);
        popup.draw_text(frame, text, &content.text, self.scroll);

        let is_at_end = self.reasoning.is_at_end();
        let buttons = [
            Button::new("Back", Command::LEFT).enabled_if(self.reasoning.at() > 0),
            Button::new("Next", Command::RIGHT).enabled_if(!is_at_end).default_if(true),
            Button::new("Close", Command::Escape).default_if(is_at_end),
        ];
        popup.draw_buttons(theme, frame, hits, &buttons);
    }

    fn prompt(&self, cx: &Context) -> Option<Message> {
        if !self.is_ready() {
            return Some(cx.working("Reasoning"));
        }
        let action = if self.reasoning.is_at_end() {
            "Press Esc to go back"
        } else {
            "Press Enter for the next step"
        };
        let detail = "The step uses the marked rows, and its new facts stand out in the notes";
        Some(Message::plain(action).with_detail(detail))
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let content = self.content(cx);
        key_hints([
            (!self.reasoning.is_at_end(), Command::Enter, "next step"),
            (self.step_count() > 1, Command::RIGHT, "step"),
            (true, Command::Escape, "back"),
            (content.text.len() > content.text_height.into(), Command::DOWN, "scroll"),
        ])
    }
}
