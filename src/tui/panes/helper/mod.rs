//! The helper, where the rows of a game played elsewhere are entered.

mod input;
mod prompts;

use ratatui::layout::Rect;

use super::{
    claim,
    parts::{ScoreField, slips},
};
use crate::{
    game::{Helper, Pane, Side, Suggestion, Table, wording},
    tui::{
        canvas::{Canvas, cut_top},
        command::{Command, Focus, Part},
        component::{
            Component, DONE, Effect, KeyHint, LEFT_RIGHT, PASS, PaneView, Reply, UP_DOWN, key_hints,
        },
        context::{CodeField, Context, Notice, Purpose, Scroll, TextField, Tone},
        widgets::{
            Button, FieldBox, FieldLines, Row, RowList, Scored, Welcome, buttons, frame,
            left_remarks, palette,
        },
    },
};

const SIDE: Side = Side::Left;
const GUESS: Focus = Focus { side: SIDE, part: Part::Guess };
const SCORE: Focus = Focus { side: SIDE, part: Part::Score };
const TRIES: Focus = Focus { side: SIDE, part: Part::Tries };
/// A shorter pane shows only one of its two fields at a time.
const ROOM_FOR_BOTH_FIELDS: u16 = 9;

#[derive(Default)]
struct HelperPane {
    guess: CodeField,
    score: ScoreField,
    /// It takes effect as it is typed.
    tries: TextField,
    /// The row that the fields were filled from, to be corrected.
    recalled: Option<usize>,
    scroll: Scroll,
}

pub(super) fn open(table: &Table, side: Side) -> Option<Box<dyn PaneView>> {
    claim(matches!(table.pane(side), Pane::Helper(_)), HelperPane::default())
}

impl PaneView for HelperPane {
    fn parts(&self, _: &Context) -> &'static [Part] {
        &[Part::Guess, Part::Score, Part::Tries]
    }

    fn check_field(&self, cx: &Context) -> Reply {
        if cx.focus == SCORE {
            self.score.check_so_far(cx)
        } else {
            self.guess.so_far(cx, Purpose::Guess).and(DONE)
        }
    }

    fn reset(&mut self, _: &Context) {
        *self = Self::default();
    }
}

impl Component for HelperPane {
    fn command(&mut self, cx: &Context, command: Command) -> Reply {
        cx.table().helper().map_or(PASS, |helper| self.take(cx, helper, command))
    }

    fn paste(&mut self, cx: &Context, text: &str) -> Reply {
        cx.table().helper().map_or(PASS, |helper| self.take_paste(cx, helper, text))
    }

