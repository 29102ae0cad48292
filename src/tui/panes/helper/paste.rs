//! Pasting rows into the helper, and asking for the scores that could not be read.

use super::{GUESS, HelperPane, SCORE, SIDE, prompts::ask_for_pasted_score};
use crate::{
    engine::{
        board::{Clue, Rules, Score},
        notation::{
            Notation, NotationError, Reading, Row, ScoreOrder, WrittenRows, parse_code,
            parse_score_in,
        },
    },
    game::{Helper, Move, MoveError, check_screen_board, wording::counted},
    tui::{
        component::{Effect, HANDLED, HandleResult, handled},
        context::{CommandError, Context, Message},
        editors::{PASTE_LIMIT, pasted_lines},
    },
};

impl HelperPane {
    /// A paste that is just what the focused field takes goes there. Any other is read as rows.
    pub(super) fn handle_paste(
        &mut self,
        cx: &Context,
        helper: &Helper,
        text: &str,
    ) -> HandleResult {
        if text.len() > PASTE_LIMIT {
            let mebibytes = PASTE_LIMIT >> 20;
            return Err(format!("That paste is too long: the limit is {mebibytes} MiB").into());
        }
        let first_two: Vec<_> = pasted_lines(text).take(2).collect();
        if let [line] = first_two[..] {
            if cx.focus == SCORE
                && parse_score_in(cx.settings.score_order, cx.rules(), line).is_ok()
            {
                self.check_open(helper)?;
                return self.score.paste(cx, line).and(HANDLED);
            }
            if cx.focus == GUESS && parse_code(cx.rules(), &cx.alphabet, line).is_ok() {
                self.check_open(helper)?;
                return self.guess.paste(cx, line).and(HANDLED);
            }
        }
        self.paste_rows(cx, helper, text)
    }

    fn paste_rows(&mut self, cx: &Context, helper: &Helper, text: &str) -> HandleResult {
        let rules = cx.rules();
        let written = WrittenRows::read(&mut text.as_bytes())
            .map_err(|error| CommandError::check("the paste", error))?;
        let order = Some(cx.settings.score_order).filter(|&order| order != ScoreOrder::default());
        let reading = written.reading(Notation { rules, alphabet: &cx.alphabet, order });
        let is_empty = helper.board().is_empty() && self.waiting.is_empty();
        if is_empty && let Some(board) = other_board(cx, &written, &reading, order) {
            return handled([Effect::PasteOnBoard(board, text.to_owned())]);
        }
        if let Some(fault) = reading.fault() {
            let has_other_symbols =
                matches!(fault.cause, NotationError::OffBoard { .. } | NotationError::NoRows);
            let advice = if has_other_symbols { ". The options have other symbols" } else { "" };
            return Err(CommandError::check("the paste", format_args!("{fault}{advice}")));
        }
        if reading.rows.is_empty() {
            return Err("That paste has no row with a guess and its score".into());
        }
        let is_win = |row: &Row| row.score == Ok(Score::win(rules));
        if helper.is_solved() || reading.rows.iter().rev().skip(1).any(is_win) {
            return Err(MoveError::RowAfterWin.into());
        }
        let report = report(&reading);
        self.waiting.extend(reading.rows);
        handled(self.add_rows(Vec::new()).into_iter().chain([Effect::Say(report)]))
    }

    /// Adds `clues`, and then the waiting rows up to the next one that lacks its score.
    pub(super) fn add_rows(&mut self, mut clues: Vec<Clue>) -> Vec<Effect> {
        while let Some(row) = self.waiting.front()
            && let Ok(score) = row.score
        {
            clues.push(Clue { guess: row.guess, score });
            self.waiting.pop_front();
        }
        let add = (!clues.is_empty()).then_some(Effect::Play(Move::AddRows(clues)));
        let focus = if self.waiting.is_empty() { Effect::FollowTurn } else { Effect::Focus(SCORE) };
        add.into_iter().chain([Effect::Reset(SIDE), focus]).collect()
    }
}

/// Says what a paste added, or asks for its first missing score, and names any skipped line.
fn report(reading: &Reading) -> Message {
    let message = Message::plain(match reading.rows.iter().find(|row| row.score.is_err()) {
        Some(row) => ask_for_pasted_score(row),
        None => format!("Added {}", counted(reading.rows.len() as u64, "row")),
    });
    match &reading.skipped[..] {
        [] => message,
        [line] => message.with_detail(format!("Passed over {line}")),
        [first, others @ ..] => {
            message.with_detail(format!("Passed over {first} and {} more", others.len()))
        }
    }
}

/// The board that the rows imply, if their reading `here`, on the helper's own board, fails.
fn other_board(
    cx: &Context,
    written: &WrittenRows,
    here: &Reading,
    order: Option<ScoreOrder>,
) -> Option<Rules> {
    let symbols = cx.symbols();
    let rules = written.infer_board(&symbols, order, None).ok()?;
    let there =
        written.reading(Notation { rules, alphabet: &symbols.alphabet(rules).ok()?, order });
    let fits_here = here.fault().is_none() && rules.holes() == cx.rules().holes();
    let fits_there = there.fault().is_none() && !there.rows.is_empty();
    (fits_there && !fits_here && check_screen_board(rules).is_ok()).then_some(rules)
}
