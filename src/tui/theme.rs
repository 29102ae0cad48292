//! Colours and glyphs. Nothing is told by colour alone: shape or weight always says it too.

use ratatui::style::{Color, Modifier, Style};

use crate::store::ThemeName;

/// Backgrounds for symbols, all light enough for black text, neighbours far apart in hue.
const SYMBOL_COLOURS: [u8; 16] =
    [210, 75, 221, 114, 183, 215, 80, 218, 149, 250, 141, 180, 72, 205, 153, 143];
const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);

/// What the surroundings ask of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Surroundings {
    pub(super) colour: bool,
    pub(super) unicode: bool,
}

impl Surroundings {
    pub(super) fn from_environment() -> Self {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
        let no_colours = variable("TERM").is_some_and(|term| term.starts_with("vt"));
        Self {
            colour: variable("NO_COLOR").is_none() && !no_colours,
            unicode: locale.map_or(cfg!(windows), is_utf8),
        }
    }
}

/// What a piece of text means, which the theme turns into a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Quiet,
    Accent,
    Good,
    Warning,
    Bad,
}

#[derive(Clone, Copy, Debug)]
struct Palette {
    /// The text and the page. Without them, the terminal's own show through.
    page: Option<[u8; 2]>,
    quiet: u8,
    accent: u8,
    good: u8,
    warning: u8,
    bad: u8,
    /// Text on a filled shape of one of those colours.
    on_fill: Color,
}

/// Mid-tones, which read on a light background and on a dark one.
const AUTO: Palette = Palette {
    page: None,
    quiet: 244,
    accent: 32,
    good: 29,
    warning: 166,
    bad: 167,
    on_fill: WHITE,
};
const DARK: Palette = Palette {
    page: Some([253, 234]),
    quiet: 246,
    accent: 75,
    good: 114,
    warning: 221,
    bad: 210,
    on_fill: BLACK,
};
const LIGHT: Palette = Palette {
    page: Some([235, 231]),
    quiet: 242,
    accent: 25,
    good: 28,
    warning: 130,
    bad: 160,
    on_fill: WHITE,
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Theme {
    palette: Option<Palette>,
    pub(super) unicode: bool,
}

impl Theme {
    /// Asking for `dark` or `light` by name overrides `NO_COLOR`, as that convention has it.
    pub(super) fn new(name: ThemeName, surroundings: Surroundings) -> Self {
        let palette = match name {
            ThemeName::Auto | ThemeName::Ascii => surroundings.colour.then_some(AUTO),
            ThemeName::Dark => Some(DARK),
            ThemeName::Light => Some(LIGHT),
            ThemeName::Mono => None,
        };
        Self { palette, unicode: surroundings.unicode && name != ThemeName::Ascii }
    }

    pub(super) fn page(&self) -> Style {
        let page = self.palette.and_then(|palette| palette.page);
        page.map_or_else(Style::new, |[text, paper]| {
            Style::new().fg(Color::Indexed(text)).bg(Color::Indexed(paper))
        })
    }

    fn colour(&self, tone: Tone) -> Option<Color> {
        let palette = self.palette?;
        Some(Color::Indexed(match tone {
            Tone::Plain => return None,
            Tone::Quiet => palette.quiet,
            Tone::Accent => palette.accent,
            Tone::Good => palette.good,
            Tone::Warning => palette.warning,
            Tone::Bad => palette.bad,
        }))
    }

    pub(super) fn text(&self, tone: Tone) -> Style {
        match (self.colour(tone), tone) {
            (Some(colour), _) => Style::new().fg(colour),
            (None, Tone::Quiet) => Modifier::DIM.into(),
            (None, Tone::Bad) => Modifier::BOLD.into(),
            (None, _) => Style::new(),
        }
    }

    pub(super) fn strong(&self, tone: Tone) -> Style {
        self.text(tone).add_modifier(Modifier::BOLD)
    }

    /// Text on a solid shape.
    pub(super) fn filled(&self, tone: Tone) -> Style {
        match (self.palette, self.colour(tone)) {
            (Some(palette), Some(fill)) => Style::new().fg(palette.on_fill).bg(fill).bold(),
            _ => Style::new().reversed().bold(),
        }
    }

    pub(super) fn symbol_colour(&self, symbol: u8) -> Option<Color> {
        self.palette
            .and(SYMBOL_COLOURS.get(usize::from(symbol)))
            .map(|&index| Color::Indexed(index))
    }

    pub(super) fn symbol(&self, symbol: u8) -> Style {
        let bold = Style::new().bold();
        self.symbol_colour(symbol).map_or(bold, |colour| bold.fg(BLACK).bg(colour))
    }

    pub(super) fn has_colours(&self) -> bool {
        self.palette.is_some()
    }

    /// Whether symbols can be drawn as tall tiles, which are made of coloured half blocks.
    pub(super) fn has_tiles(&self) -> bool {
        self.unicode && self.has_colours()
    }
}

/// The stand-in for a glyph where only ASCII can be shown.
pub(super) fn ascii(glyph: char) -> char {
    match glyph {
        '●' => '*',
        '○' => 'o',
        '·' | '─' | '–' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '━' => '=',
        '┃' | '┏' | '┓' | '┗' | '┛' | '█' | '▆' | '■' => '#',
        '□' | '…' => '.',
        '▁' | '▂' => '_',
        '▃' | '▄' | '▅' => '=',
        '▇' => '#',
        '◇' | '↑' => '^',
        '↓' => 'v',
        '←' | '‹' => '<',
        '→' | '›' | '▸' => '>',
        '×' => 'x',
        _ if glyph.is_ascii() => glyph,
        _ => '?',
    }
}
