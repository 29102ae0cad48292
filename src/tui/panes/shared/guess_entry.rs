//! The row in which a person guesses or answers, and the controls that go with it. The Scorer and
//! the puzzle share it.

use super::{BoardPane, PaneTitle, target_row};
use crate::{
    engine::board::Code,
    game::{Hint, Move, MoveError, Scorer, Side},
    tui::{
        command::{Command, Field, Focus, Page},
        component::{Effect, HANDLED, HandleResult, handled, handled_if},
        context::{CommandError, Context, Message},
        editors::{CodeEditor, CodeRole, Scroll},
        theme::Tone,
        widgets::{BoardStyle, Button, GuessRow, Holes, Marker, palette},
    },
};

pub(crate) struct GuessEntry {
    side: Side,
    editor: CodeEditor,
    /// The played row that was last copied into the editor.
    copied_row: Option<usize>,
    /// The best guess of the current hint, once it has been put into the editor.
    hinted_guess: Option<Code>,
    scroll: Scroll,
}

impl GuessEntry {
    pub(crate) fn new(cx: &Context, side: Side, role: CodeRole) -> Self {
        let editor = CodeEditor::new(cx.rules(), role);
        Self { side, editor, copied_row: None, hinted_guess: None, scroll: Scroll::END }
    }

    pub(crate) fn reset(&mut self) {
        self.editor.clear();
        self.copied_row = None;
        self.scroll = Scroll::END;
    }

    fn focus(&self) -> Focus {
        Field::Guess.on(self.side)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.editor.is_empty()
    }

    /// Whether the row holds something that could still be played.
    pub(crate) fn has_entry(&self, cx: &Context) -> bool {
        !self.is_empty() && self.check_open(cx).is_ok()
    }

    /// Whether the game is waiting for a guess in this row.
    pub(crate) fn is_to_move(&self, cx: &Context) -> bool {
        self.is_open(cx) && cx.session().turn() != Some(self.side.other())
    }

    fn is_open(&self, cx: &Context) -> bool {
        cx.session().shown_target(self.side).is_none() && !cx.is_paused_at_verdict()
    }

    /// Fails with the reason if the row takes no input now.
    fn check_open(&self, cx: &Context) -> Result<(), CommandError> {
        let session = cx.session();
        if session.shown_target(self.side).is_some() {
            Err(MoveError::Over.into())
        } else if self.side != session.scorer_side() {
            Err(format!("It is {}'s turn", session.contestant(self.side.other())).into())
        } else {
            Ok(())
        }
    }

