//! The colours of each theme, as indexes into a terminal's 256.

use crate::engine::notation::Colour;

const BLACK: u8 = 16;
const WHITE: u8 = 231;
pub(super) const BASIC_BLACK: u8 = 0;
const BASIC_WHITE: u8 = 7;

/// A foreground and a background.
pub(super) type Pair = [u8; 2];

#[derive(Clone, Copy, Debug)]
pub(super) struct Scheme {
    /// The whole window. `None` keeps the terminal's own colours.
    pub(super) page: Option<Pair>,
    /// Secondary text, and then lines and empty holes. `None` uses the dim attribute for both.
    pub(super) greys: Option<[u8; 2]>,
    /// Text in the tones accent, good, warning and bad.
    pub(super) tones: [u8; 4],
    /// Solid shapes in the same tones.
    pub(super) fills: [Pair; 4],
    /// The colours of tiles. `None` with sixteen colours, which have no background quiet enough.
    pub(super) tiles: Option<TileColours>,
    /// Whether the background is known to be dark, so that every peg colour is readable as text.
    pub(super) is_dark: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TileColours {
    pub(super) plain: Pair,
    pub(super) highlighted: Pair,
    pub(super) noted_in: Pair,
    pub(super) noted_here: Pair,
}

const DARK_TILES: TileColours = TileColours {
    plain: [WHITE, 238],
    highlighted: [WHITE, 24],
    noted_in: [WHITE, 94],
    noted_here: [WHITE, 22],
};

pub(super) const ON_DARK: Scheme = Scheme {
    page: None,
    greys: Some([247, 241]),
    tones: [75, 78, 221, 210],
    fills: [[WHITE, 26], [BLACK, 41], [BLACK, 220], [WHITE, 160]],
    tiles: Some(DARK_TILES),
    is_dark: true,
};

pub(super) const ON_LIGHT: Scheme = Scheme {
    page: None,
    greys: Some([241, 247]),
    tones: [25, 22, 94, 124],
    fills: [[WHITE, 26], [BLACK, 41], [BLACK, 214], [WHITE, 160]],
    tiles: Some(TileColours {
        plain: [235, 252],
        highlighted: [BLACK, 153],
        noted_in: [BLACK, 223],
        noted_here: [BLACK, 151],
    }),
    is_dark: false,
};

/// Mid-tones, for a terminal that does not report its background.
pub(super) const ON_EITHER: Scheme =
    Scheme { greys: Some([244, 244]), tones: [32, 29, 166, 167], is_dark: false, ..ON_DARK };

pub(super) const DARK: Scheme = Scheme { page: Some([253, 234]), ..ON_DARK };
pub(super) const LIGHT: Scheme = Scheme { page: Some([235, WHITE]), ..ON_LIGHT };

/// For a terminal with 8 or 16 colours.
pub(super) const BASIC: Scheme = Scheme {
    page: None,
    greys: None,
    tones: [6, 2, 3, 1],
    fills: [[BASIC_BLACK, 6], [BASIC_BLACK, 2], [BASIC_BLACK, 3], [BASIC_WHITE, 1]],
    tiles: None,
    is_dark: false,
};
pub(super) const BASIC_DARK: Scheme = Scheme { page: Some([BASIC_WHITE, BASIC_BLACK]), ..BASIC };
pub(super) const BASIC_LIGHT: Scheme =
    Scheme { page: Some([BASIC_BLACK, BASIC_WHITE]), tones: [4, 2, 5, 1], ..BASIC };

/// Black or white text on `fill`, whichever is easier to read.
pub(super) fn text_on(fill: u8) -> Pair {
    const DARK_FILLS: [u8; 8] = [1, 4, 5, 26, 91, 94, 160, 238];
    let [black, white] = if fill < 16 { [BASIC_BLACK, BASIC_WHITE] } else { [BLACK, WHITE] };
    [if DARK_FILLS.contains(&fill) { white } else { black }, fill]
}

/// The shades in which a code peg of one colour is drawn.
pub(super) struct PegShades {
    /// Among 256 colours, as a background.
    pub(super) fill: u8,
    /// Among 256 colours, as text on a dark background.
    pub(super) bright: u8,
    pub(super) of_sixteen: u8,
    pub(super) of_eight: u8,
}

pub(super) fn peg_shades(colour: Colour) -> PegShades {
    let [fill, bright, of_sixteen, of_eight] = match colour {
        Colour::Red => [160, 203, 1, 1],
        Colour::Green => [34, 77, 2, 2],
        Colour::Blue => [26, 69, 4, 4],
        Colour::Yellow => [220, 226, 11, 3],
        Colour::Orange => [208, 208, 3, 3],
        Colour::Purple => [91, 171, 5, 5],
        Colour::White => [252, 231, 15, 7],
        Colour::Cyan => [44, 51, 14, 6],
        Colour::Magenta => [201, 201, 13, 5],
        Colour::Lime => [118, 118, 10, 2],
        Colour::Teal => [30, 37, 6, 6],
        Colour::Silver => [250, 250, 7, 7],
        Colour::Black => [238, 246, 8, 7],
        Colour::Brown => [94, 137, 3, 3],
        Colour::Pink => [218, 218, 9, 5],
        Colour::Grey => [245, 248, 7, 7],
    };
    PegShades { fill, bright, of_sixteen, of_eight }
}
