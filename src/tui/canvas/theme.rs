//! Colours and glyphs. Nothing is told by colour alone: shape or weight always says it too.

use ratatui::style::{Color, Modifier, Style};

use crate::{
    engine::notation::{Alphabet, Colour},
    game::MAX_SCREEN_COLOURS,
    store::ThemeName,
    tui::context::Tone,
};

/// Backgrounds for symbols, all light enough for black text, neighbours far apart in hue.
const SYMBOL_COLOURS: [u8; 16] =
    [210, 75, 221, 114, 183, 215, 80, 218, 149, 250, 141, 180, 72, 205, 153, 143];
/// The same, where a terminal has only its own sixteen colours. With eight, the first seven repeat.
const BASIC_SYMBOL_COLOURS: [u8; 13] = [1, 4, 3, 2, 5, 6, 7, 9, 12, 11, 10, 13, 14];
/// Behind a symbol that brings its own colours, as an emoji does, or that has none among colours.
const NEUTRAL: u8 = 252;
/// The fills that need white text.
const DARK_FILLS: [u8; 8] = [1, 4, 5, 26, 91, 94, 160, 238];
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const BASIC_BLACK: u8 = 0;
const BASIC_WHITE: u8 = 7;

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColourDepth {
    None,
    Eight,
    Sixteen,
    /// 256 or more.
    Full,
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    pub(crate) colours: ColourDepth,
    /// False under `NO_COLOR`.
    pub(crate) colour_wanted: bool,
    pub(crate) unicode: bool,
}

#[derive(Clone, Copy, Debug)]
struct Palette {
    /// The text and the page. Without them, the terminal's own show through.
    page: Option<[u8; 2]>,
    /// Without it, quiet text is dim.
    quiet: Option<u8>,
    accent: u8,
    good: u8,
    warning: u8,
    bad: u8,
    /// Text on a filled shape of one of those colours.
    on_fill: u8,
}

/// Mid-tones, which read on a light background and on a dark one.
const AUTO: Palette = Palette {
    page: None,
    quiet: Some(244),
    accent: 32,
    good: 29,
    warning: 166,
    bad: 167,
    on_fill: WHITE,
};
const DARK: Palette = Palette {
    page: Some([253, 234]),
    quiet: Some(246),
    accent: 75,
    good: 114,
    warning: 221,
    bad: 210,
    on_fill: BLACK,
};
const LIGHT: Palette = Palette {
    page: Some([235, 231]),
    quiet: Some(242),
    accent: 25,
    good: 28,
    warning: 130,
    bad: 160,
    on_fill: WHITE,
};

/// For a terminal with 8 or 16 colours.
const BASIC: Palette = Palette {
    page: None,
    quiet: None,
    accent: 6,
    good: 2,
    warning: 3,
    bad: 1,
    on_fill: BASIC_BLACK,
};
const BASIC_DARK: Palette = Palette { page: Some([BASIC_WHITE, BASIC_BLACK]), ..BASIC };
const BASIC_LIGHT: Palette = Palette {
    page: Some([BASIC_BLACK, BASIC_WHITE]),
    accent: 4,
    warning: 5,
    on_fill: BASIC_WHITE,
    ..BASIC
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    palette: Option<Palette>,
    /// Behind each symbol.
    fills: [u8; MAX_SCREEN_COLOURS],
    pub(crate) unicode: bool,
}

impl Theme {
    /// Asking for `dark` or `light` by name overrides `NO_COLOR`, as that convention has it.
    pub(crate) fn new(name: ThemeName, abilities: Abilities, alphabet: &Alphabet) -> Self {
        let Abilities { colours, colour_wanted, unicode } = abilities;
        let palettes = match name {
            ThemeName::Auto | ThemeName::Ascii => colour_wanted.then_some([AUTO, BASIC]),
            ThemeName::Dark => Some([DARK, BASIC_DARK]),
            ThemeName::Light => Some([LIGHT, BASIC_LIGHT]),
            ThemeName::Mono => None,
        };
        let palette = palettes.and_then(|[full, basic]| match colours {
            ColourDepth::None => None,
            ColourDepth::Eight | ColourDepth::Sixteen => Some(basic),
            ColourDepth::Full => Some(full),
        });
        let fills = std::array::from_fn(|symbol| fill(symbol as u8, alphabet, colours));
        Self { palette, fills, unicode: unicode && name != ThemeName::Ascii }
    }

    pub(crate) fn page(&self) -> Style {
        let page = self.palette.and_then(|palette| palette.page);
        page.map_or_else(Style::new, |[text, paper]| {
            Style::new().fg(Color::Indexed(text)).bg(Color::Indexed(paper))
        })
    }

