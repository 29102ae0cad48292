//! What the helper's pane shows.

use ratatui::{Frame, layout::Constraint};

use super::{GUESS, HelperPane, SCORE, SIDE, TRIES};
use crate::{
    engine::notation::printable,
    game::{Helper, wording},
    reader::ProposedRow,
    tui::{
        command::Command,
        context::Context,
        panes::shared::{BoardPane, PaneTitle, caption},
        theme::Tone,
        widgets::{
            BoardStyle, Button, GuessRow, HitMap, Holes, Links, Marker, Remark, ScoreView, palette,
        },
    },
};

impl HelperPane {
    pub(super) fn pane(&self, cx: &Context, helper: &Helper) -> BoardPane {
        let field = if cx.focus == SCORE { SCORE } else { GUESS };
        let is_open = self.check_open(helper).is_ok();
        let buttons = vec![
            Button::new("New", Command::New(Some(SIDE))).default_if(!is_open),
            Button::new("Retract", Command::Retract).enabled_if(!helper.board().is_empty()),
            Button::new(self.enter_label(cx), Command::Submit(field))
                .enabled_if(is_open)
                .default_if(cx.focus == field),
        ];
        BoardPane {
            row_count: self.row_count(helper),
            scroll: self.scroll,
            highlighted: self.guess.symbols(),
            palette: self.palette(cx, helper),
            buttons,
            ..BoardPane::new(SIDE, PaneTitle::new("Your game elsewhere", "Helper"))
        }
    }

    /// The played rows, and then the proposed ones or the one that is being entered.
    pub(super) fn row_count(&self, helper: &Helper) -> usize {
        helper.board().len() + self.proposed.len().max((!helper.is_solved()).into())
    }

    fn palette(&self, cx: &Context, helper: &Helper) -> Links {
        let style = BoardStyle::of(cx);
        if self.check_open(helper).is_err() {
            let found = format!("Found it in {}", wording::guesses(helper.board().len()));
            caption(cx.theme.bold(Tone::Good, found))
        } else if cx.focus == SCORE {
            palette::pegs(style, SCORE)
        } else {
            let width = cx.layout.pane_areas(SIDE).palette.width;
            palette::symbols(style, GUESS, Some(&cx.session().notes_shown(SIDE)), width)
        }
    }

    pub(super) fn row(&self, cx: &Context, helper: &Helper, index: usize) -> GuessRow {
        let board = helper.board();
        if index == self.edited_row.unwrap_or(board.len()) {
            return self.edited(cx, helper);
        }
        let Some(&clue) = board.clues().get(index) else {
            let proposed = self.proposed.get(index - board.len());
            return proposed.map(|row| proposed_row(cx, row)).unwrap_or_default();
        };
        // The counts of codes left assume that every score is right.
        let has_counts = !helper.allows_wrong_score() && !helper.is_inconsistent();
        let mut row = GuessRow {
            remark: board.left(index).filter(|_| has_counts).map(Remark::CodesLeft),
            click_side: Some(SIDE),
            ..GuessRow::scored(clue)
        };
        self.repairs.mark(cx, index, &mut row);
        row
    }

    /// The row in the two editors. While it is new and empty, it shows the suggested guess.
    fn edited(&self, cx: &Context, helper: &Helper) -> GuessRow {
        let is_blank = self.guess.is_empty() && self.edited_row.is_none();
        let suggestion =
            helper.suggestion().filter(|_| is_blank).map(|suggestion| suggestion.guess);
        let mut row =
            GuessRow::new(Holes::editing(cx, &self.guess, GUESS).with_placeholder(suggestion));
        if cx.focus == SCORE || self.edited_row.is_some() || self.is_guess_complete(cx) {
            row.score = ScoreView::editing(cx, &self.score, SCORE);
        } else if suggestion.is_some() {
            row.remark = Some(Remark::Text(cx.theme.text(Tone::Accent, "← suggested").into()));
        }
        row.marker = self.edited_row.map(|_| Marker::PointedOut(Tone::Accent));
        row
    }
}

/// A pasted row that waits its turn, with the start of the words that it came with.
fn proposed_row(cx: &Context, row: &ProposedRow) -> GuessRow {
    let text = &row.line.text;
    let after_guess =
        text.split_once(&cx.alphabet.spell(row.guess)).map_or(&**text, |(_, rest)| rest);
    let words = printable(after_guess.trim());
    let room = cx.layout.pane_areas(SIDE).rows.width.saturating_sub(cx.layout.row.after_holes());
    let lines = textwrap::wrap(&words, usize::from(room.max(2)) - 1);
    let start = format!("{}{}", lines[0], if lines.len() > 1 { "…" } else { "" });
    let remark = Remark::Text(cx.theme.text(Tone::Quiet, start).into());
    GuessRow { remark: Some(remark), ..GuessRow::new(Holes::Code(row.guess)) }
}

/// Draws the tries that are left, where other panes have their target.
pub(super) fn draw_tries(cx: &Context, frame: &mut Frame, hits: &mut HitMap, helper: &Helper) {
    let theme = &cx.theme;
    let tries = helper.tries_left().map_or(" no limit ".to_owned(), |tries| format!("{tries:^10}"));
    let value = if cx.focus == TRIES {
        theme.filled(Tone::Accent, tries)
    } else {
        theme.bold(Tone::Plain, tries)
    };
    let mut line = Links::centred();
    line.link(theme.text(Tone::Quiet, "Tries left "), Command::Focus(TRIES));
    line.link("[-]", Command::AddTries(-1));
    line.link(value, Command::Focus(TRIES));
    line.link("[+]", Command::AddTries(1));
    let area = cx.layout.pane_areas(SIDE).target;
    hits.render(frame, line, area.centered_vertically(Constraint::Length(1)));
}
