//! A puzzle: a few scored rows, and a row for the one code that fits them.

use ratatui::{Frame, layout::Rect};

use super::shared::{GuessEntry, GuessInput, Notebook, PaneTitle, caption, draw_explanation, hint};
use crate::{
    engine::board::Clue,
    game::{Ending, PuzzleGame, Scorer, Side},
    tui::{
        command::{Command, Field, Page},
        component::{Component, HandleResult, KeyHint, PaneView, key_hints},
        context::{Context, Message},
        editors::CodeRole,
        theme::Tone,
        widgets::{HitMap, Marker, counts_with_pegs},
    },
};

const SIDE: Side = Side::Right;

pub(super) struct PuzzlePane {
    input: GuessInput,
}

impl PuzzlePane {
    pub(super) fn new(cx: &Context) -> Self {
        Self {
            input: GuessInput {
                entry: GuessEntry::new(cx, SIDE, CodeRole::Answer),
                notebook: Notebook::always_open(SIDE),
            },
        }
    }
}

impl PaneView for PuzzlePane {
    fn fields(&self, _: &Context) -> &'static [Field] {
        &[Field::Guess, Field::Notes]
    }

    fn has_entry(&self, cx: &Context) -> bool {
        self.input.has_entry(cx)
    }

    fn draw_cards(&self, cx: &Context, frame: &mut Frame, hits: &mut HitMap) {
        self.input.notebook.draw(cx, frame, hits);
    }

    fn reset(&mut self, _: &Context) {
        self.input.entry.reset();
    }
}

impl Component for PuzzlePane {
    fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        self.input.handle(cx, command)
    }

    fn paste(&mut self, cx: &Context, text: &str) -> HandleResult {
        self.input.paste(cx, text)
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let title = PaneTitle::new("Puzzle", "one answer fits");
        let Some((puzzle, scorer)) = generated(cx) else {
            let block = title.block(cx, SIDE);
            draw_explanation(cx, frame, block.inner(area), &[(Tone::Quiet, why_not_ready(cx))]);
            return frame.render_widget(block, area);
        };
        let mut pane = self.input.entry.pane(cx, title);
        pane.last_row = Some(puzzle.given().len() + 1);
        pane.highlighted.extend(self.input.notebook.selected_symbol(cx));
        match scorer.ending() {
            Some(Ending::Solved) => pane.palette = caption(cx.theme.bold(Tone::Good, "Solved")),
            Some(_) => pane.palette = caption(cx.theme.bold(Tone::Bad, "Not solved")),
            None => {}
        }
        pane.draw(cx, frame, area, hits, |index| {
            let mut row = self.input.entry.row(cx, scorer, index);
            if puzzle.broken_row() == Some(index) && !scorer.is_over() {
                row.marker = Some(Marker::PointedOut(Tone::Bad));
            }
            row
        });
    }

    fn prompt(&self, cx: &Context) -> Option<Message> {
        let Some((puzzle, scorer)) = generated(cx) else {
            return Some(Message::plain(why_not_ready(cx)));
        };
        if self.input.notebook.is_focused(cx) {
            return Some(Notebook::prompt(cx));
        }
        if let Some(hint) = hint::current(cx) {
            return Some(hint::prompt(cx, &hint));
        }
        if let Some(answer) = scorer.shown_target() {
            let result = match scorer.ending() {
                Some(Ending::Solved) => "That is it!".to_owned(),
                _ => format!("The answer was {}.", cx.alphabet.spell(answer)),
            };
            let why = cx.key(Command::Open(Page::Review));
            let next = Message::plain(format!("{result} Press Enter for another puzzle"));
            return Some(next.with_detail(format!("Or press {why} for the reasoning")));
        }
        Some(wrong_answer(cx, puzzle).unwrap_or_else(|| {
            Message::plain(format!(
                "Type the one {} that fits every row, then Enter",
                cx.code_noun()
            ))
            .with_detail("You can try again, but your first answer is the one that counts")
        }))
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let Some((_, scorer)) = generated(cx) else { return Vec::new() };
        if self.input.notebook.is_focused(cx) {
            return self.input.notebook.key_hints();
        }
        let is_over = scorer.is_over();
        let has_facts = scorer.has_hint_to_keep();
        key_hints([
            (has_facts, Command::KeepHint, "keep"),
            (is_over, Command::Open(Page::Review), "reasoning"),
            (!is_over, Command::Enter, "answer"),
            (!is_over, Command::Hint, if has_facts { "next step" } else { "hint" }),
            (!is_over, Command::Notes, "notes"),
            (!is_over, Command::Reveal, "reveal"),
            (!is_over, Command::New(None), "new"),
        ])
    }
}

/// The puzzle and the player's game on it, once the puzzle has been generated.
fn generated(cx: &Context) -> Option<(&PuzzleGame, &Scorer)> {
    cx.session().puzzle().zip(cx.session().scorer())
}

fn why_not_ready(cx: &Context) -> &str {
    cx.session().puzzle().and_then(PuzzleGame::obstacle).unwrap_or("Making a puzzle…")
}

/// Says which row the latest wrong answer breaks, and how.
fn wrong_answer(cx: &Context, puzzle: &PuzzleGame) -> Option<Message> {
    let answer = puzzle.missed()?;
    let row = puzzle.broken_row()?;
    let Clue { guess, score } = puzzle.given()[row];
    let would_score = counts_with_pegs(cx.rules().score(guess, answer));
    let text = format!("Try again: {} breaks row {}", cx.alphabet.spell_short(answer), row + 1);
    Some(Message::new(Tone::Warning, text).with_detail(format!(
        "If it were the answer, that row would score {would_score} and not {}",
        counts_with_pegs(score)
    )))
}
