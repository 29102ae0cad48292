//! What snapshots of text cannot show.

use std::collections::HashSet;

use ratatui::style::{Color, Modifier};

use super::*;
use crate::{
    game::Assistance,
    store::ThemeName,
    tui::theme::{Background, Tone},
};

/// Visits every kind of screen.
fn tour(ui: &mut Harness, look: impl Fn(&Harness)) {
    for keys in [
        "",
        "0123⏎45",
        "x5↓466↓77⎋h",
        "x",
        "s00⏎00⏎00⏎",
        "t3918⏎",
        "?",
        "o",
        "i",
        "⎋m0123⏎vv",
        "w",
        "y",
        "p",
        "412",
        "p7",
        "⎋p9⏎01⏎",
    ] {
        look(ui.press(keys));
        look(ui.resize(150, 45));
        ui.resize(80, 24);
    }
}

#[test]
fn without_colour_focus_and_disabled_buttons_still_differ() {
    let colourless = Harness::new(&[]).on(Capabilities { colour_wanted: false, ..CAPABLE });
    for mut ui in [colourless, Harness::new(&[Change::Theme(ThemeName::Mono)])] {
        let weight = |text| ui.buffer[ui.find(text)].modifier;
        assert_eq!(weight("[Guess]"), Modifier::BOLD | Modifier::REVERSED);
        assert_eq!((weight("Random]"), weight("Retract)")), (Modifier::empty(), Modifier::DIM));
        ui.shows("╭ Computer guesses").shows("┏ You guess");
        tour(&mut ui, |ui| {
            let plain = |cell: &Cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
            assert!(ui.buffer.content.iter().all(plain), "{}", ui.text());
        });
    }
}

#[test]
fn in_ascii_every_glyph_has_a_stand_in() {
    let full = [Change::Assistance(Assistance::Full)];
    let mut unicode = Harness::new(&full);
    tour(&mut unicode, |ui| {
        // Tiles are not drawn at all without Unicode.
        let lost = |&glyph: &char| {
            !"▀▄".contains(glyph) && crate::tui::theme::ascii::stand_in(glyph).is_none()
        };
        assert_eq!(ui.text().chars().find(lost), None);
    });
    let limited = Harness::new(&full).on(Capabilities { unicode: false, ..CAPABLE });
    for mut ui in [limited, Harness::new(&[full[0].clone(), Change::Theme(ThemeName::Ascii)])] {
        tour(&mut ui, |ui| assert!(ui.text().is_ascii()));
    }
}

/// The relative luminance of one of the 240 fixed colours, as WCAG defines it.
fn luminance(index: u8) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let channels = match index - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    };
    let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    channels.into_iter().zip([0.2126, 0.7152, 0.0722]).map(|(c, share)| linear(c) * share).sum()
}

#[test]
fn all_text_is_readable_on_a_light_terminal_and_on_a_dark_one() {
    const ON_LIGHT: [u8; 2] = [16, 231];
    const ON_DARK: [u8; 2] = [253, 235];
    for (theme, background, terminals, least) in [
        (ThemeName::Auto, Some(Background::Dark), &[ON_DARK][..], 4.5),
        (ThemeName::Auto, Some(Background::Light), &[ON_LIGHT], 4.5),
        // No colour has 4.5 on both.
        (ThemeName::Auto, None, &[ON_LIGHT, [231, 234]], 3.5),
        (ThemeName::Dark, None, &[ON_LIGHT, ON_DARK], 4.5),
        (ThemeName::Light, None, &[ON_LIGHT, ON_DARK], 4.5),
    ] {
        let mut ui =
            Harness::new(&[Change::Theme(theme)]).on(Capabilities { background, ..CAPABLE });
        tour(&mut ui, |ui| {
            // Faint borders and empty rows are meant to recede.
            let faint = ui.app.cx.theme.style(Tone::Faint).fg;
            let is_text = |cell: &&Cell| !" ▀▄".contains(cell.symbol()) && Some(cell.fg) != faint;
            for cell in ui.buffer.content.iter().filter(is_text) {
                for &[text, page] in terminals {
                    let of = |colour, own| match colour {
                        Color::Indexed(index) => luminance(index) + 0.05,
                        _ => luminance(own) + 0.05,
                    };
                    let ratio = of(cell.fg, text) / of(cell.bg, page);
                    assert!(ratio.max(ratio.recip()) >= least, "{theme:?}: {cell:?} on {page}");
                }
            }
        });
    }
}

#[test]
fn each_named_colour_has_its_own_readable_tile() {
    let names = "red,green,blue,yellow,orange,purple,white,cyan,magenta,lime,teal,silver,black,brown,pink,grey";
    let mut ui = Harness::new(&[board("4x16"), Change::Symbols(names.into())]);
    let Position { x, y } = ui.resize(150, 24).find(" R   G   B ");
    let mut fills = HashSet::new();
    for cell in (0..16).map(|symbol| &ui.buffer[(x + 1 + 4 * symbol, y)]) {
        let (Color::Indexed(ink), Color::Indexed(fill)) = (cell.fg, cell.bg) else {
            panic!("{cell:?}")
        };
        let ratio = (luminance(ink) + 0.05) / (luminance(fill) + 0.05);
        assert!(ratio.max(ratio.recip()) >= 4.5 && fills.insert(fill), "{cell:?}");
    }
}
