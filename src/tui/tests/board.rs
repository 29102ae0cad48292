//! What the board shows: its rows, its highlights and its animations.

use super::*;

/// The cells of the symbols in the player's first two rows.
fn tiles(ui: &Harness) -> Vec<Cell> {
    let holes = (0..2).flat_map(|row| (0..4).map(move |place| ui.hole(Side::Right, row, place)));
    holes.map(|hole| ui.buffer[hole].clone()).collect()
}

#[test]
fn a_digit_is_highlighted_in_every_row_while_it_is_typed_or_pointed_at() {
    for theme in [ThemeName::Auto, ThemeName::Mono] {
        let mut ui = Harness::new(&[Change::Theme(theme)]);
        let plain = tiles(ui.press("0123⏎7082⏎"));
        let highlighted = |ui: &Harness| -> String {
            let changed = tiles(ui).into_iter().zip(&plain).filter(|(now, was)| now != *was);
            changed.map(|(cell, _)| cell.symbol().to_owned()).collect()
        };
        assert_eq!(highlighted(ui.press("28")), "282");
        assert_eq!(highlighted(ui.press("⎋")), "");
        let zero = ui.hole(Side::Right, 0, 0);
        assert_eq!(highlighted(ui.mouse(MouseEventKind::Moved, zero)), "00");
        assert_eq!(highlighted(ui.mouse(MouseEventKind::Moved, Position::ORIGIN)), "");
        assert_eq!(highlighted(ui.press("x→→→→→→→")), "7");
    }
}

#[test]
fn the_titles_say_who_guesses_and_only_the_focused_pane_asks_for_anything() {
    let mut ui = Harness::new(&[]);
    ui.shows("You guess").shows("Computer guesses").shows("Scorer").shows("Guesser");
    assert_eq!((ui.holes(Side::Left, 0), ui.guess()), ("····".into(), "____".into()));
    assert_eq!(ui.press("s").holes(Side::Left, 0), "4510");
}

#[test]
fn a_score_is_repeated_in_words_for_the_first_guess_only() {
    let mut ui = Harness::new(&[]);
    ui.press("4567⏎").shows("4567 has no digit in the right place, and 3 digits in a wrong place");
    ui.press("8945⏎").hides("8945 has").shows("8 9 4 5 ● ○ ○ · 1 2");
}

#[test]
fn the_empty_rows_are_drawn_up_to_the_last() {
    Harness::new(&[]).press("0123⏎").shows("12 · · · ·");
    let mut limited = Harness::playing(GameMode::Solo, &[Change::Rows(Limit::new(10))]);
    limited.press("0123⏎").shows("10 · · · ·").hides("11 ·");
}

#[test]
fn the_legend_explains_the_pegs_and_the_signs_that_are_in_sight() {
    let mut ui = Harness::new(&[]);
    ui.shows("● right place").shows("○ wrong place").press("0123⏎").hides("ˣ out");
    ui.press("x0").shows("ˣ out").hides("✓ here").press("↓11").shows("✓ here");
}

#[test]
fn a_page_floats_over_the_game() {
    Harness::new(&[]).resize(160, 50).press("0123⏎p").shows("Menu").shows("0 1 2 3 · · · · 0 0");
}

#[test]
fn the_status_says_what_to_do_and_is_whole_in_a_usual_window() {
    for (mode, keys) in [
        (
            GameMode::BothPanes,
            &["", "0123⏎", "h", "x", "s", "00⏎00⏎", "→", "t", "3918⏎", "g6495⏎", "w", "g"][..],
        ),
        (GameMode::Match, &["", "0123⏎", "40⏎", "o", "p", "i"]),
        (GameMode::Puzzle, &["", "1234⏎", "h", "vv", "w"]),
        (GameMode::Helper, &["", "0123", "00⏎456700⏎", "↑"]),
    ] {
        let mut ui = Harness::playing(mode, &[]);
        for keys in keys {
            let status = ui.press(keys).status();
            let verbs = [
                "Type",
                "Press",
                "Score",
                "Think",
                "Take",
                "Pick",
                "Choose",
                "Try",
                "Check",
                "Your turn: type",
            ];
            assert!(verbs.iter().any(|verb| status.contains(verb)), "{status}");
            assert!(!status.contains('…'), "{status}");
        }
    }
}

#[test]
fn each_animation_shows_and_ends_and_no_key_waits_for_it() {
    for (before, keys) in [("", "4567⏎"), ("", "11⏎"), ("4567⏎", "6495⏎")] {
        let (mut moving, mut still) = (Harness::new(&[Change::Motion]), Harness::new(&[]));
        for ui in [&mut moving, &mut still] {
            ui.press(before).press(keys);
        }
        assert_eq!(still.app.cx.animation, None);
        assert_ne!(moving.buffer, still.buffer);
        let frames = std::iter::successors(moving.app.cx.animation, |animation| animation.next());
        assert!((1..=20).contains(&frames.take(100).count()));
        assert_eq!(moving.press("⌫").buffer, still.press("⌫").buffer);
    }
}
