//! The board holds still during a game, and nothing on it is cut off.

use ratatui::{
    layout::{Margin, Rect},
    style::Modifier,
};

use super::*;
use crate::engine::board::Score;

/// Each preset game that the options offer.
const PRESETS: [&str; 5] = ["Mark4]", "Mastermind", "Super", "Baseball", "Junior"];
const WINDOWS: [(u16, u16); 3] = [(80, 24), (120, 36), (160, 50)];

/// Plays a match on `preset` with notes, hints and a verdict, and calls `check` after each step.
/// The computer's guesses are scored for a number that it finds late.
fn play_a_match(preset: &str, window: (u16, u16), mut check: impl FnMut(&Harness)) {
    let mut ui = Harness::playing(GameMode::Match, &[Change::Level(Level::Easy)]);
    ui.press("o").click(preset).press("⏎").resize(window.0, window.1);
    let (rules, target) = (ui.app.cx.rules(), testing::target(ui.app.session()));
    let misses = rules.codes().filter(|&code| code != target).step_by(7).take(9);
    for guess in misses.chain([target]) {
        let keys = String::from_iter(
            guess.symbols().iter().map(|&symbol| ui.app.cx.alphabet.abbreviation(symbol)),
        );
        check(ui.press("/g").press(&keys));
        check(ui.press("⏎"));
        if let Some(asked) = ui.app.session().computers().asking() {
            let score = rules.score(asked, rules.codes().last().unwrap());
            check(ui.press(&format!("/s{score}")));
            check(ui.press("⏎"));
        }
        if ui.rows()[1] == 2 {
            check(ui.press("/x1").shows("Your notes"));
            check(ui.press("/h/h").shows("[Keep]"));
            check(ui.press("/k/x⌧"));
        }
    }
    assert_eq!(ui.rows()[1], 10, "{}", ui.text());
    check(ui.shows("YOU LOSE"));
}

/// The words that the screen has in `area`.
fn text_in(ui: &Harness, area: Rect) -> String {
    area.positions().map(|position| ui.buffer[position].symbol()).collect()
}

/// Where the rows of a pane are drawn: each row's number, and the rule and the heading of the
/// counts, which span the columns of the holes and the scores.
fn landmarks(ui: &Harness, side: Side) -> Vec<Position> {
    let pane = ui.app.cx.layout.pane(side).inner(Margin::new(1, 1));
    let headings = pane.rows().find(|&line| text_in(ui, line).contains("── ●")).unwrap();
    let is_mark = |&position: &Position| ["─", "●", "○"].contains(&ui.buffer[position].symbol());
    let mut found = Vec::from_iter(headings.positions().filter(is_mark));
    let mut next_row = 1;
    for line in pane.rows().filter(|line| line.y > headings.y) {
        let before_holes = text_in(ui, Rect { width: found[0].x - line.x, ..line });
        if before_holes.trim_matches([' ', '▸', '»']) == next_row.to_string() {
            found.push(line.as_position());
            next_row += 1;
        }
    }
    assert!(next_row > 12, "{}", ui.text());
    found
}

/// Whether the notes or a hint cover the left pane.
fn has_cards(ui: &Harness) -> bool {
    ui.text().contains("Your notes") || ui.text().contains("[Keep]")
}

#[test]
fn no_row_moves_during_a_whole_game() {
    for preset in PRESETS {
        for window in WINDOWS {
            let mut first = [None, None];
            play_a_match(preset, window, |ui| {
                for side in Side::BOTH.into_iter().skip(has_cards(ui).into()) {
                    let now = landmarks(ui, side);
                    assert_eq!(
                        &now,
                        first[side as usize].get_or_insert(now.clone()),
                        "{}",
                        ui.text()
                    );
                }
            });
        }
    }
}

/// Asserts that a played row has every symbol, every peg and both counts.
fn assert_whole(ui: &Harness, side: Side, row: usize, symbols: &[u8], score: Score) {
    let pane = ui.app.cx.layout.pane(side);
    let line = Rect { y: ui.hole(side, row, 0).y, height: 1, ..pane };
    let shown = text_in(ui, line).replace([' ', '│', '■', 'ˣ', '≠', '•', '✓'], "");
    let guess = String::from_iter(symbols.iter().map(|&symbol| ui.app.cx.alphabet.label(symbol)));
    let (black, white) = (score.black(), score.white());
    let pegs = ["●".repeat(black), "○".repeat(white), "·".repeat(symbols.len() - black - white)];
    let whole = format!("{}{guess}{}{black}{white}", row + 1, pegs.concat());
    assert!(shown.contains(&whole), "no {whole} in\n{}", ui.text());
}

#[test]
fn no_text_is_cut_off_during_a_whole_game() {
    for preset in PRESETS {
        for window in WINDOWS {
            play_a_match(preset, window, |ui| {
                let text = ui.text();
                for side in Side::BOTH.into_iter().skip(has_cards(ui).into()) {
                    for (row, clue) in ui.app.session().seat(side).clues().iter().enumerate() {
                        assert_whole(ui, side, row, clue.guess.symbols(), clue.score);
                    }
                }
                // A button that was cut off would lose its closing bracket.
                assert_eq!(
                    text.matches(['[', '(']).count(),
                    text.matches([']', ')']).count(),
                    "{text}"
                );
                let prompt = ui.app.status_message().unwrap();
                let status = ui.status();
                assert!(status.contains(&prompt.text) && status.contains(&prompt.detail), "{text}");
                assert!(text.contains("○ wrong place") && text.contains("q quit"), "{text}");
                assert!(text.contains("level easy · you 0, computer"), "{text}");
            });
        }
    }
}

#[test]
fn the_largest_boards_can_be_played_in_the_smallest_windows() {
    for (rules, guess, columns) in [("mark4", "0123", 32), ("16x16", "0123456789abcdef", 44)] {
        let mut ui = Harness::new(&[board(rules)]);
        ui.slow = true;
        ui.resize(columns, 9).press(guess);
        assert_eq!(ui.guess(), guess);
        assert_eq!(ui.press("⏎").rows(), [0, 1]);
    }
}

#[test]
fn a_note_on_a_crowded_board_is_marked_by_more_than_a_strikethrough() {
    for (rules, guess, columns) in
        [("12x10", "012345678901", 80), ("16x10", "0123456789012345", 44)]
    {
        let mut ui = Harness::new(&[board(rules), Change::Theme(ThemeName::Mono)]);
        ui.slow = true;
        let hole = ui.resize(columns, 24).hole(Side::Right, 0, 0);
        // GNU screen drops the strikethrough.
        let look = |ui: &Harness| {
            let sign = ui.buffer[(hole.x + 1, hole.y)].symbol().to_owned();
            (ui.buffer[hole].modifier - Modifier::CROSSED_OUT, sign)
        };
        let plain = look(ui.press(guess).press("⏎"));
        assert_ne!(look(ui.press("x↓0⎋")), plain, "{}", ui.text());
    }
}
