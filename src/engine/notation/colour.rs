//! The colours that a symbol can be named after.

use crate::engine::board::{Choice, choice};

choice! {
    /// A colour that a screen can show.
    Colour {
        Red = "red",
        Green = "green",
        Blue = "blue",
        Yellow = "yellow",
        Orange = "orange",
        Purple = "purple",
        White = "white",
        Cyan = "cyan",
        Magenta = "magenta",
        Lime = "lime",
        Teal = "teal",
        Silver = "silver",
        Black = "black",
        Brown = "brown",
        Pink = "pink",
        Grey = "grey",
    }
}

/// How many colours `--symbols colours` offers. Their initials all differ.
pub(crate) const USUAL_COLOURS: usize = 12;

impl Colour {
    fn names() -> impl Iterator<Item = (&'static str, Self)> {
        let synonyms = [("gray", Self::Grey), ("violet", Self::Purple)];
        Self::all().map(|colour| (colour.name(), colour)).chain(synonyms)
    }

    pub(crate) fn called(name: &str) -> Option<Self> {
        Self::names().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, colour)| colour)
    }

    /// The colour that a letter stands for in `RGBYOP`. As in printing, `K` is black.
    pub(super) fn with_initial(letter: &str) -> Option<Self> {
        let usual = Self::names().find(|(name, _)| name[..1].eq_ignore_ascii_case(letter));
        usual.map(|(_, colour)| colour).or(letter.eq_ignore_ascii_case("k").then_some(Self::Black))
    }
}
