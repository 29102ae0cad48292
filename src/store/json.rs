//! The JSON encoding of the game's values, and the errors in reading it.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    engine::{
        board::{Code, MAX_HOLES, Rules, SYMBOLS},
        notation::excerpt,
    },
    game::{Date, Origin},
};

/// Why stored JSON cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FormatError {
    #[error("it is from a newer version of Mark4 (format {0})")]
    Newer(u64),
    #[error("it is damaged ({0})")]
    Damaged(String),
}

impl FormatError {
    pub(super) fn damaged(cause: impl Display) -> Self {
        // A parser's message may quote any amount of the file.
        Self::Damaged(cause.to_string().chars().take(120).collect())
    }

    pub(super) fn too_large(rules: Rules) -> Self {
        Self::damaged(format_args!("{rules} is too large for this game"))
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// Parses an object of the `latest` version or an earlier one. A newer version may have any shape,
/// so it is reported as newer even if parsing fails.
pub(super) fn from_json<'a, T: Deserialize<'a>>(
    text: &'a str,
    latest: u64,
    version_of: impl FnOnce(&T) -> u64,
) -> Result<T, FormatError> {
    let value = serde_json::from_str(text);
    let version = match &value {
        Ok(value) => version_of(value),
        Err(_) => serde_json::from_str(text).map_or(latest, |Versioned { version }| version),
    };
    if version > latest {
        Err(FormatError::Newer(version))
    } else {
        value.map_err(FormatError::damaged)
    }
}

/// A value stored as the string that it prints as.
#[derive(Clone, Copy, Debug)]
pub(super) struct Text<T>(pub(super) T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&str>::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
    }
}

impl Display for Origin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Seeded => f.write_str("seeded"),
            Self::Daily(date) => write!(f, "daily {date}"),
            Self::Challenge => f.write_str("challenge"),
        }
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "random" => Ok(Self::Random),
            "seeded" => Ok(Self::Seeded),
            "challenge" => Ok(Self::Challenge),
            _ => (text.strip_prefix("daily ").and_then(|date| date.parse::<Date>().ok()))
                .map(Self::Daily)
                .ok_or("an origin is random, seeded, challenge, or daily and a date"),
        }
    }
}

/// Parses a code in exactly its printed form. This does not allocate, because a history can hold
/// half a million codes.
pub(super) fn code(rules: Rules, text: &str) -> Result<Code, FormatError> {
    let wrong = || FormatError::damaged(format_args!("{} is not a code of {rules}", excerpt(text)));
    let mut buffer = [0; MAX_HOLES];
    let symbols = buffer.get_mut(..text.len()).ok_or_else(wrong)?;
    for (symbol, byte) in symbols.iter_mut().zip(text.bytes()) {
        *symbol = SYMBOLS.bytes().position(|known| known == byte).ok_or_else(wrong)? as u8;
    }
    Code::new(rules, symbols).map_err(|_| wrong())
}

pub(super) fn codes(rules: Rules, text: &str) -> Result<Vec<Code>, FormatError> {
    text.split_ascii_whitespace().map(|word| code(rules, word)).collect()
}

/// Joins the items with spaces.
pub(super) fn spaced(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
