//! The lines of symbols and of pegs that can be clicked in place of typing.

use ratatui::{layout::Rect, text::Line};

use crate::{
    engine::coach::Cell,
    tui::{
        canvas::{Canvas, Marking, cut_right},
        command::{Command, Focus, Part, Peg},
        context::{Context, Tone},
    },
};

const ERASE: &str = "[←]";

fn erase_button(canvas: &mut Canvas, area: &mut Rect, field: Focus) {
    let face = canvas.strong(Tone::Accent, ERASE);
    canvas.put_link(&mut cut_right(area, face.width() as u16), face, Command::Erase(field));
    cut_right(area, 1);
}

/// The board's symbols, for `field`. A symbol whose key is not its label has the key before it.
pub(crate) fn symbols(cx: &Context, canvas: &mut Canvas, mut area: Rect, field: Focus) {
    erase_button(canvas, &mut area, field);
    let (alphabet, colours) = (&cx.alphabet, canvas.rules.colours());
    let key = |symbol| Some(alphabet.key(symbol).to_string());
    let differs = |symbol| {
        key(symbol).filter(|key| key.to_lowercase() != alphabet.label(symbol).to_lowercase())
    };
    let room = usize::from(area.width) / colours;
    let has_keys =
        room > alphabet.label_width() && (0..colours as u8).any(|it| differs(it).is_some());
    let each = canvas.slot_width((room - usize::from(has_keys)) as u16, 1);
    let gap = room > each + usize::from(has_keys);
    for symbol in 0..colours as u8 {
        let cell = Cell { place: None, symbol };
        let marking = if field.part == Part::Guess {
            Marking::of(cx, field.side, cell)
        } else {
            Marking::Plain
        };
        let key =
            has_keys.then(|| canvas.span(Tone::Quiet, differs(symbol).unwrap_or(" ".to_owned())));
        let face =
            Line::from_iter(key.into_iter().chain([canvas.marked_chip(symbol, each, marking)]));
        canvas.put_link(&mut area, face, Command::Symbol(field, symbol));
        canvas.put(&mut area, if gap { " " } else { "" });
    }
}

/// Each click adds a peg to the score in `field`.
pub(crate) fn pegs(canvas: &mut Canvas, mut area: Rect, field: Focus, is_open: bool) {
    erase_button(canvas, &mut area, field);
    let tone = |tone| if is_open { tone } else { Tone::Quiet };
    let pegs = [
        (Peg::Black, "+●", Tone::Good),
        (Peg::White, "+○", Tone::Warning),
        (Peg::None, "none", Tone::Plain),
    ];
    for (peg, label, own) in pegs {
        if peg != Peg::White || canvas.rules.tells_whites() {
            let bracket = |text| canvas.span(Tone::Quiet, text);
            let face = vec![bracket("["), canvas.span(tone(own), label), bracket("]")];
            canvas.put_link(&mut area, face, Command::Peg(field, peg));
            canvas.put(&mut area, " ");
        }
    }
}
