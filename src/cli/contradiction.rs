//! What a subcommand says when no code fits its rows.

use std::io::Write;

use serde::Serialize;

use super::{
    Failure,
    board::{Given, ReadingJson},
    output::json_line,
    progress::with_progress,
};
use crate::engine::{
    board::{Choice, Error},
    coach::{Suspect, describe_suspects, suspects},
    notation::ScoreOrder,
    position::{OneLieState, Position},
};

#[derive(Serialize)]
struct Contradiction {
    rules: String,
    remaining: u8,
    suspects: Vec<SuspectRow>,
    #[serde(flatten)]
    reading: Option<ReadingJson>,
}

#[derive(Serialize)]
struct SuspectRow {
    row: usize,
    scores: Vec<[usize; 2]>,
}

impl From<&Suspect> for SuspectRow {
    fn from(suspect: &Suspect) -> Self {
        let scores = suspect.scores.iter().map(|score| [score.black(), score.white()]).collect();
        Self { row: suspect.row + 1, scores }
    }
}

/// Returns a failure that names the rows whose score may be wrong. With `json`, it also writes
/// those rows to `out`.
pub(super) fn report(given: &Given, json: bool, out: &mut impl Write) -> Failure {
    let (rules, clues) = (given.rules, &given.clues);
    let found =
        match with_progress("Looking for the wrong score", |token| suspects(rules, clues, token)) {
            Ok(found) => found,
            Err(error) => return error.into(),
        };
    let one_wrong_score_fits = with_progress("Looking for the wrong score", |token| {
        OneLieState::find(rules, clues, token)
    })
    .is_ok();
    let advice = if one_wrong_score_fits {
        " To go on without knowing which, use solve --wrong 1."
    } else {
        ""
    };
    let agrees = |&order: &ScoreOrder| {
        let find = |clues: Vec<_>| {
            with_progress("Looking for the wrong score", |token| {
                Position::find(rules, &clues, token)
            })
        };
        given.clues_in(order).is_some_and(|clues| find(clues).is_ok())
    };
    let orders = Vec::from_iter(ScoreOrder::all().filter(agrees).map(ScoreOrder::name));
    let order = match orders.join(" or ") {
        none if none.is_empty() => none,
        orders => format!(" They also agree if your game's figures are --scores {orders}."),
    };
    let message = format!("{}. {}{advice}{order}", Error::Inconsistent, describe_suspects(&found));
    failure(given, &found, message, json, out)
}

/// The failure where no code fits even though one score was allowed to be wrong.
pub(super) fn report_too_many_wrong(given: &Given, json: bool, out: &mut impl Write) -> Failure {
    let message = "the scores contradict each other: no code fits, even if one of them is wrong";
    failure(given, &[], message.to_owned(), json, out)
}

fn failure(
    given: &Given,
    suspects: &[Suspect],
    message: String,
    json: bool,
    out: &mut impl Write,
) -> Failure {
    let suspects = suspects.iter().map(SuspectRow::from).collect();
    let object = Contradiction {
        rules: given.rules.to_string(),
        remaining: 0,
        suspects,
        reading: given.reading(),
    };
    if json && let Err(error) = json_line(out, &object) {
        return error.into();
    }
    Failure::NoAnswer(message)
}
