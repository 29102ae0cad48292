//! A score as small pegs and as counts.

use ratatui::text::{Line, Span};

use super::{BoardStyle, text::spaces};
use crate::{
    engine::board::Score,
    tui::{layout::counter_width, theme::Tone},
};

/// The two kinds of score peg.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Peg {
    Black,
    White,
}

impl Peg {
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Black => "right place",
            Self::White => "wrong place",
        }
    }
}

/// A score's counts as a row shows them: `1 2`.
pub(crate) fn counts_text(score: Score) -> String {
    score.to_string().replace(',', " ")
}

/// A score for a sentence, where no heading says which count is which: `1● 2○`.
pub(crate) fn counts_with_pegs(score: Score) -> String {
    if score.tells_whites() {
        format!("{}● {}○", score.black(), score.white())
    } else {
        format!("{}●", score.black())
    }
}

impl BoardStyle<'_> {
    /// The kinds of peg that a score has on this board.
    pub(crate) fn peg_kinds(self) -> &'static [Peg] {
        if self.rules.tells_whites() { &[Peg::Black, Peg::White] } else { &[Peg::Black] }
    }

    /// Score pegs have no colour on a colour board, where they would read as more code pegs.
    pub(crate) fn peg(self, peg: Peg) -> Span<'static> {
        let (glyph, tone) = match peg {
            Peg::Black => ("●", Tone::Good),
            Peg::White => ("○", Tone::Warning),
        };
        self.theme.text(if self.has_colours() { Tone::Plain } else { tone }, glyph)
    }

    /// Each kind of peg, with its meaning.
    pub(crate) fn pegs_legend(self) -> Vec<(Span<'static>, &'static str)> {
        self.peg_kinds().iter().map(|&peg| (self.peg(peg), peg.meaning())).collect()
    }

    /// So many black and white pegs, and a dot for each hole that earned none.
    pub(crate) fn pegs(self, [black, white]: [usize; 2], pitch: u16) -> Line<'static> {
        let mut line = Line::default();
        for index in 0..self.rules.holes() {
            if index > 0 {
                line.push_span(spaces(pitch.saturating_sub(1).into()));
            }
            line.push_span(if index < black {
                self.peg(Peg::Black)
            } else if index < black + white {
                self.peg(Peg::White)
            } else {
                self.theme.text(Tone::Faint, "·")
            });
        }
        line
    }

    pub(crate) fn counts(self, score: Score) -> Line<'static> {
        let count = |&peg: &Peg| if peg == Peg::Black { score.black() } else { score.white() };
        self.in_count_columns(self.peg_kinds().iter().map(|peg| Span::raw(count(peg).to_string())))
    }

    /// Sets one span in the column of each count.
    pub(super) fn in_count_columns(
        self,
        spans: impl Iterator<Item = Span<'static>>,
    ) -> Line<'static> {
        let width = usize::from(counter_width(self.rules));
        let mut line = Line::default();
        for (index, span) in spans.enumerate() {
            line.push_span(spaces(index));
            line.push_span(Span::styled(format!("{:>width$}", span.content), span.style));
        }
        line
    }
}
