//! What the status line says about the helper.

use super::{GUESS, HelperPane, SCORE, TRIES};
use crate::{
    engine::strategy::ChanceKind,
    engine::{board::Code, notation::excerpt_of},
    game::{Helper, Suggestion, wording},
    reader::ProposedRow,
    tui::{
        command::Command,
        context::{Context, Message},
    },
};

/// The most characters of a pasted line that the status line quotes.
const QUOTED: usize = 64;

pub(super) fn prompt(cx: &Context, helper: &Helper, pane: &HelperPane) -> Message {
    let wants_score = cx.focus == SCORE || (cx.focus == GUESS && pane.is_guess_complete(cx));
    if cx.focus == TRIES {
        Message::plain("Type how many tries your game has left, or 0 for no limit")
    } else if wants_score && pane.check_open(helper).is_ok() {
        let pasted = pane.proposed.front().filter(|_| pane.edited_row.is_none());
        let ask = pasted
            .map_or("Type the score that it got, then Enter".to_owned(), ask_about_pasted_row);
        Message::plain(ask).with_detail(wording::how_to_score(
            cx.rules(),
            &cx.alphabet,
            cx.settings.score_order,
        ))
    } else if let Some(row) = pane.edited_row {
        let retract = cx.key(Command::Retract);
        Message::plain(format!("Type over row {}, or press Enter for its score", row + 1))
            .with_detail(format!("{retract} retracts the row, and Esc leaves it as it is"))
    } else if helper.is_solved() {
        Message::plain(format!("That is the {}. Press Enter for a new game", cx.code_noun()))
    } else if !pane.guess.is_empty() {
        Message::plain("Type the guess that you played, and then its score")
    } else if helper.is_inconsistent() {
        inconsistent(cx, helper, pane)
    } else if let Some(suggestion) = helper.suggestion() {
        Message::plain(advice(cx, helper, suggestion))
            .with_detail("Press Enter to take it. Or type your own guess, or paste whole rows")
    } else if helper.is_stopped() {
        Message::plain("Press Enter to let the computer go on")
    } else {
        cx.working("The computer is thinking")
    }
}

fn advice(cx: &Context, helper: &Helper, suggestion: Suggestion) -> String {
    let guess = cx.alphabet.spell(suggestion.guess);
    if all_codes_left(helper) == Some(&[suggestion.guess]) {
        return format!("It must be {guess}");
    }
    match (suggestion.chance, helper.tries_left()) {
        (Some(chance), Some(tries)) => {
            let chance = match suggestion.kind {
                ChanceKind::Exact => wording::percent(chance),
                ChanceKind::Estimate => format!("about {}", wording::percent(chance)),
                ChanceKind::AtLeast if chance < 0.01 => "not known yet".to_owned(),
                ChanceKind::AtLeast => format!("at least {:.0}%", (100.0 * chance).floor()),
            };
            let tries =
                if tries == 1 { "this last try".to_owned() } else { format!("{tries} tries") };
            format!("Try {guess}: the chance with {tries} is {chance}")
        }
        (_, Some(0)) => format!("No tries are left; the next guess would be {guess}"),
        _ if is_probe(helper, suggestion.guess) => {
            format!("Try {guess}. It is a probe: it cannot win, but tells the most")
        }
        _ => format!("Try {guess}"),
    }
}

/// The codes that are left, if they are few enough for the helper to have listed them all.
fn all_codes_left(helper: &Helper) -> Option<&[Code]> {
    let left = helper.survey()?;
    (left.left.exact && left.left.codes == left.codes.len() as u128).then_some(&left.codes)
}

/// Whether `guess` is known not to be the target.
fn is_probe(helper: &Helper, guess: Code) -> bool {
    let board = helper.board();
    if helper.allows_wrong_score() {
        all_codes_left(helper).is_some_and(|codes| !codes.contains(&guess))
    } else {
        board.rules_out(guess, usize::MAX).is_some() || !board.rules().is_target(guess)
    }
}

fn inconsistent(cx: &Context, helper: &Helper, pane: &HelperPane) -> Message {
    if helper.allows_wrong_score() {
        pane.repairs.prompt(cx, "More than one is wrong. The up arrow picks a row")
    } else if helper.suspects().is_none() && !helper.is_stopped() {
        cx.working("Looking for the wrong score")
    } else {
        let key = cx.key(Command::AllowWrongScore);
        pane.repairs.prompt(cx, &format!("{key} goes on, allowing for a wrong score"))
    }
}

/// Asks to confirm or to give the score of a pasted row, quoting the line that it came from.
pub(super) fn ask_about_pasted_row(row: &ProposedRow) -> String {
    let task = if row.score.is_some() { "Check the score of" } else { "Score" };
    format!("{task} \"{}\"", excerpt_of(&row.line.text, QUOTED))
}
