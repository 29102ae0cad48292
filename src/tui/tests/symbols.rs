//! Boards in other symbols, and keys that are both a symbol and a command.

use ratatui::style::Color;

use super::*;
use crate::tui::app::Request;

fn mastermind(symbols: &str) -> Harness {
    Harness::new(&[board("mastermind"), Change::Symbols(symbols.into())])
}

#[test]
fn only_a_letter_that_is_a_symbol_needs_a_slash() {
    let mut ui = mastermind("colours");
    ui.shows("4 holes, six colours").shows("Esc menu ? help q quit");
    assert_eq!(ui.press("RGBY⏎").shows("RGBY has").rows(), [0, 1]);
    ui.hides("/p").press("/p").shows("Both panes").press("⎋⎋").shows("Both panes").press("⎋");
    assert_eq!((ui.guess().as_str(), &ui.app.request), ("____", &None));
    ui.press("v").shows("Press v again").press("/v").shows("Gave up");
    assert_eq!(ui.press("Q").app.request, Some(Request::Quit));
}

#[test]
fn the_digits_from_1_enter_the_colours_in_the_order_of_the_palette() {
    assert_eq!(mastermind("colours").press("16g3").guess(), "RPGB");
}

#[test]
fn tiles_are_filled_with_their_colours_only_where_rows_do_not_touch() {
    let mut ui = mastermind("colours");
    ui.press("rgby⏎");
    let fills =
        |ui: &Harness| [0, 1, 2, 3].map(|place| ui.buffer[ui.hole(Side::Right, 0, place)].bg);
    assert_eq!(fills(ui.shows("■R ■G ■B ■Y")), [Color::Reset; 4]);
    assert_eq!(fills(ui.resize(160, 50)), [160, 34, 26, 220].map(Color::Indexed));
}

#[test]
fn score_pegs_are_neutral_on_a_colour_board() {
    let mut ui = mastermind("colours");
    ui.press("rgby⏎").shows("● ○ · ·");
    let pegs = ui.buffer.content.iter().filter(|cell| ["●", "○"].contains(&cell.symbol()));
    assert!(pegs.into_iter().all(|peg| (peg.fg, peg.bg) == (Color::Reset, Color::Reset)));
}

#[test]
fn without_colours_their_initials_point_to_the_option() {
    let mut ui = mastermind("from 0");
    ui.press("B").shows("colours, see Symbols").shows("options (o)");
    ui.press("1236").shows("from 1, see Symbols");
}

#[test]
fn symbols_that_take_no_command_s_letter_leave_the_keys_as_they_are() {
    for (symbols, keys, header) in [("1-6", "1166", "1–6"), ("A-F", "aaFF", "A–F")] {
        let mut ui = mastermind(symbols);
        ui.shows(header).shows(" p menu").press(keys).press("⏎");
        assert!(ui.clues(Side::Right).starts_with("0055="));
        ui.press(keys).press("⏎").shows(&format!("You tried {} in row 1", keys.to_uppercase()));
    }
}

#[test]
fn the_option_changes_how_the_game_under_way_is_shown() {
    let mut ui = mastermind("from 0");
    ui.press("0015⏎o").click("from 1").press("⏎").shows("1126 has");
    ui.press("o↓→⏎").shows("RRGP has").press("/o").click("Mark4  M").click("from 1");
    ui.shows("up to 9 colours").press("⏎").shows("4 digits, 0–9");
}

#[test]
fn names_can_be_pasted_and_emoji_have_keys() {
    let mut ui = mastermind("red,green,blue,yellow,black,white");
    assert_eq!(ui.paste("black white red blue").guess(), "KWRB");
    let mut ui = mastermind("🔴🟢🔵🟡⚫️⚪️");
    ui.shows("1 🔴").press("15").paste("🔵⚪️").press("⏎");
    assert!(ui.clues(Side::Right).starts_with("0425="), "{}", ui.text());
}
