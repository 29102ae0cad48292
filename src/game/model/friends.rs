//! The extra state of a game between two friends at one keyboard.

use serde::{Deserialize, Deserializer, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::Side;
use crate::engine::notation::printable;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Friends {
    /// The players' names, left then right.
    pub(crate) names: [Name; 2],
    /// The side that must give a number for the other to find. Until then, the seat holds a random
    /// one.
    pub(crate) number_due: Option<Side>,
}

impl Friends {
    pub(crate) fn name(&self, side: Side) -> &str {
        self.names[side as usize].or(["Player 1", "Player 2"][side as usize])
    }
}

/// The most characters in a name. Two names must fit in the header.
const LONGEST_NAME: usize = 12;

/// A player's name. It is safe to print, and empty if none was given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Name(String);

impl Name {
    pub(crate) fn new(text: &str) -> Self {
        // Limit code points too: a grapheme can hold any number of combining marks.
        let text: String = printable(text.trim()).chars().take(8 * LONGEST_NAME).collect();
        Self(text.trim().graphemes(true).take(LONGEST_NAME).collect::<String>().trim().into())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The name, or `otherwise` if none was given.
    pub(crate) fn or<'a>(&'a self, otherwise: &'a str) -> &'a str {
        if self.0.is_empty() { otherwise } else { &self.0 }
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::new(&String::deserialize(deserializer)?))
    }
}
