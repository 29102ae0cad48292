//! Turns what a piece of the screen means into a ratatui [`Style`].
//!
//! Nothing is told by colour alone: a shape, a sign or a weight always says it too.

pub(crate) mod ascii;
mod colours;

use colours::{Pair, Scheme, TileColours};
use ratatui::{
    style::{Color, Style},
    text::Span,
};

use crate::{engine::notation::Colour, store::ThemeName};

/// What the terminal can show and send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capabilities {
    pub(crate) colours: ColourDepth,
    /// False under `NO_COLOR`.
    pub(crate) colour_wanted: bool,
    pub(crate) unicode: bool,
    /// False on Windows, where crossterm drops most emoji from the input without a trace.
    pub(crate) sends_emoji: bool,
    /// `None` until the terminal has reported it, which not all do.
    pub(crate) background: Option<Background>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColourDepth {
    None,
    Eight,
    Sixteen,
    /// 256 colours or more.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix terminals are asked"))]
pub(crate) enum Background {
    Dark,
    Light,
}

/// What a piece of text means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    /// Secondary text.
    Quiet,
    /// Lines and empty holes, which need not be read.
    Faint,
    Accent,
    Good,
    Warning,
    Bad,
}

/// The state of a tile whose symbol has no colour of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileState {
    Plain,
    /// Its symbol is being typed or pointed at.
    Highlighted,
    NotedIn,
    NotedHere,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    /// `None` in monochrome.
    scheme: Option<Scheme>,
    depth: ColourDepth,
    pub(crate) unicode: bool,
}

impl Theme {
    /// Asking for `dark` or `light` by name overrides `NO_COLOR`, as that convention says.
    pub(crate) fn new(name: ThemeName, terminal: Capabilities) -> Self {
        let on_own_background = match terminal.background {
            Some(Background::Dark) => colours::ON_DARK,
            Some(Background::Light) => colours::ON_LIGHT,
            None => colours::ON_EITHER,
        };
        let full_and_basic = match name {
            ThemeName::Auto | ThemeName::Ascii if terminal.colour_wanted => {
                Some((on_own_background, colours::BASIC))
            }
            ThemeName::Dark => Some((colours::DARK, colours::BASIC_DARK)),
            ThemeName::Light => Some((colours::LIGHT, colours::BASIC_LIGHT)),
            _ => None,
        };
        let scheme = full_and_basic.and_then(|(full, basic)| match terminal.colours {
            ColourDepth::None => None,
            ColourDepth::Eight | ColourDepth::Sixteen => Some(basic),
            ColourDepth::Full => Some(full),
        });
        let unicode = terminal.unicode && name != ThemeName::Ascii;
        Self { scheme, depth: terminal.colours, unicode }
    }

    /// The style of the whole window.
    pub(crate) fn page(&self) -> Style {
        self.scheme.and_then(|scheme| scheme.page).map_or_else(Style::new, pair_style)
    }

    pub(crate) fn style(&self, tone: Tone) -> Style {
        let colour = self.scheme.and_then(|scheme| match tone {
            Tone::Quiet => scheme.greys.map(|[quiet, _]| quiet),
            Tone::Faint => scheme.greys.map(|[_, faint]| faint),
            _ => hue_index(tone).map(|index| scheme.tones[index]),
        });
        match (colour, tone) {
            (Some(colour), _) => Style::new().fg(Color::Indexed(colour)),
            (None, Tone::Quiet | Tone::Faint) => Style::new().dim(),
            (None, Tone::Bad) => Style::new().bold(),
            (None, _) => Style::new(),
        }
    }

    /// The style of text on a solid shape.
    pub(crate) fn filled_style(&self, tone: Tone) -> Style {
        match self.scheme.zip(hue_index(tone)) {
            Some((scheme, index)) => bold_pair_style(scheme.fills[index]),
            None => Style::new().reversed().bold(),
        }
    }

    pub(crate) fn text(&self, tone: Tone, text: impl ToString) -> Span<'static> {
        Span::styled(text.to_string(), self.style(tone))
    }

    pub(crate) fn bold(&self, tone: Tone, text: impl ToString) -> Span<'static> {
        Span::styled(text.to_string(), self.style(tone).bold())
    }

    pub(crate) fn filled(&self, tone: Tone, text: impl ToString) -> Span<'static> {
        Span::styled(text.to_string(), self.filled_style(tone))
    }

    /// The style of a tile with a background, if the theme has the colours for one.
    pub(crate) fn tile(&self, state: TileState) -> Option<Style> {
        let TileColours { plain, highlighted, noted_in, noted_here } = self.scheme?.tiles?;
        Some(bold_pair_style(match state {
            TileState::Plain => plain,
            TileState::Highlighted => highlighted,
            TileState::NotedIn => noted_in,
            TileState::NotedHere => noted_here,
        }))
    }

    /// The style of a symbol that stands on the page's own background.
    pub(crate) fn bare_tile(&self, state: TileState) -> Style {
        match state {
            TileState::Plain => Style::new().bold(),
            TileState::Highlighted => self.style(Tone::Accent).bold().underlined(),
            TileState::NotedIn => self.style(Tone::Warning).bold(),
            TileState::NotedHere => self.style(Tone::Good).bold(),
        }
    }

    /// The style of a tile that is filled with a peg's colour. `None` in monochrome.
    pub(crate) fn peg_tile(&self, colour: Colour) -> Option<Style> {
        self.scheme.map(|_| bold_pair_style(colours::text_on(self.peg_fill(colour))))
    }

    /// The style of a small square in a peg's colour. `None` in monochrome.
    pub(crate) fn peg_swatch(&self, colour: Colour) -> Option<Style> {
        let index = if self.scheme?.is_dark {
            colours::peg_shades(colour).bright
        } else {
            self.peg_fill(colour)
        };
        Some(Style::new().fg(Color::Indexed(index)))
    }

    /// The style of a peg's letter. Yellow and white are unreadable on a light background, so the
    /// letter has the peg's colour only on a dark one.
    pub(crate) fn peg_letter(&self, colour: Colour) -> Style {
        let is_dark = self.scheme.is_some_and(|scheme| scheme.is_dark);
        self.peg_swatch(colour).filter(|_| is_dark).unwrap_or_default().bold()
    }

    fn peg_fill(&self, colour: Colour) -> u8 {
        let shades = colours::peg_shades(colour);
        match self.depth {
            ColourDepth::Full => shades.fill,
            ColourDepth::Sixteen => shades.of_sixteen,
            ColourDepth::Eight | ColourDepth::None => shades.of_eight,
        }
    }
}

/// The index of a tone in a scheme's `tones` and `fills`, if it has a hue.
fn hue_index(tone: Tone) -> Option<usize> {
    [Tone::Accent, Tone::Good, Tone::Warning, Tone::Bad].iter().position(|&hue| hue == tone)
}

fn pair_style([foreground, background]: Pair) -> Style {
    Style::new().fg(Color::Indexed(foreground)).bg(Color::Indexed(background))
}

/// Basic black is never made bold, because terminals show bold black as grey.
fn bold_pair_style(pair: Pair) -> Style {
    if pair[0] == colours::BASIC_BLACK { pair_style(pair) } else { pair_style(pair).bold() }
}
