//! Pasting rows into the helper. Rows that are certain are added, and the others wait on the board
//! until the player has confirmed or corrected them.

use super::{GUESS, HelperPane, SCORE, SIDE, prompts::ask_about_pasted_row};
use crate::{
    engine::{
        board::{Rules, Score},
        notation::{Notation, ScoreOrder, parse_code, parse_score_in},
    },
    game::{
        Helper, Move, MoveError, check_screen_board,
        wording::{counted, how_to_score},
    },
    reader::{self, Input, Proposal, ReadError, Reading, SourceLine},
    tui::{
        command::Command,
        component::{Effect, HANDLED, HandleResult, handled},
        context::{CommandError, Context, Message},
        editors::{PASTE_LIMIT, pasted_lines},
    },
};

const NO_ROW: &str = "That paste has no row with a guess and its score";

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
        if helper.is_solved() {
            return Err(MoveError::RowAfterWin.into());
        }

        // Rows that still wait to be confirmed give way to the new ones.
        let effects = paste_rows(cx, helper, text)?;
        handled([Effect::Propose(Vec::new())].into_iter().chain(effects))
    }
}

fn paste_rows(cx: &Context, helper: &Helper, text: &str) -> Result<Vec<Effect>, CommandError> {
    let text = Input::read(&mut text.as_bytes()).map_err(refusal)?;
    let order = Some(cx.settings.score_order).filter(|&order| order != ScoreOrder::default());
    let alphabet = cx.alphabet.clone();
    let here = Notation {
        rules: cx.rules(),
        is_board_named: true,
        symbols: cx.symbols(),
        alphabet,
        order,
    };
    let error = match reader::read(&text, &here) {
        Ok(reading) => return accept(cx, &text, &here, &reading),
        Err(error) => error,
    };

    // Only an empty helper takes its board from the paste.
    let proposal = reader::propose(&text, &here, helper.board().is_empty()).map_err(refusal)?;
    if proposal.rows.is_empty() && !helper.board().is_empty() {
        let advice = format!("If it is another game, press {} first", cx.key(Command::New(None)));
        return Err(CommandError::check("the paste", format_args!("{error}. {advice}")));
    }
    let there = &proposal.notation;
    if *there == here || proposal.rows.is_empty() {
        return propose(error, proposal);
    }
    check_screen_board(there.rules).map_err(|error| CommandError::check("the paste", error))?;
    let switch = Effect::NewHelper(there.rules, there.symbols.clone());
    // If `reader::propose` changed the number of holes, that number is only an estimate, so
    // `reader::read` has to arrive at it independently.
    let is_board_named = there.rules.holes() == here.rules.holes();
    let effects = match reader::read(&text, &Notation { is_board_named, ..there.clone() }) {
        Ok(reading) if reading.rules == there.rules && there.rules.tells_whites() => {
            accept(cx, &text, there, &reading)
        }
        _ => propose(error, proposal),
    };
    Ok([switch].into_iter().chain(effects?).collect())
}

/// Adds rows that were read for certain. If the terminal drops emoji, pegs may be missing from the
/// text, so the rows are only proposed.
fn accept(
    cx: &Context,
    text: &Input,
    notation: &Notation,
    reading: &Reading,
) -> Result<Vec<Effect>, CommandError> {
    if cx.capabilities.sends_emoji {
        return add(reading);
    }
    let proposal = reader::propose(text, notation, false).map_err(refusal)?;
    ask_to_confirm(proposal, "This terminal drops emoji")
}

fn add(reading: &Reading) -> Result<Vec<Effect>, CommandError> {
    if reading.rows.is_empty() {
        return Err(NO_ROW.into());
    }
    let clues: Vec<_> = reading.rows.iter().map(|row| row.clue).collect();
    check_ends_at_win(reading.rules, clues.iter().map(|clue| Some(clue.score)))?;
    let added = Message::plain(format!("Added {}", counted(clues.len() as u64, "row")));
    Ok(vec![
        Effect::Play(Move::AddRows(clues)),
        Effect::Reset(SIDE),
        Effect::FollowTurn,
        Effect::Say(added.with_detail(passed_over(&reading.skipped))),
    ])
}

fn propose(error: ReadError, proposal: Proposal) -> Result<Vec<Effect>, CommandError> {
    let Proposal { rows, skipped, .. } = &proposal;
    if rows.is_empty() {
        return Err(refusal(error));
    }
    let found = format!("Found {}", counted(rows.len() as u64, "likely row"));
    let notice = if skipped.contains(&error.line) {
        format!("{found}, but left out {error}")
    } else {
        [found, passed_over(skipped)].join(". ").trim_end_matches(". ").to_owned()
    };
    ask_to_confirm(proposal, &notice)
}

fn ask_to_confirm(proposal: Proposal, notice: &str) -> Result<Vec<Effect>, CommandError> {
    let Proposal { notation, rows, .. } = proposal;
    let first = rows.first().ok_or(NO_ROW)?;
    check_ends_at_win(notation.rules, rows.iter().map(|row| row.score))?;
    let how = how_to_score(notation.rules, &notation.alphabet, notation.order.unwrap_or_default());
    let message =
        Message::plain(format!("{}. {notice}", ask_about_pasted_row(first))).with_detail(how);
    Ok(vec![Effect::Propose(rows), Effect::Focus(SCORE), Effect::Say(message)])
}

/// No row may follow the winning one, since it could not be added.
fn check_ends_at_win(
    rules: Rules,
    scores: impl DoubleEndedIterator<Item = Option<Score>>,
) -> Result<(), MoveError> {
    let has_early_win = scores.rev().skip(1).any(|score| score == Some(Score::win(rules)));
    if has_early_win { Err(MoveError::RowAfterWin) } else { Ok(()) }
}

fn passed_over(lines: &[SourceLine]) -> String {
    match lines {
        [] => String::new(),
        [line] => format!("Passed over {line}"),
        [first, others @ ..] => format!("Passed over {first} and {} more", others.len()),
    }
}

fn refusal(error: ReadError) -> CommandError {
    CommandError::check("the paste", error)
}
