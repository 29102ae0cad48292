//! Reports a text that was not read for certain, with a command for the user to check and run.

use std::borrow::Cow;

use super::Failure;
use crate::{
    engine::{
        board::Rules,
        notation::{Notation, NotationError, Symbols, infer_board},
    },
    reader::{Cause, Proposal, ProposedRow, ReadError, suited_notation},
};

/// The most rows that are listed beside their lines, and the most lines that are named as left out.
const MOST_LISTED: usize = 20;

/// Reports `error` and the proposed rows. The failure ends with a command that has those rows.
/// `arguments` are the rows as they were typed, which the command replaces.
pub(super) fn report(
    error: &ReadError,
    proposal: &Proposal,
    given: &Notation,
    arguments: &[String],
) -> Failure {
    let advice = advice(error, proposal, given);
    let message =
        format!("{error}{}", advice.map(|advice| format!("; {advice}")).unwrap_or_default());
    if proposal.rows.is_empty() {
        return Failure::BadInput(message);
    }
    let mut details = Vec::new();
    if arguments == ["-"] {
        for row in proposal.rows.iter().take(MOST_LISTED) {
            details.push(format!("  {:<12} from {}", spell(row, proposal), row.line));
        }
    }
    details.extend(
        proposal.skipped.iter().take(MOST_LISTED).map(|line| format!("  left out: {line}")),
    );
    if proposal.rows.len().max(proposal.skipped.len()) > MOST_LISTED {
        details.push(format!(
            "  {} rows in all, and {} lines left out",
            proposal.rows.len(),
            proposal.skipped.len()
        ));
    }

    let rows: Vec<_> = proposal.rows.iter().map(|row| spell(row, proposal)).collect();
    details.push(instruction(proposal));
    details.push(format!(
        "{} {}",
        command_without_rows(proposal, given, arguments),
        rows.join(" ")
    ));
    Failure::Proposal { message, details }
}

fn advice(error: &ReadError, proposal: &Proposal, given: &Notation) -> Option<&'static str> {
    let may_be_in_other_order = given.order.is_none() && proposal.notation.rules.tells_whites();
    match error.cause {
        _ if proposal.rows.is_empty() && given.symbols == Symbols::FromZero => {
            let has_no_guess = matches!(
                error.cause,
                Cause::NotARow | Cause::Notation(NotationError::OffBoard { .. })
            );
            has_no_guess.then_some("if your game has other symbols, list them with --symbols")
        }
        _ if proposal.notation.symbols != given.symbols => {
            Some("its guesses seem to have other symbols")
        }
        Cause::MayBeHeader if may_be_in_other_order => {
            Some("give their order with --scores, which is right,wrong in most games")
        }
        Cause::Notation(NotationError::Impossible { .. }) if may_be_in_other_order => {
            Some("if your game gives its figures in another order, say so with --scores")
        }
        _ if given.rules.tells_whites() && !proposal.notation.rules.tells_whites() => Some(
            "the command below takes each count to be of right places, since Mark4 does not play \
             games such as Jotto, which count the symbols that are present anywhere",
        ),
        _ => None,
    }
}

fn instruction(proposal: &Proposal) -> String {
    let counts = if proposal.notation.rules.tells_whites() {
        "right place, wrong place"
    } else {
        "right place"
    };
    let lacks_scores = proposal.rows.iter().any(|row| row.score.is_none());
    let task = if lacks_scores { "fill in each ?" } else { "check the scores" };
    format!("These rows are only a proposal. Check the guesses, {task} ({counts}), and run:")
}

fn spell(row: &ProposedRow, proposal: &Proposal) -> String {
    let Notation { rules, alphabet, .. } = &proposal.notation;
    let blank = if rules.tells_whites() { "?,?" } else { "?" };
    let score = row.score.map_or(blank.to_owned(), |score| score.to_string());
    format!("{}={score}", quoted(&alphabet.spell(row.guess)))
}

/// The command that was typed, with the flags that the proposal needs, and without its rows.
fn command_without_rows(proposal: &Proposal, given: &Notation, arguments: &[String]) -> String {
    let typed = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let mut words: Vec<_> = ["mark4".to_owned()].into_iter().chain(typed).collect();
    for argument in arguments.iter().map(String::as_str).chain(["--"]) {
        if let Some(at) = words.iter().rposition(|word| word == argument) {
            words.remove(at);
        }
    }
    // The proposed scores have the right place first.
    remove_flag(&mut words, "--scores");
    let Notation { rules, symbols, alphabet, .. } = &proposal.notation;
    let first_guess = alphabet.spell(proposal.rows[0].guess);
    let implied = if given.is_board_named {
        Ok(given.rules)
    } else {
        infer_board(symbols, Some(&first_guess))
    };
    if implied != Ok(*rules) || *symbols != given.symbols {
        remove_flag(&mut words, "--rules");
        remove_flag(&mut words, "--symbols");
        let needs_board = given.is_board_named || implied != Ok(*rules);
        words.extend(flags(needs_board.then_some(*rules), symbols));
    }
    words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
}

/// The flags with which a code that was refused would be legal, if there are any.
pub(super) fn flags_for_code(code: &str, given: &Notation) -> Option<String> {
    let suited = suited_notation(given, &[code]);
    let board = Some(suited.rules).filter(|&rules| rules != given.rules);
    let flags = flags(board, &suited.symbols);
    let differs = board.is_some() || suited.symbols != given.symbols;
    (differs && !flags.is_empty())
        .then(|| flags.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" "))
}

fn flags(board: Option<Rules>, symbols: &Symbols) -> Vec<String> {
    let mut flags = Vec::new();
    if let Some(rules) = board {
        flags.extend(["--rules".to_owned(), rules.to_string()]);
    }
    if *symbols != Symbols::FromZero {
        flags.extend(["--symbols".to_owned(), symbols.to_string()]);
    }
    flags
}

fn remove_flag(words: &mut Vec<String>, flag: &str) {
    if let Some(at) = words.iter().position(|word| word == flag) {
        words.drain(at..words.len().min(at + 2));
    }
    words.retain(|word| word.strip_prefix(flag).is_none_or(|rest| !rest.starts_with('=')));
}

/// `word` as a shell takes it.
fn quoted(word: &str) -> Cow<'_, str> {
    shlex::try_quote(word).unwrap_or(word.into())
}
