//! A puzzle: its rows, and a field for the answer.

use ratatui::layout::Rect;

use super::{
    claim,
    parts::{Guessing, hint_notice, hint_reason},
};
use crate::{
    engine::board::{Clue, Code},
    game::{Ending, Hint, Pane, PuzzleGame, Reasoning, Scorer, Side, Table, wording::code_noun},
    tui::{
        canvas::{Canvas, cut_top},
        command::{Command, Page, Part},
        component::{Component, Effect, KeyHint, PaneView, Reply, key_hints},
        context::{Context, Notice, Purpose, Tone},
        widgets::{Row, RowList, Welcome, frame},
    },
};

const SIDE: Side = Side::Right;

struct PuzzlePane(Guessing);

pub(super) fn open(table: &Table, side: Side) -> Option<Box<dyn PaneView>> {
    claim(
        matches!(table.pane(side), Pane::Puzzle(_)),
        PuzzlePane(Guessing::new(SIDE, Purpose::Answer)),
    )
}

impl PaneView for PuzzlePane {
    /// What is typed while the puzzle is being made is kept for it.
    fn parts(&self, _: &Context) -> &'static [Part] {
        &[Part::Guess]
    }

    fn check_field(&self, cx: &Context) -> Reply {
        self.0.check_so_far(cx)
    }

    fn reset(&mut self, _: &Context) {
        self.0.reset();
    }
}

impl Component for PuzzlePane {
    fn command(&mut self, cx: &Context, command: Command) -> Reply {
        let (Command::Open(Page::Review), Some((puzzle, scorer))) = (command, made(cx)) else {
            return self.0.command(cx, command);
        };
        Ok(vec![match scorer.is_over() {
            true => Effect::Show(
                Page::Review,
                Box::new(Reasoning::new(cx.table().rules(), puzzle.given())),
            ),
            false => hint_reason(scorer).ok_or("The reasoning opens once you have answered")?,
        }])
    }

    fn paste(&mut self, cx: &Context, text: &str) -> Reply {
        self.0.paste(cx, text)
    }

    fn draw(&mut self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let Some((puzzle, scorer)) = made(cx) else {
            let mut body = frame::draw(cx, canvas, area, SIDE, ["Puzzle", ""], None);
            cut_top(&mut body, area.height / 6);
            return Welcome { aside: waiting(cx).to_owned(), ..Welcome::default() }
                .draw(canvas, body);
        };
        let role = if scorer.is_assisted() { "with hints" } else { "one answer" };
        let mut body = frame::draw(cx, canvas, area, SIDE, ["Puzzle", role], None);
        frame::pegs_legend(canvas, area);
        self.0.draw(cx, canvas, &mut body, scorer);

        let row = |canvas: &Canvas, index| match puzzle.broken_row() == Some(index) {
            true => {
                let remarks =
                    ["× breaks this row", "× broken", "×"].map(|way| canvas.strong(Tone::Bad, way));
                Row { lit: true, remarks: remarks.into(), ..self.0.row(scorer, index) }
            }
            false => self.0.row(scorer, index),
        };
        let ending = scorer.ending().map(|ending| match ending {
            Ending::Solved => canvas.strong(Tone::Good, "Solved"),
            _ => canvas.strong(Tone::Bad, "Not solved"),
        });
        let rows = scorer.board().len() + usize::from(ending.is_none());
        let at_once = Some(puzzle.given().len() + 1);
        let list = RowList { side: SIDE, rows, at_once, recalls: true, row, ending, welcome: None };
        self.0.scroll = list.draw(cx, canvas, body, self.0.scroll);
    }

    fn prompt(&self, cx: &Context) -> Notice {
        let Some((puzzle, scorer)) = made(cx) else { return Notice::plain(waiting(cx)) };
        match (scorer.shown_target(), scorer.hint()) {
            (Some(answer), _) => outcome(cx, puzzle, scorer, answer),
            (_, Some(Hint::NothingNew)) => Notice::new(
                Tone::Accent,
                "Hint: your notes and the hints so far fix every place. Type the answer",
            ),
            (_, Some(hint)) => hint_notice(cx, hint),
            _ => Notice::plain(format!(
                "Only one {} fits these rows. Type it, and press Enter",
                code_noun(&cx.alphabet)
            )),
        }
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let Some((_, scorer)) = made(cx) else { return Vec::new() };
        let (is_over, has_facts) = (scorer.is_over(), scorer.has_hint_to_keep());
        key_hints([
            (has_facts, Command::KeepHint, "keep in the notes"),
            (is_over, Command::Open(Page::Review), "reasoning"),
            (is_over, Command::New(None), "next puzzle"),
            (!is_over, Command::Enter, "answer"),
            (!is_over, Command::Hint, if has_facts { "next step" } else { "hint" }),
            (!is_over, Command::Notes, "notes"),
            (!is_over, Command::Reveal, "give up"),
            (!is_over, Command::New(None), "new"),
        ])
    }
}

/// The puzzle and the player's game on it, once there is one.
fn made(cx: &Context) -> Option<(&PuzzleGame, &Scorer)> {
    cx.table().puzzle().zip(cx.table().scorer())
}

fn waiting(cx: &Context) -> &str {
    cx.table().puzzle().and_then(PuzzleGame::obstacle).unwrap_or("Making a puzzle…")
}

/// How it ended: for a wrong answer, with the row that it breaks.
fn outcome(cx: &Context, puzzle: &PuzzleGame, scorer: &Scorer, answer: Code) -> Notice {
    let (alphabet, clues) = (&cx.alphabet, scorer.board().clues());
    let [reasoning, new] = [Command::Open(Page::Review), Command::New(None)].map(|it| cx.key(it));
    let next = format!("Press {reasoning} for the reasoning, or {new} for another");
    let was = format!("The answer was {}. {next}", alphabet.spell(answer));
    match (puzzle.broken_row(), clues.last()) {
        (Some(row), Some(yours)) => {
            let Clue { guess, score } = clues[row];
            let would = scorer.board().rules().score(guess, yours.guess);
            let (yours, row) = (alphabet.spell_short(yours.guess), row + 1);
            let broken = format!("With {yours}, row {row} would score {would} and not {score}");
            Notice::new(Tone::Warning, format!("{broken}. {was}"))
        }
        _ if scorer.ending() == Some(Ending::Solved) => {
            Notice::new(Tone::Good, format!("That is it! {next}"))
        }
        _ => Notice::plain(was),
    }
}
