//! The review's table, a line for each guess.

use ratatui::text::{Line, Span};

use crate::{
    engine::coach::Appraisal,
    game::{
        NEGLIGIBLE, Review,
        wording::{self, count_room, short_count},
    },
    tui::{
        canvas::{Canvas, counts_width, spaces},
        context::Tone,
    },
};

const SHORTEST_BAR: usize = 4;
const LONGEST_BAR: usize = 24;
/// The gaps between the columns, the arrow, and the columns whose width is the same on any board.
const FIXED: usize = 36;

/// The table of the player's guesses, with the widths of its columns.
pub(super) struct ReviewTable<'a> {
    review: &'a Review,
    costliest: Option<usize>,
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

impl<'a> ReviewTable<'a> {
    pub(super) fn fit(canvas: &Canvas, review: &'a Review, width: usize) -> Self {
        let (rules, holes) = (review.rules(), review.rules().holes());
        let number = review.clues().len().max(1).ilog10() as usize + 1;
        let label = canvas.alphabet.label_width();
        let (score, count, best) = (counts_width(rules), count_room(rules), (holes * label).max(4));
        let guess = |chip: usize| (holes * chip).max("guess".len());
        let needed = |chip| number + guess(chip) + score + 2 * count + best + SHORTEST_BAR + FIXED;
        let chip = if needed(label + 2) <= width { label + 2 } else { label };
        let bar = (SHORTEST_BAR + width.saturating_sub(needed(chip))).min(LONGEST_BAR);
        let (costliest, folded) = (review.costliest(), needed(chip) > width);
        Self {
            review,
            costliest,
            number,
            chip,
            guess: guess(chip),
            score,
            count,
            bar,
            best,
            folded,
        }
    }

    pub(super) fn lines_a_row(&self) -> usize {
        1 + usize::from(self.folded)
    }

    fn join(&self, played: Vec<Span<'static>>, verdict: Vec<Span<'static>>) -> Vec<Line<'static>> {
        if self.folded {
            vec![played.into(), verdict.into()]
        } else {
            vec![[played, verdict].concat().into()]
        }
    }

    pub(super) fn heading(&self, canvas: &Canvas) -> Vec<Line<'static>> {
        let Self { number, guess, score, count, bar, best, .. } = *self;
        let left = 2 * count + 4 + bar;
        let played =
            format!("{:number$} {:guess$}  {:score$}  {:left$}", "", "guess", "", "codes left");
        let verdict = format!(" {:>5}  {:best$}  {:>5}  possible?", "lost", "best", "luck");
        self.join(vec![canvas.span(Tone::Quiet, played)], vec![canvas.span(Tone::Quiet, verdict)])
    }

    pub(super) fn row(&self, canvas: &Canvas, index: usize) -> Vec<Line<'static>> {
        let (review, clue) = (self.review, self.review.clues()[index]);
        let number = format!("{:>1$}", index + 1, self.number);
        let mut played = match review.selection().is_some_and(|it| it.row == index) {
            true => vec![canvas.filled(Tone::Accent, number), canvas.span(Tone::Accent, "▸")],
            false => vec![canvas.span(Tone::Quiet, number), spaces(1_u8)],
        };
        played.extend(canvas.chips(clue.guess, self.chip));
        played.push(spaces(self.guess + 2 - clue.guess.symbols().len() * self.chip));
        played.extend(canvas.counts(review.rules(), clue.score));
        let Some(appraisal) = review.appraisals().get(index) else {
            played.push(canvas.span(Tone::Quiet, "  …"));
            return self.join(played, Vec::new());
        };
        let (before, after) = (short_count(appraisal.before), short_count(appraisal.after));
        let long = review.bar(appraisal.before, self.bar);
        let short = review.bar(appraisal.after, self.bar).min(long);
        played.extend([
            Span::raw(format!("  {before:>0$} → {after:<0$} ", self.count)),
            canvas.span(Tone::Accent, "■".repeat(short)),
            canvas.span(Tone::Quiet, "□".repeat(long - short)),
            spaces(self.bar - long),
        ]);
        self.join(played, self.verdict(canvas, appraisal, index))
    }

    fn verdict(&self, canvas: &Canvas, appraisal: &Appraisal, index: usize) -> Vec<Span<'static>> {
        let lost = format!(" {:>5}  ", wording::lost(appraisal));
        let lost = match appraisal.lost {
            _ if self.costliest == Some(index) => canvas.strong(Tone::Bad, lost),
            ..NEGLIGIBLE => canvas.span(Tone::Good, lost),
            _ => canvas.span(Tone::Warning, lost),
        };
        let (best, luck) = (canvas.alphabet.spell_short(appraisal.best), wording::luck(appraisal));
        let possible = if appraisal.possible { Tone::Quiet } else { Tone::Warning };
        vec![
            lost,
            Span::raw(format!("{best:0$}  {luck:>5}  ", self.best)),
            canvas.span(possible, wording::possible(appraisal)),
        ]
    }
}
