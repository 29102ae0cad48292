//! The format of one line of the history.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::{
    engine::{board::Rules, coach::Grade},
    game::{
        Date, Ending, GameId, GuessesLost, Level, Limit, OpponentKind, Origin, Outcome, Played,
        Record, Setter, Verdict,
    },
    store::{
        VERSION,
        json::{self, FormatError, Text, from_json},
    },
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum LineKind {
    Scorer,
    Guesser,
    Match,
    Friends,
    Challenge,
    Puzzle,
    Review,
    Withdrawn,
}

/// Every kind of line in one flat shape, which reads several times faster than a tagged enum.
#[derive(Serialize, Deserialize)]
pub(crate) struct Line<'a> {
    version: u64,
    id: Text<u64>,
    /// When it was written. A result that waits in a save has none yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Text<Date>>,
    rules: Text<Rules>,
    origin: Text<Origin>,
    kind: LineKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setter: Option<Setter>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    target: Option<Cow<'a, str>>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    guesses: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_row: Option<Limit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lost: Option<GuessesLost>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
}

pub(super) fn parse(line: &[u8]) -> Result<Record, FormatError> {
    let text = str::from_utf8(line).map_err(FormatError::damaged)?;
    let text = text.trim_start_matches('\u{feff}').trim_start();
    // Much the quickest way through a file of junk.
    if !text.starts_with('{') {
        return Err(FormatError::damaged("it is not a JSON object"));
    }
    from_json(text, |line: &Line| line.version)?.record()
}

impl Line<'_> {
    pub(crate) fn of(record: &Record, date: Option<Date>) -> Self {
        let bare = Self {
            version: VERSION,
            id: Text(record.id.0),
            date: date.map(Text),
            rules: Text(record.rules),
            origin: Text(record.origin),
            kind: LineKind::Withdrawn,
            ending: None,
            setter: None,
            target: None,
            guesses: None,
            last_row: None,
            level: None,
            count: None,
            verdict: None,
            grade: None,
            solved: None,
            lost: None,
            assisted: false,
        };
        match record.outcome {
            Outcome::Scorer(ref played) => Self {
                kind: LineKind::Scorer,
                ending: played.ending,
                setter: Some(played.setter),
                target: Some(played.target.to_string().into()),
                guesses: Some(json::spaced(&played.guesses).into()),
                last_row: played.row_limit,
                assisted: played.assisted,
                ..bare
            },
            Outcome::Guesser { level, guesses } => {
                let count = Some(guesses.try_into().unwrap_or(u16::MAX));
                Self { kind: LineKind::Guesser, level: Some(level), count, ..bare }
            }
            Outcome::Contest { against, verdict, assisted } => {
                let (kind, level) = match against {
                    OpponentKind::Computer(level) => (LineKind::Match, Some(level)),
                    OpponentKind::Friend => (LineKind::Friends, None),
                    OpponentKind::Remote => (LineKind::Challenge, None),
                };
                Self { kind, level, verdict: Some(verdict), assisted, ..bare }
            }
            Outcome::Puzzle { grade, solved, assisted } => {
                let (grade, solved) = (Some(grade), Some(solved));
                Self { kind: LineKind::Puzzle, grade, solved, assisted, ..bare }
            }
            Outcome::Review(lost) => Self { kind: LineKind::Review, lost: Some(lost), ..bare },
            Outcome::Withdrawn => bare,
        }
    }

    pub(crate) fn record(self) -> Result<Record, FormatError> {
        let (level, verdict) = (|| need(self.level, "level"), || need(self.verdict, "verdict"));
        let assisted = self.assisted;
        let contest =
            |against| verdict().map(|verdict| Outcome::Contest { against, verdict, assisted });
        let outcome = match self.kind {
            LineKind::Scorer => Outcome::Scorer(self.played()?),
            LineKind::Guesser => Outcome::Guesser {
                level: level()?,
                guesses: need(self.count.filter(|&count| count > 0), "count")?.into(),
            },
            LineKind::Match => contest(OpponentKind::Computer(level()?))?,
            LineKind::Friends => contest(OpponentKind::Friend)?,
            LineKind::Challenge => contest(OpponentKind::Remote)?,
            LineKind::Puzzle => Outcome::Puzzle {
                grade: need(self.grade, "grade")?,
                solved: need(self.solved, "solved")?,
                assisted,
            },
            LineKind::Review => Outcome::Review(need(self.lost, "lost")?),
            LineKind::Withdrawn => Outcome::Withdrawn,
        };
        Ok(Record { id: GameId(self.id.0), rules: self.rules.0, origin: self.origin.0, outcome })
    }

    fn played(&self) -> Result<Played, FormatError> {
        let Text(rules) = self.rules;
        let played = Played {
            target: json::code(rules, need(self.target.as_ref(), "target")?)?,
            guesses: json::codes(rules, need(self.guesses.as_ref(), "guesses")?)?,
            ending: Some(need(self.ending, "ending")?),
            setter: need(self.setter, "setter")?,
            assisted: self.assisted,
            row_limit: self.last_row,
        };
        rules.check_target(played.target).map_err(FormatError::damaged)?;
        let found = played.guesses.iter().position(|&guess| guess == played.target);
        if found.map(|row| row + 1) != played.is_solved().then_some(played.guesses.len()) {
            return Err(FormatError::damaged("the guesses do not lead to that ending"));
        }
        Ok(played)
    }
}

fn need<T>(field: Option<T>, name: &str) -> Result<T, FormatError> {
    field.ok_or_else(|| FormatError::damaged(format_args!("missing field `{name}`")))
}
