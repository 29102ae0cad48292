//! The review of a finished game. Selecting a row shows its position, which can be tried again.

mod lesson;
mod summary;
mod view;

use ratatui::{Frame, layout::Rect};

use super::reasoning::ReasoningPage;
use crate::{
    game::{Contestant, JobContext, JobSource, Rating, Reasoning, Review},
    tui::{
        command::{Command, Edit, Field},
        component::{
            Component, HANDLED, HandleResult, KeyHint, NOT_HANDLED, Overlay, Response, handled_if,
            key_hints,
        },
        context::{Context, Message},
        editors::{CodeEditor, CodeRole, Scroll},
        widgets::HitMap,
    },
};

const TRY_AGAIN: Command = Command::GoTo(Field::Guess);

pub(super) struct ReviewPage {
    review: Review,
    /// The name of the friend whose game it is.
    player: Option<String>,
    /// A new guess for the selected row's position.
    editor: CodeEditor,
    /// How far the text under the rows is scrolled.
    scroll: Scroll,
    /// The reasoning about the selected position. While it is open it covers the review.
    reasoning: Option<ReasoningPage>,
}

impl ReviewPage {
    pub(super) fn new(review: Review, player: Contestant) -> Self {
        Self {
            player: (player != Contestant::You).then(|| player.to_string()),
            editor: CodeEditor::new(review.rules(), CodeRole::Guess),
            review,
            scroll: Scroll::default(),
            reasoning: None,
        }
    }

    fn selected_row(&self) -> Option<usize> {
        self.review.selection().map(|selection| selection.row)
    }

    /// Whether the selected row could have had a better guess.
    fn has_better_guess(&self) -> bool {
        let selection = self.review.selection().filter(|selection| selection.lesson.is_some());
        let appraisal = selection.and_then(|selection| self.review.appraisals().get(selection.row));
        appraisal.is_some_and(|appraisal| Rating::of(appraisal) != Rating::Best)
    }

    fn select(&mut self, row: Option<usize>) -> HandleResult {
        self.review.select(row);
        self.editor.clear();
        self.scroll = Scroll::default();
        HANDLED
    }

    fn handle_review(&mut self, cx: &Context, command: Command) -> HandleResult {
        let selected = self.selected_row();
        let last = self.review.clues().len() - 1;
        let weakest = selected.or(self.review.costliest()).unwrap_or(last);
        match command {
            Command::UP => self.select(selected.map_or(Some(last), |row| row.checked_sub(1))),
            Command::DOWN => self.select(Some(selected.map_or(0, |row| last.min(row + 1)))),
            Command::Edit(Edit::End) if selected.is_none() => self.select(Some(last)),
            Command::PlayedRow { row, .. } => {
                self.select(Some(row).filter(|_| selected != Some(row)))
            }
            TRY_AGAIN => self.select(Some(weakest)),
            Command::Enter if selected.is_none() => self.select(Some(weakest)),
            Command::Hint | Command::NextField => self.open_reasoning(weakest),
            Command::Enter => self.try_guess(cx),
            _ if selected.is_some() && command.is_editing() => {
                self.editor.edit(cx, command).and(HANDLED)
            }
            _ => {
                let content = self.content(cx);
                handled_if(self.scroll.handle(
                    command,
                    content.text.len(),
                    content.text_height.into(),
                ))
            }
        }
    }

    fn open_reasoning(&mut self, row: usize) -> HandleResult {
        let rules = self.review.rules();
        if !rules.is_listed() {
            return Err("This board is too large for step-by-step reasoning".into());
        }
        self.review.select(Some(row));
        self.reasoning =
            Some(ReasoningPage::new(Reasoning::new(rules, &self.review.clues()[..row])));
        HANDLED
    }

    /// Grades the guess in the editor, or shows the best guess if the editor is empty.
    fn try_guess(&mut self, cx: &Context) -> HandleResult {
        self.editor.move_to_first_empty();
        let guess = if self.editor.is_empty() { None } else { Some(self.editor.code(cx)?) };
        self.review.try_again(guess);
        HANDLED
    }
}

impl Overlay for ReviewPage {
    fn poll_jobs(&mut self, jobs: &mut JobContext) {
        match &mut self.reasoning {
            Some(reasoning) if !reasoning.is_ready() => reasoning.poll_jobs(jobs),
            _ => self.review.poll_jobs(jobs),
        }
    }
}

impl Component for ReviewPage {
    fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        let Some(reasoning) = &mut self.reasoning else { return self.handle_review(cx, command) };
        match reasoning.handle(cx, command)? {
            Response::NotHandled if matches!(command, Command::Enter | Command::Escape) => {
                self.reasoning = None;
                HANDLED
            }
            response => Ok(response),
        }
    }

    fn paste(&mut self, cx: &Context, text: &str) -> HandleResult {
        if self.selected_row().is_none() || self.reasoning.is_some() {
            return NOT_HANDLED;
        }
        self.editor.paste(cx, text).and(HANDLED)
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        match &self.reasoning {
            Some(reasoning) => reasoning.draw(cx, frame, area, hits),
            None => self.draw_review(cx, frame, area, hits),
        }
    }

    fn prompt(&self, cx: &Context) -> Option<Message> {
        if let Some(reasoning) = &self.reasoning {
            return reasoning.prompt(cx);
        }
        if !self.review.is_complete() {
            return Some(cx.working("Reviewing"));
        }
        let (text, detail) = match self.review.selection() {
            Some(selection) => (
                if selection.shows_best || !self.has_better_guess() {
                    "Type another guess for this row, then Enter"
                } else {
                    "Type a better guess for this row, or press Enter to see the best"
                },
                "Each bar is a possible score (● right place, ○ wrong). ← marks the real one",
            ),
            None => (
                if self.review.costliest().is_some() {
                    "Press Enter to try your weakest guess again, or pick any row"
                } else {
                    "Pick a row to see its position again. None of your guesses was weak"
                },
                if self.review.is_exact() {
                    "Accuracy measures your choices, not your luck: 100% is best play"
                } else {
                    "100% is best play. On this board the figures are estimates"
                },
            ),
        };
        Some(Message::plain(text).with_detail(detail))
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        if let Some(reasoning) = &self.reasoning {
            return reasoning.key_hints(cx);
        }
        let content = self.content(cx);
        key_hints([
            (true, Command::Escape, "close"),
            (true, Command::DOWN, "pick a row"),
            (true, Command::Enter, self.enter_label()),
            (
                self.selected_row().is_some() && self.review.rules().is_listed(),
                Command::NextField,
                "reasons",
            ),
            (content.text.len() > content.text_height.into(), Command::PageDown, "scroll"),
        ])
    }
}
