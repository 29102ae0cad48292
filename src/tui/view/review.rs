//! The review of the player's game.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{
    canvas::Canvas,
    overlay,
    text::{count_width, spaces},
};
use crate::{
    engine::{Alphabet, Appraisal, Clue, Count},
    game::{
        Review,
        wording::{self, short_count, signed},
    },
    tui::theme::Tone,
};

const WIDEST: u16 = 96;
/// The columns of the counts, the bar at its shortest, and the verdict without its best guess.
const FIGURES: usize = 46;

/// The widths of the table's columns.
struct Columns {
    number: usize,
    chip: usize,
    guess: usize,
    score: usize,
    count: usize,
    bar: usize,
    best: usize,
    /// The verdict on each guess goes on a line of its own.
    folded: bool,
}

impl Columns {
    fn fit(review: &Review, width: usize) -> Self {
        let (rules, holes) = (review.rules(), review.rules().holes());
        let count =
            short_count(Count { codes: rules.size(), exact: rules.size() < 1 << 20 }).len().max(4);
        let number = review.clues().len().max(1).ilog10() as usize + 1;
        let (score, best) = (2 * count_width(rules) + 1, holes.max(4));
        let needed =
            |chip: usize| number + (holes * chip).max(5) + score + 2 * count + best + FIGURES - 4;
        let chip = if needed(3) <= width { 3 } else { 1 };
        let bar = (6 + width.saturating_sub(needed(chip))).min(24);
        Self {
            number,
            chip,
            guess: (holes * chip).max(5),
            score,
            count,
            bar,
            best,
            folded: needed(chip) > width,
        }
    }

    fn join(
        &self,
        mut played: Vec<Span<'static>>,
        verdict: Vec<Span<'static>>,
    ) -> Vec<Line<'static>> {
        if self.folded {
            return vec![played.into(), verdict.into()];
        }
        played.extend(verdict);
        vec![played.into()]
    }

    fn heading(&self, canvas: &Canvas) -> Vec<Line<'static>> {
        let Self { number, guess, score, count, bar, best, .. } = *self;
        let left = 2 * count + 4 + bar;
        let played =
            format!("{:number$} {:guess$}  {:score$}  {:left$}", "", "guess", "", "codes left");
        let verdict = format!(" {:>6}  {:best$} {:>6}  could be it", "lost", "best", "luck");
        self.join(vec![canvas.span(Tone::Quiet, played)], vec![canvas.span(Tone::Quiet, verdict)])
    }

    fn row(
        &self,
        canvas: &Canvas,
        review: &Review,
        index: usize,
        clue: Clue,
    ) -> Vec<Line<'static>> {
        let mut played = vec![canvas.span(Tone::Quiet, format!("{:>1$} ", index + 1, self.number))];
        played.extend(canvas.chips(clue.guess, self.chip));
        played.push(spaces(self.guess + 2 - clue.guess.symbols().len() * self.chip));
        played.extend(canvas.counts(review.rules(), clue.score));
        let Some(appraisal) = review.appraisals().get(index) else {
            played.push(canvas.span(Tone::Quiet, "  …"));
            return self.join(played, Vec::new());
        };
        let (before, after) = (short_count(appraisal.before), short_count(appraisal.after));
        played.push(Span::raw(format!("  {before:>0$} → {after:<0$} ", self.count)));
        let length = |count| review.bar(count, self.bar);
        let (long, short) =
            (length(appraisal.before), length(appraisal.after).min(length(appraisal.before)));
        played.push(canvas.span(Tone::Accent, "█".repeat(short)));
        played.push(canvas.span(Tone::Quiet, "░".repeat(long - short)));
        played.push(spaces(self.bar - long));
        self.join(played, self.verdict(canvas, appraisal, review.costliest() == Some(index)))
    }

    fn verdict(
        &self,
        canvas: &Canvas,
        appraisal: &Appraisal,
        costliest: bool,
    ) -> Vec<Span<'static>> {
        let about = if appraisal.exact { "" } else { "~" };
        let lost = format!(" {:>6}  ", format!("{about}{:.2}", appraisal.lost));
        let lost = match appraisal.lost {
            _ if costliest => canvas.strong(Tone::Bad, lost),
            ..0.005 => canvas.span(Tone::Good, lost),
            _ => canvas.span(Tone::Warning, lost),
        };
        let best = Span::raw(format!("{:1$}", appraisal.best, self.best));
        let luck = Span::raw(format!(" {:>6}  ", format!("{about}{}", signed(appraisal.luck))));
        let possible = match appraisal.ruled_out_by {
            None => canvas.span(Tone::Quiet, "yes"),
            Some(row) => canvas.span(Tone::Warning, format!("no: row {}", row + 1)),
        };
        vec![lost, best, luck, possible]
    }
}

pub(super) fn draw(canvas: &mut Canvas, page: Rect, review: &Review, scrolled: usize) {
    let width = overlay::text_width(page, WIDEST);
    let columns = Columns::fit(review, width.into());
    let spaced = usize::from(page.height) >= 2 * review.clues().len() + 16;
    let mut lines = columns.heading(canvas);
    for (index, &clue) in review.clues().iter().enumerate() {
        lines.extend(spaced.then(Line::default));
        lines.extend(columns.row(canvas, review, index, clue));
    }
    lines.push(Line::default());
    let ending = lines.len() + 7;
    if review.is_appraised() {
        for sentence in wording::summary(review, &Alphabet::Standard) {
            lines.extend(canvas.paragraph(Tone::Plain, &sentence, width));
        }
    }
    if let Some(rival) = review.rival() {
        let intro = format!("The computer would have taken {}:", wording::guesses(rival.len()));
        lines.extend([Line::default(), intro.into()]);
        let rows: Vec<_> = rival.iter().map(ToString::to_string).collect();
        lines.extend(canvas.paragraph(Tone::Accent, &rows.join("  "), width));
    }
    // Room is kept for what is still to come, so that the page stays put as it fills in.
    lines.resize(lines.len().max(ending - 1), Line::default());
    overlay::page(canvas, page, "Review", width, lines, scrolled);
}