    fn colour(&self, tone: Tone) -> Option<Color> {
        let palette = self.palette?;
        Some(Color::Indexed(match tone {
            Tone::Plain => return None,
            Tone::Quiet => palette.quiet?,
            Tone::Accent => palette.accent,
            Tone::Good => palette.good,
            Tone::Warning => palette.warning,
            Tone::Bad => palette.bad,
        }))
    }

    pub(crate) fn text(&self, tone: Tone) -> Style {
        match (self.colour(tone), tone) {
            (Some(colour), _) => Style::new().fg(colour),
            (None, Tone::Quiet) => Modifier::DIM.into(),
            (None, Tone::Bad) => Modifier::BOLD.into(),
            (None, _) => Style::new(),
        }
    }

    pub(crate) fn strong(&self, tone: Tone) -> Style {
        self.text(tone).add_modifier(Modifier::BOLD)
    }

    /// Text on a solid shape.
    pub(crate) fn filled(&self, tone: Tone) -> Style {
        match (self.palette, self.colour(tone)) {
            (Some(palette), Some(fill)) => ink(palette.on_fill).bg(fill),
            _ => Style::new().reversed().bold(),
        }
    }

    pub(crate) fn symbol(&self, symbol: u8) -> Style {
        let Some(&fill) = self.palette.and(self.fills.get(usize::from(symbol))) else {
            return Style::new().bold();
        };
        let [black, white] = if fill < 16 { [BASIC_BLACK, BASIC_WHITE] } else { [BLACK, WHITE] };
        ink(if DARK_FILLS.contains(&fill) { white } else { black }).bg(Color::Indexed(fill))
    }

    pub(crate) fn has_colours(&self) -> bool {
        self.palette.is_some()
    }

    /// Whether symbols can be drawn as tall tiles, which are made of coloured half blocks.
    pub(crate) fn has_tiles(&self) -> bool {
        self.unicode && self.has_colours()
    }
}

/// The colour behind a symbol: the one it is named after, if any.
fn fill(symbol: u8, alphabet: &Alphabet, colours: ColourDepth) -> u8 {
    let is_picture = !alphabet.label(symbol).starts_with(char::is_alphanumeric);
    let among_colours = (0..MAX_SCREEN_COLOURS as u8).any(|other| alphabet.colour(other).is_some());
    let [full, sixteen, eight] = match alphabet.colour(symbol) {
        Some(colour) => named_fills(colour),
        None if among_colours || (is_picture && alphabet.label_width() > 1) => [NEUTRAL, 7, 7],
        None => [&SYMBOL_COLOURS[..], &BASIC_SYMBOL_COLOURS, &BASIC_SYMBOL_COLOURS[..7]]
            .map(|fills| fills[usize::from(symbol) % fills.len()]),
    };
    match colours {
        ColourDepth::Full => full,
        ColourDepth::Sixteen => sixteen,
        ColourDepth::Eight | ColourDepth::None => eight,
    }
}

/// Among 256 colours, 16 and 8.
fn named_fills(colour: Colour) -> [u8; 3] {
    match colour {
        Colour::Red => [160, 1, 1],
        Colour::Green => [34, 2, 2],
        Colour::Blue => [26, 4, 4],
        Colour::Yellow => [226, 11, 3],
        Colour::Orange => [208, 3, 3],
        Colour::Purple => [91, 5, 5],
        Colour::White => [255, 15, 7],
        Colour::Cyan => [51, 14, 6],
        Colour::Magenta => [201, 13, 5],
        Colour::Lime => [118, 10, 2],
        Colour::Teal => [30, 6, 6],
        Colour::Silver => [250, 7, 7],
        Colour::Black => [238, 8, 7],
        Colour::Brown => [94, 3, 3],
        Colour::Pink => [218, 9, 5],
        Colour::Grey => [245, 7, 7],
    }
}

/// Text on a filled shape. It is bold, except where terminals would take that to mean grey.
fn ink(colour: u8) -> Style {
    let style = Style::new().fg(Color::Indexed(colour));
    if colour == BASIC_BLACK { style } else { style.bold() }
}

/// The stand-in for one of the game's own glyphs, where only ASCII is to be shown.
pub(crate) fn ascii(glyph: char) -> Option<char> {
    Some(match glyph {
        '●' | '•' => '*',
        '○' => 'o',
        '·' | '─' | '–' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '━' | '▃' | '▄' | '▅' => '=',
        '┃' | '┏' | '┓' | '┗' | '┛' | '█' | '▆' | '▇' | '■' => '#',
        '□' | '…' => '.',
        '▁' | '▂' => '_',
        '◇' | '↑' => '^',
        '↓' => 'v',
        '←' | '‹' => '<',
        '→' | '›' | '▸' => '>',
        '×' => 'x',
        _ if glyph.is_ascii() => glyph,
        _ => return None,
    })
}
