//! What the review shows of the selected row.

use ratatui::text::Line;

use super::picture::{self, Chart};
use crate::{
    engine::{board::Count, coach::words::capitalised},
    game::{Lesson, Review, Selection, wording::code_noun},
    tui::{canvas::Canvas, context::Tone},
};

/// The lines that a lesson usually takes, beside its bars.
pub(super) const TEXT_LINES: usize = 9;

pub(super) fn lines(
    canvas: &Canvas,
    review: &Review,
    selection: &Selection,
    width: u16,
    bars: usize,
) -> Vec<Line<'static>> {
    let (row, alphabet, is_roomy) = (selection.row, &canvas.alphabet, bars > 3);
    let title = format!("Before row {} ", row + 1);
    let rule = "─".repeat(usize::from(width).saturating_sub(title.len() + 2));
    let heading = [
        canvas.span(Tone::Quiet, "─ "),
        canvas.strong(Tone::Plain, title),
        canvas.span(Tone::Quiet, rule),
    ];
    let mut lines = vec![Line::from_iter(heading)];
    let (Some(lesson), Some(appraisal)) = (&selection.lesson, review.appraisals().get(row)) else {
        lines.push(canvas.span(Tone::Quiet, "…").into());
        return lines;
    };

    lines.extend(canvas.paragraph(
        Tone::Plain,
        &codes(canvas, lesson, appraisal.before, width),
        width,
    ));
    let deduced = match lesson.deduced(alphabet) {
        Some(deduced) => format!("You could know: {deduced}."),
        None => format!("Nothing followed yet about any one {}.", alphabet.noun()),
    };
    lines.extend(canvas.paragraph(Tone::Plain, &deduced, width));
    lines.extend(is_roomy.then(Line::default));

    let scored = Some(review.clues()[row].score);
    let mut charts =
        vec![Chart { label: "you", groups: &lesson.played, tone: Tone::Warning, scored }];
    if lesson.best.guess == lesson.played.guess {
        (charts[0].label, charts[0].tone) = ("you, and best:", Tone::Good);
    } else {
        charts.push(Chart { label: "best", groups: &lesson.best, tone: Tone::Good, scored: None });
    }
    let practice = selection.practice.as_ref();
    charts.extend(practice.map(|it| Chart {
        label: "tried",
        groups: &it.groups,
        tone: Tone::Accent,
        scored: None,
    }));
    lines.extend(picture::lines(canvas, &charts, width.into(), bars));
    lines.extend(is_roomy.then(Line::default));

    lines.extend(match practice {
        Some(practice) => {
            canvas.paragraph(Tone::Accent, &lesson.grade(practice, appraisal, alphabet), width)
        }
        None => canvas.paragraph(Tone::Plain, &lesson.verdict(appraisal, alphabet), width),
    });
    lines
}

/// All of them when they are few, and otherwise a line's worth.
fn codes(canvas: &Canvas, lesson: &Lesson, left: Count, width: u16) -> String {
    let (alphabet, noun) = (&canvas.alphabet, code_noun(&canvas.alphabet));
    let codes = Vec::from_iter(lesson.codes.iter().map(|&code| alphabet.spell_short(code)));
    let start = format!("{left} {noun}{} left", if left.codes == 1 { " was" } else { "s were" });
    let start = capitalised(&start);
    if left == (Count { codes: codes.len() as u128, exact: true }) {
        return format!("{start}: {}", codes.join(" "));
    }
    let each = canvas.rules.holes() * alphabet.label_width() + 1;
    let room = usize::from(width).saturating_sub(start.len() + ", such as".len()) / each;
    format!("{start}, such as {}", codes[..room.clamp(1, codes.len())].join(" "))
}
