//! The format of a save: its game mode and each seat's moves, validated by replaying them.

mod migrations;
mod seats;
#[cfg(test)]
mod tests;

use std::time::Duration;

use seats::{SavedGuesser, SavedHelper, SavedScorer};
use serde::{Deserialize, Serialize};

use super::{
    history::Line,
    json::{FormatError, Text, from_json},
};
use crate::{
    engine::{
        board::{Rules, Seed},
        coach::Grade,
    },
    game::{
        Challenge, Friends, GameMode, MAX_SCREEN_COLOURS, ModeKind, Origin, PuzzleGame, Record,
        Seat, SeedSource, Series, Session, Side,
    },
};

const VERSION: u64 = 3;

/// The contents of a save.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    pub(crate) session: Session,
    /// The time of the player's last move in this session, since the Unix epoch, if there was one.
    pub(crate) moved: Option<Duration>,
    /// Results that the history does not have yet.
    pub(crate) unrecorded: Vec<Record>,
    /// A verdict in a save of an earlier version, which the history may or may not have.
    pub(crate) unconfirmed_verdict: Option<Record>,
}

/// The JSON layout, covering every version. Each seat is stored in the field for its kind.
#[derive(Serialize, Deserialize)]
struct SaveFile<'a> {
    version: u64,
    rules: Text<Rules>,
    origin: Text<Origin>,
    /// The time of the last move, in nanoseconds since the Unix epoch.
    moved: Option<Text<u64>>,
    /// The game mode, stored from version 2 on.
    mode: Option<SavedMode>,
    /// The series of a match, which version 1 stored instead of the mode.
    #[serde(rename = "match", skip_serializing)]
    series: Option<Series>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scorer: Option<SavedScorer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left_scorer: Option<SavedScorer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guesser: Option<SavedGuesser>,
    #[serde(skip_serializing_if = "Option::is_none")]
    helper: Option<SavedHelper>,
    /// Lines that the history could not take yet.
    #[serde(default, borrow, skip_serializing_if = "Vec::is_empty")]
    unrecorded: Vec<Line<'a>>,
    /// Lines of solved games whose guesses lost are still to be worked out.
    #[serde(default, borrow, skip_serializing_if = "Vec::is_empty")]
    unreviewed: Vec<Line<'a>>,
}

/// The game mode, and its state outside the seats.
#[derive(Serialize, Deserialize)]
struct SavedMode {
    #[serde(rename = "way")]
    kind: ModeKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<Series>,
    #[serde(flatten)]
    friends: Option<Friends>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<Text<Challenge>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
}

pub(crate) fn write(SavedGame { session, moved, unrecorded, .. }: &SavedGame) -> Vec<u8> {
    let scorer = |side| SavedScorer::of(session.seat(side));
    let lines = |records: &[Record]| records.iter().map(|record| Line::of(record, None)).collect();
    let file = SaveFile {
        version: VERSION,
        rules: Text(session.rules()),
        origin: Text(session.origin()),
        moved: moved.map(|time| Text(time.as_nanos().try_into().unwrap_or(u64::MAX))),
        mode: Some(SavedMode {
            kind: session.mode().kind(),
            series: session.series(),
            friends: session.friends().cloned(),
            code: session.mode().challenge().cloned().map(Text),
            grade: session.puzzle().map(PuzzleGame::grade),
        }),
        series: None,
        scorer: scorer(Side::Right),
        left_scorer: scorer(Side::Left),
        guesser: session.guesser().map(SavedGuesser::of),
        helper: session.helper().map(SavedHelper::of),
        unrecorded: lines(unrecorded),
        unreviewed: lines(session.unreviewed()),
    };
    let mut bytes = serde_json::to_vec_pretty(&file).expect("strings and numbers are valid JSON");
    bytes.push(b'\n');
    bytes
}

/// Parses a save. The session's later games are generated from `seed`.
pub(crate) fn parse(bytes: &[u8], seed: Seed) -> Result<SavedGame, FormatError> {
    let text = str::from_utf8(bytes).map_err(FormatError::damaged)?.trim_start_matches('\u{feff}');
    let mut file = from_json(text, VERSION, |file: &SaveFile| file.version)?;
    let may_owe_verdict = file.may_owe_verdict();
    file.migrate();
    let Text(rules) = file.rules;
    let Text(origin) = file.origin;
    if rules.colours() > MAX_SCREEN_COLOURS {
        return Err(FormatError::too_large(rules));
    }
    let grade = file.mode.as_ref().and_then(|mode| mode.grade);
    let scorer = |saved: SavedScorer| saved.replay(rules, grade);
    // A puzzle that was still being made has only its grade.
    let unmade = grade.map(|grade| Seat::Puzzle(PuzzleGame::new(rules, grade, seed)));
    let right = file.scorer.map(scorer).transpose()?.or(unmade);
    let left = (file.guesser.map(|saved| saved.replay(rules).map(Seat::Guesser)))
        .or_else(|| file.helper.map(|saved| saved.replay(rules).map(Seat::Helper)))
        .or_else(|| file.left_scorer.map(scorer))
        .transpose()?;
    let saved_mode = file.mode.ok_or_else(|| FormatError::damaged("missing field `mode`"))?;
    let day = if let Origin::Daily(date) = origin { Some(date) } else { None };
    let mode = GameMode::from_parts(saved_mode.kind, day, saved_mode.code.map(|Text(code)| code));
    let seeds = SeedSource::new(rules, seed, false);
    let mut session = (mode.and_then(|mode| {
        Session::resume(&mode, seeds, saved_mode.series, saved_mode.friends, [left, right])
    }))
    .filter(|session| session.origin() == origin)
    .ok_or_else(|| FormatError::damaged("its games do not fit its mode"))?;
    for line in file.unreviewed {
        session.review_later(line.record()?);
    }
    let unrecorded = file.unrecorded.into_iter().map(Line::record).collect::<Result<_, _>>()?;
    let moved = file.moved.map(|Text(nanoseconds)| Duration::from_nanos(nanoseconds));
    let unconfirmed_verdict = session.early_verdict().filter(|_| may_owe_verdict);
    Ok(SavedGame { session, moved, unrecorded, unconfirmed_verdict })
}

/// Whether a save may be a daily game or hold unrecorded results, checked without parsing it.
pub(crate) fn may_owe_results(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok_and(|text| text.contains("\"daily ") || text.contains("unrecorded"))
}
