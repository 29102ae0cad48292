//! What the names of a table's columns, or the keys of a JSON record, say about its rows.

use heck::ToSnakeCase;

use super::vocabulary::{is_label_word, is_legend_word, is_player_word};
use crate::engine::notation::{CountKind, ScoreOrder, number};

/// The most columns in a header. Each is checked in every row, so more would be slow to refute.
const MOST_COLUMNS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Guess,
    /// A whole score, perhaps with the order of its figures, as in `Cows/Bulls`.
    Score(Option<ScoreOrder>),
    Count(CountKind),
    /// A name that ends in this number. Columns such as `Peg 1` and `Peg 2` are the guess's holes.
    Numbered(usize),
    /// A name such as `Turn` or `#`, or no name.
    Label,
    /// Says whose row it is, or of which game.
    Player,
    /// An unknown name that speaks of the score, as `corrected bulls` does.
    Legend,
    /// Notes, times and the like, which may have any values.
    Note,
    Unknown,
}

/// Columns among which the score is beyond doubt.
pub(super) struct Header {
    pub(super) columns: Vec<Column>,
    /// The column of the whole score, or those of its two figures.
    pub(super) score: Vec<usize>,
    pub(super) order: Option<ScoreOrder>,
}

impl Header {
    pub(super) fn new(names: impl Iterator<Item = impl AsRef<str>>) -> Option<Self> {
        let columns: Vec<_> =
            names.take(MOST_COLUMNS + 1).map(|name| Column::named(name.as_ref())).collect();
        if columns.len() > MOST_COLUMNS {
            return None;
        }
        let mut counts = Vec::new();
        let mut wholes = Vec::new();
        for (index, &column) in columns.iter().enumerate() {
            match column {
                Column::Count(kind) => counts.push((index, kind)),
                Column::Score(order) => wholes.push((index, order)),
                _ => {}
            }
        }
        if counts.len() == 3 {
            counts.retain(|&(_, kind)| kind != CountKind::Total);
        }
        let (score, order) = match (&counts[..], &wholes[..]) {
            (&[(first, one), (second, other)], _) => {
                (vec![first, second], Some(ScoreOrder::of(one, other)?))
            }
            ([], &[(whole, order)]) => (vec![whole], order),
            _ => return None,
        };
        Some(Self { columns, score, order })
    }
}

impl Column {
    /// A name may explain itself in brackets, or name both figures: `Score (bulls, cows)`.
    fn named(name: &str) -> Self {
        let parts = name.split(['/', '(', ')', ',']).filter(|part| !part.trim().is_empty());
        let mut parts: Vec<_> = parts.take(4).map(Self::of_words).collect();
        parts.dedup();
        match parts[..] {
            [] => Self::Label,
            [only] => only,
            [Self::Count(one), Self::Count(other)]
            | [Self::Score(_), Self::Count(one), Self::Count(other)] => {
                ScoreOrder::of(one, other).map_or(Self::Unknown, |order| Self::Score(Some(order)))
            }
            _ => Self::Unknown,
        }
    }

    fn of_words(name: &str) -> Self {
        if let Some(kind) = CountKind::named(name) {
            return Self::Count(kind);
        }
        let snake_case = name.to_snake_case();
        let words: Vec<_> = snake_case.split('_').collect();
        let counted = match &words[..] {
            ["number" | "no", "of", rest @ ..]
            | ["num" | "n", rest @ ..]
            | [rest @ .., "count"] => rest,
            all => all,
        };
        if let Some(kind) = CountKind::named(&counted.join(" ")) {
            return Self::Count(kind);
        }
        let ending = snake_case.rsplit(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        match words[..] {
            [.., "guess" | "guesses"] if !name.contains('#') => Self::Guess,
            ["score" | "result" | "feedback" | "response" | "pegs"] => Self::Score(None),
            [.., "note" | "notes" | "comment" | "comments" | "remarks"]
            | [.., "time" | "seconds" | "left" | "remaining"] => Self::Note,
            _ if words.iter().any(|word| is_player_word(word)) => Self::Player,
            ["" | "n"] => Self::Label,
            _ if words.iter().any(|word| word.len() > 1 && is_legend_word(word)) => Self::Legend,
            _ if matches!(ending.len(), 1 | 2) => {
                number(ending).map_or(Self::Unknown, Self::Numbered)
            }
            _ if words.iter().all(|word| is_label_word(word)) => Self::Label,
            _ => Self::Unknown,
        }
    }
}
