//! The helper, where the rows of a game played elsewhere are entered.

mod input;
mod paste;
mod prompts;
mod view;

use std::collections::VecDeque;

use ratatui::{Frame, layout::Rect};

use super::shared::Repairs;
use crate::{
    game::{Helper, MoveError, Side},
    reader::ProposedRow,
    tui::{
        command::{Command, Field, Focus},
        component::{Component, Effect, HandleResult, KeyHint, NOT_HANDLED, PaneView, key_hints},
        context::{CommandError, Context, Message},
        editors::{CodeEditor, CodeRole, ScoreEditor, Scroll},
        widgets::HitMap,
    },
};

const SIDE: Side = Side::Left;
const GUESS: Focus = Field::Guess.on(SIDE);
const SCORE: Focus = Field::Score.on(SIDE);
const TRIES: Focus = Field::Tries.on(SIDE);

pub(super) struct HelperPane {
    guess: CodeEditor,
    score: ScoreEditor,
    /// The played row that is being corrected in the two editors.
    edited_row: Option<usize>,
    /// Whether the next digit goes on the end of the tries left, instead of replacing them.
    is_typing_tries: bool,
    /// Pasted rows that wait for the player to confirm them. The first is in the two editors.
    proposed: VecDeque<ProposedRow>,
    repairs: Repairs,
    scroll: Scroll,
}

impl HelperPane {
    pub(super) fn new(cx: &Context) -> Self {
        Self {
            guess: CodeEditor::new(cx.rules(), CodeRole::Guess),
            score: ScoreEditor::new(cx.rules()),
            edited_row: None,
            is_typing_tries: false,
            proposed: VecDeque::new(),
            repairs: Repairs::default(),
            scroll: Scroll::END,
        }
    }

    /// Fails with the reason if the guess and the score take no input now.
    fn check_open(&self, helper: &Helper) -> Result<(), CommandError> {
        if helper.is_solved() && self.edited_row.is_none() {
            return Err(MoveError::Over.into());
        }
        Ok(())
    }

    fn offers_repair(&self, cx: &Context) -> bool {
        cx.focus == GUESS
            && self.guess.is_empty()
            && self.edited_row.is_none()
            && self.repairs.count() > 0
    }

    /// Whether a legal guess has just been typed, so that a digit now belongs to its score.
    fn is_guess_complete(&self, cx: &Context) -> bool {
        self.guess.is_typed_to_the_end() && self.guess.code(cx).is_ok()
    }

    /// What Enter does in the row, as the label of its button.
    fn enter_label(&self, cx: &Context) -> &'static str {
        match cx.focus {
            SCORE if self.edited_row.is_some() => "Save",
            SCORE if !self.proposed.is_empty() => "Confirm",
            SCORE => "Add",
            _ if self.offers_repair(cx) => "Repair",
            _ if self.guess.is_empty() => "Take it",
            _ => "Score",
        }
    }
}

impl PaneView for HelperPane {
    fn fields(&self, _: &Context) -> &'static [Field] {
        &[Field::Guess, Field::Score, Field::Tries]
    }

    fn has_entry(&self, cx: &Context) -> bool {
        cx.focus == TRIES || self.edited_row.is_some()
    }

    fn reset(&mut self, cx: &Context) {
        let proposed = std::mem::take(&mut self.proposed);
        self.propose(cx, proposed.into());
    }

    fn propose(&mut self, cx: &Context, rows: Vec<ProposedRow>) {
        *self = Self { proposed: rows.into(), ..Self::new(cx) };
        let Some(next) = self.proposed.front() else { return };
        self.guess.set(next.guess);
        self.guess.move_to_first_empty();
        if let Some(score) = next.score {
            self.score.set(cx, score);
        }
        let played = cx.session().seat(SIDE).clues().len();
        self.scroll = Scroll::centred_on(played, cx.layout.visible_rows());
    }

    fn start_new_game(&mut self, cx: &Context) {
        *self = Self::new(cx);
    }
}

impl Component for HelperPane {
    fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        cx.session().helper().map_or(NOT_HANDLED, |helper| self.handle_command(cx, helper, command))
    }

    fn paste(&mut self, cx: &Context, text: &str) -> HandleResult {
        cx.session().helper().map_or(NOT_HANDLED, |helper| self.handle_paste(cx, helper, text))
    }

    fn update(&mut self, cx: &Context) -> Option<Effect> {
        self.repairs.follow(cx.session().helper()?.suspects());
        self.is_typing_tries &= cx.focus == TRIES;
        None
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let Some(helper) = cx.session().helper() else { return };
        self.pane(cx, helper).draw(cx, frame, area, hits, |index| self.row(cx, helper, index));
        view::draw_tries(cx, frame, hits, helper);
    }

    fn prompt(&self, cx: &Context) -> Option<Message> {
        Some(prompts::prompt(cx, cx.session().helper()?, self))
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let Some(helper) = cx.session().helper() else { return Vec::new() };
        if cx.focus == TRIES {
            return key_hints([(true, Command::Enter, "done"), (true, Command::RIGHT, "change")]);
        }
        let has_rows = !helper.board().is_empty();
        let is_stuck = helper.is_inconsistent() && !helper.allows_wrong_score();
        key_hints([
            (self.check_open(helper).is_ok(), Command::Enter, self.enter_label(cx)),
            (self.offers_repair(cx) && self.repairs.count() > 1, Command::RIGHT, "other repairs"),
            (cx.focus == SCORE && !self.proposed.is_empty(), Command::Escape, "leave this row out"),
            (is_stuck, Command::AllowWrongScore, "go on"),
            (has_rows, Command::UP, "edit a row"),
            (has_rows, Command::Retract, "retract"),
            (true, Command::GoTo(Field::Target), "tries"),
            (!is_stuck, Command::AllowWrongScore, "wrong score"),
            (has_rows && !helper.is_solved(), Command::New(None), "new"),
        ])
    }
}