    pub(crate) fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        let side = self.side;
        let is_in_play = side == cx.session().scorer_side();
        let played = cx.session().seat(side).clues().len();
        match command {
            Command::Enter if cx.session().check_guess() == Err(MoveError::Stopped) => {
                handled([Effect::Play(Move::Resume)])
            }
            Command::Enter => self.submit(cx),
            Command::Escape if self.has_entry(cx) => handled([Effect::Reset(side)]),
            Command::UP if played > 0 => {
                self.copy_row(cx, self.copied_row.unwrap_or(played).saturating_sub(1), None)
            }
            Command::DOWN => {
                self.copied_row.map_or(HANDLED, |row| self.copy_row(cx, row + 1, None))
            }
            Command::PlayedRow { row, place, .. } => self.copy_row(cx, row, place),
            Command::Reveal if is_in_play => handled([
                Effect::Play(Move::GiveUp),
                Effect::Reset(side),
                Effect::Focus(self.focus()),
            ]),
            Command::Hint if is_in_play => {
                self.hinted_guess = None;
                handled([Effect::Play(Move::Hint), Effect::Focus(self.focus())])
            }
            _ if command.is_editing() => {
                self.check_open(cx)?;
                self.editor.edit(cx, command)?;
                self.scroll = Scroll::END;
                self.comment_on_full_row(cx)
            }
            _ => handled_if(self.scroll.handle(
                command,
                self.row_count(cx),
                cx.layout.visible_rows(),
            )),
        }
    }

    pub(crate) fn paste(&mut self, cx: &Context, text: &str) -> HandleResult {
        self.check_open(cx)?;
        self.editor.paste(cx, text)?;
        self.comment_on_full_row(cx)
    }

    /// Under full assistance, warns about a guess that cannot be the target.
    fn comment_on_full_row(&self, cx: &Context) -> HandleResult {
        let Ok(guess) = self.editor.code(cx) else { return HANDLED };
        let warning = cx.session().contradicted_row(self.side, guess, usize::MAX).map(|row| {
            let guess = cx.alphabet.spell_short(guess);
            Message::new(Tone::Warning, format!("{guess} does not fit row {}", row + 1))
                .with_detail("Press Enter to guess it all the same")
        });
        handled(warning.map(Effect::Say))
    }

    fn submit(&mut self, cx: &Context) -> HandleResult {
        self.check_open(cx)?;
        if cx.session().check_guess() == Err(MoveError::ComputersTurn) {
            return Err(MoveError::ComputersTurn.into());
        }
        // A guess that is refused stays in the row, and the next one is typed over it.
        self.editor.move_to_first_empty();
        let code = self.editor.code(cx)?;
        let guess = Move::Guess(code);
        let is_wrong_answer = cx.session().puzzle().is_some_and(|puzzle| puzzle.rejects(code));
        if is_wrong_answer {
            handled([Effect::Play(guess)])
        } else {
            handled([Effect::Play(guess), Effect::Reset(self.side)])
        }
    }

    /// Copies a played row into the editor, to build on it. Past the last row, it is empty again.
    fn copy_row(&mut self, cx: &Context, row: usize, place: Option<usize>) -> HandleResult {
        self.check_open(cx)?;
        let Some(clue) = cx.session().seat(self.side).clues().get(row) else {
            return handled([Effect::Reset(self.side)]);
        };
        self.copied_row = Some(row);
        self.editor.set(clue.guess);
        if let Some(place) = place {
            self.editor.select(place);
        }
        self.scroll = Scroll::END;
        handled([Effect::Focus(self.focus())])
    }

    /// Puts the best guess into the row when a hint first gives it.
    pub(crate) fn follow_hint(&mut self, hint: Option<Hint>) {
        let best = if let Some(Hint::Best(best)) = hint { Some(best.guess) } else { None };
        if let Some(best) = best.filter(|_| best != self.hinted_guess) {
            self.editor.set(best);
            self.editor.move_to_first_empty();
        }
        self.hinted_guess = best;
    }

    /// The played rows and the editor's. A guess that is typed ahead of its turn has its row too.
    fn row_count(&self, cx: &Context) -> usize {
        let has_editor = self.is_to_move(cx) || (self.is_open(cx) && cx.is_on_board(self.side));
        cx.session().seat(self.side).clues().len() + usize::from(has_editor)
    }

    /// The pane round the rows, with the palette and the buttons for the state of the game.
    pub(crate) fn pane(&self, cx: &Context, title: PaneTitle) -> BoardPane {
        let target = cx.session().shown_target(self.side);
        let notes = cx.session().notes_shown(self.side);
        let mut pane = BoardPane {
            target: Some(target_row(cx, target)),
            row_count: self.row_count(cx),
            scroll: self.scroll,
            highlighted: self.editor.symbols(),
            buttons: self.buttons(cx),
            ..BoardPane::new(self.side, title)
        };
        if self.is_open(cx) {
            let width = cx.layout.pane_areas(self.side).palette.width;
            pane.palette = palette::symbols(BoardStyle::of(cx), self.focus(), Some(&notes), width);
        }
        BoardPane { notes: Some(notes), ..pane }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let session = cx.session();
        let is_focused = cx.focus == self.focus();
        let is_answer = self.editor.role() == CodeRole::Answer;
        let new = Button::new("New", Command::New(Some(self.side)));
        let reveal = Button::new("Reveal", Command::Reveal);
        if session.shown_target(self.side).is_some() {
            return vec![
                new.default_if(is_focused),
                Button::new(if is_answer { "Why" } else { "Review" }, Command::Open(Page::Review)),
                Button::new("Share", Command::Open(Page::Share)),
            ];
        }
        if cx.is_paused_at_verdict() {
            return vec![
                new.default_if(is_focused),
                reveal,
                Button::new("Play on", Command::SPACE),
            ];
        }
        // Between friends, help and giving up are only for the side whose turn it is.
        if self.side != session.scorer_side() {
            return vec![new];
        }
        let may_guess = matches!(session.check_guess(), Ok(()) | Err(MoveError::Busy));
        let submit =
            Button::new(if is_answer { "Answer" } else { "Guess" }, Command::Submit(self.focus()));
        vec![
            new,
            reveal,
            Button::new("Notes", Command::Notes),
            Button::new("Hint", Command::Hint),
            submit.enabled_if(may_guess).default_if(is_focused),
        ]
    }

    /// A played row, which is pointed out if the hint uses it, or the row that is being entered.
    pub(crate) fn row(&self, cx: &Context, scorer: &Scorer, index: usize) -> GuessRow {
        let Some(&clue) = scorer.board().clues().get(index) else {
            let editing = || Holes::editing(cx, &self.editor, self.focus());
            return GuessRow::new(scorer.pending().map_or_else(editing, Holes::Code));
        };
        let uses_row = |hint: Hint| hint.steps().iter().any(|step| step.rows().contains(&index));
        let is_in_hint = !scorer.is_over() && scorer.hint().is_some_and(uses_row);
        GuessRow {
            marker: is_in_hint.then_some(Marker::PointedOut(Tone::Accent)),
            click_side: Some(self.side),
            ..GuessRow::scored(clue)
        }
    }
}