    fn text_but(&self, cx: &Context) -> Option<&'static str> {
        self.score.text_but(cx)
    }

    /// The tries count down with the rows, unless they are being typed.
    fn update(&mut self, cx: &Context) -> Option<Effect> {
        if cx.focus != TRIES || self.tries.is_selected() {
            let tries = cx.table().helper()?.tries_left().map(|tries| tries.to_string());
            self.tries = TextField::holding_text(&tries.unwrap_or_default()).selected();
        }
        None
    }

    fn prompt(&self, cx: &Context) -> Notice {
        cx.table().helper().map(|helper| prompts::prompt(cx, helper, self)).unwrap_or_default()
    }

    fn draw(&mut self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let Some(helper) = cx.table().helper() else { return };
        let is_open = self.check_open(helper).is_ok();
        let mut body =
            frame::draw(cx, canvas, area, SIDE, ["Helper", "a game played elsewhere"], None);
        frame::pegs_legend(canvas, area);

        let mut top = cut_top(&mut body, 1);
        buttons(canvas, &mut top, &[Button::new("New", Command::New(Some(SIDE)))]);
        let mut tries = Rect { width: top.width.min(21), ..top };
        buttons(
            canvas,
            &mut tries,
            &[Button::new("-", Command::AddTries(-1)), Button::new("+", Command::AddTries(1))],
        );
        FieldBox::new(cx, canvas, tries, "Tries", TRIES).text(canvas, &self.tries, 3);

        let has_both = body.height >= ROOM_FOR_BOTH_FIELDS;
        if has_both || cx.focus == SCORE {
            let FieldLines { palette, mut field } = FieldLines::cut_close(canvas, &mut body);
            palette::pegs(canvas, palette, SCORE, is_open);
            let add = Button::of(cx, if self.recalled.is_some() { "Save" } else { "Add" }, SCORE);
            let remove =
                Button::new("Remove", Command::Retract).enabled(!helper.board().is_empty());
            buttons(canvas, &mut field, &[add.enabled(is_open), remove]);
            FieldBox::new(cx, canvas, field, "Score", SCORE)
                .enabled(is_open)
                .score(canvas, &self.score.0);
        }
        if has_both || cx.focus != SCORE {
            let FieldLines { palette, mut field } = FieldLines::cut(canvas, &mut body);
            palette::symbols(cx, canvas, palette, GUESS);
            let next =
                Button::of(cx, if self.guess.is_empty() { "Take it" } else { "Next" }, GUESS);
            let has_guess = !self.guess.is_empty() || !helper.is_inconsistent();
            buttons(canvas, &mut field, &[next.enabled(has_guess && is_open)]);
            FieldBox::new(cx, canvas, field, "Guess", GUESS).enabled(is_open).code(
                canvas,
                &self.guess,
                false,
            );
        }

        let board = helper.board();
        let ending = match () {
            _ if helper.is_solved() => Some(
                canvas.strong(Tone::Good, format!("Found it in {}", wording::guesses(board.len()))),
            ),
            _ if helper.is_inconsistent() => Some(canvas.strong(Tone::Bad, "Inconsistent scores")),
            _ => None,
        };
        let welcome = board.is_empty().then(|| Welcome {
            what: "Play this guess, or type your own.".to_owned(),
            how: "Then enter the score it gets.".to_owned(),
            aside: "Rows can be pasted, several at once.".to_owned(),
        });
        let rows = board.len()
            + usize::from(ending.is_none() || (self.recalled.is_none() && !self.guess.is_empty()));
        let row = |canvas: &Canvas, index| self.row(cx, canvas, helper, index);
        frame::rule_off(canvas, &mut body);
        let list = RowList { side: SIDE, rows, at_once: None, recalls: true, row, ending, welcome };
        self.scroll = list.draw(cx, canvas, body, self.scroll);
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let Some(helper) = cx.table().helper() else { return Vec::new() };
        let is_open = cx.focus == TRIES || self.check_open(helper).is_ok();
        let (has_rows, wrong_score) = (!helper.board().is_empty(), helper.allows_wrong_score());
        let enter = match cx.focus {
            TRIES => "done",
            SCORE if self.recalled.is_some() => "save",
            SCORE => "add",
            _ if self.guess.is_empty() => "take it",
            _ => "next",
        };
        let has_nothing_to_take =
            cx.focus == GUESS && self.guess.is_empty() && helper.is_inconsistent();
        key_hints([
            (is_open && !has_nothing_to_take, Command::Enter, enter),
            (cx.focus == TRIES, LEFT_RIGHT, "change"),
            (helper.is_solved(), Command::New(None), "new"),
            (helper.is_inconsistent() && !wrong_score, Command::AllowWrongScore, "go on"),
            (has_rows && cx.focus != TRIES, UP_DOWN, "correct"),
            (has_rows, Command::Retract, "remove"),
            (cx.focus != TRIES, Command::GoTo(Part::Target), "tries"),
            (!helper.is_inconsistent() || wrong_score, Command::AllowWrongScore, "wrong score"),
            (has_rows && !helper.is_solved(), Command::New(None), "new"),
        ])
    }
}

impl HelperPane {
    fn row(&self, cx: &Context, canvas: &Canvas, helper: &Helper, index: usize) -> Row {
        if let Some(&clue) = helper.board().clues().get(index) {
            let slip =
                helper.suspects().and_then(|suspects| slips::suspicion(canvas, suspects, index));
            // These counts take every score to be right.
            let left = helper.board().left(index).filter(|_| !helper.allows_wrong_score());
            let remarks = slip.or(left.map(|left| left_remarks(canvas, left))).unwrap_or_default();
            return Row { remarks, lit: self.recalled == Some(index), ..clue.into() };
        }
        let is_new = self.recalled.is_none();
        let score = if is_new && cx.focus == SCORE { self.score.echo(cx) } else { Scored::Not };
        match helper.suggestion() {
            _ if is_new && !self.guess.is_empty() => {
                Row { symbols: self.guess.symbols(), score, ..Row::default() }
            }
            Some(Suggestion { guess, .. }) => {
                let remarks =
                    ["suggested", "try it"].map(|way| canvas.span(Tone::Accent, way)).to_vec();
                Row { symbols: guess.symbols().to_vec(), score, remarks, ..Row::default() }
            }
            None => Row::default(),
        }
    }
}
